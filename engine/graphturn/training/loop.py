"""The optimisation loop that the adapters share."""

import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from typing import TypeVar

import torch
from rich.progress import track
from torch import Tensor

from graphturn.training.networks.adapted import Adapted

T = TypeVar("T")

_CHECKPOINT_SECONDS = 120


def batches_of_like_length(
    examples: Sequence[T], size: int, length: Callable[[T], int], random: Random
) -> list[list[T]]:
    """Little padding, so that no time goes to empty tokens. The jitter keeps a batch from holding one kind alone."""
    ordered = sorted(examples, key=lambda example: length(example) * random.uniform(0.85, 1.15))
    batches = [ordered[start : start + size] for start in range(0, len(ordered), size)]
    random.shuffle(batches)
    return batches


def _has_bfloat16(device: torch.device) -> bool:
    """Without the instructions for it, bfloat16 is far slower than float32."""
    if device.type == "cuda":
        return torch.cuda.get_device_capability(device) >= (8, 0)
    return torch.cpu._is_avx512_bf16_supported()


def fit(model: Adapted, batches: Sequence[T], loss_of: Callable[[T], Tensor], *, rate: float, out: Path) -> None:
    """Trains with warm-up and linear decay, and saves to `out` every two minutes and at the end."""
    trained = [value for value in model.parameters() if value.requires_grad]
    optimizer = torch.optim.AdamW(trained, lr=rate, weight_decay=0.01, fused=True)
    warm_up = max(1, len(batches) // 20)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimizer, lambda step: min((step + 1) / warm_up, 1 - step / (len(batches) + 1))
    )
    device = model.encoder.device
    half = _has_bfloat16(device)
    model.train()
    model.encoder.eval()  # no dropout: it takes a quarter of the time, and generated examples are seen once
    saved, losses = time.monotonic(), []
    for step, batch in enumerate(track(batches, f"Training {out.stem}"), 1):
        with torch.autocast(device.type, torch.bfloat16, enabled=half):
            loss = loss_of(batch)
        loss.backward()
        torch.nn.utils.clip_grad_norm_(trained, 1.0)
        optimizer.step()
        schedule.step()
        optimizer.zero_grad()
        losses.append(loss.item())
        if time.monotonic() - saved > _CHECKPOINT_SECONDS or step == len(batches):
            model.save(out)
            print(f"step {step} of {len(batches)}: loss {sum(losses) / len(losses):.3f}", flush=True)
            saved, losses = time.monotonic(), []
    model.eval()
