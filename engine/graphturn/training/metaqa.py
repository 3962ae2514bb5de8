"""MetaQA's questions as templates, each with the path of relations that its labelled answers imply."""

import re
import zlib
from collections import Counter, defaultdict
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

Step = tuple[str, bool]  # a relation, and whether it is followed from subject to object


class LabelledQuestion(NamedTuple):
    template: str  # {x} stands for the topic
    topic: str
    answers: frozenset[str]
    hops: int
    line: int

    @property
    def text(self) -> str:
        return self.template.replace("{x}", self.topic)

    @property
    def for_training(self) -> bool:
        """Even lines may be trained on; odd lines are for scoring."""
        return self.line % 2 == 0

    @property
    def held_out_template(self) -> bool:
        """About three templates in ten."""
        return zlib.crc32(self.template.encode()) % 10 < 3


def read_metaqa(folder: Path) -> Iterator[LabelledQuestion]:
    for hops in (1, 2, 3):
        for line, row in enumerate((folder / f"qa_dev_{hops}hop.txt").read_text("utf-8").splitlines(), 1):
            text, answers = row.split("\t")
            before, topic, after = re.split(r"\[(.*)\]", text)
            yield LabelledQuestion(f"{before}{{x}}{after}", topic, frozenset(answers.split("|")), hops, line)


def training_questions(folder: Path, *, hold_out_templates: bool) -> list[LabelledQuestion]:
    return [
        one for one in read_metaqa(folder) if one.for_training and not (hold_out_templates and one.held_out_template)
    ]


def template_paths(folder: Path, questions: list[LabelledQuestion]) -> dict[str, tuple[Step, ...]]:
    """The data gives no paths. A template's path is the one whose ends best match its questions' answers."""
    graph: dict[str, dict[Step, set[str]]] = defaultdict(lambda: defaultdict(set))
    for row in (folder / "kb.txt").read_text("utf-8").splitlines():
        subject, relation, target = row.split("|")
        graph[subject][relation, True].add(target)
        graph[target][relation, False].add(subject)

    def paths(
        question: LabelledQuestion, path: tuple[Step, ...], ends: set[str]
    ) -> Iterator[tuple[tuple[Step, ...], set[str]]]:
        if len(path) == question.hops:
            yield path, ends
        elif len(ends) < 400:
            for step in sorted({step for end in ends for step in graph[end]}):
                reached = {other for end in ends for other in graph[end].get(step, ())} - {question.topic}
                yield from paths(question, (*path, step), reached)

    votes: dict[str, dict[tuple[Step, ...], float]] = defaultdict(lambda: defaultdict(float))
    seen: Counter[str] = Counter()
    for question in questions:
        seen[question.template] += 1
        if seen[question.template] <= 12:
            for path, ends in paths(question, (), {question.topic}):
                votes[question.template][path] += len(ends & question.answers) / len(ends | question.answers)
    return {template: max(scores, key=scores.__getitem__) for template, scores in votes.items()}
