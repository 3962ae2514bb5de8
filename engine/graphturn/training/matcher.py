"""Trains the relation matcher across domains, with "none of these" learnt by hiding the right relation."""

from pathlib import Path
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn.functional import cross_entropy, pad

from graphturn.models.files import DEEP_ENCODER
from graphturn.models.matcher import Edge, slots
from graphturn.models.source import ModelSource
from graphturn.training.domains import Question, QuestionWriter, Relation, load_domains
from graphturn.training.grammar import pick_wording
from graphturn.training.invented import invent_domain
from graphturn.training.loop import fit
from graphturn.training.metaqa import Step, template_paths, training_questions
from graphturn.training.networks.matcher import MatcherModel

_BATCH, _BATCHES_AT_ONCE = 32, 3
_FRAMES = ["{}"] * 10 + ["(tell me|do you know|i wonder|and|so) {}", "{} (please|again|exactly|now|then)"]
_TOPICS = ["x"] * 14 + ["the x"] * 3 + ["a x", "the {} x", "the x {}"]
_LENGTHS = (1,) * 14 + (2, 2, 3)
_METAQA_VALUES = {"release_year": "year"}


class Batch(NamedTuple):
    questions: list[str]
    edges: list[Edge]  # each relation forward, then backward
    paths: list[list[int]]  # into edges

    def split(self) -> list["Batch"]:
        """Into batches of questions of like length, so that little time goes to padding."""
        rows = sorted(zip(self.questions, self.paths, strict=True), key=lambda row: len(row[0].split()))
        parts = (rows[start : start + _BATCH] for start in range(0, len(rows), _BATCH))
        return [Batch([text for text, _ in part], self.edges, [path for _, path in part]) for part in parts]


class BatchWriter:
    def __init__(self, random: Random) -> None:
        self._random, self._questions = random, QuestionWriter(random)

    def from_domain(self, domain: list[Relation]) -> Batch:
        """The domain under one random choice of names, some of which store their relation the other way round."""
        random = self._random
        edges, places = list[Edge](), {}
        for relation in domain:
            inverted = bool(relation.inverse) and random.random() < 0.25
            name = random.choice(relation.inverse if inverted else relation.names)
            value = (
                relation.object if relation.object in ("year", "date", "number") and random.random() < 0.93 else None
            )
            places[relation, not inverted], places[relation, inverted] = len(edges), len(edges) + 1
            edges += [Edge(name, True, value), Edge(name, False, value)]
        questions = [self._question(domain, random.choice(_LENGTHS)) for _ in range(_BATCH * _BATCHES_AT_ONCE)]
        paths = [[places[hop] for hop in question.hops] for question in questions]
        return Batch([self._frame(question.text, question.hops[0].source) for question in questions], edges, paths)

    def from_templates(self, paths: dict[str, tuple[Step, ...]]) -> Batch:
        steps = [
            (name, forward)
            for name in sorted({n for path in paths.values() for n, _ in path})
            for forward in (True, False)
        ]
        chosen = self._random.sample(list(paths), _BATCH * _BATCHES_AT_ONCE)
        return Batch(
            [self._frame(template, None) for template in chosen],
            [Edge(name, forward, _METAQA_VALUES.get(name)) for name, forward in steps],
            [[steps.index(step) for step in paths[template]] for template in chosen],
        )

    def _question(self, domain: list[Relation], length: int) -> Question:
        roll = self._random.random()
        if roll < 0.12:
            return self._questions.check(domain) if roll < 0.08 else self._questions.description(domain)
        return self._questions.question(domain, length)

    def _frame(self, text: str, kind: str | None) -> str:
        random = self._random
        topic = random.choice(_TOPICS).format(kind.replace("_", " ")) if kind else "x"
        text = text.replace("{x}", topic).replace("the the ", "the ").replace("{y}", "y")
        if random.random() < 0.1:
            text = text.replace("what did", "what else did").replace(
                "which ", random.choice(["which other ", "how many "])
            )
        return pick_wording(random.choice(_FRAMES).format("@"), random).replace("@", text)


def batch_loss(model: MatcherModel, batch: Batch) -> Tensor:
    scores = model(batch.questions, batch.edges)
    hops = [
        (row, slot, edge)
        for row, path in enumerate(batch.paths)
        for slot, edge in zip(slots(len(path)), path, strict=True)
    ]
    rows, places, right = torch.tensor(hops, device=scores.edges.device).T
    logits = pad(scores.edges[rows, places], (0, 1))  # the last column is "none of these"
    none = torch.full_like(right, len(batch.edges))
    without_right = logits.scatter(1, right[:, None], -1e4)
    lengths = torch.tensor([len(path) - 1 for path in batch.paths], device=rows.device)
    return cross_entropy(logits, right) + cross_entropy(without_right, none) + cross_entropy(scores.lengths, lengths)


def train_matcher(
    source: ModelSource,
    metaqa: Path | None,
    out: Path,
    *,
    steps: int = 2000,
    hold_out_templates: bool = False,
    further: bool = False,
    seed: int = 0,
) -> None:
    random = Random(seed)
    torch.manual_seed(seed)
    domains = load_domains()
    templates = (
        template_paths(metaqa, training_questions(metaqa, hold_out_templates=hold_out_templates)) if metaqa else {}
    )
    writer = BatchWriter(random)

    def batch() -> Batch:
        roll = random.random()
        if roll < 0.08 and templates:
            return writer.from_templates(templates)
        if roll > 0.88:
            return writer.from_domain(invent_domain(random))
        (domain,) = random.choices(list(domains.values()), [len(one) for one in domains.values()])
        return writer.from_domain(domains["films"] if roll < 0.11 else domain)

    if further:
        model = MatcherModel.reopen(source, source.weights("matcher"))
    else:
        model = MatcherModel(source, {"base": DEEP_ENCODER}).to(source.device)
        model.add_adapter(rank=8)
    batches = [one for _ in range(0, steps, _BATCHES_AT_ONCE) for one in batch().split()]
    random.shuffle(batches)
    fit(model, batches, lambda one: batch_loss(model, one), rate=8e-4 if further else 1.2e-3, out=out)
