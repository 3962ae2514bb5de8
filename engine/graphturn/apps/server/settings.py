"""Who may reach the server, and how much they may ask of it."""

import re
import socket
from dataclasses import dataclass, field
from datetime import timedelta
from ipaddress import IPv4Address, IPv6Address, ip_address

from graphturn.core.errors import GraphturnError

LARGEST_BODY = 256 * 1024  # bytes; ten alternatives of the longest utterance fit, however they are escaped
LONGEST_QUEUE = 64


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    token: str | None = field(default=None, repr=False)
    chat_token: str | None = field(default=None, repr=False)
    allowed_hosts: tuple[str, ...] = ()
    allowed_origins: tuple[str, ...] = ()
    longest_queue: int = LONGEST_QUEUE
    retention: timedelta | None = None
    chat_fields: tuple[str, ...] = ()  # what the chat token sees of a person, besides the directory's fields
    is_mounted: bool = False  # in a host's application, which listens where it likes
    is_guarded: bool = False  # by that application

    def __post_init__(self) -> None:
        object.__setattr__(self, "allowed_hosts", tuple(map(_allowed_host, self.allowed_hosts)))
        object.__setattr__(self, "allowed_origins", tuple(map(_allowed_origin, self.allowed_origins)))
        for name, token in (("token", self.token), ("chat token", self.chat_token)):
            if token is not None and not re.fullmatch(r"[!-~]+", token):
                raise GraphturnError(f"The {name} does not fit in a header. Use ASCII characters, and no spaces.")
        if self.token and self.token == self.chat_token:
            raise GraphturnError("The chat token equals the token, so a widget would reveal it. Choose another.")
        if self.exposure and not (self.needs_token or self.is_guarded):
            raise GraphturnError(
                f"{self.exposure} opens the server to others, so it needs a token. "
                "Set GRAPHTURN_TOKEN to a long random text, such as the output of `openssl rand -hex 24`."
            )

    @property
    def needs_token(self) -> bool:
        return bool(self.token or self.chat_token)

    @property
    def exposure(self) -> str | None:
        """The option, if any, that lets in more than this machine's user. An allowed host name means a proxy."""
        if not _is_loopback(self.host):
            return f"--host {self.host}"
        if self.allowed_hosts:
            return f"--allow-host {self.allowed_hosts[0]}"
        return "--allow-origin '*'" if "*" in self.allowed_origins else None

    def accepts_host(self, header: str) -> bool:
        """Another site can point its own name at this machine, but neither an address nor this machine's name."""
        name = _host_name(header)
        if _is_loopback(name) or name in self.allowed_hosts or "*" in self.allowed_hosts:
            return True
        if self.is_mounted:  # the last name is that of Starlette's test client, and no site can own it
            return (not self.allowed_hosts and (self.needs_token or self.is_guarded)) or name == "testserver"
        own = (self.host.lower(), socket.gethostname().lower())
        return not _is_loopback(self.host) and bool(name) and (name in own or _address(name) is not None)

    def accepts_client(self, client: str) -> bool:
        """Where the server cannot choose its address, anyone who reaches it could call it localhost."""
        address = _address(client.removeprefix("::ffff:"))
        return not self.is_mounted or self.needs_token or self.is_guarded or not address or address.is_loopback

    def accepts_origin(self, origin: str, host: str) -> bool:
        own = (f"http://{host}".lower(), f"https://{host}".lower())
        return origin.lower() in (*own, *self.allowed_origins) or "*" in self.allowed_origins


def _address(name: str) -> IPv4Address | IPv6Address | None:
    try:
        return ip_address(name)
    except ValueError:
        return None


def _is_loopback(name: str) -> bool:
    address = _address(name)
    return address.is_loopback if address else name.lower() == "localhost"


def _host_name(header: str) -> str:
    match = re.fullmatch(r"(?:\[([0-9a-f:.]+)]|([\w.-]+))(?::\d*)?", header.lower())
    return match[1] or match[2] if match else ""


def _allowed_host(given: str) -> str:
    if name := given if given == "*" else _host_name(given):
        return name
    raise GraphturnError(f"--allow-host is {given!r}. Pass a host's name alone, such as desk.example.org.")


def _allowed_origin(given: str) -> str:
    """As a browser sends it."""
    origin = given.lower().rstrip("/")
    if origin != "*" and not re.fullmatch(r"[a-z][a-z0-9+.-]*://(\[[0-9a-f:]+]|[\w.-]+)(:\d+)?", origin):
        raise GraphturnError(f"--allow-origin is {given!r}. Pass a scheme and a host, such as https://www.example.org.")
    return origin.removesuffix({"http": ":80", "https": ":443"}.get(origin.partition(":")[0], ""))
