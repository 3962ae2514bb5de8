import time
from datetime import timedelta
from urllib.parse import quote

import pytest
from support import NOW, office_records, person

from graphturn import Engine

BOOKING = "book Alpha on friday at 9 for an hour and call it planning"


@pytest.mark.quick
def test_a_dialogue_is_held_read_and_erased(office, serve):
    client, dialogue = serve(office), "lobby/1 å?\n"
    path = f"/dialogues/{quote(dialogue, safe='')}"
    first = client.post(f"{path}/turns", json={"text": "who is organising the users workshop", "turn_id": "1"}).json()
    assert first["answers"][0]["name"] == "Mark Suarez"
    assert client.post(f"{path}/turns", json={"text": "hello", "turn_id": "1"}).json()["text"] == first["text"]
    assert "271" in client.post(f"{path}/turns", json={"text": ["where is his office", "wear is"]}).json()["text"]
    client.post(f"{path}/turns", json={"text": "hello", "commit": False})

    assert client.get(f"{path}/turns").json() == [turn.to_dict() for turn in office.turns(dialogue)]
    assert [one["role"] for one in client.get(f"{path}/history").json()] == ["user", "agent"] * 2
    office.observe("One moment, please.", dialogue=dialogue, role="agent")
    assert [bool(line["turn"]) for line in client.get(f"{path}/transcript").json()] == [False, True] * 2 + [False]
    assert client.delete(path).status_code == 204
    assert office.history(dialogue) == []


def test_entities_and_their_facts(office, serve):
    office.load(office_records([person("Wendy Parker", office="999")]), source="office")
    client = serve(office)
    found = client.get("/entities", params={"name": "wendy parkr"}).json()
    assert [one["name"] for one in found] == ["Wendy Parker"] * 2
    by_id = client.get("/facts", params={"entity": "id-999", "scheme": found[0]["scheme"]}).json()
    assert ("office", "999") in [(fact["relation"], fact["object"]["name"]) for fact in by_id["facts"]]
    cut = client.get("/facts", params={"entity": "Mark Suarez", "limit": 2}).json()
    assert (len(cut["facts"]), cut["truncated"], by_id["truncated"]) == (2, True, False)
    for unknown in ({"entity": "Wendy Parker"}, {"entity": "Nobody"}, {"entity": "id-999", "scheme": "other"}):
        assert client.get("/facts", params=unknown).status_code == 404


@pytest.mark.parametrize(
    ("body", "named"),
    [
        ({}, "text"),
        ({"text": "x" * 2001}, "2000"),
        ({"text": "hi", "usr": "Wendy Parker"}, "usr"),
        ({"text": "hi", "user": "Nobody"}, "Nobody"),
        ({"text": "hi", "now": "0001-01-01T00:00:00Z"}, "1900"),
    ],
)
def test_a_wrong_value_is_named(small_office, serve, body, named):
    response = serve(small_office).post("/dialogues/d/turns", json=body)
    assert (response.status_code, named in response.json()["detail"]) == (422, True)
    assert small_office.history("d") == []


def test_rasa_buttons_carry_a_choice_and_a_booking(small_office, serve):
    small_office.load(office_records([person("Wendy Parker", "Legal", "999")]), source="office")
    client = serve(small_office)

    def send(message, **more):
        return client.post("/webhooks/rest/webhook", json={"sender": 7, "message": message, **more}).json()

    assert send("/greet") == [{"recipient_id": "7", "text": small_office.turn("hello").text}]
    (choice,) = send("where is Wendy Parker's office")
    (legal,) = [one for one in choice["buttons"] if "Legal" in one["title"]]
    assert "999" in send(legal["payload"])[0]["text"]

    mark = {"metadata": {"user": "Mark Suarez", "language": "en"}}
    (asked,) = send(BOOKING, **mark)
    assert [one["title"] for one in asked["buttons"]] == ["Yes", "No"]
    send(asked["buttons"][0]["payload"], **mark)
    send("cancel it", **mark)
    assert send("/restart", **mark) == []
    send("yes", **mark)
    assert [one.name for one in small_office.events(day="2027-03-05")] == ["planning"]


def test_a_store_that_is_down_gives_503_and_comes_back(relayed, serve):
    engine, relay = relayed
    client, request = serve(engine), {"text": "where is Mark's office", "turn_id": "1"}
    assert client.get("/ready").status_code == 200
    relay.cut()
    for response in (client.post("/dialogues/d/turns", json=request), client.get("/ready")):
        assert (response.status_code, "Retry-After" in response.headers) == (503, True)
        assert "127.0.0.1" not in response.text
    assert client.get("/health").status_code == 200
    relay.up = True
    assert client.get("/ready").status_code == 200
    assert "271" in client.post("/dialogues/d/turns", json=request).json()["text"]
    assert len(engine.history("d")) == 2


@pytest.mark.slow
def test_the_server_keeps_erasing_silent_dialogues(serve):
    now = [NOW]
    engine = Engine.open(":memory:", clock=lambda: now[0])
    client = serve(engine, retention=timedelta(seconds=0.05))
    client.post("/dialogues/old/turns", json={"text": "hello"})
    assert len(engine.history("old")) == 2
    now[0] += timedelta(seconds=1)
    client.post("/dialogues/new/turns", json={"text": "hello"})
    for _ in range(1000):
        time.sleep(0.05 * bool(engine.history("old")))
    assert (len(engine.history("old")), len(engine.history("new"))) == (0, 2)
