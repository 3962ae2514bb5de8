"""An engine whose policy hides facts replies as an engine that never had them."""

import json
import random
from dataclasses import replace

import pytest
from support import FILMS, Chat, at, named_event, names, office_records

from graphturn import Policy
from graphturn.loaders import EntityRecord, EventRecord, FactRecord

QUESTIONS = [
    "what is {person}'s {field}",
    "what is the {field} of {first}",
    "and {other}'s?",
    "tell me about {person}",
    "tell me more",
    "who is {first}",
    "where is {misspelt}'s office",
    "who has the highest salary",
    "does {person} earn more than {other}",
    "who lives at {address}",
    "who is in {group}",
    "how many people are in {group}",
    "what do {person} and {other} have in common",
    "what can you do",
    "how do you know",
    "when is the {event}",
    "who is attending the {event}",
    "who organizes the {event}",
    "where is the room",
    "is {first} attending the {event}",
    "what meetings does {person} have this week",
    "is {person} free tomorrow at 10",
    "who is free today at 2",
    "which rooms are free on thursday at 1",
    "when are {person} and {other} both free tomorrow",
    "invite {person} to the {event}",
    "take {person} off the {event}",
    "cancel the {event}",
    "move the {event} to friday at 11",
    "book an hour with {person} on friday at 10 called sync",
    "who directed {film}",
    "what else did he direct",
    "who starred in {film}",
    "when was {film} released",
    "is {film} a comedy",
    "which is older, {film} or Witness",
    "recommend something like {film}",
]
FIELDS = ["phone number", "email", "office", "salary", "home address", "group", "floor"]


def everything():
    """An office with private facts and a few films, with all entities given whole in each fact."""
    records = list(office_records())
    people = {one.subject.name: one.subject for one in records if isinstance(one, FactRecord)}
    people = [person for person in people.values() if person.type == "person"]
    for number, person in enumerate(people):
        salary, address = str(51_000 + 700 * number), f"{11 + number} Quarry Lane"
        records.append(FactRecord(person, "salary", EntityRecord(salary, salary, datatype="integer")))
        records.append(FactRecord(person, "home address", EntityRecord(address, address)))
    for film, relation, value in FILMS:
        other = EntityRecord(value, value, datatype="integer" if value.isdigit() else None)
        records.append(FactRecord(EntityRecord(film, film), relation, other))
    return [record for record in records if not isinstance(record, EntityRecord)]


ROOMS = [record for record in office_records() if isinstance(record, EntityRecord) and record.type == "room"]


def triples(record):
    if isinstance(record, FactRecord):
        return [(record.subject.name, record.relation, record.object.name)]
    ends = [
        ("location", record.room),
        ("organizer", record.organizer),
        *(("attendee", one) for one in record.attendees),
    ]
    return [(record.name, "start", None), *((record.name, relation, end.name) for relation, end in ends if end)]


def drawn_secrets(records, chance):
    """Whole relations, whole entities and events, and single facts. The speaker stays."""
    facts = [triple for record in records for triple in triples(record)]
    relations = chance.sample(sorted({fact[1] for fact in facts} - {"start"}), chance.randint(1, 3))
    entities = chance.sample(sorted({fact[0] for fact in facts} - {"Wendy Parker"}), chance.randint(1, 4))
    hidden = {fact for fact in facts if fact[1] in relations or fact[0] in entities or fact[2] in entities}
    hidden |= {fact for fact in facts if chance.random() < 0.12}
    # An organizer attends, in any calendar that is loaded.
    hidden |= {(event, "organizer", person) for event, relation, person in hidden if relation == "attendee"}
    return hidden - {fact for fact in facts if fact[:2] == ("Wendy Parker", "salary")}


def without(records, hidden):
    def kept(event, relation, end):
        return end if end and (event.name, relation, end.name) not in hidden else None

    for record in records:
        if triples(record)[0] in hidden:
            continue
        if isinstance(record, EventRecord):
            attendees = tuple(one for one in record.attendees if kept(record, "attendee", one))
            room, organizer = kept(record, "location", record.room), kept(record, "organizer", record.organizer)
            record = replace(record, room=room, organizer=organizer, attendees=attendees)
        yield record


class Hiding(Policy):
    def __init__(self, is_hidden):
        self.is_hidden = is_hidden

    def can_see(self, fact, speaker):
        return not self.is_hidden(
            fact.subject.name, fact.relation, None if fact.relation == "start" else fact.object.name
        )


def drawn_talk(records, chance):
    subjects = {triple[0] for record in records for triple in triples(record)}
    people = sorted(
        name for name in subjects if any(triple[:2] == (name, "salary") for r in records for triple in triples(r))
    )
    events = [record.name for record in records if isinstance(record, EventRecord)]
    for question in chance.sample(QUESTIONS, len(QUESTIONS)):
        person, other = chance.sample(people, 2)
        yield question.format(
            person=person,
            other=other,
            first=person.split()[0],
            misspelt=person[:-2] + person[-1] + "e",
            field=chance.choice(FIELDS),
            address=f"{chance.randint(11, 17)} Quarry Lane",
            group=chance.choice(["Design", "Statistics", "Legal"]),
            event=chance.choice(events),
            film=chance.choice(FILMS)[0],
        )


def as_heard(turn):
    """All that a speaker gets, but for the probabilities of links."""
    mentions = [(one.text, [link.entity for link in one.links]) for one in turn.mentions]
    return turn.text, turn.outcome, turn.awaiting, turn.options, turn.answers, turn.facts, mentions


@pytest.mark.parametrize("seed", range(4))
def test_hidden_facts_are_as_if_absent(open_engine, place, seed):
    chance, records = random.Random(f"{seed} {'auth' in place}"), everything()
    hidden, namespace = drawn_secrets(records, chance), place.get("namespace", "")
    hiding = open_engine(namespace=namespace + "all", policy=Hiding(lambda *fact: fact in hidden), generator=False)
    lacking = open_engine(namespace=namespace + "some", generator=False)
    plain = open_engine(namespace=namespace + "all", generator=False)
    hiding.load([*ROOMS, *records], source="office")
    lacking.load([*ROOMS, *without(records, hidden)], source="office")
    chats = [Chat(engine, user="Wendy Parker") for engine in (hiding, lacking, plain)]
    told_more = 0
    for text in drawn_talk(records, chance):
        screened, absent, whole = (as_heard(chat(text)) for chat in chats)
        assert screened == absent, text
        told_more += whole != absent
        if any(word in text for word in ("invite", "take", "cancel", "move", "book")):
            [chat("never mind") for chat in chats]
    assert told_more > 5  # or the questions would not have touched what is hidden


def hiding(open_engine, is_hidden, user="Wendy Parker"):
    engine = open_engine(policy=Hiding(is_hidden))
    engine.load(office_records())
    return Chat(engine, user=user)


def test_a_change_keeps_what_the_speaker_cannot_see(open_engine):
    secrets = {("design review", "attendee", "Mark Suarez"), ("design review", "location", "Alpha")}
    chat = hiding(open_engine, lambda *fact: fact in secrets)
    said = ["move the design review to 4", "yes", "invite Sean to it", "yes", "undo that", "yes"]
    texts = [chat(text).text for text in said]
    assert texts[0] == "Shall I move the design review to today from 16:00 to 17:00?"
    assert not any("Mark" in text or "Alpha" in text for text in texts)
    moved = named_event(chat.engine, "design review")
    assert (moved.start, moved.room.name, names(moved.attendees)) == (
        at(2, 16),
        "Alpha",
        ["Mark Suarez", "Wendy Parker"],
    )
    assert (
        chat("invite Mark to the design review").text == "Shall I add Mark Suarez to the design review today at 16:00?"
    )
    assert chat("yes").outcome == "changed"
    assert named_event(chat.engine, "design review") == moved


@pytest.mark.quick
def test_a_hidden_booking_keeps_its_room_and_goes_unnamed(open_engine):
    secrets = {("users workshop", "start", None), ("design review", "location", "Alpha")}
    chat = hiding(open_engine, lambda *fact: fact in secrets)
    asked = chat("book Alpha tomorrow at 10 for an hour with Maria and call it retro")
    assert (
        asked.text
        == 'Alpha is taken then. Shall I book "retro" tomorrow from 10:00 to 11:00 in Beta, with Maria Okafor?'
    )
    refused = chat("never mind", "move the design review to tomorrow at 10")
    assert refused.text == "I can't find a time and a room for that. I haven't changed anything."


def test_a_name_opens_what_its_bearer_may_see_and_a_guess_nothing(open_engine):
    policy = Policy()
    policy.can_see = lambda fact, speaker: speaker is not None and speaker.scheme != "guest"
    engine = open_engine(policy=policy)
    engine.load(office_records())
    assert names(Chat(engine)("I'm Wendy Parker, where is Mark's office").answers) == ["271"]
    for name in ("Wendy", "Wendy Parkes"):
        chat = Chat(engine)
        replies = [chat(text).to_dict() for text in (f"my name is {name}", "what is on my calendar")]
        assert "Wendy Parker" not in json.dumps(replies)


def test_a_relation_is_known_by_one_visible_fact_among_many(open_engine):
    engine = open_engine(policy=Hiding(lambda subject, relation, _: relation == "weight" and subject != "Crate 250"))
    engine.load(
        FactRecord(EntityRecord(f"Crate {n}", f"Crate {n}"), relation, EntityRecord(value, value))
        for n in range(300)
        for relation, value in (("weight", f"{n + 1000} kg"), ("colour", "red"))
    )
    assert names(Chat(engine)("what is the weight of Crate 250").answers) == ["1250 kg"]
    assert Chat(engine)("what is the weight of Crate 251").answers == ()
