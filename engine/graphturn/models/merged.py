"""A base model's weights, with what training changed folded in."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from safetensors import safe_open

from graphturn.models.adapter import Adapter
from graphturn.models.graph import Floats
from graphturn.models.pins import BASE_WEIGHTS


class MergedWeights:
    def __init__(self, base: Path, adapter: Adapter | None) -> None:
        self.base, self.adapter = base, adapter
        self.config: dict[str, Any] = json.loads((base / "config.json").read_text("utf-8"))
        self._is_gpt2 = self.config["model_type"] == "gpt2"

    def __getitem__(self, name: str) -> Floats:
        """A weight by its name in the base model, such as `h.0.attn.c_attn.weight`."""
        if not self.adapter:
            return self._in_base(name)
        trained = f"gpt2.transformer.{name}" if self._is_gpt2 else f"encoder.{name}"
        weight = self.adapter[trained] if trained in self.adapter.names else self._in_base(name)
        if (change := self.adapter.change(trained)) is None:
            return weight
        return weight + (change.T if self._is_gpt2 else change)  # GPT-2 keeps its matrices transposed

    def pair(self, layer: str) -> tuple[Floats, Floats]:
        return self[f"{layer}.weight"], self[f"{layer}.bias"]

    def _in_base(self, name: str) -> Floats:
        """The file is opened for each weight, since all that was read from an open one stays in memory."""
        with safe_open(self.base / BASE_WEIGHTS, "np") as file:
            names = {stored.removeprefix("transformer."): stored for stored in file.keys()}  # noqa: SIM118
            return np.asarray(file.get_tensor(names[name]), np.float32)
