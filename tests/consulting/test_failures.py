"""An endpoint's faults, and what it must never be sent."""

import logging
import subprocess
import time

import pytest
from shop import GERMAN, GERMANS, HARD, SHOP
from stand_in import StandIn
from support import command_line, names, run_cli

from graphturn import ChatModel, Engine, GraphturnError

KEY = "sk-very-secret"


def hanging(handler):
    handler.server.stopping.wait(30)


def trickling(handler):
    handler.send_response(200)
    handler.end_headers()
    while not handler.server.stopping.wait(0.05):
        handler.wfile.write(b" ")


FAULTS = {
    "429": 429,
    "401": 401,
    "500": 500,
    "silence": hanging,
    "trickle": trickling,
    "hang-up": lambda handler: None,
    "a page": lambda handler: handler.reply(200, "<html>", **{"Content-Type": "text/html"}),
    "no choices": lambda handler: handler.reply(200, '{"choices": []}'),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_fault_gives_the_built_in_reply_and_a_warning_without_the_key(open_shop, stand_in, caplog, fault):
    alone, engine = open_shop(None).turn(HARD), open_shop(stand_in.model(KEY, timeout=6))
    stand_in.answers, started = [FAULTS[fault], {"query": GERMAN}], time.monotonic()
    with caplog.at_level(logging.DEBUG):
        assert engine.turn(HARD) == alone
    assert time.monotonic() - started < 25 and len(stand_in.requests) == 1
    (warning,) = (one.getMessage() for one in caplog.records if one.levelno >= logging.WARNING)
    assert "without the chat model" in warning and KEY not in caplog.text
    assert stand_in.requests[0].headers["Authorization"] == f"Bearer {KEY}"
    assert names(engine.turn(HARD, dialogue="next").answers) == GERMANS


def test_a_dead_endpoint_gives_the_built_in_reply(open_shop, closed_port, caplog):
    engine = open_shop(ChatModel(f"http://127.0.0.1:{closed_port}/v1", "gone"))
    assert engine.turn(HARD) == open_shop(None).turn(HARD) and "APIConnectionError" in caplog.text


@pytest.mark.parametrize("nonsense", ["", "null", "[1]", "{", '{"query": ' + "[" * 5000, '{"missing": 5}'])
def test_nonsense_gives_the_built_in_reply(open_shop, stand_in, nonsense):
    stand_in.answers = [nonsense] * 2
    assert open_shop(stand_in.model()).turn(HARD) == open_shop(None).turn(HARD) and stand_in.requests


def test_an_endpoint_that_refuses_the_options_is_asked_without_them_from_then_on(open_shop, stand_in):
    engine, stand_in.answers = open_shop(stand_in.model()), [400, {"query": GERMAN}, {"query": GERMAN}]
    assert [names(engine.turn(HARD, dialogue=name).answers) for name in "ab"] == [GERMANS] * 2
    assert ["response_format" in one.body for one in stand_in.requests] == [True, False, False]


def test_a_redirect_is_not_followed(open_shop, stand_in):
    with StandIn() as other:
        stand_in.answers = [lambda handler: handler.reply(307, "", Location=f"{other.url}/chat/completions")]
        open_shop(stand_in.model()).turn(HARD)
        assert (len(stand_in.requests), other.requests) == (1, [])


def test_the_environments_openai_account_is_neither_used_nor_sent(open_shop, stand_in, monkeypatch):
    monkeypatch.setenv("OPENAI_BASE_URL", stand_in.url)
    for name in ("OPENAI_API_KEY", "OPENAI_ADMIN_KEY", "OPENAI_ORG_ID", "OPENAI_PROJECT_ID"):
        monkeypatch.setenv(name, KEY)
    open_shop(None).turn(HARD)
    assert stand_in.requests == []
    open_shop(stand_in.model()).turn(HARD)
    (request,) = stand_in.requests
    assert KEY not in str(request.headers) and "Authorization" not in request.headers


@pytest.mark.parametrize(("between", "answers"), [("hello", GERMANS), ("how many orders are there", [])])
def test_a_turn_that_is_computed_again_does_not_ask_again(open_shop, stand_in, between, answers):
    """The first answer is used again only if the question is put just as before."""
    engine = open_shop(stand_in.model())

    def overtaken(handler):
        engine.turn(between)
        handler.say({"query": GERMAN})

    stand_in.answers = [overtaken]
    turn = engine.turn(HARD, turn_id="one")
    assert names(turn.answers) == answers and engine.turn(HARD, turn_id="one") == turn
    assert len(stand_in.requests) == 1 and len(engine.turns("default")) == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [(("localhost:1", "m"), "url"), (("http://localhost", ""), "name"), (("http://localhost", "m", f"“{KEY}”"), "key")],
)
def test_a_wrong_setting_is_named_without_the_key(arguments, cause):
    with pytest.raises(GraphturnError, match=cause) as raised:
        ChatModel(*arguments)
    assert KEY not in str(raised.value) + repr(ChatModel(f"http://me:{KEY}@localhost", "m", KEY))


def test_only_a_chat_model_is_taken():
    with pytest.raises(GraphturnError, match="ChatModel"):
        Engine.open(":memory:", chat_model="gpt")


@pytest.mark.slow
def test_the_command_takes_options_and_variables(tmp_path, stand_in):
    place, stand_in.answers = {"store": str(tmp_path / "shop.graph")}, [{"query": GERMAN}, 401]
    run_cli(place, "load", SHOP)
    command = command_line(place, "chat", "--chat-model", "stand-in")
    command["env"] |= {"GRAPHTURN_CHAT_URL": stand_in.url, "GRAPHTURN_CHAT_KEY": KEY}
    done = subprocess.run(**command, input=f"{HARD}\n{HARD}\n", capture_output=True)
    assert done.stdout.count("Lindenhof") == 1 and "401" in done.stderr and KEY not in done.stderr
    assert "both --chat-url and --chat-model" in run_cli(place, "chat", "--chat-model", "stand-in").stderr
