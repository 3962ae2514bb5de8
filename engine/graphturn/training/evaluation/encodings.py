"""Compares the encodings of a subgraph: the tokens that each takes, and the perplexity that each reaches."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import mean
from tempfile import TemporaryDirectory

from graphturn.models.source import ModelSource
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.masks import ENCODINGS, Layout, build_sample
from graphturn.reply.generator.tokens import Tokens
from graphturn.training.chats import Chat
from graphturn.training.generator import Recipe, Trainer

LAYOUTS = (
    Layout("series", masked=True, shared_positions=True),
    *(Layout(encoding, masked, shared_positions=False) for encoding in ENCODINGS for masked in (True, False)),
)


def mean_tokens(subgraphs: Sequence[Subgraph], tokens: Tokens, encoding: str) -> float:
    layout = Layout(encoding, masked=False, shared_positions=True)
    return mean(len(build_sample(one.facts, tokens, layout).owners) - 1 for one in subgraphs)


def perplexities(source: ModelSource, chats: Sequence[Chat], tested: Sequence[Chat]) -> Iterator[tuple[Layout, float]]:
    """One pass over the same turns for each layout. It is scored once, at the end, so nothing is chosen on `tested`."""
    for layout in LAYOUTS:
        with TemporaryDirectory() as folder:
            recipe = Recipe(layout=layout, epochs=1, batch=4, validate_every=len(chats))
            yield layout, Trainer(source, recipe, Path(folder) / "generator.safetensors").train(chats, tested)
