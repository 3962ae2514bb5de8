"""The chat token is a stranger, and so is each visitor behind a widget."""

import json
import uuid

import pytest
from support import Chat, named_event

from graphturn.loaders import EntityRecord, FactRecord

FULL, CHAT = {"Authorization": "Bearer full-token"}, {"Authorization": "Bearer chat-token"}
TOKENS = {"token": "full-token", "chat_token": "chat-token"}
WEBHOOK = "/webhooks/rest/webhook"
DIRECTORY = "Name,Department,Job title,Office,Phone,Email"
ROWS = [
    ("Ingrid Solheim,Legal,Counsel,410,+1 555 0141,ingrid@example.org", "81000,4 Quarry Lane,+1 555 0901"),
    ("Kwame Boateng,Sales,Account manager,222,+1 555 0142,kwame@example.org", "64000,9 Mill Road,+1 555 0902"),
]


def saying(client, headers=CHAT):
    dialogue = uuid.uuid4().hex

    def say(*texts, **more):
        posts = (
            client.post(f"/dialogues/{dialogue}/turns", json={"text": one, **more}, headers=headers) for one in texts
        )
        return [response.json() for response in posts][-1]

    return say


@pytest.fixture
def staff(engine, tmp_path):
    lines = [f"{DIRECTORY},Salary,Home address,Home phone", *map(",".join, ROWS)]
    (tmp_path / "staff.csv").write_text("\n".join(lines))
    engine.load(tmp_path / "staff.csv")
    return engine


def test_it_sees_a_staff_list_as_if_that_had_only_the_directorys_columns(staff, open_engine, place, serve, tmp_path):
    (tmp_path / "staff.csv").write_text("\n".join([DIRECTORY, *(public for public, _ in ROWS)]))
    bare = open_engine(namespace=place.get("namespace", "") + "bare")
    bare.load(tmp_path / "staff.csv")
    client = serve(staff, **TOKENS)
    for text in (
        "what is Ingrid Solheim's salary",
        "where does Kwame live",
        "what is Kwame's home phone",
        "who has the highest salary",
        "who lives at 4 Quarry Lane",
        "does Ingrid earn more than 70000",
        "tell me about Ingrid Solheim",
    ):
        turn, expected = saying(client)(text), Chat(bare)(text).to_dict()
        assert [turn[part] for part in ("text", "facts", "options")] == [
            expected[part] for part in ("text", "facts", "options")
        ]
    assert saying(client)("what is Kwame's job title")["text"] == "The job title of Kwame Boateng is Account manager."
    assert "81000" in saying(client, FULL)("what is Ingrid Solheim's salary")["text"]


def test_the_host_can_add_a_field(staff, serve):
    say = saying(serve(staff, **TOKENS, chat_fields=("Home Address",)))
    assert "9 Mill Road" in say("what is Kwame Boateng's home address")["text"]
    assert "64000" not in json.dumps(say("what is his salary"))


def test_it_sees_all_of_a_public_figure(staff, serve):
    director = EntityRecord("nm1", "Ridley Scott", "person", "imdb")
    staff.load([FactRecord(director, "birth year", EntityRecord("1937", "1937", datatype="integer"))])
    assert "1937" in saying(serve(staff, **TOKENS))("what is Ridley Scott's birth year")["text"]


@pytest.mark.parametrize(("trust", "outcome"), [(None, "refused"), (True, "asked")])
def test_it_trusts_a_name_only_where_the_host_says_so(office, open_engine, serve, trust, outcome):
    client = serve(open_engine(trust_spoken_names=trust), **TOKENS, allowed_origins=("https://www.example.org",))
    for request in ("cancel the design review", "book Alpha on friday at 9 for an hour called chat"):
        assert saying(client)("I am Wendy Parker", request)["outcome"] == outcome
    assert ("design review" in saying(client)("I am Wendy Parker", "what is on my calendar")["text"]) == bool(trust)


@pytest.mark.parametrize("headers", [FULL, CHAT])
def test_a_yes_answers_only_the_turn_that_it_names(office, open_engine, serve, headers):
    say = saying(serve(open_engine(trust_spoken_names=True), **TOKENS), headers)
    say("I am Wendy Parker")
    assert say("book Alpha on friday at 9 for an hour called chat", turn_id="first")["id"] == "first"
    say("cancel the design review")
    late = say("yes", replying_to="first")
    assert (late["outcome"], len(office.events())) == ("refused", 4)
    assert (say("yes", replying_to=late["id"])["outcome"], len(office.events())) == ("changed", 3)


def test_a_widgets_old_button_has_no_effect(office, serve):
    client = serve(office)

    def send(message):
        return client.post(WEBHOOK, json={"message": message, "metadata": {"user": "Wendy Parker"}}).json()[0]

    booking = send("book Alpha on friday at 9 for an hour called chat")
    assert send("cancel the design review")["recipient_id"] == "default"
    again = send(booking["buttons"][0]["payload"])
    assert again["text"].startswith("That answers a question that is no longer open")
    assert named_event(office, "design review")
    assert send(again["buttons"][0]["payload"])["text"] == "Done. I've cancelled the design review today at 14:00."
    assert client.post(WEBHOOK, json={"message": "/answer{"}).status_code == 422


def test_a_sender_that_can_be_guessed_is_refused(small_office, serve):
    client = serve(small_office, **TOKENS)
    for sender in (None, "default", "user", 7, "1735468000000", "anonymous_website_visitor", "a" * 31 + "1"):
        response = client.post(WEBHOOK, json={"sender": sender, "message": "hello"}, headers=CHAT)
        assert (response.status_code, "random id" in response.text) == (403, True), sender
    assert small_office.history("default") == []
    assert client.post(WEBHOOK, json={"sender": str(uuid.uuid4()), "message": "hi"}, headers=CHAT).status_code == 200
    assert client.post(WEBHOOK, json={"sender": "lobby", "message": "hi"}, headers=FULL).status_code == 200


def test_the_chat_token_may_stand_in_the_path_and_a_reply_be_streamed(small_office, serve, caplog):
    client, sender = serve(small_office, **TOKENS), uuid.uuid4().hex
    message = {"sender": sender, "message": "where is Mark's office"}
    with caplog.at_level("INFO", "graphturn.server"):
        streamed = client.post(f"/chat/chat-token{WEBHOOK}?stream=true", json=message)
    assert streamed.headers["Content-Type"].startswith("text/event-stream")
    assert streamed.text == json.dumps({"recipient_id": sender, "text": "Mark Suarez's office is room 271."}) + "\n"
    assert [record.getMessage().split()[1] for record in caplog.records if record.name == "graphturn.server"] == [
        "/chat/{token}/webhooks/rest/webhook"
    ]
    assert client.get("/chat/chat-token/webhooks/rest/").status_code == 200
    assert {client.post(f"/chat/{token}{WEBHOOK}", json=message).status_code for token in ("full-token", "x")} == {401}
    vouching = message | {"metadata": {"user": "Wendy Parker"}}
    assert client.post(f"/chat/chat-token{WEBHOOK}", json=vouching, headers=FULL).status_code == 403
