"""The file of what training changed: low-rank pairs under PEFT's names, whole tensors, and settings."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np
from safetensors import SafetensorError, safe_open
from safetensors.numpy import load_file, save_file

from graphturn.core.errors import ModelError
from graphturn.models.files import ADAPTER_SCALE
from graphturn.models.graph import Floats

if TYPE_CHECKING:
    from torch import nn

_DOWN, _UP = ".lora_A.default", ".lora_B.default"


def save_adapter(model: "nn.Module", settings: Mapping[str, Any], path: Path) -> None:
    trained = {name: value.half().numpy(force=True) for name, value in model.named_parameters() if value.requires_grad}
    path.parent.mkdir(parents=True, exist_ok=True)
    save_file(trained, path.with_suffix(".part"), metadata={"settings": json.dumps(settings)})
    path.with_suffix(".part").replace(path)


class Adapter:
    def __init__(self, path: Path) -> None:
        try:
            with safe_open(path, "np") as file:
                self.settings: dict[str, Any] = json.loads(file.metadata()["settings"])
            self._saved = load_file(path)
        except (SafetensorError, OSError) as error:
            raise ModelError(f"The weights {path} cannot be read: {error}. Replace or delete the file.") from error
        self._paired = {name.replace(_DOWN, ""): name for name in self._saved if _DOWN in name}
        self.path, self.names = path, self._saved.keys()
        self.rank = next((len(self._saved[name]) for name in self._paired.values()), 0)

    def __getitem__(self, name: str) -> Floats:
        return self._saved[name].astype(np.float32)

    def change(self, name: str) -> Floats | None:
        """What the low-rank pair adds to the [out, in] matrix of that name, if it has one."""
        down = self._paired.get(name)
        return ADAPTER_SCALE * (self[down.replace(_DOWN, _UP)] @ self[down]) if down else None
