"""Weighs the relations that a statement may be about: by its words, its old value, and what its value can be."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from graphturn.core.english import split_name, stems
from graphturn.core.results import Entity
from graphturn.core.text import fold, split_words
from graphturn.dialogue.state import Told
from graphturn.dialogue.teaching.attributes import PART, WHOLE, Attributes, Naming, Way
from graphturn.dialogue.teaching.statement import Mode, Statement
from graphturn.dialogue.teaching.stretches import Stretch
from graphturn.dialogue.teaching.values import AKIN, HELD, SHAPED, Column, Typed, among
from graphturn.dialogue.teaching.vocabulary import any_among, is_filler
from graphturn.understand.linking.references import fits

_MOST_NEIGHBOURS = 20
_OLD, _ASSUMED, _WAY_ROUND, _HINT = 0.8, 0.5, 0.3, 0.15


@dataclass(frozen=True, kw_only=True)
class Candidate:
    column: Column
    naming: Naming
    values: tuple[tuple[Stretch, Typed], ...]
    old: tuple[Entity, ...]  # the topic's values that the statement replaces or retracts
    score: float
    is_possible: bool  # whether its values can be what was said
    is_meant: bool  # whether anything but the value speaks for it
    is_guess: bool

    @property
    def way(self) -> Way:
        return self.column.way

    def covers(self, noun: str) -> bool:
        return _covers(self.naming, noun)

    def told(self, topic: Entity, statement: Statement) -> Iterator[Told]:
        way, mode = self.way, self._mode(statement)
        values = tuple(typed.entities[0] for _, typed in self.values)
        if way.item.is_flag and not (mode == "remove" and statement.is_an_order and statement.noun):
            yield Told(topic, way.relation, "set", values or (self.column.flag(mode != "remove"),))
        elif way.forward:
            yield Told(topic, way.relation, mode, *((self.old or values,) if mode == "remove" else (values, self.old)))
        else:
            yield from (Told(one, way.relation, "remove", (topic,)) for one in self.old)
            if not (mode == "remove" and self.old):
                own: Mode = "add" if self.column.has_several else "set"
                yield from (Told(one, way.relation, mode if mode == "remove" else own, (topic,)) for one in values)

    def _mode(self, statement: Statement) -> Mode:
        if statement.mode or not self.values:
            return statement.mode or "set"
        is_one_of_some = _is_had(statement) and not (self.naming.strength or self.way.item.is_measure)
        return "add" if self.column.has_several or is_one_of_some or self.values[1:] else "set"


class Candidates:
    def __init__(self, attributes: Attributes, topic: Entity, statement: Statement) -> None:
        self._attributes, self._topic, self._statement = attributes, topic, statement
        self._knowledge, self._ways = attributes.scene.knowledge, attributes.ways(topic)

    def ranked(self, assumed: str | None) -> list[Candidate]:
        """Those that may be meant, the likeliest first."""
        possible = [one for one in self._all(assumed) if one.is_possible]
        meant = [one for one in possible if one.is_meant] or [one for one in possible if one.is_guess]
        best = sorted(meant, key=lambda one: (-one.score, one.way.relation))
        named = self.misfit(assumed)
        is_outdone = named and best and named.naming.strength == WHOLE > best[0].naming.strength
        return [] if is_outdone or (best and self._names_a_further_relation(best[0])) else best

    def misfit(self, assumed: str | None) -> Candidate | None:
        """The relation that the words name, if the value cannot be one of its."""
        named = [one for one in self._all(assumed) if one.naming.strength >= PART or one.way.relation == assumed]
        best = max(named, key=lambda one: (one.naming.strength, len(one.naming.words), one.is_possible), default=None)
        return best if best and not best.is_possible else None

    def has_one_called(self, noun: str) -> bool:
        """Or has it by way of another, as a person has the floor of their office."""
        if any(one.strength >= PART and _covers(one, noun) for one in self._namings.values()):
            return True
        near = [fact.object for fact in self._knowledge.facts(self._topic) if not fact.object.datatype]
        steps = self._knowledge.steps([one for one in near if one.type != self._topic.type][:_MOST_NEIGHBOURS])
        return any(step.forward and split_name(step.relation) == fold(noun) for step in steps)

    def column_of(self, relation: str) -> Column | None:
        return next((one for one in self._columns if one.way.relation == relation and one.way.forward), None)

    def named_field(self) -> str | None:
        """A name or an id is no fact."""
        noun, fields = fold(self._statement.noun), [one.words for one in self._attributes.fields(self._topic)]
        if any(fold(way.item.words) == noun for way in self._ways):
            return None
        return next((one for one in (*fields, "name", "id") if fold(one) == noun), None)

    @cached_property
    def _columns(self) -> list[Column]:
        samples = self._knowledge.samples(sorted({way.relation for way in self._ways}))
        own = self._knowledge.facts(self._topic)

        def column(way: Way) -> Column:
            """Another kind may have a relation of the same name."""
            facts = [fact for fact in (*samples[way.relation], *own) if fact.relation == way.relation]
            facts = [fact for fact in facts if fact.subject.scheme != "event"]
            alike = [
                fact for fact in facts if (fact.subject if way.forward else fact.object).scheme == self._topic.scheme
            ]
            return Column(self._attributes, way, alike or facts)

        return list(map(column, self._ways))

    @cached_property
    def _namings(self) -> dict[Way, Naming]:
        statement, attributes = self._statement, self._attributes
        found = attributes.namings({way.item for way in self._ways}, statement.words, statement.telling)
        namings = {way: found[way.item] for way in self._ways}
        # In "Birch has a projector", what looks like a value may name a column of yes and no.
        said = statement.text.within(statement.value.start, statement.value.end) if statement.value else []
        for way in (way for way in self._ways if way.item.is_flag and not namings[way].strength):
            naming = attributes.naming(way.item, said)
            namings[way] = naming if naming.words == set(said) else Naming()
        return namings

    def _all(self, assumed: str | None) -> list[Candidate]:
        return [
            self._weighed(column, column.way.forward and column.way.relation == assumed) for column in self._columns
        ]

    def _weighed(self, column: Column, is_assumed: bool) -> Candidate:
        statement, way, naming = self._statement, column.way, self._namings[column.way]
        values, is_possible = self._values(column, naming)
        old = self._old(column, values)
        fit = min((typed.fit for _, typed in values), default=0)
        left = statement.telling - naming.words
        share = 1 - len(left) / max(len(statement.telling), 1)
        is_way_round = naming.does_the_object == (statement.is_value_the_doer == way.forward)
        hints = self._hints(column)
        score = naming.strength * (1 + share) / 2 + fit + _OLD * bool(old) + _ASSUMED * is_assumed
        is_named = bool(naming.strength) and (share > 0 or not statement.telling)
        is_implied = fit >= SHAPED or is_assumed or bool(old) or self._is_implied_by_an_article(column)
        return Candidate(
            column=column,
            naming=naming,
            values=values,
            old=old,
            score=score + _WAY_ROUND * is_way_round + _HINT * sum(hints),
            is_possible=is_possible or bool(old and statement.mode == "remove"),
            is_meant=is_named or bool(old and statement.old) or (is_implied and not left),
            is_guess=not is_named and bool(left) and fit >= AKIN and way.forward and not statement.noun,
        )

    def _hints(self, column: Column) -> list[bool]:
        """What speaks a little for it, where the words name no relation."""
        statement, links = self._statement, self._attributes.links(column.way.item)
        seeming = statement.value and statement.value.reference and statement.value.reference.span.kind
        is_linked = links == {"is"} or not (links - {"is", "has"}).isdisjoint(statement.plain_words)
        return [column.way.forward, is_linked, bool(column.type), bool(seeming and fits(seeming, column.type))]

    def _is_implied_by_an_article(self, column: Column) -> bool:
        """ "It has a piano" adds to a list of plain things, and "she is a designer" gives a job."""
        if not (_has_an_article(self._statement) and column.way.forward and column.way.item.value_type == "name"):
            return False
        if _is_had(self._statement):
            return self._topic.type != "person" and column.has_several
        return "is" in self._attributes.links(column.way.item)

    def _values(self, column: Column, naming: Naming) -> tuple[tuple[tuple[Stretch, Typed], ...], bool]:
        """The statement's values as the column's, and whether all of them can be."""
        statement, said = self._statement, self._statement.value
        if not said or (column.way.item.is_flag and naming.words - set(statement.words)):
            return (), column.way.forward
        before = [word.text for word in statement.text.within(0, said.start)]
        if column.way.item.is_measure and before[-1:] == ["by"]:
            return (), False  # "up by 2" is no value
        items = statement.text.items(said) if said.end else [said]
        is_list = items[1:] and not column.way.item.is_measure and (column.has_several or not column.way.forward)
        if items[1:] and not is_list:
            is_list = all((typed := column.typed(item)) and typed.fit == HELD for item in items)
        found = [(item, column.typed(item)) for item in (items if is_list else [said])]
        return tuple((item, typed) for item, typed in found if typed), all(typed for _, typed in found)

    def _old(self, column: Column, values: tuple[tuple[Stretch, Typed], ...]) -> tuple[Entity, ...]:
        statement, way = self._statement, column.way
        if statement.mode == "remove" and statement.value and not way.item.is_flag:
            said = [item for item, _ in values] or [statement.value]
        elif not (said := [statement.old] if statement.old else []):
            return ()
        held = [
            way.end(fact) for fact in self._knowledge.follow([self._topic], way.relation, outgoing=way.forward).facts
        ]
        return tuple(one for item in said for one in among(item, held, column.typed(item)))

    def _names_a_further_relation(self, best: Candidate) -> bool:
        """As "Ann's office is on floor 3" does, which is not about Ann."""
        unused = (word.text for word in self._statement.words if word not in best.naming.words)
        left = {root for word in unused if not is_filler(word) for root in stems(word)}
        others = (item for item in self._attributes.relations if item.name != best.way.relation)
        names = ([stems(word.text) for word in split_words(item.words) if stems(word.text)] for item in others)
        return any(name and all(own & left for own in name) for name in names)


def _covers(naming: Naming, noun: str) -> bool:
    return set(fold(noun)) <= {word.text for word in naming.words}


def _has_an_article(statement: Statement) -> bool:
    before = statement.text.within(0, statement.value.start if statement.value else 0)
    return bool(before) and before[-1].text in ("a", "an")


def _is_had(statement: Statement) -> bool:
    """ "It has a projector" says nothing against what else it has."""
    return _has_an_article(statement) and any_among(statement.plain_words, frozenset({"have", "get"}))
