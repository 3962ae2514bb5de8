"""How a failure reaches the client: a status, and one sentence in `detail`."""

import json
import logging
from collections.abc import Mapping
from typing import Any

from fastapi import FastAPI, HTTPException, Request, Response
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel

from graphturn.apps.server.settings import LARGEST_BODY
from graphturn.core.errors import GraphturnError, ModelError, StoreError

log = logging.getLogger("graphturn.server")

RETRY_SOON = {"Retry-After": "2"}
_MEANINGS = {
    400: "The Host header is foreign, or the body cannot be read.",
    401: "The token is missing or wrong.",
    403: "The Origin is foreign, or the chat token does not allow this.",
    404: "No single entity has this name or id.",
    413: f"The body has more than {LARGEST_BODY:,} bytes.",
    422: "A value is missing or wrong.",
    503: "The store cannot be used, or too many requests are waiting. Try again.",
}


class Problem(BaseModel):
    detail: str
    field: str | None = None  # of the request, if the fault lies in one that a person fills in


class FieldError(HTTPException):
    def __init__(self, status: int, detail: str, field: str) -> None:
        super().__init__(status, detail)
        self.field = field


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in statuses}


def problem(status: int, detail: str | None = None, headers: Mapping[str, str] | None = None, **more: str) -> Response:
    # As ASCII, since the detail may quote half of a surrogate pair.
    body = json.dumps({"detail": detail or _MEANINGS[status], **more})
    return Response(body, status, headers, media_type="application/json")


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(RequestValidationError)
    async def invalid(_: Request, error: RequestValidationError) -> Response:
        if isinstance(error.body, bytes):
            return problem(422, "The body is not marked as JSON. Send it with Content-Type: application/json.")
        faults = [f"{'.'.join(map(str, one['loc'])):.100}: {one['msg']}." for one in error.errors()[:5]]
        return problem(422, " ".join(faults))

    @app.exception_handler(FieldError)
    async def wrong_field(_: Request, error: FieldError) -> Response:
        return problem(error.status_code, error.detail, field=error.field)

    @app.exception_handler(413)
    async def too_large(_: Request, error: Exception) -> Response:
        return problem(413)

    @app.exception_handler(GraphturnError)
    async def refused(_: Request, error: GraphturnError) -> Response:
        if not isinstance(error, StoreError | ModelError):
            return problem(422, str(error))
        return problem(503, outage(error), RETRY_SOON)


def outage(error: StoreError | ModelError) -> str:
    """Logs it. Its own message names addresses and paths, which are not the client's business."""
    part, cause = "The store" if isinstance(error, StoreError) else "A model", error.__cause__ or error
    log.error("%s cannot be used: %s", part, getattr(cause, "code", None) or type(cause).__name__)
    log.debug("%s", error)
    return f"{part} cannot be used at the moment. Try again."
