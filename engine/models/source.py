"""Hands out models, each loaded once a process and shared between engines."""

import shutil
import threading
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, TypeVar

from graphturn.errors import GraphturnError, ModelError
from graphturn.models.files import base_model, weights

T = TypeVar("T")

_loaded: dict[tuple[object, ...], Any] = {}
_loading = threading.RLock()


@cache
def best_device() -> str:
    if not Path("/proc/driver/nvidia").exists() and not shutil.which("nvidia-smi"):
        return "cpu"  # asking PyTorch would cost its import
    import torch

    return "cuda" if torch.cuda.is_available() else "cpu"


@dataclass(frozen=True)
class ModelSource:
    folder: Path | None = None
    wanted_device: str | None = None

    @property
    def device(self) -> str:
        return self.wanted_device or best_device()

    def base(self, name: str) -> Path:
        return base_model(name, self.folder)

    def weights(self, name: str) -> Path:
        return weights(name, self.folder)

    def shared(self, load: Callable[["ModelSource"], T]) -> T:
        key = (self, load)
        with _loading:
            if key not in _loaded:
                try:
                    _loaded[key] = load(self)
                except GraphturnError:
                    raise
                except Exception as error:
                    place = self.folder or "the Hugging Face cache"
                    raise ModelError(
                        f"A model in {place} could not be loaded on device {self.device!r}: {error}. "
                        "Check the device's name; if a file is damaged, delete it and fetch it again."
                    ) from error
            model: T = _loaded[key]
            return model
