"""Reads a statement as what it says of the graph: which relation, which way round, and which values."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from graphturn.core.results import Entity, Option
from graphturn.core.text import Word, fold
from graphturn.dialogue.asking import all_meant, ask_entity, ask_for, ask_which
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Told
from graphturn.dialogue.teaching.attributes import WHOLE, Attributes
from graphturn.dialogue.teaching.candidates import Candidate, Candidates
from graphturn.dialogue.teaching.context import Context
from graphturn.dialogue.teaching.parsing import statements_of
from graphturn.dialogue.teaching.statement import Statement
from graphturn.dialogue.teaching.stretches import Stretch
from graphturn.dialogue.teaching.values import SHAPED, among, is_storable
from graphturn.dialogue.teaching.vocabulary import is_filler
from graphturn.understand.requests import Phrase, Request
from graphturn_loaders.records import EntityRecord

RELATION = "relation"  # the cue of the relation that the speaker has chosen
_CLOSE, _MOST_OFFERED = 0.12, 4


@dataclass(frozen=True)
class Lesson:
    told: tuple[Told, ...] = ()
    unread: tuple[str, ...] = ()
    is_guess: bool = False  # only the value has said which relation is meant
    amends: bool = False  # it has taken a part from its context

    def __add__(self, other: "Lesson") -> "Lesson":
        told, unread = (*self.told, *other.told), tuple(dict.fromkeys([*self.unread, *other.unread]))
        return Lesson(told, unread, self.is_guess or other.is_guess, self.amends or other.amends)


class Reading:
    def __init__(self, scene: Scene, context: Context | None) -> None:
        self._scene, self._context, self._attributes = scene, context, Attributes(scene)
        self.statements = self._statements(scene.request)

    def lesson(self) -> Lesson | Impasse:
        """Where the tagger's marks make no sense, the words are read without them."""
        lesson, request = self._of_all(self.statements), self._scene.request
        if not isinstance(lesson, Impasse) or lesson.outcome != "not_understood":
            return lesson
        kept = tuple(one for one in request.phrases if one.cue not in ("attribute", "value", "old"))
        second = self._of_all(self._statements(replace(request, phrases=kept)))
        is_whole = isinstance(second, Lesson) and not second.unread and all(one.values for one in second.told)
        return second if is_whole else lesson

    def _statements(self, request: Request) -> list[Statement]:
        return statements_of(request, lambda name: bool(self._scene.knowledge.named(name)), self._attributes.words)

    def _of_all(self, statements: Sequence[Statement]) -> Lesson | Impasse:
        whole = Lesson()
        for statement in statements:
            if isinstance(lesson := self._of_statement(statement), Impasse):
                return lesson
            whole += lesson
        values = " ".join(f"{one.value and one.value.text} {one.noun}" for one in statements)
        used = {*fold(values), *(word.text for one in statements for word in one.telling)}
        request = self._scene.request
        left = (one for one in request.unread if not all(word in used or is_filler(word) for word in fold(one)))
        return Lesson(unread=tuple(dict.fromkeys([*left, *request.said_as("extra")]))) + whole

    def _of_statement(self, statement: Statement) -> Lesson | Impasse:
        if self._context and (lesson := self._in_context(statement, self._context)):
            return lesson
        if isinstance(topics := self._topics(statement), Impasse):
            return topics
        whole = Lesson()
        for topic in topics:
            if isinstance(lesson := self._about(topic, statement), Impasse):
                return lesson
            whole += lesson
        return whole

    def _topics(self, statement: Statement) -> list[Entity] | Impasse:
        scene = self._scene
        if statement.topics:
            return all_meant(scene, statement.topics)
        return scene.recent()[:1] if len(scene.recent()) == 1 else ask_entity(scene, None)

    def _in_context(self, statement: Statement, context: Context) -> Lesson | Impasse | None:
        """None for a statement that is whole by itself."""
        topics = [one for one in statement.topics if one.span.text.lower() != "it"]
        if topics and statement.value and (statement.telling or topics[0].span.is_name):
            return None
        value = statement.value or self._bare_value(statement, context)
        if topics and not (value and value.reference in topics):
            subjects = self._topics(statement)
            if isinstance(subjects, Impasse) or (not value and (statement.telling or not context.draft)):
                return subjects if isinstance(subjects, Impasse) else None
            context = context._replace(subject=subjects[0])
        return self._completed(statement, value, context)

    def _completed(self, statement: Statement, value: Stretch | None, context: Context) -> Lesson | Impasse:
        words = tuple(word for word in statement.words if not (value and value.start <= word.start < value.end))
        statement = replace(statement, value=value, words=words, telling=statement.telling & set(words))
        statement = replace(statement, weighty=statement.weighty & set(words), is_value_the_doer=True)
        if context.draft and (not value or (statement.mode == "remove" and among(value, context.draft.values, None))):
            return self._amended(statement, context.draft, context.subject)
        if context.draft and context.draft.mode != "set":
            statement = replace(statement, mode=statement.mode or context.draft.mode)
        lesson = self._about(context.subject, statement, context.relation)
        if isinstance(lesson, Impasse):
            return lesson
        old = context.draft.old if context.draft else ()
        told = (replace(one, old=one.old or old) if one.relation == context.relation else one for one in lesson.told)
        return replace(lesson, told=tuple(told), amends=True)

    def _bare_value(self, statement: Statement, context: Context) -> Stretch | None:
        """As in "no, finance": a name or a word that can be the value, and is not meant for the subject."""
        text, old = statement.text, statement.old
        names = [text.stretch_of(one) for one in statement.topics if one.span.is_name and text.is_placed(one)]
        words = [word for word in statement.words if not is_filler(word.text) and word.text not in text.relation_words]
        said = names[0] if names else text.value_at(words[0].start, words[-1].end) if words else None
        if not said or statement.noun or (old and old.reference and context.subject in old.reference.entities):
            return None
        column = Candidates(self._attributes, context.subject, statement).column_of(context.relation)
        typed = column.typed(said) if column else None
        is_another_subject = said.reference and context.subject.type in {one.type for one in said.reference.entities}
        is_asked_for = bool(context.draft and context.draft.mode == "set" and not context.draft.values)
        is_possible = (typed or not column) and (is_asked_for or not (is_another_subject and context.subject.type))
        return said if (typed and typed.fit >= SHAPED) or is_possible else None

    def _amended(self, statement: Statement, draft: Told, subject: Entity) -> Lesson | Impasse:
        """The value stays, and the subject, the relation or the mode is another. "Not 12" asks for the value."""
        if statement.telling and draft.values:
            value = Stretch(draft.values[0].name, 0, 0)
            lesson = self._about(subject, replace(statement, value=value), draft.relation)
            return lesson if isinstance(lesson, Impasse) else replace(lesson, amends=True)
        if subject != draft.subject:
            if not Candidates(self._attributes, subject, statement).column_of(draft.relation):
                return self._unplaced(subject)
            return Lesson((replace(draft, subject=subject, old=()),), amends=True)
        if statement.mode in ("add", "set") and draft.values:
            return Lesson((replace(draft, mode=statement.mode, old=()),), amends=True)
        return Lesson((Told(subject, draft.relation, "set"),), amends=True)

    def _about(self, topic: Entity, statement: Statement, assumed: str | None = None) -> Lesson | Impasse:
        scene, candidates = self._scene, Candidates(self._attributes, topic, statement)
        events = [one for one in (topic, *_entities(statement.value)) if one.scheme == "event"]
        if topic in events:
            return Impasse(scene.say("edit_is_of_an_event", topic), "refused")
        chosen = next(iter(scene.request.said_as(RELATION)), None)
        if field := candidates.named_field():
            return Impasse(scene.say("edit_is_of_a_name", topic, field), "refused")
        ranked = [one for one in candidates.ranked(assumed) if chosen in (None, one.way.relation)]
        new = _new_relation(statement, candidates, ranked) if chosen in (None, statement.noun.lower()) else None
        if not ranked and assumed and not statement.telling and not candidates.column_of(assumed):
            new = assumed
        if rivals := _rivals(ranked, new):
            return self._ask_which(topic, rivals)
        if new and statement.value:
            return self._of_new_relation(topic, new, statement, statement.value)
        if ranked:
            return self._of_candidate(topic, ranked[0], statement)
        if events:
            return Impasse(scene.say("edit_is_of_an_event", events[0]), "refused")
        return self._misfit(statement, candidates.misfit(assumed)) or self._unplaced(topic)

    def _of_candidate(self, topic: Entity, best: Candidate, statement: Statement) -> Lesson | Impasse:
        for said, typed in best.values:
            if typed.entities[1:] and statement.mode != "remove":
                return ask_which(self._scene, typed.entities, said.reference)
        telling = frozenset() if self._scene.request.said_as(RELATION) else statement.telling
        unread = _stretches(statement, (telling | statement.weighty) - best.naming.words)
        if unread and statement.mode == "remove" and not statement.value and best.column.has_several:
            return self._unplaced(topic)  # they may say which of the values is meant
        if statement.old and not best.old and best.column.has_several:
            unread += (statement.old.text,)
        return Lesson(tuple(best.told(topic, statement)), unread, best.is_guess)

    def _of_new_relation(self, topic: Entity, relation: str, statement: Statement, said: Stretch) -> Lesson | Impasse:
        if not is_storable(said.text):
            return self._unplaced(topic)
        named = [one for one in _entities(said) if not one.datatype and not said.text[0].isdigit()]
        named = [one for one in named if said.text.casefold() in one.name.casefold() and one.scheme != "event"]
        value = named[0] if len(named) == 1 else Entity.from_record(EntityRecord.named(said.text))
        told = Told(topic, relation, statement.mode or "set", (value,))
        return Lesson((told,), _stretches(statement, statement.weighty - statement.telling))

    def _ask_which(self, topic: Entity, relations: Sequence[str]) -> Impasse:
        scene, request = self._scene, self._scene.request
        labels = [scene.services.voice.label(one, topic) for one in relations]
        readings = tuple(replace(request, phrases=(*request.phrases, Phrase(RELATION, one, 0, 0))) for one in relations)
        options = tuple(Option(label, Entity(label, label)) for label in labels)
        text = scene.say("ask_which_relation", topic, labels)
        return replace(ask_for(scene, "choice", text, options=options, readings=readings), listing=None)

    def _misfit(self, statement: Statement, named: Candidate | None) -> Impasse | None:
        if not (named and statement.value):
            return None
        if named.way.item.value_type == "thing" and not self._scene.knowledge.named(statement.value.text):
            return Impasse(self._scene.say("not_found", statement.value.text), "unknown")
        label = self._scene.services.voice.label(named.way.relation)
        return Impasse(self._scene.say("value_does_not_fit", statement.value.text, label), "not_understood")

    def _unplaced(self, topic: Entity) -> Impasse:
        voice = self._scene.services.voice
        known = dict.fromkeys(voice.label(way.relation, topic) for way in self._attributes.ways(topic) if way.forward)
        return Impasse(self._scene.say("no_relation_fits", topic, list(known)), "not_understood")


def _entities(said: Stretch | None) -> tuple[Entity, ...]:
    return said.reference.entities if said and said.reference and not said.reference.doubtful else ()


def _new_relation(statement: Statement, candidates: Candidates, ranked: Sequence[Candidate]) -> str | None:
    """Where the words plainly name a relation, and none of the graph's accounts for all of them."""
    if not (statement.noun and statement.value) or statement.mode == "remove":
        return None
    is_named = candidates.has_one_called(statement.noun) or any(one.old for one in ranked)
    return None if is_named else statement.noun.lower()


def _rivals(ranked: Sequence[Candidate], new: str | None) -> list[str]:
    """ "Home phone" may be the phone, and "badge number" is hardly the phone number."""
    if new:
        close = [one for one in ranked if one.way.forward and (one.naming.strength == WHOLE or one.covers(new))]
    else:
        close = [one for one in ranked if one.score > ranked[0].score - _CLOSE]
    relations = list(dict.fromkeys([*(one.way.relation for one in close[:_MOST_OFFERED]), *filter(None, [new])]))
    return relations if relations[1:] else []


def _stretches(statement: Statement, words: frozenset[Word]) -> tuple[str, ...]:
    runs = groupby(statement.text.words, lambda word: word in words)
    return tuple(statement.text.spanning(list(run)).text for is_left, run in runs if is_left)
