"""Models made ready for ONNX Runtime: merged, quantized and written once, and then only read.

A prepared model is a folder that is named by everything that went into it. It appears whole or not at all, is never
changed, and works on any machine.
"""

import hashlib
import inspect
import json
import logging
import os
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_cache_path

from graphturn.core.errors import ModelError
from graphturn.models.adapter import Adapter
from graphturn.models.graph import Graph
from graphturn.models.merged import MergedWeights
from graphturn.models.pins import digest, pin_of
from graphturn.models.runtime import Session
from graphturn.models.source import ModelSource

log = logging.getLogger("graphturn.models")

PREPARED = "prepared"  # the folder, in a models folder and in the cache
TOKENIZER = "tokenizer.json"

_GRAPH, _NUMBERS, _DIGESTS = "model.onnx", "numbers.bin", "digests.json"
_VERSIONS_KEPT = 4  # of each model, in the cache


@dataclass(frozen=True)
class Blueprint:
    """How a model is made: from an adapter of this name and the base model that it names, or from `base` alone."""

    name: str
    write: Callable[[MergedWeights], Graph]
    base: str | None = None

    def adapter(self, source: ModelSource) -> Adapter | None:
        return None if self.base else Adapter(source.weights(self.name))

    def base_name(self, adapter: Adapter | None) -> str:
        return str(adapter.settings["base"] if adapter else self.base)

    def weights(self, source: ModelSource, adapter: Adapter | None) -> MergedWeights:
        trained_on = adapter.settings.get("trained_on") if adapter else None
        return MergedWeights(source.base(self.base_name(adapter), trained_on), adapter)

    def key(self, adapter: Adapter | None) -> str:
        """The code that writes the graph counts too, so that another release never reads this one's."""
        code = [digest(Path(inspect.getfile(part))) for part in (self.write, Graph, MergedWeights, Adapter)]
        base = self.base_name(adapter)
        made_of = [self.write.__name__, *code, base, pin_of(base).revision, adapter and digest(adapter.path)]
        return f"{self.name}-{hashlib.sha256(repr(made_of).encode()).hexdigest():.20}"


class Prepared(NamedTuple):
    session: Session
    tokenizer: Path


def open_prepared(source: ModelSource, blueprint: Blueprint, adapter: Adapter | None) -> Prepared:
    """From the models folder, else from the cache, where it is put if need be."""
    key = blueprint.key(adapter)
    if source.folder and _is_intact(placed := source.folder / PREPARED / key):
        return _opened(placed)
    cached = cache_folder() / key
    with suppress(OSError):
        os.utime(cached)  # the versions in use are those that are kept
    if _is_intact(cached):
        return _opened(cached)
    weights = blueprint.weights(source, adapter)
    try:
        _write(blueprint, weights, cached, _VERSIONS_KEPT)
    except OSError as error:
        log.warning(
            "The %s is prepared anew by each process, since it cannot be kept: %s. Run `graphturn models FOLDER` and "
            "pass that folder as models, or set GRAPHTURN_CACHE to one that can be written.",
            blueprint.name,
            error,
        )
        return Prepared(Session(blueprint.write(weights).model().SerializeToString()), weights.base / TOKENIZER)
    return _opened(cached)


def prepare_in_folder(source: ModelSource, blueprint: Blueprint) -> Path:
    """Into the source's own folder, where it takes the place of older versions."""
    assert source.folder
    adapter = blueprint.adapter(source)
    place = source.folder / PREPARED / blueprint.key(adapter)
    try:
        _write(blueprint, blueprint.weights(source, adapter), place, 1)
    except OSError as error:
        raise ModelError(
            f"The {blueprint.name} cannot be put in {place.parent}: {error}. Name a folder that has room for it."
        ) from error
    return place


def cache_folder() -> Path:
    return Path(os.environ.get("GRAPHTURN_CACHE") or user_cache_path("graphturn", appauthor=False)) / PREPARED


def _opened(place: Path) -> Prepared:
    return Prepared(Session(place / _GRAPH), place / TOKENIZER)


def _digests(place: Path) -> str:
    return json.dumps({file: digest(place / file) for file in (_GRAPH, _NUMBERS, TOKENIZER)})


def _is_intact(place: Path) -> bool:
    """Damaged numbers would load without complaint, and understand nothing."""
    try:
        return (place / _DIGESTS).read_bytes() == _digests(place).encode()
    except OSError:
        return False


def _write(blueprint: Blueprint, weights: MergedWeights, place: Path, versions_kept: int) -> None:
    """One process writes, and the others wait for it. The lock ends with its process, however that ends."""
    import onnx
    from filelock import FileLock

    place.parent.mkdir(parents=True, exist_ok=True)
    with FileLock(place.with_name(f"{blueprint.name}.lock")):
        if _is_intact(place):
            return
        log.info("Preparing the %s model, which is done once", blueprint.name)
        partial = place.with_name(f"{blueprint.name}.part")
        older = sorted(place.parent.glob(f"{blueprint.name}-*"), key=lambda version: -version.stat().st_mtime)
        for unwanted in (place, partial, *older[versions_kept - 1 :]):
            shutil.rmtree(unwanted, ignore_errors=True)
        partial.mkdir()
        model = blueprint.write(weights).model()
        onnx.save_model(model, partial / _GRAPH, save_as_external_data=True, location=_NUMBERS)
        shutil.copyfile(weights.base / TOKENIZER, partial / TOKENIZER)
        (partial / _DIGESTS).write_text(_digests(partial), "utf-8")
        partial.rename(place)
