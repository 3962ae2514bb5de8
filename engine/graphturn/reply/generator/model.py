"""GPT-2 under a graph mask, in PyTorch: what is trained, and what runs on a GPU or in float32."""

import inspect
from collections.abc import Sequence
from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from transformers import DynamicCache, GPT2LMHeadModel, GPT2Model
from transformers.utils import logging

from graphturn.models.adapter import Adapter, save_adapter
from graphturn.models.files import ADAPTER_SCALE
from graphturn.models.merged import MergedWeights
from graphturn.models.pins import BASE_WEIGHTS, digest
from graphturn.models.prepared import TOKENIZER
from graphturn.models.source import ModelSource
from graphturn.reply.generator.masks import IGNORED, GraphEncoding, Layout, additive
from graphturn.reply.generator.tokens import MARKERS, read_tokens

_CACHE = "cache" if "cache" in inspect.signature(GPT2Model.forward).parameters else "past_key_values"  # renamed in 5.x


class GeneratorModel(nn.Module):
    def __init__(self, source: ModelSource, base: str, layout: Layout) -> None:
        super().__init__()
        logging.disable_progress_bar()
        logging.set_verbosity_error()
        folder = source.base(base)
        self.base, self.layout, self.tokens = base, layout, read_tokens(folder / TOKENIZER)
        self._trained_on = digest(folder / BASE_WEIGHTS)
        # The same function as GPT-2's own, in one kernel.
        self.gpt2: Any = GPT2LMHeadModel.from_pretrained(
            folder, attn_implementation="sdpa", activation_function="gelu_pytorch_tanh"
        )
        vocabulary, width = self.gpt2.transformer.wte.weight.shape
        # Markers start at zero, so that an untrained model reads the text undisturbed.
        self.markers = nn.Parameter(torch.zeros(len(MARKERS), width))
        self.next_sentence = nn.Linear(width, 1)
        rows = torch.full((vocabulary,), -1)
        rows[self.tokens.markers] = torch.arange(len(MARKERS))
        self.marker_rows: Tensor
        self.register_buffer("marker_rows", rows, persistent=False)

    def add_adapter(self, rank: int) -> None:
        from peft import LoraConfig, inject_adapter_in_model

        layers = ["c_attn", "c_proj", "c_fc"]
        config = LoraConfig(r=rank, lora_alpha=ADAPTER_SCALE * rank, target_modules=layers, fan_in_fan_out=True)
        inject_adapter_in_model(config, self.gpt2)

    def _embed(self, ids: Tensor) -> Tensor:
        rows = self.marker_rows[ids]
        return torch.where(rows[..., None] >= 0, self.markers[rows], self.gpt2.transformer.wte(ids))

    def states(self, words: Tensor, segments: Tensor, positions: Tensor, mask: Tensor, cache: Any = None) -> Tensor:
        device, dtype = self.markers.device, self.markers.dtype
        states: Tensor = self.gpt2.transformer(
            inputs_embeds=self._embed(words.to(device)) + self._embed(segments.to(device)),
            position_ids=positions.to(device),
            attention_mask=mask.to(device).clamp(min=torch.finfo(dtype).min).to(dtype),
            use_cache=cache is not None,
            **({} if cache is None else {_CACHE: cache}),
        ).last_hidden_state
        return states

    def forward(self, batch: GraphEncoding, scored: int | None = None) -> tuple[Tensor, Tensor]:
        """The loss of each reply token in the first `scored` rows, and each row's logit of being the true reply."""
        states = self.states(batch.input_ids, batch.segment_ids, batch.position_ids, batch.attention_mask)
        labels = batch.labels.to(states.device)
        wanted = labels[:scored, 1:] != IGNORED
        logits = self.gpt2.lm_head(states[:scored, :-1][wanted])  # for the replies alone: the table is large
        losses = nn.functional.cross_entropy(logits.float(), labels[:scored, 1:][wanted], reduction="none")
        last = (labels != IGNORED).cumsum(1).argmax(1)
        return losses, self.next_sentence(states[torch.arange(len(states)), last]).squeeze(-1).float()

    def save(self, path: Path) -> None:
        save_adapter(self, {"base": self.base, "trained_on": self._trained_on, "layout": asdict(self.layout)}, path)

    @classmethod
    def load(cls, source: ModelSource, path: Path) -> Self:
        adapter = Adapter(path)
        settings = adapter.settings
        weights = MergedWeights(source.base(settings["base"], settings.get("trained_on")), adapter)
        model = cls(source, settings["base"], Layout(**settings["layout"])).eval().requires_grad_(False)
        for name, parameter in model.gpt2.transformer.named_parameters():
            parameter.data = torch.from_numpy(weights[name])
        model.markers.data = torch.from_numpy(adapter["markers"])
        return model


class TorchRuntime:
    """Half precision on CUDA, else float32. All beams go through the model as one batch of tokens."""

    def __init__(self, model: GeneratorModel, device: str) -> None:
        self._model = model.to(device, torch.float16 if device.startswith("cuda") else torch.float32)

    def new_cache(self) -> DynamicCache:
        return DynamicCache()

    @torch.inference_mode()
    def extend(
        self, cache: Any, ids: NDArray[np.int64], sees: NDArray[np.bool_], wanted: Sequence[int]
    ) -> NDArray[np.float32]:
        words, segments, positions = torch.from_numpy(ids)[:, None]
        states = self._model.states(words, segments, positions, torch.from_numpy(additive(sees))[None, None], cache)
        logits = self._model.gpt2.lm_head(states[0, list(wanted)])
        return np.asarray(logits.float().log_softmax(-1).cpu())
