"""A BERT-like encoder with a low-rank adapter and small heads: how one is built, saved and reopened."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn
from transformers import AutoModel
from transformers.utils import logging

from graphturn.models.adapter import Adapter, save_adapter
from graphturn.models.files import ADAPTER_SCALE
from graphturn.models.pieces import padded, read_pieces
from graphturn.models.pins import BASE_WEIGHTS, digest
from graphturn.models.prepared import TOKENIZER
from graphturn.models.source import ModelSource

_ADAPTED_LAYERS = r".*layer\.\d+\..*(query|key|value|dense)"


class Adapted(nn.Module):
    """Subclasses add heads. Only the heads and the adapter are trained and saved."""

    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__()
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        folder = source.base(settings["base"], settings.get("trained_on"))
        self.settings = {**settings, "trained_on": digest(folder / BASE_WEIGHTS)}
        self.pieces = read_pieces(folder / TOKENIZER)
        # On texts this short, plain attention trains about half again as fast on a CPU as the fused kernel.
        self.encoder: Any = AutoModel.from_pretrained(folder, attn_implementation="eager")
        self.width: int = self.encoder.config.hidden_size

    def pad(self, rows: Sequence[Sequence[int]], value: int = 0) -> Tensor:
        return torch.tensor(padded(rows, value), device=self.encoder.device)

    def add_adapter(self, rank: int) -> None:
        from peft import LoraConfig, inject_adapter_in_model

        config = LoraConfig(r=rank, lora_alpha=ADAPTER_SCALE * rank, target_modules=_ADAPTED_LAYERS)
        inject_adapter_in_model(config, self.encoder)

    def save(self, path: Path) -> None:
        save_adapter(self, self.settings, path)

    @classmethod
    def reopen(cls, source: ModelSource, path: Path) -> Self:
        """With the adapter kept apart, to train it further."""
        adapter = Adapter(path)
        model = cls(source, adapter.settings)
        if adapter.rank:
            model.add_adapter(adapter.rank)
        model.load_state_dict({name: torch.from_numpy(adapter[name]) for name in adapter.names}, strict=False)
        return model.to(source.device)
