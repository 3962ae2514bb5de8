"""What each request passes before it reaches a route."""

import logging
import time
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.requests import ClientDisconnect, Request
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from graphturn.apps.server.problems import problem
from graphturn.apps.server.settings import LARGEST_BODY, Settings

log = logging.getLogger("graphturn.server")

_RESPONSE_HEADERS = {
    # The graph library adds a style element of its own.
    "Content-Security-Policy": "default-src 'self'; style-src 'self' 'unsafe-inline'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


@dataclass
class Gate:
    """Turns away other sites' pages, and logs each request by its route: a path or a query may hold a secret."""

    app: ASGIApp
    settings: Settings

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        started = time.perf_counter()

        async def respond(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
                route = getattr(scope.get("route"), "path_format", "-")
                milliseconds = 1000 * (time.perf_counter() - started)
                log.info("%s %s %d %.0f ms", scope["method"], route, message["status"], milliseconds)
            await send(message)

        return await (self._refusal(Headers(scope=scope)) or self.app)(scope, receive, respond)

    def _refusal(self, headers: Headers) -> ASGIApp | None:
        host, origin = headers.get("host", ""), headers.get("origin")
        if not self.settings.accepts_host(host):
            return problem(400, f"The host {host!r:.100} is not this server's. Start it with --allow-host to add one.")
        if origin is not None and not self.settings.accepts_origin(origin, host):
            return problem(403, f"The origin {origin!r:.100} is foreign. Start the server with --allow-origin for it.")
        return None


@dataclass
class BodyLimit:
    """Counts the bytes as they come, since a body need not declare its length."""

    app: ASGIApp

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self.app(scope, receive, send)
        body = bytearray()
        try:
            async for chunk in Request(scope, receive).stream():
                body += chunk
                if len(body) > LARGEST_BODY:
                    return await problem(413)(scope, receive, send)
        except ClientDisconnect:
            return None
        unread: list[Message] = [{"type": "http.request", "body": bytes(body)}]

        async def replay() -> Message:
            return unread.pop() if unread else await receive()

        return await self.app(scope, replay, send)
