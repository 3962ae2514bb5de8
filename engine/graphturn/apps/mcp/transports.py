"""The two ways in: standard input, and HTTP behind the server's guards and tokens."""

import uuid
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass

from fastapi import FastAPI, Request
from fastapi.security import HTTPBearer
from mcp.server.transport_security import TransportSecuritySettings
from starlette.types import ASGIApp, Receive, Scope, Send

from graphturn.apps.mcp.tools import mcp_server
from graphturn.apps.server import api
from graphturn.apps.server.access import chat_only
from graphturn.apps.server.app import guarded, running
from graphturn.apps.server.service import Service
from graphturn.apps.server.settings import Settings
from graphturn.engine import Engine


def over_standard_input(engine: Engine, user: str | None) -> None:
    """There is one client, so its calls make one conversation unless they name others."""
    mcp_server(Service(engine, Settings()), user, dialogue=uuid.uuid4().hex).run("stdio")


def over_http(engine: Engine, settings: Settings, user: str | None) -> FastAPI:
    service = Service(engine, settings)
    server = mcp_server(service, user)
    checked_by_the_gate = TransportSecuritySettings(enable_dns_rebinding_protection=False)
    tools = server.streamable_http_app(json_response=True, stateless_http=True, transport_security=checked_by_the_gate)

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        async with running(app), server.session_manager.run():
            yield

    app = FastAPI(lifespan=lifespan, openapi_url=None)
    app.include_router(api.probes)
    app.add_route("/mcp", _WithToken(tools, service))  # type: ignore[arg-type]
    return guarded(app, service)


@dataclass
class _WithToken:
    app: ASGIApp
    service: Service

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await chat_only(self.service, await HTTPBearer(auto_error=False)(Request(scope)))
        await self.app(scope, receive, send)
