"""Finds an utterance's mentions and links them, as the one who speaks may see the graph."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from graphturn.core.results import Entity
from graphturn.dialogue.introductions import vetted
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.services import Services
from graphturn.models.failures import needed
from graphturn.query.view import KnowledgeView
from graphturn.understand.linking.candidates import CandidateFinder
from graphturn.understand.linking.coreference import Resolver
from graphturn.understand.linking.linker import GraphLinker
from graphturn.understand.linking.references import Linker, Reference
from graphturn.understand.mentions.detector import TaggingDetector
from graphturn.understand.mentions.dialect import Dialect
from graphturn.understand.mentions.spans import Detection, Detector
from graphturn.understand.requests import own_name


class Heard(NamedTuple):
    scene: Scene  # with the speaker that the utterance introduces
    detection: Detection
    references: list[Reference]


@dataclass(frozen=True)
class Hearing:
    """Both stages look names up, so each turn makes its own."""

    detector: Callable[[Scene], Detector]
    linker: Callable[[Scene], Linker]

    def __call__(self, alternatives: Sequence[str], scene: Scene, given: Sequence[str] | None = None) -> Heard:
        """An introduction may change what can be seen, and so what the rest of its utterance means."""
        detection, references = self._mentions(alternatives, scene, given)
        introduced = [reference for reference in references if reference.span.form == "speaker"]
        if not introduced or scene.setting.role != "user":
            return Heard(scene, detection, references)
        visit = replace(scene.state.visit, speaker=own_name(introduced))
        # The name may yet turn out to answer "who do you mean?", so the state stays as it is.
        own = replace(scene.with_state(replace(scene.state, visit=visit)), state=scene.state)
        if own.knowledge.hides and own.speaker != scene.speaker:
            others = self._mentions(alternatives, own, given)[1]
            apart = [other for other in others if not any(_overlap(other, name) for name in introduced)]
            references = sorted([*introduced, *apart], key=lambda one: one.span.start) if given is None else others
        return Heard(own, detection, references)

    def _mentions(
        self, alternatives: Sequence[str], scene: Scene, given: Sequence[str] | None
    ) -> tuple[Detection, list[Reference]]:
        knowledge, question = scene.knowledge, scene.state.question if scene.setting.role == "user" else None
        with scene.timed("detect"), needed("detector"):
            detection = self.detector(scene).detect(
                alternatives, awaiting=question.awaiting if question else None, now=scene.now, given=given
            )
        with scene.timed("link"):
            with needed("linker"):
                linked = [_screened(one, knowledge) for one in self.linker(scene).link(detection, scene.setting)]
            starts = [word.start for word in detection.words if word.act not in (None, "introduce", "inform", "other")]
            return detection, [
                vetted(one, detection.text, knowledge, starts) if one.span.form == "speaker" else one for one in linked
            ]


def own_detector(scene: Scene) -> Detector:
    domain = scene.services.domain
    dialect = Dialect() if scene.is_open_talk else domain.dialect
    return TaggingDetector(scene.knowledge.names, scene.services.models, dialect, domain.jargon)


def own_linker(knowledge: KnowledgeView, services: Services, resolver: Resolver) -> Linker:
    names, reader = knowledge.names, knowledge.reader
    return GraphLinker(CandidateFinder(names, reader, resolver), reader, services.models, services.domain.jargon)


def _screened(reference: Reference, knowledge: KnowledgeView) -> Reference:
    """A pronoun may point at what was visible earlier, and a host's own linker may know everything."""
    shown = knowledge.visible([*reference.entities, *(link.entity for link in reference.near), *reference.fallbacks])
    links, near = (tuple(link for link in own if link.entity in shown) for own in (reference.links, reference.near))
    fallbacks = tuple(entity for entity in reference.fallbacks if entity in shown)
    return replace(reference, links=links, near=near, fallbacks=fallbacks) if knowledge.hides else reference


def _overlap(one: Reference, other: Reference) -> bool:
    return one.span.start < other.span.end and other.span.start < one.span.end


def as_accepted(reference: Reference, speaker: Entity | None) -> Reference:
    """The speaker's name, and "me", link to nobody but the one whom they were taken to be."""
    if reference.span.is_speaker:
        return reference.settled([speaker] if speaker in reference.entities and speaker else [])
    if reference.span.form != "speaker":
        return reference
    links = tuple(link for link in reference.links if link.entity == speaker and not reference.doubtful)
    return replace(reference, links=links, near=reference.near if links else reference.links or reference.near)


def as_overheard(reference: Reference) -> Reference:
    """A name that only seemed to be the speaker's still links to its bearer."""
    is_anothers = reference.span.form == "speaker" and not reference.links and reference.fallbacks
    return reference.settled(reference.fallbacks) if is_anothers else reference
