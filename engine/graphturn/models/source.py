"""Hands out models, each loaded once a process and shared between engines."""

import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from time import monotonic
from typing import TypeVar, cast

from graphturn.core.errors import GraphturnError, ModelError
from graphturn.models.devices import usable_device
from graphturn.models.files import base_model, weights

T = TypeVar("T")

_REST = 10  # after a load fails, the next try waits this many times as long as it took

_failed: dict[tuple[object, ...], tuple[float, str]] = {}
_loading = threading.RLock()


@dataclass(frozen=True)
class ModelSource:
    folder: Path | None = None
    wanted_device: str | None = None

    @property
    def device(self) -> str:
        return usable_device(self.wanted_device)

    def base(self, name: str, trained_on: str | None = None) -> Path:
        return base_model(name, self.folder, trained_on)

    def weights(self, name: str) -> Path:
        return weights(name, self.folder)

    def shared(self, load: Callable[["ModelSource"], T]) -> T:
        return cast("T", _shared(self, load))


@cache  # in front of the lock, so that a model that is loaded does not wait for one that is loading
def _shared(source: ModelSource, load: Callable[[ModelSource], object]) -> object:
    with _loading:
        return _loaded(source, load)


@cache
def _loaded(source: ModelSource, load: Callable[[ModelSource], object]) -> object:
    """A failure may take seconds, as a download's does, so it is remembered for a while."""
    until, message = _failed.get((source, load), (0.0, ""))
    if monotonic() < until:
        raise ModelError(message)
    started = monotonic()
    try:
        return load(source)
    except Exception as error:
        message = str(error) if isinstance(error, GraphturnError) else _unloadable(source, error)
        ended = monotonic()
        _failed[source, load] = ended + _REST * (ended - started), message
        raise ModelError(message) from error


def _unloadable(source: ModelSource, error: Exception) -> str:
    return (
        f"A model in {source.folder or 'the Hugging Face cache'} could not be loaded on device {source.device!r}: "
        f"{error}. If a file is damaged, delete it and fetch it again."
    )
