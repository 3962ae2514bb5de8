"""The encoder in PyTorch, which is what runs on a GPU."""

from collections.abc import Mapping
from typing import Any

import torch
from numpy.typing import NDArray
from transformers import BertConfig, BertModel

from graphturn.models.graph import Floats
from graphturn.models.merged import MergedWeights


class TorchEncoder:
    def __init__(self, weights: MergedWeights, device: str) -> None:
        config = BertConfig.from_pretrained(weights.base, attn_implementation="sdpa")
        self.bert: Any = BertModel(config, add_pooling_layer=False).eval().requires_grad_(False)
        for name, parameter in self.bert.named_parameters():
            parameter.data = torch.tensor(weights[name])
        self.bert.to(device)

    @torch.inference_mode()
    def __call__(self, inputs: Mapping[str, NDArray[Any]]) -> list[Floats]:
        given = {name: torch.tensor(values, device=self.bert.device) for name, values in inputs.items()}
        states = self.bert.embeddings(
            inputs_embeds=self.bert.get_input_embeddings()(given["ids"]) + given["added"],
            position_ids=given["positions"],
            token_type_ids=given["segments"],
        )
        return [self.bert.encoder(states, attention_mask=given["mask"]).last_hidden_state.numpy(force=True)]
