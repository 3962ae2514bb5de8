"""Which device the models run on."""

import logging
import shutil
from functools import cache
from pathlib import Path

from graphturn.errors import ModelError

log = logging.getLogger("graphturn")


@cache
def usable_device(wanted: str | None) -> str:
    """The wanted device, or else CUDA where there is one. The CPU stands in for a device that cannot compute."""
    if wanted == "cpu":
        return "cpu"
    if wanted:
        return _computing(_existing(wanted))
    return _computing("cuda") if _has_cuda() else "cpu"


def _has_cuda() -> bool:
    if not Path("/proc/driver/nvidia").exists() and not shutil.which("nvidia-smi"):
        return False  # asking PyTorch would cost its import
    import torch

    return torch.cuda.is_available()


def _existing(device: str) -> str:
    """The device's name as PyTorch writes it. Allocating runs no kernel, so it fails only without the device."""
    import torch

    try:
        found = torch.empty(1, device=device).device
    except Exception as error:  # its type depends on how PyTorch was built
        raise ModelError(
            f"The device {device!r} cannot be used: {_first_line(error)} "
            "Pass cpu, cuda, or a card that this machine has, counted from cuda:0."
        ) from error
    return "cpu" if found.type == "cpu" else str(torch.device(device))


def _computing(device: str) -> str:
    """PyTorch calls a card available even if it was built without kernels for it, so this runs some."""
    import torch

    try:
        square = torch.ones(2, 2, device=device)
        (square @ square).sum().item()
    except Exception as error:
        log.warning(
            "The models run on the CPU, because PyTorch cannot compute on %s: %s "
            "Install a build of PyTorch that supports it, or pass the device cpu.",
            device,
            _first_line(error),
        )
        return "cpu"
    return device


def _first_line(error: Exception) -> str:
    return str(error).partition("\n")[0].rstrip(".") + "."
