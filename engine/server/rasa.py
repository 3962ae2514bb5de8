"""Rasa's REST channel, which many chat widgets speak."""

from typing import Annotated

from fastapi import APIRouter, Depends
from pydantic import BaseModel, ConfigDict, Field

from graphturn.lexicon import LEXICON
from graphturn.results import Turn
from graphturn.server.access import widget_chat_only
from graphturn.server.api import Id, Said, Status
from graphturn.server.problems import documented
from graphturn.server.service import Serving

# Widgets send these when they open or are reset. A goodbye ends the visit, and its reply is not shown.
_GREETINGS, _RESETS = ("/greet", "/get_started", "/start"), ("/restart", "/session_start")

router = APIRouter(prefix="/webhooks/rest", tags=["Rasa"], strict_content_type=False)  # as Rasa is


class Metadata(BaseModel):
    user: Id | None = Field(None, description="The speaker, whom you vouch for. The chat token cannot.")


class Message(BaseModel):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    sender: Id = Field(description="The dialogue's id.")
    message: Said
    metadata: Metadata | None = None


class Button(BaseModel):
    title: str
    payload: str


class Answer(BaseModel):
    recipient_id: str
    text: str
    buttons: list[Button] = []


@router.get("/")
async def channel_health() -> Status:
    return Status()


@router.post("/webhook", response_model_exclude_defaults=True, responses=documented(401, 413, 422, 503))
async def webhook(body: Message, service: Serving, limited: Annotated[bool, Depends(widget_chat_only)]) -> list[Answer]:
    """Replies to one message. A choice or a confirmation comes with buttons, whose payload is the next message."""
    said = body.message.strip()
    text = "hello" if said in _GREETINGS else "goodbye" if said in _RESETS else body.message
    turn = await service.turn(text, body.sender, chat_only=limited, user=body.metadata.user if body.metadata else None)
    return [] if said in _RESETS else [Answer(recipient_id=body.sender, text=turn.text, buttons=_buttons(turn))]


def _buttons(turn: Turn) -> list[Button]:
    if turn.awaiting == "confirmation":
        return [Button(title=word.title(), payload=word) for word in ("yes", "no")]
    # A place picks exactly one option, where a label might be read as a new request.
    ordinals = {number: word for word, number in reversed(LEXICON.ordinals.items())}
    return [
        Button(title=option.label, payload=f"the {ordinals[place]} one" if place in ordinals else option.label)
        for place, option in enumerate(turn.options, 1)
    ]
