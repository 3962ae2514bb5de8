"""The two tokens: one for everything, and one for chat alone."""

import secrets
from typing import Annotated

from fastapi import Depends, HTTPException, Path
from fastapi.security import APIKeyQuery, HTTPAuthorizationCredentials, HTTPBearer

from graphturn.apps.server.service import Serving
from graphturn.apps.server.settings import Settings

_header = HTTPBearer(auto_error=False, description="The token or the chat token. A server without either needs none.")
_query = APIKeyQuery(name="token", auto_error=False, description="The chat token, for a widget that sets no headers.")

Bearer = Annotated[HTTPAuthorizationCredentials | None, Depends(_header)]


def _matches(given: str | None, token: str | None) -> bool:
    return bool(given and token and secrets.compare_digest(given.encode(errors="replace"), token.encode()))


async def chat_only(service: Serving, bearer: Bearer) -> bool:
    return is_limited(service.settings, bearer.credentials if bearer else None)


def is_limited(settings: Settings, given: str | None) -> bool:
    """Whether the token is the chat token. Raises if it is neither."""
    if not settings.needs_token or _matches(given, settings.token):
        return False
    if _matches(given, settings.chat_token):
        return True
    raise HTTPException(
        401, "The token is missing or wrong. Send it as Authorization: Bearer TOKEN.", {"WWW-Authenticate": "Bearer"}
    )


async def widget_chat_only(service: Serving, bearer: Bearer, token: Annotated[str | None, Depends(_query)]) -> bool:
    """Proxies log addresses, so only the public token may be in one."""
    return _matches(token, service.settings.chat_token) or await chat_only(service, bearer)


async def chat_token_in_path(
    service: Serving, token: Annotated[str, Path(min_length=1, max_length=500, description="The chat token.")]
) -> None:
    if not _matches(token, service.settings.chat_token):
        raise HTTPException(401, "The token in the address is not the chat token.", {"WWW-Authenticate": "Bearer"})


async def full_access(limited: Annotated[bool, Depends(chat_only)]) -> None:
    if limited:
        raise HTTPException(403, "The chat token only takes turns. Use the full token.")
