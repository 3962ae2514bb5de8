"""Words the result of a reading."""

import re
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.results import Entity, Fact, Table
from graphturn.core.values import measure_of
from graphturn.core.voice import shown_count
from graphturn.dialogue.questions import overview
from graphturn.dialogue.questions.grounds import Hop, direct_hops, evidence, outward, relation_of
from graphturn.dialogue.questions.phrasing import Phrasing
from graphturn.dialogue.replies import Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Asked
from graphturn.understand.reader.conditions import conjuncts, is_aggregate
from graphturn.understand.reader.meaning import Interpreter, Meaning, kept
from graphturn.understand.reader.paths import references
from graphturn.understand.reader.reading import Call, Joined, Of, Reference, Said, Select, Test, UnreadableError, parsed
from graphturn.understand.reader.rewriting import is_overview, things_named, with_stored_counts

Row = tuple[Entity | None, ...]

_SHORT_CHAIN, MOST_CELLS = 3, 5
_LONG_FRACTION = re.compile(r"\d+\.\d{3,}")


class Telling:
    def __init__(
        self, scene: Scene, interpreter: Interpreter, meaning: Meaning, table: Table, select: Select | None = None
    ) -> None:
        self._scene, self._interpreter, self._meaning, self._table = scene, interpreter, meaning, table
        if not meaning.query.order and len(table.rows) > 1:  # what the question itself names is the least news
            named = {entity for one in meaning.reading if isinstance(one, Said) for entity in one.entities}
            self._table = replace(table, rows=tuple(sorted(table.rows, key=lambda row: row[0] in named)))
        read = select or parsed(meaning.reading)
        assert isinstance(read, Select)
        read = with_stored_counts(read)
        self._select, self._phrasing = read, Phrasing(read, interpreter.outline, scene.services.voice)
        saids = (one for one in meaning.reading if isinstance(one, Said))
        self._topics = list(dict.fromkeys(entity for one in saids for entity in one.entities if not entity.datatype))

    def reply(self, doubt: float = 0) -> Proposal:
        reply, shown = self._reply(), 0
        if reply.listing and not is_overview(self._select):
            shown = shown_count(len(self._items))
        asked = Asked(kept(self._meaning.reading), self._meaning.query, shown, doubt=doubt)
        has_table = reply.outcome == "answered" and not self._select.whether
        table = reply.table or self._table if has_table else None
        text = " ".join([reply.text, *self._table.notes])
        return replace(
            reply, text=text, topics=reply.topics or self._topics, asked=asked, table=table, query=asked.query
        )

    def _reply(self) -> Proposal:
        select, named = self._select, self._phrasing.named
        if select.whether:
            return self._yes_or_no()
        if is_overview(select) and named:
            is_of_several = len(things_named(select)) > 1
            return overview.in_common(self._scene, named) if is_of_several else overview.describe(self._scene, named)
        if not any(any(row[: self._meaning.asked]) for row in self._table.rows):
            return self._empty()
        self._table = self._as_stored(self._table)
        answers = list(dict.fromkeys(row[0] for row in self._table.rows if row[0]))
        text, facts = self._as_facts(answers) or self._as_rows()
        firsts = list(dict.fromkeys(row[0] for row in self._items if row[0]))
        listing = listing_of(firsts) if self._items[1:] else None
        return Proposal(text, facts=facts, answers=answers, listing=listing)

    def _as_stored(self, table: Table) -> Table:
        """A query gives "€4" for "4 EUR". What was only looked up keeps its spelling."""
        hops = [hop for hop in direct_hops(self._select) if hop.outgoing]
        if not hops:
            return table
        values = ([fact.object for fact in hop.facts(self._scene.knowledge)] for hop in hops)
        stored = [{key: one for one in own for key in (_amount(one), one.name)} for own in values]
        rows = (
            tuple(
                cell and stored[index].get(_amount(cell), cell) if index < len(hops) else cell
                for index, cell in enumerate(row)
            )
            for row in table.rows
        )
        return replace(table, rows=tuple(rows))

    @cached_property
    def _order(self) -> list[int]:
        """The columns that are said. A number alone says little, so what it is of comes first."""
        columns, asked, rows = self._meaning.query.columns, self._meaning.asked, self._table.rows
        order = list(range(len(columns)))
        keys = [index for index in order[:asked] if not tree.has_aggregate(columns[index])]
        if tree.ITSELF in columns[asked:] or (keys and len(keys) < asked):
            owner = columns.index(tree.ITSELF) if tree.ITSELF in columns[asked:] else keys[0]
            is_value = asked > 1 or any(row[0] and row[0].datatype for row in rows[:5])
            order.remove(owner)
            is_shown = self._select.orders or owner < asked
            order = [owner, *order] if is_value and rows[1:] else [*order, owner] if is_shown else order
        return order[:MOST_CELLS]

    @cached_property
    def _items(self) -> list[Row]:
        rows = (row for row in self._table.rows if any(row[: self._meaning.asked]))
        return list(dict.fromkeys(tuple(row[index] for index in self._order) for row in rows))

    def _said(self, rows: Sequence[Row]) -> list[str]:
        return [self._scene.say("row", [*map(self._cell, row, self._order)]) for row in rows]

    def _cell(self, entity: Entity | None, index: int) -> str:
        return cell_words(self._scene, entity, self._meaning.query.columns[index], self._table.columns[index])

    def _as_facts(self, answers: list[Entity]) -> tuple[str, list[Fact]] | None:
        """A few facts show a plain reading better than any description of it."""
        scene, select = self._scene, self._select
        if hops := direct_hops(select):
            found = [hop.facts(scene.knowledge) for hop in hops]
            ends = {fact.object if hops[0].outgoing else fact.subject: fact for fact in found[0]}
            lacking = [index for index, own in enumerate(found) if not own]
            if ends.keys() >= set(answers) and not any(row[index] for row in self._table.rows for index in lacking):
                facts = [fact for own in found for fact in own] if hops[0].outgoing else [ends[one] for one in answers]
                unknown = [
                    scene.say("unknown", entity, scene.services.voice.noun(hop.relation, entity), ())
                    for hop, own in zip(hops, found, strict=True)
                    for entity in hop.entities
                    if hop.outgoing and all(fact.subject.name.casefold() != entity.name.casefold() for fact in own)
                ]
                return " ".join([scene.state_facts(facts, hops[0].entities[0]), *unknown]), facts
        plain = all(relation_of(one) or self._phrasing.is_thing(one) for one in select.columns)
        if select.orders or select.per or select.set_ or not plain or self._table.rows[1:]:
            return None
        if not select.where or not all(map(_is_plain, conjuncts(select.where))) or not self._topics:
            return None
        facts = list(outward(self._evidence, self._topics))
        ends_met = {end for fact in facts for end in (fact.subject, fact.object)}
        if len(facts) > _SHORT_CHAIN or not ends_met.issuperset((self._topics[0], *self._items[0])):
            return None
        return scene.say("chosen", answers, scene.state_facts(facts)), facts

    @cached_property
    def _evidence(self) -> list[Fact]:
        return evidence(self._scene.knowledge, self._meaning.query, shown_count(len(self._table.rows)))

    def _as_rows(self) -> tuple[str, list[Fact]]:
        scene, select, phrasing, items = self._scene, self._select, self._phrasing, self._items
        (first, *others), total = select.columns, len(items) + self._table.total - len(self._table.rows)
        said = self._said(items[: shown_count(total)])
        is_count = isinstance(first, Call) and first.function == "count" and phrasing.is_thing(first.arguments[0])
        if is_count and not (others or select.per or select.orders or phrasing.named or items[1:]):
            things = phrasing.things("", is_plural=said != ["1"])
            text = self._cause() if said == ["0"] else scene.say("counted", said[0], things)
        elif phrasing.is_thing(first) and not (others or select.orders or select.set_ or phrasing.named):
            text = scene.say("things", total, phrasing.things("", is_plural=total != 1), said)
        elif len(self._order) == 1 and (statement := phrasing.statement()):
            text = scene.say("stated", statement, said, total)
        elif best := phrasing.best():
            text = scene.say("best", *best, said, total)
        else:
            is_one = total == 1 and self._meaning.asked == 1
            if (
                total == 1
                and self._meaning.asked == len(self._order) > 1
                and not any(map(phrasing.is_thing, select.columns))
            ):
                said, total = [*map(self._cell, items[0], self._order)], len(self._order)
            is_list = items[1:] and (any(map(is_aggregate, select.columns)) or self._meaning.query.ties)
            text = scene.say("rows", phrasing.asked(is_one=is_one), said, total, bool(is_list))
        return text, self._evidence

    def more(self, shown: int) -> Proposal:
        """The rows after those that have been said."""
        rest = self._items[shown:]
        page, cut = rest[: shown_count(len(rest))], self._table.total - len(self._table.rows)
        if not page:
            return Proposal(self._scene.say("more_than_listed" if cut else "nothing_else"), "unknown")
        answers = list(dict.fromkeys(row[0] for row in page if row[0]))
        hops = direct_hops(self._select)
        facts = [
            fact
            for hop in hops
            for fact in hop.facts(self._scene.knowledge)
            if {fact.subject, fact.object} & {*answers}
        ]
        asked = Asked(kept(self._meaning.reading), self._meaning.query, shown + len(page))
        listing = replace(listing_of([row[0] for row in self._items if row[0]], shown=asked.shown), page=shown)
        listing = listing if asked.shown <= len(listing.entities) else listing_of(answers)
        text = self._scene.say("more", self._said(page), len(rest) - len(page) + cut)
        return Proposal(
            text,
            facts=facts,
            answers=answers,
            listing=listing,
            asked=asked,
            table=self._table,
            query=asked.query,
        )

    def _empty(self) -> Proposal:
        scene, phrasing, column = self._scene, self._phrasing, self._select.columns[0]
        if phrasing.named and not phrasing.conditions and not phrasing.is_thing(column) and not self._select.orders:
            return overview.unknown(scene, phrasing.named[0], relation_of(column), phrasing.value(column))
        if self._count(len(phrasing.conditions)):
            return Proposal(scene.say("no_values", phrasing.asked()), "unknown")
        return Proposal(self._cause(), "unknown")

    def _cause(self) -> str:
        """Names the first condition that leaves nothing."""
        phrasing, before = self._phrasing, 0
        for index, condition in enumerate(phrasing.conditions):
            if count := self._count(index + 1) if phrasing.conditions[index + 1 :] else 0:
                before = count
            elif before:
                things = phrasing.things("", is_plural=before != 1, conditions=index)
                return self._scene.say("emptied", before, things, phrasing.clause(condition, is_plural=True))
            else:
                return self._scene.say("none_are", phrasing.things("", conditions=index + 1))
        return self._scene.say("none_are", phrasing.things(""))

    def _count(self, conditions: int) -> int:
        """Of the things that meet the first so many."""
        phrasing = self._phrasing
        tests = tuple(one for one in conjuncts(self._select.where) if one not in phrasing.conditions[conditions:])
        with suppress(UnreadableError, QueryError):
            select = Select((self._thing,), where=Joined("and", tests) if tests else None)
            return self._interpreter.run(self._interpreter.of_select(select).query).total
        return 0

    @property
    def _thing(self) -> Reference:
        kinds = [one for one in self._interpreter.outline.named(self._phrasing.kind) if one.sort == "kind"]
        return Reference((), kinds[0] if kinds and not self._phrasing.named else None)

    def _yes_or_no(self) -> Proposal:
        """It goes on to say what is so."""
        scene, select, (verdict,) = self._scene, self._select, self._table.rows[0]
        assert verdict and select.whether
        is_so, tests = verdict.name == "yes", _tests(select.whether)
        if select.orders or not self._phrasing.named:
            where = select.where if select.orders else Joined("and", (*conjuncts(select.where), select.whether))
            told = self._told(replace(select, columns=(self._thing,), whether=None, only=False, where=where))
            text, facts = (told.text, list(told.facts)) if told else ("", [])
        else:
            facts = self._tested(tests)
            named = {
                entity for one in tests for said in one.operands if isinstance(said, Said) for entity in said.entities
            }
            if is_so and not select.only:
                facts = [fact for fact in facts if fact.object in named] + [
                    fact
                    for fact in facts
                    if all(one.relation != fact.relation or one.object not in named for one in facts)
                ]
            if not (facts or is_so) and tests[0].operator != "has" and relation_of(tests[0].value):
                return overview.unknown(
                    scene, self._phrasing.named[0], relation_of(tests[0].value), self._phrasing.value(tests[0].value)
                )
            text = scene.state_facts(facts) if facts else self._without_facts(tests)
        # A graph is seldom complete, so only a value that it holds can refute.
        is_open = not select.only and not select.orders and self._phrasing.named and all(map(_is_plain, tests))
        macro = (
            "affirmed"
            if is_so
            else "not_known_to_hold"
            if is_open and not any(fact.object.datatype for fact in facts)
            else "denied"
        )
        return Proposal(scene.say(macro, text), facts=facts, answers=[verdict])

    def _without_facts(self, tests: list[Test]) -> str:
        told = self._told(Select(tuple(one.value for one in tests[:1]), where=self._select.where))
        return told.text if told else ""

    def _tested(self, tests: list[Test]) -> list[Fact]:
        """What the named things have of each attribute that is tested, and what they are compared with."""
        knowledge, facts = self._scene.knowledge, list[Fact]()
        for test in tests[:_SHORT_CHAIN]:
            others = [one.owner for one in test.operands if isinstance(one, Of) and isinstance(one.owner, Said)]
            subjects = (*self._phrasing.named, *(entity for one in others for entity in one.entities))
            if (relation := relation_of(test.value)) and (own := Hop(subjects, relation, True).facts(knowledge)):
                facts += own
            elif not is_aggregate(test.value):
                with suppress(UnreadableError):
                    select = Select((self._thing, *references(test.value)), where=self._select.where)
                    facts += evidence(knowledge, self._interpreter.of_select(select).query, _SHORT_CHAIN)
        return [fact for fact in outward(list(dict.fromkeys(facts)), self._phrasing.named) if fact.sources]

    def _told(self, select: Select) -> Proposal | None:
        with suppress(UnreadableError, QueryError):
            meaning = self._interpreter.of_select(select)._replace(reading=self._meaning.reading)
            return Telling(
                self._scene, self._interpreter, meaning, self._interpreter.run(meaning.query), select
            )._reply()
        return None


def cell_words(scene: Scene, entity: Entity | None, column: tree.Expression, heading: str) -> str:
    """The table has the exact number."""
    if not entity:
        return scene.say("no_value", heading)
    if isinstance(column, tree.DatePart) and column.part in ("month", "weekday"):
        return scene.say(column.part, entity.value)
    name = scene.services.voice.render("{{ entity }}", entity=entity)
    return name if isinstance(column, tree.Path) else _LONG_FRACTION.sub(_rounded, name)


def _tests(condition: Test | Joined) -> list[Test]:
    return [condition] if isinstance(condition, Test) else [one for part in condition.parts for one in _tests(part)]


def _is_plain(condition: Test | Joined) -> bool:
    """Whether it says only that something is a named entity, or has it."""
    if isinstance(condition, Joined):
        return condition.operator != "not" and all(map(_is_plain, condition.parts))
    operand = condition.operands[0] if condition.operator == "=" else None
    while isinstance(operand, Of):
        operand = operand.owner
    return isinstance(operand, Said) and bool(operand.entities)


def _amount(entity: Entity) -> object:
    return measure_of(entity.name, entity.datatype) or (entity.name if entity.datatype else entity)


def _rounded(number: re.Match[str]) -> str:
    value = float(number[0])
    return f"{value:.2f}" if value >= 1 else f"{value:.3g}"
