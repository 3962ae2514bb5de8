"""The page, in headless Chromium."""

import re
from dataclasses import replace

from playwright.sync_api import expect
from server.browsing import MARKUP, panel, say
from support import named_event, office_records, person

from graphturn.core.results import Attention, Candidate, Claim, Verdict


def drawn(tab, selector):
    tab.wait_for_selector(".graph canvas")
    return tab.eval_on_selector(
        ".graph", "(at, chosen) => at._cyreg.cy.$(chosen).map(one => one.data('label'))", selector
    )


def test_a_booking_is_held_and_an_earlier_turn_explained(office, serve, tab):
    tab.goto(str(serve(office).base_url))
    asked = say(tab, "I'm Wendy Parker. Who is organising the users workshop?")
    say(tab, "book an hour with him on friday at 9")
    say(tab, "call it planning")
    tab.get_by_role("button", name="Yes", exact=True).click()
    expect(panel(tab, "Changes")).to_contain_text("2027-03-05 09:00 to 10:00")
    assert [one.name for one in named_event(office, "planning").attendees] == ["Mark Suarez", "Wendy Parker"]

    tab.reload()
    asked.click()
    expect(panel(tab, "Facts").get_by_role("cell")).to_have_text(
        ["users workshop", "organizer", "Mark Suarez", "office"]
    )
    expect(panel(tab, "Mentions").get_by_role("row").last).to_contain_text("users workshop event")
    expect(panel(tab, "Candidates")).to_contain_text("supported")
    expect(panel(tab, "Time")).to_contain_text("detect")
    assert drawn(tab, "edge.cited") == ["organizer"] and len(drawn(tab, "edge")) > 3
    tab.keyboard.press("ArrowDown")
    expect(panel(tab, "Mentions").get_by_role("row").filter(has_text="him")).to_contain_text("Mark Suarez")
    assert tab.faults == []


def test_markup_stays_text_at_a_phones_width(small_office, serve, tab):
    small_office.add([("Alien", "directed_by", MARKUP), ("Alien", "note", "x" * 300)], source=MARKUP)
    tab.set_viewport_size({"width": 360, "height": 740})
    tab.goto(str(serve(small_office).base_url))
    say(tab, MARKUP)
    expect(say(tab, "who directed Alien")).to_contain_text(MARKUP)
    expect(panel(tab, "Facts").get_by_role("cell", name=MARKUP)).to_have_count(2)
    assert MARKUP in drawn(tab, "node.cited")
    say(tab, "tell me about Alien")
    assert tab.locator("b").count() == 0 and tab.faults == []
    assert tab.evaluate("document.documentElement.scrollWidth") == 360


def test_a_mask_and_a_rejected_candidate_are_shown(small_office, serve, tab, monkeypatch):
    rejected = Candidate("Bill Murray directed it.", 0.25, Verdict(False, (Claim("no such fact", False),)), "generator")
    mask = Attention(("Alien", MARKUP, "1979"), ((0, 1, 2), (0, 1), (0, 2)))
    turn = replace(small_office.turn("hello"), candidates=(rejected,), attention=mask)
    monkeypatch.setattr(small_office, "turn", lambda *_, **__: turn)
    tab.goto(str(serve(small_office).base_url))
    say(tab, "I loved Alien")
    expect(panel(tab, "Candidates").get_by_role("row").last).to_contain_text("generator0.25rejectedno such fact")
    seen = panel(tab, "Attention mask").locator(".seen").evaluate_all("cells => cells.map(cell => cell.title)")
    assert len(seen) == 7 and f"{MARKUP} sees Alien" in seen and f"{MARKUP} sees 1979" not in seen


def test_the_page_asks_for_a_token_and_keeps_a_refused_message(small_office, serve, tab):
    tab.goto(str(serve(small_office, token="full-token").base_url))
    expect(tab.get_by_label("Token")).to_be_focused()
    tab.keyboard.type("full-token\n")
    tab.get_by_label("Speaker").fill("Nobody")
    tab.get_by_label("Message").focus()
    tab.keyboard.type("where is my office\n")
    expect(tab.get_by_role("alert")).to_contain_text("Nobody")
    tab.get_by_label("Speaker").fill("Wendy Parker")
    tab.get_by_label("Message").focus()
    expect(say(tab, "")).to_contain_text("270")
    tab.get_by_role("button", name="New dialogue").click()
    expect(tab.locator("#log > *")).to_have_count(0)


def open_as_wendy(tab, address):
    tab.goto(address)
    tab.get_by_label("Speaker").fill("Wendy Parker")
    tab.get_by_label("Message").focus()


def test_a_yes_in_a_tab_that_is_behind_writes_nothing_and_the_tab_catches_up(office, serve, tab):
    open_as_wendy(tab, f"{serve(office).base_url}/#dialogue=shared")
    say(tab, "book Alpha on friday at 9 for an hour called planning")
    office.turn("cancel the design review", dialogue="shared", user="Wendy Parker")
    tab.get_by_role("button", name="Yes", exact=True).click()
    expect(tab.locator("#log > *")).to_have_count(6)
    expect(tab.locator("#log > *").nth(2)).to_have_text("cancel the design review")
    expect(tab.locator("#log button").last).to_contain_text(
        "no longer open, so I haven't changed anything. Shall I cancel"
    )
    assert len(office.events()) == 4 and tab.faults == []


def test_a_reload_keeps_the_speaker_and_so_the_question(office, serve, tab):
    open_as_wendy(tab, str(serve(office).base_url))
    say(tab, "book Alpha on friday at 9 for an hour called planning")
    tab.reload()
    tab.get_by_role("button", name="Yes", exact=True).click()
    expect(tab.locator("#log button").last).to_contain_text("Done.")
    assert named_event(office, "planning").organizer.name == "Wendy Parker"


def test_a_yes_on_a_page_that_cannot_show_the_question_writes_nothing(office, open_engine, serve, tab):
    tab.goto(str(serve(open_engine(trust_spoken_names=True), chat_token="chat-token").base_url))
    expect(tab.get_by_label("Token")).to_be_focused()
    tab.keyboard.type("chat-token\n")
    expect(say(tab, "I'm Wendy Parker, cancel the design review")).to_contain_text("Shall I cancel")
    tab.reload()
    tab.get_by_label("Message").focus()
    expect(say(tab, "yes")).to_contain_text("no longer open")
    assert len(office.events()) == 4


def test_a_reload_with_the_chat_token_says_what_it_cannot_show(small_office, serve, tab):
    tab.goto(str(serve(small_office, chat_token="chat-token").base_url))
    expect(tab.get_by_label("Token")).to_be_focused()
    tab.keyboard.type("chat-token\n")
    expect(tab.locator("#hint")).to_contain_text("7 people")
    say(tab, "hello")
    expect(tab.get_by_role("status")).to_be_hidden()
    tab.reload()
    expect(tab.get_by_role("status")).to_contain_text("cannot show the earlier messages")


def test_a_wrong_token_can_be_changed_and_errors_name_the_pages_fields(small_office, serve, tab):
    tab.goto(str(serve(small_office, token="full-token", chat_token="chat-token").base_url))
    for wrong in ("“chat-token”", "other"):
        tab.get_by_label("Token").fill(wrong)
        tab.keyboard.press("Enter")
        expect(tab.get_by_role("alert")).to_contain_text("Wrong token.")
        expect(tab.get_by_label("Token")).to_be_focused()
    tab.keyboard.type("chat-token\n")
    tab.get_by_label("Speaker").fill("Nobody")
    tab.get_by_label("Message").fill("hello")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("alert")).to_have_text("This token cannot name a Speaker. Leave that field empty.")
    tab.get_by_role("button", name="Change token").click()
    tab.keyboard.type("full-token\n")
    tab.keyboard.press("Enter")
    expect(tab.get_by_role("alert")).to_have_text(re.compile("^Speaker: “Nobody” is not one person[^=]*$"))


def test_two_messages_that_fail_together_are_both_kept(small_office, serve, tab):
    tab.goto(str(serve(small_office).base_url))
    held = []
    tab.route("**/turns", lambda route: route.abort() if held else held.append(route))
    tab.get_by_label("Message").focus()
    tab.keyboard.type("where is Wendy Parker's office\nwhere is Maria Okafor's office\n")
    while not held:
        tab.wait_for_timeout(20)
    held[0].abort()
    expect(tab.get_by_role("list", name="Not sent")).to_contain_text("where is Maria Okafor's office")
    tab.unroute("**/turns")
    expect(say(tab, "")).to_contain_text("270")
    tab.get_by_role("button", name="Send again").click()
    expect(tab.locator("#log button").nth(1)).to_contain_text("315")


def test_a_choice_is_logged_by_its_label_and_another_reply_is_shown_from_its_top(small_office, serve, tab):
    small_office.load(office_records([person("Mark Feld", office="501")]), source="office")
    tab.set_viewport_size({"width": 1280, "height": 500})
    tab.goto(str(serve(small_office).base_url))
    asked = say(tab, "where is Mark's office")
    tab.get_by_role("button", name="Mark Suarez", exact=True).click()
    expect(tab.locator("#log button").last).to_contain_text("271")
    for _ in range(2):
        expect(tab.locator("#log .user")).to_have_text(["where is Mark's office", "Mark Suarez"])
        tab.reload()
    expect(panel(tab, "Time")).to_be_attached()
    assert tab.locator("#turn").evaluate("at => (at.scrollTop = 200, at.scrollTop)") == 200
    asked.click()
    assert tab.locator("#turn").evaluate("at => at.scrollTop") == 0
