"""Options and output that the commands share."""

import argparse
import importlib
import logging
import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

from graphturn.apps.cli.progress import progress_bars
from graphturn.core.errors import GraphturnError
from graphturn.engine import Engine
from graphturn.models.chat import TIMEOUT_SECONDS as CHAT_SECONDS
from graphturn.models.chat import ChatModel
from graphturn.store.database import TIMEOUT_SECONDS

AddCommand = Callable[..., argparse.ArgumentParser]

DEFAULT_STORE = "graphturn.graph"

_DAY = 24 * 3600
_UNITS = {
    "s sec second seconds": 1,
    "min minute minutes": 60,
    "h hour hours": 3600,
    "d day days": _DAY,
    "w week weeks": 7 * _DAY,
    "y year years": 365 * _DAY,
}
_OLDEST = timedelta(days=100 * 365)


def add_model_options(parser: argparse.ArgumentParser, *, device: bool = True) -> None:
    parser.add_argument("--models", type=Path, help="a folder with base models, or with weights that you trained")
    if device:
        parser.add_argument("--device", help="where models run, such as cpu or cuda:1 (default: cuda if there is one)")


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    default = f"GRAPHTURN_STORE, else NEO4J_URI, else {DEFAULT_STORE}"
    parser.add_argument("--store", help=f"a file, :memory: or a neo4j:// address (default: {default})")
    parser.add_argument(
        "--store-timeout",
        type=float,
        default=TIMEOUT_SECONDS,
        metavar="SECONDS",
        help="how long to wait for a Neo4j that has gone away (default: %(default)s)",
    )
    parser.add_argument("--namespace", default="default")
    parser.add_argument("--timezone", help="such as Europe/Oslo (default: this machine's)")
    parser.add_argument("--pack", action="append", default=[], type=Path, help="a folder of templates; may be repeated")
    parser.add_argument("--no-generator", action="store_true", help="word open conversation by templates alone")
    add_model_options(parser)


def add_host_options(parser: argparse.ArgumentParser) -> None:
    """What a program would pass to `Engine.open`."""
    add = parser.add_argument
    add("--skill", action="append", default=[], metavar="MODULE:NAME", help="a Skill of your own; may be repeated")
    add("--policy", metavar="MODULE:NAME", help="a Policy of your own")
    add_chat_options(parser)


def add_chat_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--chat-url", metavar="URL", help="an OpenAI-compatible API, to ask when unsure (default: GRAPHTURN_CHAT_URL)")
    add("--chat-model", metavar="NAME", help="its model (default: GRAPHTURN_CHAT_MODEL); its key is GRAPHTURN_CHAT_KEY")
    add("--chat-timeout", type=float, default=CHAT_SECONDS, metavar="SECONDS", help="default: %(default)s")


def host_settings(options: argparse.Namespace) -> dict[str, Any]:
    policy = options.policy and _imported(options.policy)
    return {"skills": list(map(_imported, options.skill)), "policy": policy, "chat_model": chat_model_of(options)}


def _imported(name: str) -> Any:
    """A class stands for its instance."""
    module, _, attribute = name.partition(":")
    sys.path.insert(0, os.curdir)
    try:
        found = getattr(importlib.import_module(module), attribute)
        return found() if isinstance(found, type) else found
    except (ImportError, AttributeError, ValueError, TypeError) as error:
        raise GraphturnError(
            f"{name} cannot be imported: {error}. Write MODULE:NAME, as from the current folder."
        ) from error


def chat_model_of(options: argparse.Namespace) -> ChatModel | None:
    url = options.chat_url or os.environ.get("GRAPHTURN_CHAT_URL")
    model = options.chat_model or os.environ.get("GRAPHTURN_CHAT_MODEL")
    if bool(url) != bool(model):
        raise GraphturnError("A chat model needs both --chat-url and --chat-model, or their variables.")
    key = os.environ.get("GRAPHTURN_CHAT_KEY")
    return ChatModel(url, model, key, timeout=options.chat_timeout) if url and model else None


def store_of(options: argparse.Namespace) -> str:
    return str(options.store or os.environ.get("GRAPHTURN_STORE") or os.environ.get("NEO4J_URI") or DEFAULT_STORE)


def is_neo4j(store: str) -> bool:
    return "://" in store


def existing_store(options: argparse.Namespace, remedy: str = "set GRAPHTURN_STORE") -> str:
    """For a command that would only leave an empty file behind a mistyped name."""
    store = store_of(options)
    if not is_neo4j(store) and store != ":memory:" and not Path(store).expanduser().exists():
        raise GraphturnError(f"There is no store at {store}. Pass --store, or {remedy}.")
    return store


def database_name() -> str | None:
    return os.environ.get("NEO4J_DATABASE")


def age(text: str) -> timedelta:
    """Reads "30d", "12 hours" and the like. A bare number or "m" could mean several things, and erasing is final."""
    match = re.fullmatch(r"(\d{1,9}(?:\.\d+)?) ?([a-z]+)", text.strip().lower())
    unit = match and next((seconds for names, seconds in _UNITS.items() if match[2] in names.split()), None)
    if not match or not unit or not 0 < float(match[1]) * unit <= _OLDEST.total_seconds():
        raise argparse.ArgumentTypeError(
            f"{text!r} is not an age. Pass a number with s, min, h, d, w or y, such as 30d, of up to 100 years."
        )
    return timedelta(seconds=float(match[1]) * unit)


def open_engine(options: argparse.Namespace, store: str, **settings: Any) -> Engine:
    with progress_bars() as progress:  # a store of an earlier release is upgraded
        return _opened(options, store, progress=progress, **settings)


def open_as_host(options: argparse.Namespace, store: str, **settings: Any) -> Engine:
    """Each worker imports the skills for itself."""
    return open_engine(options, store, **host_settings(options), **settings)


def _opened(options: argparse.Namespace, store: str, **settings: Any) -> Engine:
    return Engine.open(
        store,
        database=database_name(),
        store_timeout=options.store_timeout,
        namespace=options.namespace,
        timezone=options.timezone,
        packs=options.pack,
        models=options.models,
        device=options.device,
        generator=False if options.no_generator else None,
        **settings,
    )


@contextmanager
def reporting_model_progress() -> Iterator[None]:
    """A first start downloads and prepares models, which would otherwise look like a hang."""
    logger, handler = logging.getLogger("graphturn.models"), logging.StreamHandler()
    logger.setLevel(logging.INFO)
    logger.addHandler(handler)
    logger.propagate = False  # a library may have given the root a handler
    try:
        yield
    finally:
        logger.removeHandler(handler)
        logger.setLevel(logging.NOTSET)
        logger.propagate = True


def printable(text: str) -> str:
    """Names come from files, and must not steer the terminal."""
    return re.sub(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]", "\ufffd", text)


def data_file(options: argparse.Namespace, name: str) -> Path:
    path = Path(options.data) / name
    if not path.exists():
        raise GraphturnError(
            f"There is no {path}. Pass --data, or set GRAPHTURN_DATA; docs/training.md lists the files."
        )
    return path


def add_data_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--data", default=os.environ.get("GRAPHTURN_DATA", "data"), help="the folder of public data sets"
    )


@contextmanager
def extra(name: str) -> Iterator[None]:
    """Explains an import that fails because an optional part is not installed."""
    try:
        yield
    except ModuleNotFoundError as error:
        raise GraphturnError(
            f'This command needs {error.name}. In the checkout, run: pip install ".[{name}]"'
        ) from error


training_extra = partial(extra, "train")
