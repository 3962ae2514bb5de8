"""A BERT-like encoder with a low-rank adapter and small heads: how one is built, saved and loaded."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, Self

import torch
from torch import Tensor, nn
from transformers import AutoModel, AutoTokenizer
from transformers.utils import logging

from graphturn.core.caches import forgettable_cache
from graphturn.models.adapter import Adapter, save_adapter
from graphturn.models.files import ADAPTER_SCALE
from graphturn.models.pins import BASE_WEIGHTS, digest
from graphturn.models.source import ModelSource

_ADAPTED_LAYERS = r".*layer\.\d+\..*(query|key|value|dense)"
_PIECES_PER_WORD = 6


class Adapted(nn.Module):
    """Subclasses add heads. Only the heads and the adapter are trained and saved."""

    def __init__(self, source: ModelSource, settings: Mapping[str, Any]) -> None:
        super().__init__()
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        folder = source.base(settings["base"], settings.get("trained_on"))
        self.settings = {**settings, "trained_on": digest(folder / BASE_WEIGHTS)}
        self.tokenizer: Any = AutoTokenizer.from_pretrained(folder)
        self.tokenizer.backend_tokenizer.no_padding()
        self.tokenizer.backend_tokenizer.no_truncation()
        # On texts this short, plain attention trains about half again as fast on a CPU as the fused kernel.
        self.encoder: Any = AutoModel.from_pretrained(folder, attn_implementation="eager")
        self.width: int = self.encoder.config.hidden_size
        self.pieces = forgettable_cache(maxsize=20_000)(self._pieces)

    def _pieces(self, word: str) -> list[int]:
        ids: list[int] = self.tokenizer.backend_tokenizer.encode(word[:60], add_special_tokens=False).ids
        return ids[:_PIECES_PER_WORD] or [self.tokenizer.unk_token_id]

    def pad(self, rows: Sequence[Sequence[int]], value: int = 0) -> Tensor:
        longest = max(map(len, rows))
        return torch.tensor([[*row, *[value] * (longest - len(row))] for row in rows], device=self.encoder.device)

    def add_adapter(self, rank: int) -> None:
        from peft import LoraConfig, inject_adapter_in_model

        config = LoraConfig(r=rank, lora_alpha=ADAPTER_SCALE * rank, target_modules=_ADAPTED_LAYERS)
        inject_adapter_in_model(config, self.encoder)

    def save(self, path: Path) -> None:
        save_adapter(self, self.settings, path)

    @classmethod
    def reopen(cls, source: ModelSource, path: Path) -> Self:
        """With the adapter kept apart, to train it further."""
        adapter = Adapter(path, torch.from_numpy)
        model = cls(source, adapter.settings)
        if adapter.rank:
            model.add_adapter(adapter.rank)
        model.load_state_dict({name: adapter[name] for name in adapter.names}, strict=False)
        return model.to(source.device)

    @classmethod
    def load(cls, source: ModelSource, path: Path) -> Self:
        """Folds the adapter into the base weights, so that it costs nothing at run time."""
        adapter = Adapter(path, torch.from_numpy)
        model = cls(source, adapter.settings).eval().requires_grad_(False)
        for name in adapter.changed:
            parameter = model.get_parameter(name)
            parameter.copy_(adapter.merged(name, parameter))
        for linear in model.encoder.modules():
            if isinstance(linear, nn.Linear):
                # With a matrix stored by columns, a CPU multiplies a few tokens by it in three fifths of the time.
                linear.weight.data = linear.weight.data.T.contiguous().T
        return model.to(source.device)
