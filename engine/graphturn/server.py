"""The HTTP API and the page, to mount in an application of your own. See docs/server.md."""

from collections.abc import Iterable
from typing import Literal

from fastapi import FastAPI

from graphturn.apps.server.app import create_app
from graphturn.apps.server.settings import LONGEST_QUEUE, Settings
from graphturn.core import arguments
from graphturn.engine import Engine

__all__ = ["app"]


def app(
    engine: Engine,
    *,
    token: str | Literal[False] | None = None,
    chat_token: str | None = None,
    allow_hosts: Iterable[str] = (),
    allow_origins: Iterable[str] = (),
    chat_fields: Iterable[str] = (),
    max_queue: int = LONGEST_QUEUE,
) -> FastAPI:
    """An ASGI application. The engine stays yours to close.

    Without a token it serves this machine alone. `token=False` says that your application checks who may call it.
    """
    arguments.instances([engine], Engine, "engine")
    settings = Settings(
        token=None if token is False else token,
        chat_token=chat_token,
        allowed_hosts=tuple(arguments.several(allow_hosts)),
        allowed_origins=tuple(arguments.several(allow_origins)),
        longest_queue=arguments.whole_number(max_queue, "max_queue", 0),
        chat_fields=tuple(arguments.several(chat_fields)),
        is_mounted=True,
        is_guarded=token is False,
    )
    is_open_to_others = settings.needs_token or settings.is_guarded
    return create_app(engine._for_strangers(None) if is_open_to_others else engine, settings)
