"""The entities that a mention may mean, each with its string and graph features."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from graphturn.core.results import Entity
from graphturn.core.text import other_names
from graphturn.models.classifier import Features
from graphturn.store.dialogues import MentionId, PastMention
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import Named, NameIndex
from graphturn.store.names.likeness import numbers_differ
from graphturn.understand.linking.coreference import Resolver
from graphturn.understand.linking.features import NO_PATH, cores, name_features, paper_features
from graphturn.understand.linking.references import Setting, fits
from graphturn.understand.mentions.spans import Span

_ANTECEDENT_DISTANCE = 2  # COREF, REFERS_TO
_TO_LAST_UTTERANCE = 2  # MENTIONS, NEXT: the new utterance is not in the graph yet
_CLOSE_CONTEST = 0.1
_MOST_CONTESTANTS, _MOST_ANCHORS, _MOST_RECENT = 6, 3, 30


@dataclass
class Candidates:
    entities: list[Entity] = field(default_factory=list)
    features: list[Features] = field(default_factory=list)
    recent: list[Entity] = field(default_factory=list)  # nearest first
    antecedents: tuple[MentionId, ...] = ()
    fallbacks: tuple[Entity, ...] = ()


def distances(earlier: Sequence[PastMention]) -> dict[Entity, int]:
    """From a new mention to each entity that has been mentioned, nearest first."""
    found: dict[Entity, int] = {}
    for mention in earlier:
        for entity in mention.entities:
            found.setdefault(entity, mention.distance + _TO_LAST_UTTERANCE)
    return found


def graph_features(distance: int | None) -> Features:
    return {"graph": 0.5 ** min(distance or NO_PATH, NO_PATH), "recent": distance is not None}


class CandidateFinder:
    def __init__(self, index: NameIndex, knowledge: KnowledgeReader, resolver: Resolver) -> None:
        self._index, self._knowledge, self._resolver = index, knowledge, resolver

    def for_name(self, span: Span, earlier: Sequence[PastMention], sign: str) -> Candidates:
        """`sign` is what follows the span, as in "C++"."""
        hearings = [form for text in (span.text, *span.hearings) for form in cores(text)[0]]
        if not hearings:
            return Candidates()
        near = distances(earlier)
        named = {one.entity: one for one in self._index.candidates(hearings)}
        for entity in list(near)[:8]:
            named.setdefault(entity, Named(entity, (entity.name,)))
        for entity in other_names(span.text, sign, {entity: one.labels for entity, one in named.items()}):
            del named[entity]
        if span.form == "speaker":
            named = {entity: one for entity, one in named.items() if entity.type in ("person", None)}
        pairs = [
            (entity, row)
            for entity, row in zip(named, name_features(span, list(named.values()), self._index.size), strict=False)
            if row["same"] or not (entity.datatype or numbers_differ(hearings[0], entity.name))
        ]
        best = max((row["likeness"] for _, row in pairs), default=0.0)
        contest = [
            entity for entity, row in pairs if row["likeness"] > max(best - _CLOSE_CONTEST, 0.6) and entity not in near
        ]
        hops = (
            self._hops(contest, list(near)[:_MOST_ANCHORS])
            if best < 1 and 1 < len(contest) <= _MOST_CONTESTANTS
            else {}
        )
        for entity, row in pairs:
            row |= graph_features(near.get(entity))
            if through := hops.get(entity):
                row["graph"] = 0.5 ** min(min(near[anchor] + count for anchor, count in through), NO_PATH)
                row["facts_near"] = 1 / min(count for _, count in through)
        return Candidates([entity for entity, _ in pairs], [row for _, row in pairs], list(near))

    def _hops(self, entities: Sequence[Entity], anchors: Sequence[Entity]) -> dict[Entity, list[tuple[Entity, int]]]:
        pairs = [(entity, anchor) for entity in entities for anchor in anchors]
        hops: dict[Entity, list[tuple[Entity, int]]] = {}
        for (entity, anchor), count in zip(pairs, self._knowledge.fact_distances(pairs), strict=True):
            if count:
                hops.setdefault(entity, []).append((anchor, count))
        return hops

    def for_anaphor(
        self, span: Span, earlier: Sequence[PastMention], setting: Setting, kinds: Collection[str]
    ) -> Candidates:
        found = Candidates(recent=list(distances(earlier)))
        if span.is_speaker:
            meant = [setting.speaker] if setting.speaker and setting.role == "user" else []
        elif span.form in ("ordinal", "other"):
            meant = _from_list(span, setting.listed, earlier)
        else:
            reading, *others = self._resolver.resolve(span, earlier, kinds) or [[]]
            meant = list(dict.fromkeys(entity for mention in reading for entity in mention.entities))
            found.fallbacks = tuple(entity for other in others if len(other) == 1 for entity in other[0].entities)
            found.antecedents = tuple(mention.id for mention in reading)
            newer = [one for one in earlier if not reading or one.id.position > reading[0].id.position]
            if span.form == "description" and (
                bridged := self._bridge(span, newer if not meant or span.kind == "room" else ())
            ):
                meant, found.antecedents = bridged, ()
        if not found.antecedents:
            nearest = (next((one.id for one in earlier if entity in one.entities), None) for entity in meant)
            found.antecedents = tuple(dict.fromkeys(filter(None, nearest)))
        near = dict(list(distances(earlier).items())[:_MOST_RECENT]) | dict.fromkeys(meant, _ANTECEDENT_DISTANCE)
        for entity, distance in near.items():
            share = (entity in meant) / (len(meant) if span.plural is False and meant else 1)
            own = {"is_reference": 1.0, "antecedent_share": share, "is_plural": span.plural is not False}
            found.entities.append(entity)
            found.features.append(paper_features(span.text, entity.name) | graph_features(distance) | own)
        return found

    def _bridge(self, span: Span, earlier: Sequence[PastMention]) -> list[Entity]:
        """ "The room", when only a meeting was named: one fact away from what was mentioned last."""
        anchors = list(distances(earlier))[: 2 * _MOST_ANCHORS]
        anchors.sort(key=lambda entity: entity.type != "event" or span.kind != "room")
        for neighbours in self._knowledge.neighbours(anchors, outgoing=True, cap=50):
            fitting = {fact.object for fact in neighbours.facts if fits(span.kind, fact.object.type)}
            if len(fitting) == 1:
                return list(fitting)
        return []


def _from_list(span: Span, listed: Sequence[Entity], earlier: Sequence[PastMention]) -> list[Entity]:
    if span.ordinal is not None:
        return list(listed[-1:] if span.ordinal == -1 else listed[span.ordinal - 1 : span.ordinal])
    # "The other one" is the list without the item that was last spoken of on its own.
    for position in dict.fromkeys(mention.id.position for mention in earlier):
        spoken = {entity for mention in earlier if mention.id.position == position for entity in mention.entities}
        if len(spoken & set(listed)) == 1:
            return [entity for entity in listed if entity not in spoken]
    return []
