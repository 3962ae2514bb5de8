"""Options and output that the commands share."""

import argparse
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from graphturn.core import Engine
from graphturn.errors import GraphturnError

AddCommand = Callable[..., argparse.ArgumentParser]

DEFAULT_STORE = "graphturn.graph"


def add_model_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--models", type=Path, help="a folder with base models, or with weights that you trained")
    parser.add_argument("--device", default="cpu", help="where models run, such as cuda (default: cpu)")


def add_engine_options(parser: argparse.ArgumentParser) -> None:
    default = f"GRAPHTURN_STORE, else NEO4J_URI, else {DEFAULT_STORE}"
    parser.add_argument("--store", help=f"a file, :memory: or a neo4j:// address (default: {default})")
    parser.add_argument("--namespace", default="default")
    parser.add_argument("--timezone", help="such as Europe/Oslo (default: this machine's)")
    parser.add_argument("--pack", action="append", default=[], type=Path, help="a folder of templates; may be repeated")
    add_model_options(parser)


def store_of(options: argparse.Namespace) -> str:
    return str(options.store or os.environ.get("GRAPHTURN_STORE") or os.environ.get("NEO4J_URI") or DEFAULT_STORE)


def open_engine(options: argparse.Namespace, store: str, **settings: Any) -> Engine:
    return Engine.open(
        store,
        database=os.environ.get("NEO4J_DATABASE"),
        namespace=options.namespace,
        timezone=options.timezone,
        packs=options.pack,
        models=options.models,
        device=options.device,
        **settings,
    )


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
        "--data", default=os.environ.get("GRAPHTURN_DATA", "../shared/data"), help="the folder of public data sets"
    )


@contextmanager
def training_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise GraphturnError(
            f'This command needs {error.name}. In the checkout, run: pip install ".[train]"'
        ) from error
