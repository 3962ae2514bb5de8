"""`graphturn.server.app` in a host's application, and the routes for queries."""

import pytest
from fastapi import FastAPI
from fastapi.testclient import TestClient
from shop import GERMAN, GERMANS, SHOP
from support import office_records

import graphturn
from graphturn import GraphturnError, Policy, Reply, Skill

FULL, PUBLIC = ({"Authorization": f"Bearer {token}"} for token in ("full", "public"))
AFAR = {"base_url": "https://shop.example.org", "client": ("203.0.113.9", 4000)}


class OwnPhone(Policy):
    def can_see(self, fact, speaker):
        return fact.relation != "phone" or fact.subject == speaker


def hosting(engine, **settings):
    host = FastAPI()
    host.mount("/graph", graphturn.server.app(engine, **settings))
    return host


def say(client, text, headers=None, **more):
    return client.post("/graph/dialogues/one/turns", json={"text": text, **more}, headers=headers)


def test_a_mounted_app_has_the_hosts_skills_and_policy_and_leaves_the_engine_open(open_engine):
    wifi = Skill("wifi", lambda context: Reply("It is on the door."), examples=["what is the wifi password"])
    engine = open_engine(skills=[wifi], policy=OwnPhone())
    engine.load(office_records())
    phones = {"kind": "person", "each": [["phone"]], "columns": [{"path": ["phone"]}]}
    with TestClient(hosting(engine)) as client:
        assert say(client, "what is the wifi password").json()["text"] == "It is on the door."
        assert say(client, "what is Mark Suarez's phone number").json()["answers"] == []
        rows = client.post("/graph/run", json={"query": phones, "user": "Wendy Parker"}).json()["rows"]
        assert [cell["name"] for (cell,) in rows] == ["+47000270"]
        assert "+47" not in client.get("/graph/schema").text
        assert "+47000270" in client.get("/graph/schema", params={"user": "Wendy Parker"}).text
        assert client.get("/graph/schema", params={"user": "Nobody"}).json()["field"] == "user"
        assert "page/chat.js" in client.get("/graph").text and client.get("/graph/page/chat.js").status_code == 200
    assert len(engine.turns("one")) == 2


def test_without_a_token_only_this_machine_is_served(small_office):
    host = hosting(small_office)
    assert say(TestClient(host, **AFAR), "hello", {"Host": "localhost"}).status_code == 403
    assert say(TestClient(host, base_url=AFAR["base_url"], client=("127.0.0.1", 1)), "hello").status_code == 400
    assert say(TestClient(host, base_url="http://localhost", client=("::1", 1)), "hello").status_code == 200
    with pytest.raises(GraphturnError, match="needs a token"):
        hosting(small_office, allow_hosts=["shop.example.org"])


@pytest.mark.parametrize(("token", "without"), [("full", 401), (False, 200)])
def test_open_to_others_it_answers_to_the_hosts_name_and_trusts_no_spoken_one(small_office, token, without):
    client = TestClient(hosting(small_office, token=token), **AFAR)
    assert say(client, "hello").status_code == without
    assert say(client, "I'm Wendy Parker, what meetings do I have today", FULL).json()["outcome"] == "refused"
    assert "design review" in say(client, "what meetings do I have today", FULL, user="Wendy Parker").json()["text"]
    assert say(client, "hello", FULL | {"Origin": "https://other.example.org"}).status_code == 403


def test_queries_need_the_full_token_and_the_guide_does_not(engine):
    engine.load(SHOP)
    client = TestClient(hosting(engine, token="full", chat_token="public"))
    for method, path in (("GET", "schema"), ("POST", "run"), ("POST", "explain")):
        statuses = [
            client.request(method, f"/graph/{path}", json={"query": GERMAN}, headers=headers).status_code
            for headers in ({}, PUBLIC, FULL)
        ]
        assert statuses == [401, 403, 200]
    run, explain = (client.post(f"/graph/{path}", json={"query": GERMAN}, headers=FULL) for path in ("run", "explain"))
    assert [cell["name"] for (cell,) in run.json()["rows"]] == GERMANS
    assert explain.json() == {"reading": 'customers whose country is "Germany"', "cypher": engine.explain(GERMAN)}
    wrong = client.post("/graph/run", json={"query": {"kind": "custmer"}}, headers=FULL)
    assert wrong.status_code == 422 and "Did you mean" in wrong.json()["detail"]

    guide = client.get("/graph/guide", headers=PUBLIC).json()
    assert guide["text"].startswith("I know of 40 orders, 9 customers and 6 products.")
    assert {engine.turn(one, dialogue=one).outcome for one in guide["questions"]} == {"answered"}


def test_the_guide_tells_the_chat_token_nothing_that_it_may_not_see(engine, tmp_path):
    (staff := tmp_path / "staff.csv").write_text("name,email,salary\nMark Suarez,mark@example.org,91234\n")
    engine.load(staff)
    client = TestClient(hosting(engine, token="full", chat_token="public"))
    assert ["salary" in client.get("/graph/guide", headers=one).text for one in (FULL, PUBLIC)] == [True, False]
    assert client.get("/graph/guide", params={"user": "Mark Suarez"}, headers=PUBLIC).status_code == 403
