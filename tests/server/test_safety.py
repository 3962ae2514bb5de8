import threading
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from graphturn import GraphturnError
from graphturn.apps.server.service import THREADS
from graphturn.apps.server.settings import LARGEST_BODY, Settings

FULL, CHAT = {"Authorization": "Bearer full-token"}, {"Authorization": "Bearer chat-token"}
HELLO = {"text": "hello"}
SITE = "https://www.example.org"


@pytest.fixture
def locked(small_office, serve):
    return serve(small_office, token="full-token", chat_token="chat-token")


def test_a_foreign_host_or_origin_is_refused(small_office, serve):
    client = serve(small_office)

    def status(**headers):
        return client.post("/dialogues/d/turns", json=HELLO, headers=headers).status_code

    for host in ("example.org", "localhost.example.org", "example.org@localhost", "192.0.2.1:8000", ""):
        assert status(Host=host) == 400
    for origin in (SITE, "null", "http://localhost:3000", f"{client.base_url}.example.org"):
        assert status(Origin=origin) == 403
    assert small_office.history("d") == []
    assert {status(Origin=str(client.base_url)), status(Host="LOCALHOST:1"), status(Host="[::1]:8000")} == {200}


def test_an_allowed_origin_can_read_replies_and_refusals(small_office, serve):
    client, site = serve(small_office, allowed_origins=("HTTPS://www.example.org:443/",)), {"Origin": SITE}
    asking = {"Access-Control-Request-Method": "POST", "Access-Control-Request-Headers": "authorization"}
    responses = [
        client.options("/dialogues/d/turns", headers=site | asking),
        client.post("/dialogues/d/turns", json=HELLO, headers=site),
        client.post("/dialogues/d/turns", json={"text": "x" * LARGEST_BODY}, headers=site),
    ]
    assert [one.status_code for one in responses] == [200, 200, 413]
    assert {one.headers["Access-Control-Allow-Origin"] for one in responses} == {SITE}
    assert client.get("/health", headers={"Origin": "https://example.org"}).status_code == 403


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"host": "0.0.0.0"}, "needs a token"),
        ({"host": "::"}, "needs a token"),
        ({"host": ""}, "needs a token"),
        ({"allowed_hosts": ("desk.example.org",)}, "needs a token"),
        ({"allowed_origins": ("*",)}, "needs a token"),
        ({"allowed_origins": ("www.example.org",)}, "a scheme and a host"),
        ({"allowed_hosts": (SITE,), "token": "t"}, "name alone"),
        ({"token": "same", "chat_token": "same"}, "equals"),
        ({"token": "two words"}, "no spaces"),
    ],
)
def test_unsafe_settings_are_refused(settings, message):
    with pytest.raises(GraphturnError, match=message):
        Settings(**settings)


def test_an_open_server_answers_to_addresses_and_allowed_names():
    settings = Settings("0.0.0.0", "token", allowed_hosts=("Desk.example.org",))
    hosts = ("192.0.2.1:8000", "desk.example.org", "localhost", "other.example.org", "")
    assert [settings.accepts_host(host) for host in hosts] == [True, True, True, False, False]


def test_each_route_but_the_probes_needs_the_right_token(locked):
    paths = locked.get("/openapi.json").json()["paths"]
    routes = {(method, path) for path, methods in paths.items() for method in methods if "{token}" not in path}

    def refused(status, headers):
        return {one for one in routes if locked.request(*one, headers=headers).status_code == status}

    guarded = routes - {("get", "/health"), ("get", "/ready"), ("get", "/webhooks/rest/")}
    assert refused(401, {}) == refused(401, {"Authorization": "Bearer é".encode()}) == guarded
    of_a_chat = {
        ("get", "/guide"),
        *(one for one in guarded if one[0] == "post" and one[1] not in ("/run", "/explain")),
    }
    assert refused(403, CHAT) == guarded - of_a_chat
    assert refused(401, FULL) | refused(403, FULL) == set()


def test_the_chat_token_vouches_for_nothing(locked):
    for claim in ({"user": "Wendy Parker"}, {"now": "2027-03-02T09:00:00"}):
        assert locked.post("/dialogues/d/turns", json=HELLO | claim, headers=CHAT).status_code == 403
    message = {"sender": "4f1c9a7be2d84c06", "message": "hello"}
    vouching = message | {"metadata": {"user": "Wendy Parker"}}
    assert locked.post("/webhooks/rest/webhook?token=chat-token", json=vouching).status_code == 403
    assert locked.post("/webhooks/rest/webhook?token=full-token", json=message).status_code == 401
    assert [locked.get(f"/dialogues/{one}/history", headers=FULL).json() for one in ("d", message["sender"])] == [
        [],
        [],
    ]
    assert locked.post("/webhooks/rest/webhook?token=chat-token", json=message).status_code == 200


def test_the_chat_token_gets_no_stored_turn(locked):
    question = {"text": "where is Mark's office", "turn_id": "1"}
    locked.post("/dialogues/desk/turns", json=question, headers=FULL)
    for request in (question, {"text": "say that again"}):
        assert locked.post("/dialogues/desk/turns", json=request, headers=CHAT).status_code == 403

    first, again = (locked.post("/dialogues/w/turns", json=question, headers=CHAT).json() for _ in range(2))
    assert first == again and "271" in first["text"] and not first["candidates"]
    assert len(locked.get("/dialogues/w/history", headers=FULL).json()) == 2
    assert "271" not in locked.post("/dialogues/w/turns", json=question | HELLO, headers=CHAT).json()["text"]


def test_bodies_are_limited_and_must_be_json(small_office, serve):
    client = serve(small_office)

    def status(content, kind="application/json"):
        return client.post("/dialogues/d/turns", content=content, headers={"Content-Type": kind}).status_code

    for declared_or_not in (b" " * (LARGEST_BODY + 1), b" " * 40 * LARGEST_BODY, iter([b" " * 1024] * 300)):
        refusal = client.post("/dialogues/d/turns", content=declared_or_not)
        assert (refusal.status_code, refusal.json()) == (413, {"detail": "The body has more than 262,144 bytes."})
    assert status(b"{}".ljust(LARGEST_BODY)) == 422
    assert status(b'{"text": "hi"}', "text/plain") == status(b'{"text"') == status(b'{"text": NaN}') == 422
    assert {status(b"[" * 100_000), status(b'{"text": "\xff"}'), status(rb'{"\ud800": 1}')} <= {400, 422}
    assert small_office.history("d") == []


def test_a_full_queue_gives_503_and_empties(small_office, serve, monkeypatch):
    release, turn = threading.Event(), small_office.turn
    monkeypatch.setattr(small_office, "turn", lambda *given, **named: release.wait() and turn(*given, **named))
    client, admitted = serve(small_office, longest_queue=2), THREADS + 2
    with ThreadPoolExecutor(admitted + 1) as pool:
        sent = [pool.submit(client.post, f"/dialogues/{n}/turns", json=HELLO) for n in range(admitted + 1)]
        try:
            assert next(as_completed(sent, 120)).result().status_code == 503
            assert client.get("/ready").status_code == 200
        finally:
            release.set()
    assert sorted(one.result().status_code for one in sent) == [200] * admitted + [503]
    assert client.post("/dialogues/d/turns", json=HELLO).status_code == 200


def test_only_the_pages_own_files_are_served(small_office, serve):
    client = serve(small_office)
    assert "default-src 'self'" in client.get("/").headers["Content-Security-Policy"]
    assert client.get("/page/chat.js").status_code == 200
    for path in ("/page/%2e%2e/app.py", "/page/..%2fapp.py", "/page/%00", "/page/" + "x" * 5000):
        assert client.get(path).status_code == 404
