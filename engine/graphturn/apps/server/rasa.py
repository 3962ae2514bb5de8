"""Rasa's REST channel, which many chat widgets speak."""

import json
import re
from typing import Annotated, Any

from fastapi import APIRouter, Depends, HTTPException, Query, Response
from pydantic import BaseModel, ConfigDict, Field, ValidationError

from graphturn.apps.server.access import chat_token_in_path, widget_chat_only
from graphturn.apps.server.api import Id, Said, Status
from graphturn.apps.server.problems import documented
from graphturn.apps.server.service import Service, Serving
from graphturn.core.lexicon import LEXICON
from graphturn.core.turn import Turn

# Widgets send these when they open or are reset. A goodbye ends the visit, and its reply is not shown.
_GREETINGS, _RESETS = ("/greet", "/get_started", "/start"), ("/restart", "/session_start")
_PRESSED = "/answer"  # a button's payload is this and a `Pressed`, as Rasa's are an intent and its entities
_SHARED_SENDER = "default"  # Rasa's, for a message that has none
_SHORTEST_SENDER, _FEWEST_SIGNS = 16, 5
_WORDS_ALONE = re.compile(r"(?:[a-z\W_]*|[A-Z\W_]*)\d{0,4}")

# As Rasa is, they are not strict about the type of a body.
router = APIRouter(prefix="/webhooks/rest", tags=["Rasa"], strict_content_type=False)
under_token = APIRouter(
    prefix="/chat/{token}/webhooks/rest",
    tags=["Rasa"],
    strict_content_type=False,
    dependencies=[Depends(chat_token_in_path)],
    responses=documented(401, 422),
)

_OR_LINES: dict[int | str, dict[str, Any]] = {200: {"content": {"text/event-stream": {}}}}
Streaming = Annotated[bool, Query(description="Gives each message as a line of JSON, in place of a list.")]


class Metadata(BaseModel):
    user: Id | None = Field(None, description="The speaker, whom you vouch for. The chat token cannot.")


class Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: Id | None = Field(None, description="The dialogue's id. With the chat token, a long random one.")
    message: Said
    metadata: Metadata | None = None


class Button(BaseModel):
    title: str
    payload: str


class Pressed(BaseModel):
    text: Said
    replying_to: Id | None = None


class Answer(BaseModel):
    recipient_id: str
    text: str
    buttons: list[Button] = []


@router.get("/")
async def channel_health() -> Status:
    return Status()


@under_token.get("/")
async def channel_health_under_token() -> Status:
    return Status()


@router.post("/webhook", response_model=list[Answer], responses=_OR_LINES | documented(401, 413, 422, 503))
async def webhook(
    body: Message, service: Serving, limited: Annotated[bool, Depends(widget_chat_only)], stream: Streaming = False
) -> Response:
    """Replies to one message. A choice or a confirmation comes with buttons, whose payload is the next message."""
    return _response(await _answers(body, service, chat_only=limited), stream=stream)


@under_token.post("/webhook", response_model=list[Answer], responses=_OR_LINES | documented(413, 503))
async def webhook_under_token(body: Message, service: Serving, stream: Streaming = False) -> Response:
    """The same, for a widget that takes only a server's address and adds the rest of the path itself."""
    return _response(await _answers(body, service, chat_only=True), stream=stream)


async def _answers(body: Message, service: Service, *, chat_only: bool) -> list[Answer]:
    sender, said = body.sender or _SHARED_SENDER, body.message.strip()
    if chat_only and _is_guessable(sender):
        raise HTTPException(
            403,
            f"The sender {sender!r:.80} is easy to guess, so visitors could share one dialogue. Set the widget to send "
            f"a random id of {_SHORTEST_SENDER} or more characters for each visitor, such as crypto.randomUUID().",
        )
    meant, user = _meant(body.message), body.metadata.user if body.metadata else None
    turn = await service.turn(meant.text, sender, chat_only=chat_only, user=user, replying_to=meant.replying_to)
    return [] if said in _RESETS else [Answer(recipient_id=sender, text=turn.text, buttons=_buttons(turn))]


def _is_guessable(sender: str) -> bool:
    return len(sender) < _SHORTEST_SENDER or len(set(sender)) < _FEWEST_SIGNS or bool(_WORDS_ALONE.fullmatch(sender))


def _meant(message: str) -> Pressed:
    said = message.strip()
    if not said.startswith(_PRESSED + "{"):
        return Pressed(text="hello" if said in _GREETINGS else "goodbye" if said in _RESETS else message)
    try:
        return Pressed.model_validate_json(said.removeprefix(_PRESSED))
    except ValidationError as error:
        raise HTTPException(422, "The message is a damaged payload. Send a button's payload as it came.") from error


def _response(answers: list[Answer], *, stream: bool) -> Response:
    messages = [answer.model_dump(exclude_defaults=True) for answer in answers]
    if stream:
        return Response("".join(f"{json.dumps(message)}\n" for message in messages), media_type="text/event-stream")
    return Response(json.dumps(messages), media_type="application/json")


def _buttons(turn: Turn) -> list[Button]:
    """Each names its turn, since a widget leaves the buttons of earlier turns on the screen."""
    # A place picks exactly one option, where a label might be read as a new request.
    ordinals = {number: word for word, number in reversed(LEXICON.ordinals.items())}
    answers = [(option.label, f"the {ordinals[place]} one") for place, option in enumerate(turn.options, 1)]
    return [
        Button(title=title, payload=_PRESSED + Pressed(text=text, replying_to=turn.id).model_dump_json())
        for title, text in ([("Yes", "yes"), ("No", "no")] if turn.awaiting == "confirmation" else answers)
    ]
