"""NumPy computes what PyTorch trained of the reader."""

from random import Random

import numpy as np
import pytest
import torch

from graphturn.models.adapter import Adapter
from graphturn.models.reader import ReaderNetwork
from graphturn.models.source import ModelSource
from graphturn.training.networks.reader import ReaderModel
from graphturn.training.reader import Batching, train_reader
from graphturn.training.reading.composed import Composer
from graphturn.training.reading.corpus import Preparing
from graphturn.understand.reader.decoding import NameVectors
from graphturn.understand.reader.symbols import Choices, Place, allowed_terminals, given, symbol_table

pytestmark = pytest.mark.slow


def test_numpy_gives_each_choice_the_logit_that_pytorch_gives_it(tmp_path):
    source, file = ModelSource(None, "cpu"), tmp_path / "reader.safetensors"
    composed = [example for seed in range(3) for example in Composer(Random(seed)).examples()]
    examples = list(Preparing(source, Random(0)).prepared("composed", composed))
    train_reader(examples, source, file, minutes=0.03)
    adapter, vector = Adapter(file), source.shared(NameVectors).known.__getitem__
    symbols, network = symbol_table(adapter.settings["words"]), ReaderNetwork(adapter)
    model = ReaderModel(len(symbols)).eval()
    model.load_state_dict({name: torch.from_numpy(adapter[name]) for name in adapter.names})
    with torch.no_grad():
        logits, unknown = model(Batching(adapter.settings["words"], vector)(examples)[0])
    assert len({len(example.nodes.traits) for example in examples}) > 1  # so that some are padded
    for index, example in enumerate(examples):
        encoded = network.encode(given(example.nodes, example.words.astype(np.float32), symbols, vector))
        assert encoded.unknown == pytest.approx(unknown[index, : len(example.words)].numpy(), abs=1e-3)
        choices, place, past = Choices(example.nodes), Place(), []
        for step, choice in enumerate(example.choices):
            last, pointed = np.array([place[1:]]).T
            (own,), past = network.step(encoded, last, pointed, np.array([allowed_terminals(place.stack)]), past)
            assert own == pytest.approx(logits[index, step, : len(own)].numpy(), abs=1e-3)
            place = choices.after(place, choice)
