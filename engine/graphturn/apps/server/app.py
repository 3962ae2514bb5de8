"""Puts the routes, the page and the guards together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from importlib.metadata import version
from pathlib import Path

import anyio
from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware
from fastapi.responses import FileResponse
from fastapi.staticfiles import StaticFiles
from starlette.middleware.body_limit import RequestBodyLimitMiddleware

from graphturn.apps.server import api, rasa
from graphturn.apps.server.guards import Gate
from graphturn.apps.server.problems import documented, explain_errors
from graphturn.apps.server.service import Service
from graphturn.apps.server.settings import LARGEST_BODY, Settings
from graphturn.engine import Engine

_PAGE = Path(__file__).parent / "page"


def create_app(engine: Engine, settings: Settings) -> FastAPI:
    app = FastAPI(
        title="graphturn",
        summary="Talk to a knowledge graph, and see the facts behind each reply.",
        version=version("graphturn"),
        lifespan=None if settings.is_mounted else running,
        responses=documented(400, 403),
        generate_unique_id_function=lambda route: route.name,
        docs_url=None,  # both viewers load their scripts from other sites
        redoc_url=None,
    )
    for router in (api.chat, api.reading, api.probes, rasa.router, rasa.under_token):
        app.include_router(router)
    app.mount("/page", StaticFiles(directory=_PAGE))

    @app.get("/", include_in_schema=False)
    async def page() -> FileResponse:
        return FileResponse(_PAGE / "index.html")

    return guarded(app, Service(engine, settings))


@asynccontextmanager
async def running(app: FastAPI) -> AsyncIterator[None]:
    """For an app that owns its engine, and closes it at the end."""
    service: Service = app.state.service
    with service.engine:
        async with anyio.create_task_group() as background:
            if service.settings.retention:
                background.start_soon(service.keep_forgetting, service.settings.retention)
            yield
            background.cancel_scope.cancel()


def guarded(app: FastAPI, service: Service) -> FastAPI:
    app.state.service, settings = service, service.settings
    explain_errors(app)
    # A request meets these from the last to the first.
    app.add_middleware(RequestBodyLimitMiddleware, max_body_size=LARGEST_BODY)
    app.add_middleware(
        CORSMiddleware,
        allow_origins=settings.allowed_origins,
        allow_methods=["GET", "POST", "DELETE"],
        allow_headers=["*"],
        expose_headers=["Retry-After"],
    )
    app.add_middleware(Gate, settings)
    return app
