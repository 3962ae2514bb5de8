"""Each model that runs in ONNX Runtime computes what its PyTorch original does. tests/generate has the generator."""

import numpy as np
import pytest
import torch

from graphturn.core.text import fold
from graphturn.models.adapter import Adapter
from graphturn.models.encoder import Encoder
from graphturn.models.files import ENCODER
from graphturn.models.pieces import read_pieces
from graphturn.models.ranker import RANKER, Choice, CrossEncoder, load_ranker
from graphturn.models.sentences import embed
from graphturn.models.source import ModelSource
from graphturn.models.tagger import TAGGER, Tagger, load_tagger
from graphturn.models.torch_encoder import TorchEncoder
from graphturn.training.networks.ranker import RankerModel
from graphturn.training.networks.tagger import TaggerModel

pytestmark = pytest.mark.slow

CPU = ModelSource(None, "cpu")
UTTERANCES = [
    ("who directed The Zanthic Orchard", None),
    ("book Alpha on friday at 9 for an hour with Mark and Wendy and call it sync", None),
    ("hi I'm Ines Okafor, where does Tomas sit and what is his phone number", None),
    ("no, make it half past ten", "confirm"),
    ("I loved it, do you know anything like that", None),
]
CHOICES = [
    Choice(
        ["Mark Suarez's office is room 271.", "The users workshop starts at 14:00."],
        ["hello", "Hi! How can I help?", "where is Mark"],
        ["He is in room 271.", "He is in room 305.", "It starts at 2 o'clock.", "Goodbye!"],
    ),
    Choice([], ["thanks"], ["You're welcome."]),
]


def original(network, name):
    return network.reopen(CPU, CPU.weights(name)).eval().requires_grad_(False)


@pytest.fixture(
    params=["cpu", pytest.param("cuda", marks=pytest.mark.skipif(not torch.cuda.is_available(), reason="no CUDA"))]
)
def as_on_a_gpu(request):
    """Builds a model on the encoder that a GPU runs."""

    def build(model, blueprint):
        weights = blueprint.weights(CPU, adapter := Adapter(CPU.weights(blueprint.name)))
        pieces = read_pieces(weights.base / "tokenizer.json")
        return model(Encoder(pieces, TorchEncoder(weights, request.param)), adapter)

    return build


def test_the_tagger(as_on_a_gpu):
    network, taggers = original(TaggerModel, "tagger"), (CPU.shared(load_tagger), as_on_a_gpu(Tagger, TAGGER))
    for text, awaiting in UTTERANCES:
        for head, logits in network([(fold(text), awaiting)]).items():
            expected = logits[0].softmax(-1).numpy()
            for tagger in taggers:
                found = np.array([list(word.values()) for word in tagger.tag(fold(text), awaiting)[head]])
                assert found == pytest.approx(expected, abs=2e-3)


def test_the_ranker(as_on_a_gpu):
    network = original(RankerModel, "ranker")
    for ranker in (CPU.shared(load_ranker), as_on_a_gpu(CrossEncoder, RANKER)):
        for choice in CHOICES:
            assert ranker.score(choice) == pytest.approx(network([choice])[0].tolist(), abs=0.02)


def test_the_sentence_encoder():
    from sentence_transformers import SentenceTransformer

    texts = [*(text for text, _ in UTTERANCES), "", "Ærlig talt, 東京!", "long " * 400 + "end"]
    expected = SentenceTransformer(str(CPU.base(ENCODER)), device="cpu").encode(texts, normalize_embeddings=True)
    assert embed(CPU, texts) == pytest.approx(expected, abs=1e-3)
