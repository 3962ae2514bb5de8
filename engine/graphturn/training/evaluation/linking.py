"""Scores linking on labelled dialogues. History holds the engine's own links, never the labels."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from graphturn.core.results import Link, Mention
from graphturn.engine import Engine
from graphturn.models.classifier import Classifier
from graphturn.training.evaluation.measures import Counts
from graphturn.training.labelled import LabelledDialogue, LabelledMention, LabelledUtterance, is_target
from graphturn.training.linker import Sample, default_linker, fit_classifier
from graphturn.understand.linking.candidates import Candidates
from graphturn.understand.linking.features import PAPER_GRAPH, PAPER_STRING
from graphturn.understand.linking.linker import GraphLinker
from graphturn.understand.linking.references import Reference, Setting
from graphturn.understand.mentions.spans import Detection, Span

Decide = Callable[[Span, Candidates], Reference]


@dataclass
class LinkScores:
    user: list[Counts] = field(default_factory=list)  # one for each dialogue
    agent: list[Counts] = field(default_factory=list)
    links: list[tuple[float, bool]] = field(default_factory=list)  # each name's probability, and whether it was right
    errors: list[str] = field(default_factory=list)


class _Deciding:
    def __init__(self, decide: Decide) -> None:
        self._decide = decide
        self.linker: GraphLinker

    def link(self, detection: Detection, setting: Setting) -> list[Reference]:
        return self.linker.link(detection, setting, self._decide)


def score_linking(
    dialogues: Sequence[LabelledDialogue], *, given: bool, decide: Decide | None = None, models: Path | None = None
) -> LinkScores:
    """With the mentions `given`, over (mention, entity) pairs; without, over each utterance's set of entities."""
    scores, custom = LinkScores(), _Deciding(decide) if decide else None
    for dialogue in dialogues:
        counts = {"user": Counts(), "agent": Counts()}
        with Engine.open(":memory:", linker=custom, models=models, idle_timeout=None, timezone="UTC") as engine:
            if custom:
                custom.linker = default_linker(engine)
            engine.load(dialogue.loadable())
            for utterance in dialogue.utterances:
                texts = [one.text for one in utterance.mentions] if given else None
                heard = engine.observe(
                    utterance.text, dialogue="d", role=utterance.role, mentions=texts, now=utterance.time
                )
                for said, links, targets in (_by_mention if given else _by_utterance)(utterance, heard.mentions):
                    chances: dict[str, float] = {}
                    for link in links:
                        name = link.entity.id if link.entity.id in targets else link.entity.name
                        chances[name] = chances.get(name, 0.0) + link.probability
                    counts[utterance.role].add(chances, targets)
                    scores.links += [(min(chance, 1.0), name in targets) for name, chance in chances.items()]
                    if set(chances) != set(targets):
                        scores.errors.append(
                            f"{dialogue.id} {utterance.role}: {said!r} gave {sorted(chances)}, not {targets}"
                        )
        scores.user.append(counts["user"])
        scores.agent.append(counts["agent"])
    return scores


def _by_mention(
    utterance: LabelledUtterance, found: Sequence[Mention]
) -> Iterator[tuple[str, Sequence[Link], list[str]]]:
    for label, mention in zip(utterance.mentions, found, strict=True):
        if label.targets is not None:
            yield label.text, mention.links, label.targets


def _by_utterance(
    utterance: LabelledUtterance, found: Sequence[Mention]
) -> Iterator[tuple[str, Sequence[Link], list[str]]]:
    """A link is left out only if its words overlap a label that is not scored, such as the speaker's own name."""
    targets = list(dict.fromkeys(target for label in utterance.mentions for target in label.targets or ()))

    def overlaps(label: LabelledMention, mention: Mention) -> bool:
        start = utterance.best.lower().find(label.text.lower())
        return label.targets is None and start >= 0 and start < mention.end and mention.start < start + len(label.text)

    links = [
        link
        for mention in found
        for link in mention.links
        if is_target(link.entity, targets) or not any(overlaps(label, mention) for label in utterance.mentions)
    ]
    yield utterance.best, links, targets


def calibration_error(links: Sequence[tuple[float, bool]]) -> float:
    """The mean gap between probability and accuracy, over ten bins."""
    bins: dict[int, float] = {}
    for chance, right in links:
        bins[min(int(chance * 10), 9)] = bins.get(min(int(chance * 10), 9), 0.0) + chance - right
    return sum(map(abs, bins.values())) / max(len(links), 1)


def paper_rows(samples: Sequence[Sample]) -> Iterator[tuple[str, Decide]]:
    """The six linkers of the GraphWOZ paper's Table 1."""

    def equal(span: Span, found: Candidates) -> Reference:
        return Reference(span).settled(
            [one for one, row in zip(found.entities, found.features, strict=True) if row["equal"]]
        )

    def equal_or_recent(span: Span, found: Candidates) -> Reference:
        exact = equal(span, found)
        return exact if exact.links else Reference(span).settled(found.recent[:1])

    def by(classifier: Classifier) -> Decide:
        def decide(span: Span, found: Candidates) -> Reference:
            chances = zip(found.entities, classifier.probabilities(found.features), strict=True)
            links = tuple(Link(entity, chance) for entity, chance in chances if chance > 0.5)
            return Reference(span, links, antecedents=found.antecedents, several=True)

        return decide

    yield "String equality", equal
    yield "String equality + recency", equal_or_recent
    for name, features in (("string", PAPER_STRING), ("string + graph", (*PAPER_STRING, *PAPER_GRAPH))):
        yield f"Logistic regression, {name}", by(fit_classifier(samples, features, "logistic"))
    for name, features in (("string", PAPER_STRING), ("string + graph", (*PAPER_STRING, *PAPER_GRAPH))):
        yield f"MLP, {name}", by(fit_classifier(samples, features, "mlp"))
