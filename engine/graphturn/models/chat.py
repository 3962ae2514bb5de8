"""A chat model behind an OpenAI-compatible endpoint. Nothing that it writes is trusted."""

import logging
import re
import threading
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import KW_ONLY, dataclass, field
from datetime import timedelta
from typing import Any, NamedTuple

from graphturn.core import arguments
from graphturn.core.errors import GraphturnError

log = logging.getLogger("graphturn")

TIMEOUT_SECONDS = 20
_MOST_TOKENS, _LONGEST_ANSWER = 2_000, 50_000  # the second in characters
_THOUGHTS = re.compile(r"\A.*</think>", re.DOTALL)  # some servers leave a reasoning model's in the answer


class Message(NamedTuple):
    role: str
    content: str


@dataclass(frozen=True)
class ChatModel:
    """`url` is the base of the API, such as http://localhost:11434/v1. `timeout` holds for each request."""

    url: str = field(repr=False)  # it may hold a password
    model: str
    api_key: str | None = field(default=None, repr=False)
    _: KW_ONLY
    timeout: timedelta | float = TIMEOUT_SECONDS

    def __post_init__(self) -> None:
        if not (isinstance(self.url, str) and re.fullmatch(r"(?i)https?://[^\s/?#]+(/[^\s?#]*)?", self.url)):
            raise GraphturnError("The chat model's url is no API's base. Pass one such as http://localhost:11434/v1.")
        if self.api_key and not (isinstance(self.api_key, str) and re.fullmatch(r"\s*[!-~]+\s*", self.api_key)):
            raise GraphturnError("The chat model's key does not fit in a header. Use ASCII characters, and no spaces.")
        arguments.identifier(self.model, "The chat model's name")
        arguments.duration(self.timeout, "The chat model's timeout")


class Endpoint:
    def __init__(self, model: ChatModel) -> None:
        try:
            import openai
        except ModuleNotFoundError as error:
            raise GraphturnError('A chat model needs openai. In the checkout, run: pip install ".[chat]"') from error
        key = (model.api_key or "").strip()
        self._model, self._seconds = model.model, arguments.duration(model.timeout, "timeout").total_seconds()
        self._refusals = (openai.BadRequestError, openai.UnprocessableEntityError)
        self._takes_options = True
        # Left to itself, the client would send this endpoint the OpenAI account that the environment names.
        self._headers: dict[str, Any] = dict.fromkeys(("OpenAI-Organization", "OpenAI-Project"), openai.omit)
        self._headers["Authorization"] = f"Bearer {key}" if key else openai.omit
        self._client = openai.OpenAI(
            base_url=model.url.rstrip("/").removesuffix("/chat/completions"),
            api_key=key or "none",
            max_retries=0,
            timeout=self._seconds,
            http_client=openai.DefaultHttpxClient(follow_redirects=False),
        )

    def close(self) -> None:
        self._client.close()

    def answer(self, messages: Sequence[Message], form: Mapping[str, Any] | None = None) -> str:
        """`form` is the JSON schema of the answer, which an endpoint may or may not enforce."""
        return _THOUGHTS.sub("", _within(self._seconds, lambda: self._asked(messages, form))[:_LONGEST_ANSWER]).strip()

    def _asked(self, messages: Sequence[Message], form: Mapping[str, Any] | None) -> str:
        """Endpoints differ in the options that they take, and none is needed."""
        options: dict[str, Any] = {"temperature": 0, "max_tokens": _MOST_TOKENS}
        if form:
            options["response_format"] = {"type": "json_schema", "json_schema": {"name": "answer", "schema": form}}
        try:
            return self._sent(messages, options if self._takes_options else {})
        except self._refusals:
            if not self._takes_options:
                raise
        text, self._takes_options = self._sent(messages, {}), False
        return text

    def _sent(self, messages: Sequence[Message], options: Mapping[str, Any]) -> str:
        plain: Any = [one._asdict() for one in messages]
        completion = self._client.chat.completions.create(
            model=self._model, messages=plain, extra_headers=self._headers, **options
        )
        return str(completion.choices[0].message.content or "")


def _within(seconds: float, call: Callable[[], str]) -> str:
    """The client's own time-out starts anew with each byte that arrives."""
    result = Future[str]()

    def run() -> None:
        try:
            result.set_result(call())
        except Exception as error:
            result.set_exception(error)

    threading.Thread(target=run, daemon=True).start()
    return result.result(seconds)


class Consultation:
    """One turn's requests. After a failure, and once the turn is being computed again, no more are sent."""

    def __init__(self, endpoint: Endpoint) -> None:
        self._endpoint, self._is_open = endpoint, True
        self._answers: dict[tuple[Message, ...], str] = {}

    def close(self) -> None:
        self._is_open = False

    def answer(self, messages: Sequence[Message], form: Mapping[str, Any] | None = None) -> str | None:
        asked = tuple(messages)
        if self._is_open and asked not in self._answers:
            try:
                self._answers[asked] = self._endpoint.answer(asked, form)
            except Exception as error:
                self.close()
                # The message may quote the key.
                go_on_without(f"{type(error).__name__} {getattr(error, 'status_code', '')}".strip())
        return self._answers.get(asked)


def go_on_without(cause: str) -> None:
    log.warning("The turn goes on without the chat model: %s", cause)
