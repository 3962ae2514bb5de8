"""The default linker: candidates, a classifier over their features, and what to accept or ask about."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from graphturn.core.results import Entity, Link
from graphturn.core.text import fold, is_other_number, sign_at
from graphturn.models.classifier import Scorer, load_classifier
from graphturn.models.source import ModelSource
from graphturn.store.dialogues import MentionId, PastMention
from graphturn.store.knowledge import KnowledgeReader
from graphturn.understand.jargon import Jargon
from graphturn.understand.linking.candidates import CandidateFinder, Candidates
from graphturn.understand.linking.decision import ACCEPT, decide_name
from graphturn.understand.linking.references import Reference, Setting, fits
from graphturn.understand.mentions.spans import Detection, Span

_NEVER_CHANGED = ("group", "office")  # so "it", in a change to the calendar, is neither


class GraphLinker:
    def __init__(
        self,
        finder: CandidateFinder,
        knowledge: KnowledgeReader,
        models: ModelSource,
        jargon: Jargon,
        scorer: Scorer | None = None,
    ) -> None:
        self._finder, self._knowledge, self._models, self._scorer = finder, knowledge, models, scorer
        self._jargon = jargon

    def link(
        self, detection: Detection, setting: Setting, decide: Callable[[Span, Candidates], Reference] | None = None
    ) -> list[Reference]:
        """Training and the paper's baselines pass their own way to `decide` among candidates."""
        references: list[Reference] = []
        own: list[PastMention] = []
        for number, span in enumerate(detection.spans):
            reference = (decide or self._decide)(span, self._candidates(span, detection, setting, own))
            if span.form == "title" and setting.role == "agent":
                reference = self._as_existing(span, own, setting) or reference
            reference = _without_other_numbers(reference, detection.text)
            references.append(reference)
            focus = "speaker" if span.form == "speaker" or span.is_speaker else None
            if span.form == "speaker" and len(reference.links) == 1 and not setting.speaker:
                setting = replace(setting, speaker=reference.entities[0])
            place = MentionId(setting.position, number)
            own.append(PastMention(place, setting.role, span.text, reference.entities, 1, span.kind, focus))
        return [self._narrowed(reference, references, setting) for reference in references]

    def _as_existing(self, title: Span, own: Sequence[PastMention], setting: Setting) -> Reference | None:
        """From an agent, "the review is on Friday at 3" tells of an event, and asks for no new one."""
        name = replace(title, form="name")
        found = self._decide(name, self._finder.for_name(name, [*own, *setting.recent], ""))
        return found if any(fold(one.name) == fold(title.text) for one in found.entities) else None

    def _candidates(self, span: Span, detection: Detection, setting: Setting, own: Sequence[PastMention]) -> Candidates:
        """`own` holds the utterance's mentions before this one."""
        if span.form in ("title", "place"):
            return Candidates()
        if span.is_name:
            sign = sign_at(detection.text, span.end) if span.start >= 0 else sign_at(span.text, len(span.text))
            return self._finder.for_name(span, [*own, *setting.recent], sign)
        # In "invite Ann to it" and "is he with Ann", the pronoun cannot be what the same clause names.
        clause = max((word.start for word in detection.words if word.opens and word.start <= span.start), default=0)
        kinds = _expected_kinds(detection, clause, self._jargon)
        if _means_the_draft(span, detection, setting, self._jargon):
            return Candidates()
        possessive = fold(span.text) in (["his"], ["her"], ["their"], ["its"])
        before = [one for one in own if possessive or detection.spans[one.id.number].start < clause]
        earlier = [*before, *setting.recent]
        acts = {word.act for word in detection.words_in(span.start, span.end)}
        if span.kind == "thing" and not acts.isdisjoint(self._jargon.writes):
            earlier = [one for one in earlier if all(entity.type not in _NEVER_CHANGED for entity in one.entities)]
        return self._finder.for_anaphor(span, earlier, setting, kinds)

    def _decide(self, span: Span, found: Candidates) -> Reference:
        if not found.entities:
            return Reference(span)
        scorer = self._scorer or self._models.shared(load_classifier)
        scored = list(zip(found.entities, found.features, scorer.probabilities(found.features), strict=True))
        if span.is_name:
            return decide_name(span, scored)
        # An ambiguous singular shares its probability out, so each of its readings stands below one half.
        links = tuple(
            Link(entity, chance) for entity, row, chance in scored if chance > ACCEPT * row["antecedent_share"] > 0
        )
        several = span.plural is not False and len(links) > 1
        return Reference(
            span, links, fallbacks=found.fallbacks, antecedents=found.antecedents if links else (), several=several
        )

    def _narrowed(self, reference: Reference, all_references: Sequence[Reference], setting: Setting) -> Reference:
        """Among equal guesses: the one just spoken of, else the one next to something else that the utterance names."""
        reference = _just_spoken_of(reference, setting)
        tied = reference.entities
        if len(tied) < 2 or not reference.span.is_name:
            return reference
        spoken: list[Entity] = []
        if reference.span.form == "name":
            users = (one for one in setting.recent if one.focus != "speaker" and set(one.entities) & set(tied))
            position = next((one.id.position for one in users), None)
            spoken = [
                e for e in tied if any(e in one.entities for one in setting.recent if one.id.position == position)
            ]
        anchors = [other.entities[0] for other in all_references if other is not reference and len(other.links) == 1]
        pairs = [
            (entity, anchor)
            for entity in tied[:20]
            for anchor in anchors
            if entity.type != "person" or anchor.type == "group"
        ]
        adjacent = {
            one for (one, _), hops in zip(pairs, self._knowledge.fact_distances(pairs), strict=True) if hops == 1
        }
        kept = adjacent if len(adjacent) == 1 else set(spoken)
        if len(kept) != 1:
            return reference
        total = min(sum(link.probability for link in reference.links), 1.0)
        others = tuple(entity for entity in tied if entity not in kept and entity.name != next(iter(kept)).name)
        return replace(reference, links=(Link(kept.pop(), total),), fallbacks=(*others, *reference.fallbacks))


def _just_spoken_of(reference: Reference, setting: Setting) -> Reference:
    """An event's name that fits many, or none, may mean the one that the last exchange was about."""
    if reference.links or reference.span.form != "name" or reference.span.kind != "event":
        return reference
    lately = (mention for mention in setting.recent if mention.id.position >= setting.position - 2)
    events = {one for mention in lately for one in mention.entities if one.type == "event"}
    said = set(fold(reference.span.text))
    if len(fitting := [one for one in events if said <= set(fold(one.name))]) == 1:
        return reference.settled(fitting)
    is_misheard = len(said) == 1 and reference.near and all(link.entity.type != "event" for link in reference.near)
    return replace(reference, near=(Link(events.pop(), 0),)) if is_misheard and len(events) == 1 else reference


def _without_other_numbers(reference: Reference, text: str) -> Reference:
    span = reference.span
    guessed = (*reference.entities, *(link.entity for link in reference.near))
    wrong = {one for one in guessed if span.start >= 0 and is_other_number(one.value, text, span.start, span.end)}
    if not wrong:
        return reference
    return replace(reference.settled([one for one in reference.entities if one not in wrong]), several=False)


def _means_the_draft(span: Span, detection: Detection, setting: Setting, jargon: Jargon) -> bool:
    """Whether "it" is what is being created, which the graph does not hold yet."""
    titled = any(one.form == "title" and one.start > span.start for one in detection.spans)
    drafting = setting.drafting or (titled and any(word.act == jargon.creates for word in detection.words))
    about_another = any(word.cue in jargon.pointing_away for word in detection.words)
    return bool(
        drafting and span.form != "ordinal" and fits(span.kind, "event") and not span.plural and not about_another
    )


def _expected_kinds(detection: Detection, clause: int, jargon: Jargon) -> set[str]:
    end = min(
        (word.start for word in detection.words if word.opens and word.start > clause), default=len(detection.text)
    )
    words = detection.words_in(clause, end)
    by_cue = {kind for word in words for kind in jargon.expected_kinds.get(word.cue or "", ())}
    return by_cue or {kind for word in words for kind in jargon.expected_kinds.get(word.act or "", ())}
