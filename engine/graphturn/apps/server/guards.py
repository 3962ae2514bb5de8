"""What each request passes before it reaches a route."""

import logging
import time
from dataclasses import dataclass

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from graphturn.apps.server.problems import problem
from graphturn.apps.server.settings import Settings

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
        # Starlette refuses a declared length in plain text. Bytes that it has to count reach our handler of 413.
        del MutableHeaders(scope=scope)["content-length"]

        async def respond(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_RESPONSE_HEADERS)
                route = getattr(scope.get("route"), "path_format", "-")
                milliseconds = 1000 * (time.perf_counter() - started)
                log.info("%s %s %d %.0f ms", scope["method"], route, message["status"], milliseconds)
            await send(message)

        return await (self._refusal(scope) or self.app)(scope, receive, respond)

    def _refusal(self, scope: Scope) -> ASGIApp | None:
        headers, (client, _) = Headers(scope=scope), scope.get("client") or ("", 0)
        host, origin = headers.get("host", ""), headers.get("origin")
        remedy = "Pass token= or allow_hosts= to its app." if self.settings.is_mounted else "Add it with --allow-host."
        if not self.settings.accepts_client(client):
            return problem(403, "Without a token, only this machine is served. Pass token= to the app.")
        if not self.settings.accepts_host(host):
            return problem(400, f"The host {host!r:.100} is not this server's. {remedy}")
        if origin is not None and not self.settings.accepts_origin(origin, host):
            return problem(403, f"The origin {origin!r:.100} is foreign. Start the server with --allow-origin for it.")
        return None
