"""`graphturn inspect`, `graphturn forget`, and Neo4j Browser."""

import json
import os
import re
from datetime import UTC, datetime, timedelta
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect
from support import NOW, Chat, command_line, office_records

from graphturn import Engine, GraphturnError
from graphturn.apps.cli import main
from graphturn_cypher import saved

DIALOGUE = "front 'desk' \"1\" \\u0022 $dialogue; å&"
SCRIPT = [
    "who is organising the users workshop",
    "book Alpha on friday at 9 for an hour and call it planning",
    "yes",
    "cancel the design review",
]


@pytest.fixture
def cli(capsys, monkeypatch):
    def run(place, *arguments):
        command = command_line(place, *arguments)
        for name in {"NEO4J_USERNAME", "NEO4J_PASSWORD"} & set(command["env"]):
            monkeypatch.setenv(name, command["env"][name])
        status = main(command["args"][3:])
        return status, "".join(capsys.readouterr())

    return run


@pytest.fixture
def on_neo4j(neo4j_place):
    with Engine.open(**neo4j_place, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(), source="office")
        Chat(engine, dialogue=DIALOGUE, user="Wendy Parker")(*SCRIPT)
        yield engine


def test_inspect_prints_links_facts_and_changes(office, place, cli):
    Chat(office, dialogue="lobby", user="Wendy Parker")(*SCRIPT, "\x1b[2J")
    status, printed = cli(place, "inspect", "lobby")
    assert status == 0 and "\x1b" not in printed
    assert re.search(r'link +"(the )?users workshop" -> users workshop \(event, [01]\.\d\d\)', printed)
    assert "users workshop | organizer | Mark Suarez  (office)" in printed
    assert "nothing -> planning (2027-03-05 09:00-10:00, Alpha, Wendy Parker)" in printed
    assert ("/browser/" in printed) == ("auth" in place)
    lines = [json.loads(line) for line in cli(place, "inspect", "lobby", "--json")[1].splitlines()]
    assert [line["turn"] for line in lines[1::2]] == [turn.to_dict() for turn in office.turns("lobby")]
    assert "10 utterances  lobby" in cli(place, "inspect")[1]
    status, printed = cli(place, "inspect", "loby")
    assert status == 1 and "'loby'" in printed


@pytest.mark.parametrize("command", ["inspect", "forget"])
def test_a_mistyped_store_is_not_created(command, tmp_path, cli):
    status, printed = cli({"store": str(tmp_path / "typo.graph")}, command, "d")
    assert status == 1 and "no store" in printed and not list(tmp_path.iterdir())


def test_retention_erases_the_silent_dialogues_of_one_namespace(office, open_engine, place, monkeypatch):
    monkeypatch.setattr("graphturn.store.dialogues._ERASED_AT_ONCE", 2)
    other, long_ago = open_engine(namespace=place.get("namespace", "") + "x"), NOW - timedelta(days=40)
    Chat(office, dialogue="gone", user="Wendy Parker", now=long_ago)(*SCRIPT[:3])
    for engine, dialogue in ((office, "1/gone"), (office, "2/gone"), (office, "resumed"), (other, "gone")):
        engine.turn("where is Mark's office", dialogue=dialogue, now=long_ago)
    office.turn("hello", dialogue="resumed")
    booked = office.events()

    assert [office.forget_older_than(timedelta(days=days)) for days in (41, 30, 30)] == [0, 3, 0]
    assert (len(office.history("resumed")), len(other.history("gone")), office.events()) == (4, 2, booked)
    left = "MATCH (n) WHERE n.key STARTS WITH $namespace AND n.key ENDS WITH '/gone' RETURN n.key"
    assert office.query(left, {"namespace": place.get("namespace", "default") + "/"}) == []
    with pytest.raises(GraphturnError, match="positive"):
        office.forget_older_than(-1)


def test_forget_by_age_and_by_id(engine, place, cli):
    for dialogue, days in (("old", 8), ("recent", 6), ("kept", 0)):
        engine.turn("hello", dialogue=dialogue, now=datetime.now(UTC) - timedelta(days=days))
    assert cli(place, "forget")[0] == 1
    for unclear in ("30", "6m", "0d", "9999y"):
        with pytest.raises(SystemExit):
            cli(place, "forget", "--older-than", unclear)
    assert cli(place, "forget", "--older-than", "1 week")[1].startswith("Erased 1 dialogue.")
    status, printed = cli(place, "forget", "recent", "old")
    assert status == 1 and "Erased 1 dialogue." in printed and "no dialogue 'old'" in printed
    assert [len(engine.history(dialogue)) for dialogue in ("old", "recent", "kept")] == [0, 0, 2]


def test_every_saved_query_finds_what_it_is_for(on_neo4j, neo4j_place):
    on_neo4j.turn("where is Andrew Fletcher's office", dialogue="another")
    values = {"namespace": neo4j_place["namespace"], "dialogue": DIALOGUE, "name": "Maria Okafor"}
    wanted = {
        "dialogue": [*SCRIPT, "NEXT", "REFERS_TO"],
        "last_links": [SCRIPT[-1], "REFERS_TO", "EXPRESSES"],
        "reply_facts": ["CITES", "design review"],
        "open_task": ["'task'", "'question'"],
        "neighbourhood": ["Statistics", "infrastructures discussion"],
        "recent_changes": ["planning", "ASKED_BY", "Wendy Parker", "'yes'"],
    }
    files = {one.name.removesuffix(".cypher"): one for one in saved.FOLDER.iterdir() if one.name.endswith(".cypher")}
    assert set(files) == set(wanted)
    for name, file in files.items():
        found = str(on_neo4j.query(file.read_text(), values))
        assert [part for part in wanted[name] if part not in found] == [] and "'318'" not in found, name


def test_the_link_shows_the_dialogue_in_neo4j_browser(on_neo4j, neo4j_place, cli, tab):
    link = re.search(r"http://\S+", cli(neo4j_place, "inspect", DIALOGUE)[1])[0]
    assert len(on_neo4j.query(parse_qs(urlsplit(link).query)["arg"][0])) >= 2 * len(SCRIPT)
    configured = on_neo4j.query("SHOW SETTINGS 'browser.post_connect_cmd' YIELD value")[0]["value"]
    if "GRAPHTURN_TEST_NEO4J_URI" in os.environ and not configured:
        pytest.skip("this Neo4j was not started by scripts/neo4j/server.sh, which applies the style sheet")
    tab.goto(link)
    for field, value in zip(("username", "password"), neo4j_place["auth"], strict=True):
        tab.get_by_test_id(field).fill(value)
    tab.get_by_test_id("connect").click()
    expect(tab.get_by_test_id("frameCommand").filter(has_text=":style")).to_be_visible()
    tab.get_by_test_id("editor-Run").click()

    def nodes(colour):
        return tab.locator("g.node").filter(has=tab.locator(f'circle[fill="{colour}" i]'))

    sheet = dict(re.findall(r"node\.(\w+) {[^}]*? color: (#\w+)", (saved.FOLDER / "graphturn.grass").read_text()))
    expect(nodes(sheet["GtUtterance"])).to_have_count(len(SCRIPT))
    expect(nodes(sheet["GtReply"])).to_have_count(len(SCRIPT))
    expect(nodes(sheet["GtPerson"]).filter(has_text="Suarez")).to_have_count(1)
    expect(nodes(sheet["GtEvent"]).filter(has_text="design")).to_have_count(1)

    # On other servers the sheet is dragged in.
    dropped = (saved.FOLDER / "graphturn.grass").read_text().replace(sheet["GtReply"], "#123456")
    files = tab.evaluate_handle(
        "text => { const held = new DataTransfer(); held.items.add(new File([text], 'a.grass')); return held }", dropped
    )
    for event in ("dragenter", "drop"):
        tab.get_by_test_id("editor-Run").dispatch_event(event, {"dataTransfer": files})
    expect(nodes("#123456")).to_have_count(len(SCRIPT))
