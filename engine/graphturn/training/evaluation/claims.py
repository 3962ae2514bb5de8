"""Scores `Engine.check` on statements about a graph."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Verdict
from graphturn.engine import Engine
from graphturn_loaders.files import open_text

ACCEPTED, REJECTED = ("true", "harmless"), ("swapped", "relation", "negated", "invented")


class Checked(NamedTuple):
    kind: str
    context: str
    text: str
    verdict: Verdict

    @property
    def is_right(self) -> bool:
        return self.verdict.supported == (self.kind in ACCEPTED)


def check_claims(graph: Path, models: Path | None = None) -> Iterator[Checked]:
    """Beside NAME.txt, NAME.claims.tsv has a kind, the user's utterance or nothing, and the reply."""
    path = graph.with_suffix(".claims.tsv")
    with open_text(path) as file, Engine.open(":memory:", models=models) as engine:
        engine.load(graph)
        for number, line in enumerate(file, 1):
            fields = line.rstrip("\r\n").split("\t")
            if len(fields) != 3 or fields[0] not in (*ACCEPTED, *REJECTED):
                kinds = ", ".join((*ACCEPTED, *REJECTED))
                raise GraphturnError(f"{path}, line {number} needs a kind ({kinds}), a context and a reply, with tabs.")
            kind, context, text = fields
            if context:
                engine.observe(context, dialogue=str(number))
            yield Checked(kind, context, text, engine.check(text, dialogue=str(number)))
