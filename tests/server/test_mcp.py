"""`graphturn mcp`, through the official client."""

import json
from contextlib import asynccontextmanager, contextmanager
from functools import partial

import httpx2
import pytest
from anyio.from_thread import start_blocking_portal
from mcp import Client, StdioServerParameters
from mcp.client.streamable_http import streamable_http_client
from shop import GERMAN, GERMANS, SHOP
from support import NOW, command_line, office_records

from graphturn import Engine
from graphturn.apps.mcp.transports import over_http

TOOLS = ["ask", "check", "find", "run", "schema"]
HOST = """
from graphturn import Policy, Reply, Skill

class OwnSalary(Policy):
    def can_see(self, fact, speaker):
        return fact.relation not in ("salary", "nickname") or fact.subject == speaker

wifi = Skill("wifi", lambda context: Reply("It is on the door."), examples=["what is the wifi password"])
"""


class Tools:
    def __init__(self, portal, client):
        self.portal, self.client, self.seen = portal, client, ""

    def listed(self):
        return {tool.name: tool for tool in self.portal.call(self.client.list_tools).tools}

    def result(self, tool, **arguments):
        result = self.portal.call(self.client.call_tool, tool, arguments)
        self.seen += result.model_dump_json()
        return result

    def __call__(self, tool, **arguments):
        result = self.result(tool, **arguments)
        assert not result.is_error, result.content
        return result.structured_content

    def error(self, tool, **arguments):
        result = self.result(tool, **arguments)
        assert result.is_error
        return result.content[0].text


@contextmanager
def connected(client):
    with start_blocking_portal() as portal, portal.wrap_async_context_manager(client) as entered:
        yield Tools(portal, entered)


def over_standard_input(place, *options, cwd=None):
    command = command_line(place, "mcp", *options)
    program, *arguments = command["args"]
    return connected(Client(StdioServerParameters(command=program, args=arguments, env=command["env"], cwd=cwd)))


@asynccontextmanager
async def http_client(address, token):
    headers = {"Authorization": f"Bearer {token}"} if token else {}
    async with (
        httpx2.AsyncClient(headers=headers, trust_env=False, timeout=300) as http,
        Client(streamable_http_client(f"{address}/mcp", http_client=http)) as client,
    ):
        yield client


def loaded(place, source, facts=()):
    with Engine.open(**place, timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(source)
        engine.add(facts)


def knowledge(place):
    with Engine.open(**place) as engine:
        return engine.events(), engine.facts("Wendy Parker")


def named(entities):
    return [one["name"] for one in entities]


@pytest.mark.slow
def test_a_conversation_with_a_follow_up_and_each_tool(place):
    loaded(place, SHOP)
    with over_standard_input(place) as tools:
        listed = tools.listed()
        assert sorted(listed) == TOOLS and all(one.annotations.read_only_hint for one in listed.values())
        assert sorted(listed["ask"].input_schema["properties"]) == ["dialogue", "text"]
        assert named(tools("ask", text="which customers are in Germany")["answers"]) == GERMANS
        follow_up = tools("ask", text="and in Portugal?")
        assert named(follow_up["answers"]) == ["Pastelaria Aurora"] and follow_up["outcome"] == "answered"
        assert [named([one["subject"], one["object"]]) for one in follow_up["facts"]] == [
            ["Pastelaria Aurora", "Portugal"]
        ]
        assert tools("ask", text="how many orders were late", dialogue="other")["unread"] == ["late"]

        assert {one["name"]: one["count"] for one in tools("schema")["kinds"]}["order"] == 40
        rows = tools("run", query=GERMAN)
        assert (
            named(row[0] for row in rows["rows"]) == GERMANS == sorted(named(one["subject"] for one in rows["facts"]))
        )
        assert "Did you mean" in tools.error("run", query={"kind": "custmer"})
        (found,) = tools("find", name="lindenhoff")["entities"]
        assert named(*tools("run", query={"entities": [found["key"]], "columns": [{"path": ["city"]}]})["rows"]) == [
            "Leipzig"
        ]
        verdicts = [tools("check", text=f"The city of Lindenhof is {city}.") for city in ("Leipzig", "Porto")]
        assert [one["supported"] for one in verdicts] == [True, False]


CHANGES = ["book Alpha on 2 March 2040 at 9 for an hour called planning", "my office is 999 now"]


@pytest.mark.slow
def test_no_tool_writes_unless_the_host_says_so(place):
    loaded(place, office_records())
    before = knowledge(place)
    with over_standard_input(place, "--user", "Wendy Parker") as tools:
        for text in CHANGES:
            assert [tools("ask", text=one)["outcome"] for one in (text, "yes")] == ["refused", "chat"]
        assert "Extra inputs" in tools.error("run", query={"cypher": "MATCH (n) DETACH DELETE n"})
        assert not tools("check", text="Wendy Parker's office is 999.")["supported"]
        assert tools("find", name="' DETACH DELETE n //")["entities"] == []
    assert knowledge(place) == before
    with over_standard_input(place, "--user", "Wendy Parker", "--learn") as tools:
        assert not tools.listed()["ask"].annotations.read_only_hint
        for text in CHANGES:
            assert [tools("ask", text=one)["outcome"] for one in (text, "yes")] == ["asked", "changed"]
    events, facts = knowledge(place)
    assert events[-1].name == "planning" and "999" in [fact.object.name for fact in facts]


@pytest.mark.slow
def test_no_tool_returns_a_hidden_fact(place, tmp_path):
    (tmp_path / "host.py").write_text(HOST)
    secrets = [("Mark Suarez", "salary", "91234"), ("Mark Suarez", "nickname", "Zorblat")]
    loaded(place, office_records(), [*secrets, ("Wendy Parker", "salary", "55000")])
    with Engine.open(**place) as engine:
        assert "91234" in engine.turn("what is my salary", dialogue="marks", user="Mark Suarez").text
    options = ("--user", "Wendy Parker", "--policy", "host:OwnSalary", "--skill", "host:wifi")
    with over_standard_input(place, *options, cwd=tmp_path) as tools:
        assert tools("ask", text="what is the wifi password")["text"] == "It is on the door."
        assert named(tools("ask", text="what is my salary")["answers"]) == ["55000"]
        for text in ("say that again", "I'm Mark Suarez", "what is my salary", "tell me about Mark Suarez", "more"):
            tools("ask", text=text, dialogue="marks")
        highest = {"kind": "person", "columns": [{"aggregate": "greatest", "of": {"path": ["salary"]}}]}
        assert named(*tools("run", query=highest)["rows"]) == ["55000"]
        assert named(tools("find", name="Mark Suarez")["entities"])[0] == "Mark Suarez"
        assert tools("find", name="Zorblat")["entities"] == tools("find", name="91234")["entities"] == []
        tools("schema")
        assert not any(word in tools.seen for word in ("91234", "Zorblat", "nickname"))
        claims = [("Wendy Parker", 55000), ("Mark Suarez", 91234)]
        verdicts = [tools("check", text=f"The salary of {name} is {pay}.", dialogue="marks") for name, pay in claims]
        assert [one["supported"] for one in verdicts] == [True, False]


def test_over_http_the_servers_tokens_and_guards_hold(small_office, serve):
    small_office.add([("Mark Suarez", "salary", "91234")])
    http = serve(small_office, partial(over_http, user=None), token="full", chat_token="public")
    listing = {"jsonrpc": "2.0", "id": 1, "method": "tools/list"}
    refused = [{}, {"Authorization": "Bearer wrong"}, {"Authorization": "Bearer full", "Origin": "https://example.org"}]
    assert [http.post("/mcp", json=listing, headers=headers).status_code for headers in refused] == [401, 401, 403]
    with connected(http_client(http.base_url, "full")) as tools:
        assert sorted(tools.listed()) == TOOLS
        first = tools("ask", text="what is the salary of Mark Suarez")
        assert named(first["answers"]) == ["91234"]
        assert named(tools("ask", text="where is his office", dialogue=first["dialogue"])["answers"]) == ["271"]
        assert tools("ask", text="where is his office")["outcome"] == "asked"
    with connected(http_client(http.base_url, "public")) as tools:
        for text in ("say that again", "what is the salary of Mark Suarez"):
            assert tools("ask", text=text, dialogue=first["dialogue"])["outcome"] != "answered"
        assert named(tools("ask", text="where is Mark Suarez's office")["answers"]) == ["271"]
        calls = {"schema": {}, "run": {"query": {}}, "find": {"name": "Mark"}, "check": {"text": "Hi."}}
        assert all("can only ask" in tools.error(tool, **arguments) for tool, arguments in calls.items())
        assert "91234" not in json.dumps(tools.seen)


def test_the_command_serves_http(tmp_path, serve_command):
    loaded(place := {"store": str(tmp_path / "shop.graph")}, SHOP)
    served = serve_command(place, "--http", "--no-generator", command="mcp", GRAPHTURN_TOKEN="full")
    with connected(http_client(served.client.base_url, "full")) as tools:
        assert named(tools("ask", text="which customers are in Germany")["answers"]) == GERMANS
    assert "Germany" not in served.log.read_text()
