"""Questions on what was so before, such as "where did she sit before"."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from graphturn.core.results import Entity, Fact, Table
from graphturn.core.text import Word, split_words
from graphturn.core.tree import Hop, Path, Query
from graphturn.core.values import period_named, seconds
from graphturn.core.voice import shown_count
from graphturn.dialogue.asking import meant
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.teaching.attributes import Attributes, Way
from graphturn.dialogue.teaching.context import context_of
from graphturn.dialogue.teaching.planning import held
from graphturn.dialogue.teaching.stretches import Text
from graphturn.dialogue.teaching.vocabulary import SAYING, is_filler, noun_or_verb
from graphturn.store.qualifiers import is_corrected
from graphturn.understand.linking.references import Reference
from graphturn_loaders.records import UNTIL

RECALL = "recall"  # the act of such a question


@dataclass
class Recollection:
    scene: Scene

    def __post_init__(self) -> None:
        self._text = Text.of(self.scene.request)

    def is_asked_for(self) -> bool:
        """Whether the words ask for an earlier value of one thing, and for nothing else."""
        if self._words is None or self._references[1:] or not self._has_history():
            return False
        guesses = [link.entity for one in self._references for link in one.links or one.near]
        is_own = any(one.span.is_speaker for one in self._references)
        topic = next(iter([self.scene.speaker] if is_own else guesses or self._spoken_of()), None)
        return bool(topic and topic.scheme != "event" and self._ways(topic))

    def reply(self) -> Proposal:
        scene = self.scene
        topics = meant(scene, self._references[0]) if self._references else self._spoken_of()
        if isinstance(topics, Impasse):
            return topics
        topic, ways = topics[0], self._ways(topics[0])
        found = {way: self._former(topic, way) for way in ways}
        facts = sorted((fact for own in found.values() for fact in own), key=_end, reverse=True)
        if not facts:
            return self._nothing(topic, ways)
        ends = {fact: way.end(fact) for way, own in found.items() for fact in own}
        shown = facts[: shown_count(len(facts))]
        answers = list(dict.fromkeys(ends[fact] for fact in facts))
        reply = Proposal(" ".join(map(self._sentence, shown)), facts=shown, answers=answers, topics=[topic])
        way, *others = (way for way, own in found.items() if own)
        table = Table((way.item.words,), tuple((one,) for one in answers), len(answers))
        return reply if others else replace(reply, table=table, query=_query(topic, way))

    def _has_history(self) -> bool:
        graph = self.scene.knowledge.whole_graph
        return self.scene.services.learn or any(is_corrected(sort.shape) for sort in graph.tallies.facts)

    @cached_property
    def _words(self) -> list[Word] | None:
        """Without the name, and the words that say "before". None if there are none such."""
        text = self._text
        said = " ".join("@" if text.is_named(word) else word.text for word in text.words)
        if not (match := SAYING.former.search(said)):
            return None
        first = len(said[: match.start()].split())
        rest = [*text.words[:first], *text.words[first + len(match[0].split()) :]]
        return [word for word in rest if not any(one.span.start <= word.start < one.span.end for one in self._named)]

    @cached_property
    def _named(self) -> list[Reference]:
        return [one for one in self._text.references if one.span.is_name and (one.links or one.near)]

    @cached_property
    def _references(self) -> list[Reference]:
        """ "It" is the value that was just given."""
        own = self.scene.request.references
        answered = [one for one in own if not self._text.is_placed(one)]
        return answered or self._named or [one for one in own if one.span.kind == "person" or one.span.is_speaker][:1]

    def _spoken_of(self) -> list[Entity]:
        context = context_of(self.scene)
        return [context.subject] if context else self.scene.recent()[:1]

    def _ways(self, topic: Entity) -> list[Way]:
        """Those that the words name best. Where they name none, the one just spoken of, or else all."""
        attributes, words = Attributes(self.scene), self._words or []
        ways, telling = attributes.ways(topic), {word for word in words if not is_filler(word.text)}
        if self.scene.request.act == RECALL:
            telling = {word for word in telling if not self._text.is_named(word)}
        cued = [Word(cue, -1, -1) for cue in self.scene.request.cues]
        cued = cued or split_words("office") * any(word.text == "where" for word in words)
        namings = attributes.namings({way.item for way in ways}, [*words, *cued], telling)
        strengths = {way: namings[way.item].strength for way in ways if telling <= namings[way.item].words}
        best, context = max(strengths.values(), default=0), context_of(self.scene)
        ways = [way for way, strength in strengths.items() if strength == best]
        if not best and context and context.subject == topic:
            return [way for way in ways if way.relation == context.relation and way.forward]
        is_who = any(word.text == "who" for word in words) and not any(word.text == "'s" for word in words)
        return [way for way in ways if way.forward and not (is_who and not best)] or ways

    def _former(self, topic: Entity, way: Way) -> list[Fact]:
        facts = self.scene.knowledge.former(topic, outgoing=way.forward)
        return [fact for fact in facts if fact.relation == way.relation]

    def _sentence(self, fact: Fact) -> str:
        scene, until = self.scene, fact.qualifiers[UNTIL]
        noun, verb = noun_or_verb(fact, scene.services.voice)
        when = until.value if isinstance(until.value, datetime) else until.name * bool(period_named(until.name))
        return scene.say("formerly", fact.subject, noun, verb, fact.object, when, scene.today)

    def _nothing(self, topic: Entity, ways: Sequence[Way]) -> Proposal:
        scene, only = self.scene, ways[0] if len(ways) == 1 and ways[0].forward else None
        facts = held(topic, only.relation, scene) if only else []
        facts = [fact for fact in facts if scene.knowledge.holds(fact)]
        label = only and scene.services.voice.label(only.relation, topic)
        text = f"{scene.say('nothing_former', topic, label)} {scene.state_facts(facts)}"
        return Proposal(text.strip(), "unknown", facts, topics=[topic])


def recall(scene: Scene) -> Proposal:
    return Recollection(scene).reply()


def _end(fact: Fact) -> float:
    period = period_named(fact.qualifiers[UNTIL].name)
    return seconds(period.start) if period else 0


def _query(topic: Entity, way: Way) -> Query:
    hops = (Hop(relation=way.relation, backward=not way.forward, when="past"),)
    return Query.model_validate(
        {"entities": (topic,), "each": (hops,), "columns": (Path(path=hops),), "distinct": True}
    )
