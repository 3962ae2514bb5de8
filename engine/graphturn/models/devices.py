"""Which device the models run on."""

import logging
import shutil
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from graphturn.core.errors import ModelError

log = logging.getLogger("graphturn")

INSTALL_TORCH = 'In the checkout, run `pip install ".[torch]"`'


@cache
def usable_device(wanted: str | None) -> str:
    """The wanted device, or else CUDA where there is one. The CPU stands in for a device that cannot compute."""
    if wanted and wanted.partition(":")[0] == "cpu":
        return "cpu"
    if not wanted and not _has_nvidia_driver():
        return "cpu"  # asking PyTorch would cost its import
    if not has_torch():
        return _without_torch(wanted)
    if wanted:
        return _computing(_existing(wanted))
    return _computing("cuda") if _has_cuda() else "cpu"


def has_torch() -> bool:
    return all(map(find_spec, ("torch", "transformers")))


def _has_nvidia_driver() -> bool:
    return Path("/proc/driver/nvidia").exists() or bool(shutil.which("nvidia-smi"))


def _without_torch(wanted: str | None) -> str:
    if wanted:
        raise ModelError(f"The device {wanted!r} needs PyTorch. {INSTALL_TORCH}, or pass the device cpu.")
    log.warning(
        "This machine has a GPU, but the models run on the CPU, since only PyTorch can use it. %s, "
        "or pass the device cpu to silence this.",
        INSTALL_TORCH,
    )
    return "cpu"


def _has_cuda() -> bool:
    import torch

    return torch.cuda.is_available()


def _existing(device: str) -> str:
    """The device's name as PyTorch writes it. Allocating runs no kernel, so it fails only without the device."""
    import torch

    try:
        torch.empty(1, device=device)
    except Exception as error:  # its type depends on how PyTorch was built
        raise ModelError(
            f"The device {device!r} cannot be used: {_first_line(error)} "
            "Pass cpu, cuda, or a card that this machine has, counted from cuda:0."
        ) from error
    return str(torch.device(device))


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
