"""The file of what training changed: low-rank pairs under PEFT's names, whole tensors, and settings."""

import json
from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from safetensors import safe_open
from safetensors.numpy import load_file, save_file

from graphturn.models.files import ADAPTER_SCALE

if TYPE_CHECKING:
    from torch import nn

_DOWN, _UP = ".lora_A.default", ".lora_B.default"


def save_adapter(model: "nn.Module", settings: Mapping[str, Any], path: Path) -> None:
    trained = {name: value.half().numpy(force=True) for name, value in model.named_parameters() if value.requires_grad}
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file(trained, path.with_suffix(".part"), metadata={"settings": json.dumps(settings)})
    path.with_suffix(".part").replace(path)


class Adapter:
    """`as_array` turns a NumPy array into the kind that the model computes with."""

    def __init__(self, path: Path, as_array: Callable[[Any], Any] = np.asarray) -> None:
        with safe_open(path, "np") as file:
            self.settings: dict[str, Any] = json.loads(file.metadata()["settings"])
        self._saved, self._as_array = load_file(path), as_array
        self._paired = {name.replace(_DOWN, ""): name for name in self._saved if _DOWN in name}
        self.rank = next((len(self._saved[name]) for name in self._paired.values()), 0)
        self.names = list(self._saved)
        self.changed = [name.replace(_DOWN, "") for name in self._saved if _UP not in name]

    def __getitem__(self, name: str) -> Any:
        return self._as_array(self._saved[name].astype(np.float32))

    def merged(self, name: str, base: Any, *, transposed: bool = False) -> Any:
        """The weight of that name as training left it. GPT-2 keeps its matrices transposed."""
        weight = self[name] if name in self._saved else base
        if not (paired := self._paired.get(name)):
            return weight
        down, up = self[paired], self[paired.replace(_DOWN, _UP)]
        return weight + ADAPTER_SCALE * (down.T @ up.T if transposed else up @ down)
