"""Runs the app in one process or several."""

import logging
import socket
import sys
import traceback
from collections.abc import Callable
from functools import partial
from typing import Any

import uvicorn
from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE
from uvicorn.supervisors import Multiprocess

from graphturn.apps.server.settings import Settings
from graphturn.core.errors import GraphturnError
from graphturn.engine import Engine

log = logging.getLogger("graphturn.server")

Creator = Callable[[Engine, Settings], FastAPI]

_WORKER_PATIENCE_SECONDS = 60  # a worker that is loading a model does not answer its supervisor


class QuietTracebacks(logging.Formatter):
    """An exception's message may quote what somebody said, so only its type and its place are logged."""

    def formatException(self, ei: Any) -> str:  # noqa: N802
        kind, _, trace = ei
        return "".join([*traceback.format_tb(trace), getattr(kind, "__name__", "")])


def serve(
    open_engine: Callable[[], Engine], create: Creator, settings: Settings, port: int, workers: int, *, debug: bool
) -> int:
    """The port is held from the start, but takes no connection until a worker's models are warm."""
    with _bound(settings.host, port) as held:
        config = uvicorn.Config(
            partial(_worker, open_engine, create, settings, _address(held)),
            factory=True,
            workers=workers,
            ws="none",
            access_log=False,
            server_header=False,
            log_config=_logging(debug),
            timeout_worker_healthcheck=_WORKER_PATIENCE_SECONDS,
        )
        log.info("Loading the models")
        if workers == 1:
            uvicorn.Server(config).run([held])
            return 0
        open_engine().close()  # a wrong address or password is reported once, and at once
        supervisor = Multiprocess(config, [held])
        supervisor.run()
        return int(any(process.exitcode == STARTUP_FAILURE for process in supervisor.processes))


def _worker(open_engine: Callable[[], Engine], create: Creator, settings: Settings, address: str) -> FastAPI:
    try:
        engine = open_engine()
        app = create(engine, settings)
        engine.warm_up()
    except GraphturnError as error:
        log.error("%s", error)
        sys.exit(STARTUP_FAILURE)  # the supervisor stops, where it would restart a worker that had crashed
    log.info("Serving at %s", address)
    return app


def _bound(host: str, port: int) -> socket.socket:
    held = socket.socket(socket.AF_INET6 if ":" in host else socket.AF_INET, proto=socket.IPPROTO_TCP)
    held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, sys.platform != "win32")
    try:
        held.bind((host, port))
    except (OSError, OverflowError, TypeError) as error:
        held.close()
        raise GraphturnError(
            f"Port {port} of {host} cannot be used: {error}. Pass another --port or --host."
        ) from error
    return held


def _address(held: socket.socket) -> str:
    host, port = held.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def _logging(debug: bool) -> dict[str, Any]:
    formatter = logging.Formatter if debug else QuietTracebacks
    return {
        "version": 1,
        "disable_existing_loggers": False,
        "formatters": {"lines": {"()": formatter, "fmt": "%(asctime)s [%(process)d] %(levelname)s %(message)s"}},
        "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
        "root": {"handlers": ["stderr"], "level": "WARNING"},
        "loggers": {
            "graphturn": {"level": "DEBUG" if debug else "INFO"},
            "neo4j": {"level": "WARNING" if debug else "CRITICAL"},  # its retries quote the server's messages
        },
    }
