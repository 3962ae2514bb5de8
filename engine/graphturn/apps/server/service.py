"""The engine as the routes use it: off the event loop, behind a bounded queue, within a token's rights."""

import hashlib
import json
import logging
import uuid
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta
from functools import partial
from typing import Annotated, TypeVar

import anyio
from fastapi import Depends, HTTPException, Request

from graphturn.apps.server.problems import RETRY_SOON, FieldError
from graphturn.apps.server.settings import Settings
from graphturn.core.caches import forgetting
from graphturn.core.errors import GraphturnError, ModelError, StoreError
from graphturn.core.turn import Turn
from graphturn.dialogue.questions.guide import Guide, guide_to
from graphturn.engine import Engine
from graphturn.query.strangers import Directory

T = TypeVar("T")

log = logging.getLogger("graphturn.server")

THREADS = 4
_BY_CHAT_TOKEN = "chat-token:"  # begins the id of each turn that the chat token takes
_CANNOT_VOUCH = "The chat token cannot vouch for `user` or `now`. Leave them out."
_LONGEST_PAUSE = timedelta(hours=1)


class Queue:
    """Runs a few calls at a time, lets some wait, and refuses the rest. Only the event loop touches the count."""

    def __init__(self, running: int, waiting: int) -> None:
        self._threads, self._room = anyio.CapacityLimiter(running), running + waiting

    async def run(self, work: Callable[[], T]) -> T:
        if not self._room:
            raise HTTPException(503, "Too many requests are waiting. Try again.", RETRY_SOON)
        self._room -= 1
        try:
            return await anyio.to_thread.run_sync(work, limiter=self._threads)
        finally:
            self._room += 1


class Service:
    def __init__(self, engine: Engine, settings: Settings) -> None:
        self.engine, self.settings, self.dialogues = engine, settings, engine._pipeline.dialogues
        self._for_strangers = engine._for_strangers(Directory(settings.chat_fields))
        self.queue = Queue(THREADS, settings.longest_queue)
        self._probes = Queue(1, 8)  # apart, so that a busy server is not taken for a broken one

    async def turn(
        self,
        text: str | list[str],
        dialogue: str,
        *,
        chat_only: bool,
        user: str | None = None,
        now: datetime | None = None,
        turn_id: str | None = None,
        replying_to: str | None = None,
        commit: bool = True,
    ) -> Turn:
        if not chat_only:
            turn = partial(self.engine.turn, text, dialogue=dialogue, user=user, now=now, turn_id=turn_id)
            return await self.as_user(user, partial(turn, replying_to=replying_to, commit=commit))
        if user is not None or now is not None:
            raise FieldError(403, _CANNOT_VOUCH, "now" if user is None else "user")
        turn_id = turn_id or uuid.uuid4().hex
        return await self.queue.run(partial(self._chat, text, dialogue, turn_id, replying_to, commit))

    async def as_user(self, user: str | None, work: Callable[[], T]) -> T:
        """Tells an unknown `user` from other faults, at no cost where there is none."""
        try:
            return await self.queue.run(work)
        except (StoreError, ModelError):
            raise
        except GraphturnError:
            if user is not None:
                await self.queue.run(partial(self._check_user, user))
            raise

    def _check_user(self, user: str) -> None:
        try:
            self.engine._lookup.person(user, "user")
        except StoreError:
            raise
        except GraphturnError as error:
            raise FieldError(422, str(error), "user") from error

    async def guide(self, *, chat_only: bool, user: str | None) -> Guide:
        if chat_only and user is not None:
            raise FieldError(403, _CANNOT_VOUCH, "user")
        engine = self._for_strangers if chat_only else self.engine
        return await self.as_user(user, forgetting()(lambda: guide_to(engine._outside_any_dialogue(user))))

    def _chat(self, text: str | list[str], dialogue: str, turn_id: str, replying_to: str | None, commit: bool) -> Turn:
        """The chat token is public, so it must not get a stored turn by "say that again" or by guessing a turn's id."""
        head = self.dialogues.head(dialogue)
        if head.length and not head.token.startswith(_BY_CHAT_TOKEN):
            raise HTTPException(403, "The chat token cannot go on with this dialogue. Use a new, random id.")
        stored_id = f"{_BY_CHAT_TOKEN}{_digest(turn_id)}:{_digest(text)}"
        if replying_to and head.token.startswith(f"{_BY_CHAT_TOKEN}{_digest(replying_to)}:"):
            replying_to = head.token
        turn = self._for_strangers.turn(
            text, dialogue=dialogue, turn_id=stored_id, replying_to=replying_to, commit=commit
        )
        # These are for the host, and no policy has filtered them.
        return replace(turn, id=turn_id, changes=(), acts=(), candidates=(), timings={}, attention=None)

    async def probe(self) -> None:
        await self._probes.run(self.engine._database.ping)

    async def keep_forgetting(self, age: timedelta) -> None:
        while True:
            try:
                if erased := await anyio.to_thread.run_sync(self.engine.forget_older_than, age):
                    log.info("Erased %d silent dialogues", erased)
            except StoreError:
                log.error("Silent dialogues wait to be erased, since the store cannot be used")
            await anyio.sleep(min(age, _LONGEST_PAUSE).total_seconds())


def _digest(value: object) -> str:
    return hashlib.sha256(json.dumps(value).encode()).hexdigest()


async def _service(request: Request) -> Service:
    service: Service = request.app.state.service
    return service


Serving = Annotated[Service, Depends(_service)]
