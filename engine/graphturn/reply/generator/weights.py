"""GPT-2's weights with what training changed folded in. Both runtimes read them from here."""

import json
from pathlib import Path

import numpy as np
from numpy.typing import NDArray
from safetensors import safe_open
from tokenizers import Tokenizer

from graphturn.models.adapter import Adapter
from graphturn.models.pins import BASE_WEIGHTS
from graphturn.models.source import ModelSource
from graphturn.reply.generator.masks import Layout
from graphturn.reply.generator.tokens import Tokens


def read_tokens(folder: Path) -> Tokens:
    tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
    tokenizer.model._resize_cache(0)  # it would keep the words of dialogues that are forgotten
    return Tokens(tokenizer)


class GeneratorWeights:
    def __init__(self, source: ModelSource, path: Path) -> None:
        self._adapter = Adapter(path)
        settings = self._adapter.settings
        self.base: str = settings["base"]
        self.layout = Layout(**settings["layout"])
        folder = source.base(self.base, settings.get("trained_on"))
        self.tokens, self.config = read_tokens(folder), json.loads((folder / "config.json").read_text("utf-8"))
        self.markers: NDArray[np.float32] = self._adapter["markers"]
        self._base = safe_open(folder / BASE_WEIGHTS, "np")
        self._base_names = {name.removeprefix("transformer."): name for name in self._base.keys()}  # noqa: SIM118

    def __getitem__(self, name: str) -> NDArray[np.float32]:
        """A weight by its name in GPT-2, such as `h.0.attn.c_attn.weight`."""
        base = self._base.get_tensor(self._base_names[name]).astype(np.float32, copy=False)
        return np.asarray(self._adapter.merged(f"gpt2.transformer.{name}", base, transposed=True))
