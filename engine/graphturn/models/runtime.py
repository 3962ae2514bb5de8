"""ONNX Runtime, as every model uses it."""

import json
import os
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

from graphturn.models.graph import Floats

_MOST_THREADS = 8  # beyond these, memory is the limit


class Session:
    """Threads may run it at the same time."""

    def __init__(self, model: Path | bytes) -> None:
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = _threads()
        options.log_severity_level = 3
        # Idle threads would spin on the cores that the next model, or the store, needs.
        options.add_session_config_entry("session.force_spinning_stop", "1")
        # Without VNNI, an x86 processor overflows on signed int8 weights. There, this makes them unsigned.
        options.add_session_config_entry("session.x64quantprecision", "1")
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        listed = self._session.get_modelmeta().custom_metadata_map
        self.arrays = {name: np.array(json.loads(text), np.float32) for name, text in listed.items()}

    def __call__(self, inputs: Mapping[str, NDArray[Any]]) -> list[Floats]:
        outputs: list[Floats] = self._session.run(None, inputs)
        return outputs


def _threads() -> int:
    """As PyTorch does, it honours OMP_NUM_THREADS."""
    given = os.environ.get("OMP_NUM_THREADS", "")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return int(given) if given.isdecimal() else min(cores, _MOST_THREADS)
