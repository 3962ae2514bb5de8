"""Who may teach, and when an edit is written."""

from datetime import timedelta

import pytest
from graphs import graph_of
from support import NOW, Chat, names
from taught import edited, teach, values

from graphturn import Policy
from graphturn.query.strangers import Directory

MOVE = "Jessica Lin has moved to room 12"


def office(engine):
    return values(engine, "Jessica Lin", "office")


@pytest.mark.parametrize("settings", [{"learn": False}, {"read_only": True}], ids=["without learn", "read only"])
def test_it_cannot_change_that(open_firm, settings):
    tomas = Chat(open_firm(**settings), user="Tomas Berg")
    turn = tomas(MOVE)
    assert (turn.outcome, turn.awaiting, turn.text.startswith("I can't change that.")) == ("refused", None, True)
    assert tomas("yes").edits == ()
    assert names(tomas("where is Jessica's office").answers) == ["120"]


def test_in_open_talk_only_a_plain_correction_is_refused(open_films):
    engine = open_films()
    remarks = ["I saw Alien in 1985", "Alien has a great cast", "Witness is set in Pennsylvania"]
    remarks += ["Alien came out in 1979", "Sigourney Weaver is great in Alien", "my favourite film is Alien"]
    assert [text for text in remarks if Chat(engine)(text).outcome == "refused"] == []
    assert Chat(engine)("actually Alien came out in 1980").outcome == "refused"


def test_a_spoken_name_is_not_enough_by_default(firm):
    chat = Chat(firm)
    assert (chat("I'm Tomas Berg", MOVE).outcome, chat("yes").edits) == ("refused", ())


def test_a_kiosk_trusts_its_staff_and_no_visitor(open_firm):
    engine = open_firm(trust_spoken_names=True)
    assert Chat(engine)("I'm Zed Quark", MOVE).outcome == "refused"
    nora = Chat(engine)
    assert nora(MOVE).awaiting == "name"
    assert teach(nora, "Nora Lindqvist").edits[0].after.sources[0].startswith("Nora Lindqvist")


def test_the_chat_token_never_teaches(open_firm):
    chat = Chat(open_firm(trust_spoken_names=True)._for_strangers(Directory()))
    assert (chat("I'm Tomas Berg", MOVE).outcome, chat("yes").edits) == ("refused", ())


def test_only_a_clear_yes_in_the_next_turn_writes(firm):
    answers = [["no"], ["ok, keep it"], ["yes?"], ["yes, 13"], ["yes, Omar"], ["where is Omar's office", "yes"]]
    assert [said for said in answers if Chat(firm, user="Tomas Berg")(MOVE, *said).edits] == []
    chat = Chat(firm, user="Tomas Berg")
    chat(MOVE)
    assert chat("yes", replying_to="another").edits == ()
    assert chat("yes", user="Nora Lindqvist").edits == ()
    assert office(firm) == ["120"]
    assert Chat(firm, user="Tomas Berg")(MOVE, "yes, change it to 12").outcome == "changed"


def test_a_correction_amends_the_draft(tomas):
    assert edited(tomas(MOVE, "no, 14", "no, I meant Omar", "yes")) == [("Omar Haddad", "office", "307", "14")]
    assert office(tomas.engine) == ["120"]


def test_a_dry_run_and_a_repeated_turn_write_nothing(tomas):
    tomas(MOVE)
    assert (bool(tomas("yes", commit=False).edits), office(tomas.engine)) == (True, ["120"])
    first, graph = tomas("yes", turn_id="once"), graph_of(tomas.engine)
    assert (tomas("yes", turn_id="once"), graph_of(tomas.engine)) == (first, graph)
    assert edited(tomas.engine.turns(tomas.settings["dialogue"])[-1]) == [("Jessica Lin", "office", "120", "12")]


def test_what_has_changed_since_the_read_back_is_read_back_again(tomas):
    tomas(MOVE)
    teach(Chat(tomas.engine, user="Nora Lindqvist"), "Jessica Lin has moved to room 14")
    turn = tomas("yes")
    assert (turn.edits, turn.awaiting, "from room 14" in turn.text) == ((), "confirmation", True)


def test_the_old_value_is_over_whatever_the_clock_says(tomas):
    tomas(MOVE, "yes", now=NOW + timedelta(days=3))
    table = tomas.engine.run({"entities": ["Jessica Lin"], "columns": [{"path": ["office"]}]})
    assert ([row[0].name for row in table.rows], office(tomas.engine)) == (["12"], ["12"])


def test_the_policy_is_asked_before_the_read_back_and_at_the_yes(open_firm):
    class Frozen(Policy):
        is_frozen = False

        def edit_refusal(self, edit, speaker):
            return f"Not {edit.after.object.name}, {speaker.name}." if self.is_frozen else None

    tomas = Chat(open_firm(policy=(policy := Frozen())), user="Tomas Berg")
    tomas(MOVE)
    policy.is_frozen = True
    for turn in (tomas("yes"), tomas(MOVE)):
        assert (turn.outcome, turn.awaiting, "Not 12, Tomas Berg." in turn.text) == ("refused", None, True)
    assert office(tomas.engine) == ["120"]


def test_a_hidden_value_is_neither_revealed_nor_replaced(open_firm):
    class OwnPhone(Policy):
        def can_see(self, fact, speaker):
            return fact.relation != "phone" or fact.subject == speaker

    engine = open_firm(policy=OwnPhone())
    tomas = Chat(engine, user="Tomas Berg")
    has_one, has_none = (tomas(f"{name}'s phone is 555 0199 now") for name in ("Omar", "Hana"))
    assert (has_one.outcome, has_one.text) == ("refused", has_none.text)
    assert tomas("Omar's phone is +1 555 0131").text == has_none.text
    teach(Chat(engine, user="Omar Haddad"), "my phone is 555 0199 now")
    assert "0131" not in str(tomas("what was Omar's old phone number").to_dict())
    assert not any(mention.links for mention in tomas("whose number is +1 555 0131").mentions)


def test_undo_takes_back_the_last_deed_of_either_kind(tomas):
    engine, before = tomas.engine, graph_of(tomas.engine)
    teach(tomas, MOVE)
    teach(tomas, "book a meeting called planning in Aurora tomorrow at 3pm for an hour")
    teach(tomas, "Hana no longer speaks French")
    assert edited(teach(tomas, "undo that")) == [("Hana Sato", "languages", None, "French")]
    assert (teach(tomas, "undo that").edits, engine.events(), office(engine)) == ((), [], ["12"])
    assert edited(teach(tomas, "undo that")) == [("Jessica Lin", "office", "12", "120")]
    assert tomas("undo that").outcome == "refused"
    assert (graph_of(engine)["qualifiers"], engine.find("12")) == (before["qualifiers"], [])


def test_undo_spares_what_someone_else_has_done_since(tomas):
    teach(tomas, MOVE)
    nora = Chat(tomas.engine, user="Nora Lindqvist")
    assert nora("undo that").outcome == "refused"
    teach(nora, "Jessica Lin has moved to room 14")
    assert (tomas("undo that").outcome, office(tomas.engine)) == ("refused", ["14"])


def test_one_kind_of_draft_gives_way_to_the_other_and_says_so(tomas):
    assert "dropped" in tomas("book a meeting called planning in Aurora tomorrow at 3pm for an hour", MOVE).text
    assert "dropped" in tomas("book a meeting called planning in Birch tomorrow at 3pm for an hour").text
    turn = tomas("yes")
    assert (turn.edits, turn.changes[0].after.room.name) == ((), "Birch")


def test_a_statement_and_a_booking_in_one_breath_come_in_turn(tomas):
    tomas(f"{MOVE}. Also book a meeting called planning in Aurora tomorrow at 3pm for an hour")
    first, second = tomas("yes"), tomas("yes")
    assert (len(first.edits), first.changes, second.edits, len(second.changes)) == (1, (), (), 1)
