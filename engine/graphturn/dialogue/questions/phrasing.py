"""A reading in English, so that a reply shows how its question was taken."""

import re

from graphturn.core.english import article, dated, is_plural, plural, relation_words
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.voice import Voice
from graphturn.understand.reader import grammar
from graphturn.understand.reader.conditions import conjuncts, is_aggregate
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.paths import Paths
from graphturn.understand.reader.reading import (
    Call,
    Condition,
    Joined,
    Of,
    Operand,
    Reference,
    Said,
    Select,
    Test,
    Value,
)
from graphturn.understand.reader.rewriting import is_itself

_AMOUNTS = {"=": "", "!=": "other than", "<": "below", "<=": "at most", ">": "above", ">=": "at least"}
_TIMES = {"=": "in", "!=": "other than", "<": "before", "<=": "in or before", ">": "after", ">=": "in or after"}
_COUNTS = _AMOUNTS | {"=": "exactly", "<": "fewer than", ">": "more than"}
_TEXTS = {"contains": "contain", "starts": "start with", "ends": "end with"}
_AGGREGATES = {"sum": "total", "average": "average", "min": "lowest", "max": "highest"}
_CALCULATIONS = {"+": "plus", "-": "minus", "*": "times", "/": "divided by"}


def noun_of(item: Item, voice: Voice) -> str:
    if item.sort == "kind":
        return item.name
    if noun := voice.noun(item.name):
        return noun
    words = relation_words(item.name).words
    return f"{words} {'year' if item.value_type == 'year' else 'date'}" if _is_time(item) else f'"{words}"'


def _is_time(item: Item | None) -> bool:
    """A rent of 1200 looks like a year, too."""
    if item and item.value_type == "year":
        return "year" in item.words or bool(relation_words(item.name).verb or dated(item.name, to_the_day=False))
    return bool(item and item.value_type in ("date", "datetime"))


def _joined(parts: list[str], word: str = "and") -> str:
    return f"{', '.join(parts[:-1])} {word} {parts[-1]}" if parts[1:] else "".join(parts)


def _plural(noun: str) -> str:
    return noun if noun.endswith('"') or noun in LEXICON.collective_nouns else plural(noun)


def _spaced(*parts: str) -> str:
    return " ".join(filter(None, parts))


def _flagged(item: Item, noun: str, many: bool, is_so: bool) -> str:
    """For a column of yes and no."""
    words = item.words.removeprefix("is ")
    first, last = words.split()[0], words.split()[-1]
    is_state = words.endswith(("ed", "ing")) or "ADJ" in lemmas(last) or first in LEXICON.prepositions
    if item.words.startswith("is ") or is_state or ("ADJ" in lemmas(first) and LEXICON.prepositions & {*words.split()}):
        return _spaced("that", "are" if many else "is", "not" * (not is_so), words)
    if first in ("has", "have"):
        return f"{'with' if is_so else 'without'} {noun}"
    return _spaced("not" * (not is_so), f'marked "{words}"')


class Phrasing:
    def __init__(self, select: Select, outline: Outline, voice: Voice) -> None:
        self._select, self._outline, self._voice = select, outline, voice
        paths = Paths(outline, select)
        item, self._root = paths.root_item, paths.kind
        entry = voice.entry(item.name) if item and paths.root == item.starts else None
        self.kind = (item.name if item and item.sort == "kind" else paths.kind) or (entry and entry.subject) or "thing"
        naming = [one for one in conjuncts(select.where) if self._named_by(one)]
        self.named = list(dict.fromkeys(entity for one in naming for entity in self._named_by(one)))
        self.conditions = [one for one in conjuncts(select.where) if one not in naming]

    def is_thing(self, value: object) -> bool:
        """Whether it is what the rows are."""
        return is_itself(value) and isinstance(value, Reference) and (not value.item or value.item.name == self.kind)

    def _named_by(self, condition: Condition) -> list[Entity]:
        if isinstance(condition, Joined):
            each = [self._named_by(part) for part in condition.parts] if condition.operator == "or" else [[]]
            return [entity for own in each for entity in own] if all(each) else []
        said = condition.operands[0] if condition.operator == "=" and self.is_thing(condition.value) else None
        return list(said.entities) if isinstance(said, Said) else []

    def asked(self, *, is_one: bool = False) -> str:
        """A noun phrase for all of it, or a clause with "whether". `is_one` says that it has a single answer."""
        select = self._select
        if select.whether:
            subject = "there is one among " * (not self.named and not select.orders) + self._chosen()
            verb = "is one" if self.named or select.orders else ""
            test = self.clause(select.whether, is_plural=False)
            return _spaced("whether", subject, verb, test, "and no other" * select.only)
        keys = [*(one for one in select.columns if not is_aggregate(one)), *select.per]
        if any(isinstance(one, Call) and one.function == "all" for one in keys):
            return f"all about {self._chosen()}"
        if sums := [one for one in select.columns if is_aggregate(one)]:
            return self._summed(sums, keys)
        if select.set_ and not (keys[1:] or select.orders or self.named):
            return self._compared(keys[0], *select.set_, is_one=is_one)
        tested = [one for one in self.conditions if isinstance(one, Test) and is_aggregate(one.value)]
        if (tested or any(is_aggregate(value) for _, value in select.orders)) and not self.is_thing(keys[0]):
            return self._groups(tested)
        others = [self.value(one) for one in keys if not self.is_thing(one)]
        if len(others) < len(keys):
            theirs = f", with {'its' if self._is_one else 'their'} {_joined(others)}" if others else ""
            return self._chosen() + theirs
        return self._attributes(keys, others, is_one)

    def _compared(self, key: Value, operator: str, other: Condition, *, is_one: bool) -> str:
        """Values, by the things that they have and lack."""
        is_only = operator == "except" and isinstance(other, Test) and other._replace(operator="=") in self.conditions
        many = not (is_one and self.is_thing(key))
        things = self.things("", is_plural=many, conditions=len(self.conditions))
        if self.is_thing(key):
            rest = "no other" if is_only else self.clause(other, is_plural=many, is_denied=operator == "except")
            return _spaced("the", things, "and" * bool(self.conditions), rest)
        head = f"the {self.value(key) if is_one else _plural(self.value(key))} with"
        if is_only:
            return f"{head} only {things}"
        rest = _spaced("no" * (operator == "except"), plural(self.kind), self.clause(other, is_plural=True))
        return _spaced(head, f"{things} and" * bool(self.conditions), rest)

    def statement(self) -> str | None:
        """All but the answers, where a verb leads to them: "the ferries from Oban were built at"."""
        select = self._select
        if select.columns[1:] or select.orders or select.set_ or select.per or any(map(is_aggregate, select.columns)):
            return None
        is_counted = any(isinstance(one, Test) and is_aggregate(one.value) for one in self.conditions)
        verb = None if is_counted else self._verb(select.columns[0], is_plural=not self._is_one)
        return verb and f"{self._chosen()} {verb}"

    def _groups(self, tested: list[Test]) -> str:
        """Values, by what their things add up to."""
        select = self._select
        noun = _joined([*map(self.value, select.per or select.columns)])
        own = self._ranked(noun) if select.orders else f"the {_plural(noun)}"
        own = _spaced(own, " and ".join(self.clause(one, is_plural=True) for one in tested))
        own = f"the {_joined([*map(self.value, select.columns)])} of {own}" if select.per else own
        rest = [one for one in self.conditions if one not in tested]
        return f"{own}, among the {plural(self.kind)} {self._clauses(rest, is_plural=True)}" if rest else own

    def _attributes(self, values: list[Value], nouns: list[str], is_one: bool) -> str:
        select, (first, *others) = self._select, values
        (way, by), *_ = select.orders or [("", None)]
        if not others and first == by and way in ("most", "least") and not select.cut:
            return f"the {self.value(Call('max' if way == 'most' else 'min', (first,)))} of {self.things()}"
        if not others and isinstance(first, Call) and isinstance(left := first.arguments[0], Reference) and self.named:
            return f"the {self.value(left)} of {self._chosen()}{nouns[0].removeprefix(self.value(left))}"
        if not others and (verb := self._verb(first, is_plural=not self._is_one)):
            return f"what {self._chosen()} {verb}"
        nouns = nouns if is_one or self._is_one else [*map(_plural, nouns)]
        return f"the {'different ' * select.distinct}{_joined(nouns)} of {self._chosen()}"

    def best(self) -> tuple[str, str] | None:
        """What is ranked and who wins, where that reads better in two parts."""
        select = self._select
        is_best = select.orders and select.orders[0][0] in ("most", "least")
        if not (is_best and select.where and len(select.columns) == 1 and self.is_thing(select.columns[0])):
            return None
        return self.things(), self._ranked("one").replace(" ones with", " with")

    @property
    def _is_one(self) -> bool:
        select = self._select
        is_best = any(way in ("most", "least") for way, _ in select.orders)
        return (is_best and not (select.cut and select.cut[0] == "first")) or len(self.named) == 1

    def _summed(self, sums: list[Value], keys: list[Value]) -> str:
        is_count = len(sums) == 1 and isinstance(sums[0], Call) and sums[0].function == "count"
        if is_count and isinstance(sums[0], Call) and self.is_thing(sums[0].arguments[0]) and not self.named:
            whole = f"the number of {self.things('')}"
        elif (keys or (self.kind == "thing" and not self._select.orders)) and not self._select.where:
            whole = f"the {_joined([*map(self.value, sums)])}"
        else:
            whole = f"the {_joined([*map(self.value, sums)])} {'for' if is_count else 'of'} "
            whole += self.things() if keys else self._chosen()
        if not keys:
            return whole
        each = _joined([*map(self.value, keys)])
        return f"{whole} for {self._ranked(each)}" if self._select.orders else f"{whole} for each {each}"

    def things(self, determiner: str = "the", *, is_plural: bool = True, conditions: int | None = None) -> str:
        """With their conditions, or with the first so many."""
        clauses = self._clauses(self.conditions[:conditions], is_plural=is_plural)
        if self._select.set_ and conditions is None:
            word = "also for those" if self._select.set_[0] == "intersect" else "not for those"
            clauses = _spaced(clauses, "and" * bool(clauses), word, self.clause(self._select.set_[1], is_plural=True))
        is_other = "with the same" in clauses and "other than" not in clauses
        noun = _spaced(determiner, "other" * is_other, plural(self.kind) if is_plural else self.kind, clauses)
        if not self.named:
            return noun
        return f"{noun}, among {self._names(self.named)}" if clauses else self._names(self.named)

    def _clauses(self, conditions: list[Condition], *, is_plural: bool) -> str:
        return " and ".join(self.clause(one, is_plural=is_plural) for one in conditions).replace(
            " and other than", ", other than"
        )

    def _chosen(self) -> str:
        if not self._select.orders:
            return self.things()
        if self._select.orders[0][0] in ("up", "down"):
            cut = self._select.cut
            whole = f"{self.things()}, {self._sorted()}"
            return f"the {'first ' * (cut[0] == 'first')}{cut[1].text} of {whole}" if cut else whole
        return self._ranked(self.kind) + (
            f" among {self.things() if self.named else self._those()}" if self._select.where else ""
        )

    def _those(self) -> str:
        return f"those {self._clauses(self.conditions, is_plural=True)}"

    def _sorted(self) -> str:
        orders = (
            ("by name" if self.is_thing(value) else f"by {self.value(value)}")
            + ", from the top" * (way in ("down", "most"))
            for way, value in self._select.orders
        )
        return ", then ".join(orders)

    def _ranked(self, noun: str) -> str:
        (way, value), cut = self._select.orders[0], self._select.cut
        if way in ("up", "down"):
            return f"each {noun}, {self._sorted()}"
        if isinstance(value, Call) and value.function == "count":
            ends, by = ("fewest", "most"), self.value(value).removeprefix("number of ")
        else:
            is_time = isinstance(value, Reference) and _is_time(value.item)
            ends, by = ("earliest", "latest") if is_time else ("lowest", "highest"), self.value(value)
        head = f"{cut[1].text} {plural(noun)}" if cut and cut[0] == "first" else noun
        return _spaced("the", head, "with the", cut[1].text if cut and cut[0] == "nth" else "", ends[way == "most"], by)

    def value(self, value: Value) -> str:
        """Without an article."""
        if isinstance(value, Reference):
            return self._reference(value)
        first, *others = value.arguments
        inner = self.value(first) if isinstance(first, Reference | Call) else self._operand(first)
        if value.function == "count":
            counted = f"values of {inner}" if inner[0] == inner[-1] == '"' else _plural(inner)
            return f"number of {'different ' * value.distinct}{counted}"
        if value.function in grammar.CALCULATIONS:
            other = self.value(others[0]) if isinstance(others[0], Reference | Call) else self._operand(others[0])
            return f"{inner} {_CALCULATIONS[value.function]} {other}"
        if value.function in grammar.DATE_PARTS:
            return f"{value.function} of the {inner}"
        if isinstance(first, Reference) and _is_time(first.item) and value.function in ("min", "max"):
            return f"{'earliest' if value.function == 'min' else 'latest'} {inner}"
        word = _AGGREGATES.get(value.function, "")
        if word and isinstance(first, Reference) and inner.count("'s ") == 1:
            inner = inner.replace("'s ", " ")  # "the total order's amount" would be of one order
        return _spaced("sum of the" if word == "total" == inner.split()[0] else word, inner)

    def _reference(self, reference: Reference) -> str:
        item, voice = reference.item, self._voice
        owners = [self._holder(step) if backward else noun_of(step, voice) for step, backward in reference.steps]
        if not item:
            return "'s ".join(owners) or self.kind
        noun = "former " * reference.is_former + noun_of(item, voice)
        is_of_another = item.owner and item.owner != self._root and item.sort in ("relation", "field")
        if is_of_another and not owners and not noun.startswith(item.owner):
            owners = [item.owner]
        return "'s ".join([*owners, noun])

    def _holder(self, relation: Item) -> str:
        """What a relation leads back to."""
        entry = self._voice.entry(relation.name)
        kind = relation.owner or (entry and entry.subject)
        is_plain = kind and sum(one.ends == relation.ends for one in self._outline.items if one.owner == kind) == 1
        is_other = kind not in relation.ends
        return (
            kind if kind and is_plain and is_other else f"{kind or 'thing'} with it as {noun_of(relation, self._voice)}"
        )

    def _verb(self, value: Value, *, is_plural: bool, of_any: bool = False) -> str | None:
        """For a relation of the things' own that has no noun."""
        item = value.item if isinstance(value, Reference) and not (value.steps or value.is_former) else None
        if (
            not item
            or item.sort != "relation"
            or self._voice.noun(item.name)
            or not (of_any or item.owner in ("", self._root))
        ):
            return None
        verb = (dated(item.name, to_the_day=False) if _is_time(item) else None) or relation_words(item.name).verb
        return self._voice.say("plural_verb", verb) if verb and is_plural else verb

    def clause(self, condition: Condition, *, is_plural: bool, is_denied: bool = False) -> str:
        """What follows the noun for the things."""
        if isinstance(condition, Test):
            return self._test(condition, is_plural, is_denied)
        if condition.operator == "not":
            return self.clause(condition.parts[0], is_plural=is_plural, is_denied=not is_denied)
        word = condition.operator if not is_denied else "or" if condition.operator == "and" else "and"
        return f" {word} ".join(self.clause(part, is_plural=is_plural, is_denied=is_denied) for part in condition.parts)

    def _test(self, test: Test, many: bool, is_denied: bool) -> str:
        value, operator = test.value, test.operator
        if isinstance(value, Reference) and value.steps and not value.steps[0][1]:
            step = value.steps[0][0]
            if leads := self._verb(Reference((), step), is_plural=many, of_any=True):
                further = self._test(test._replace(value=value._replace(steps=value.steps[1:])), False, is_denied)
                return f"that {leads} one {further}"
        noun, operands = self.value(value), [*map(self._operand, test.operands)]
        item = value.item if isinstance(value, Reference) else None
        if operator == "has" and item and item.is_flag and not test.operands:
            return _flagged(item, noun, many, not is_denied)
        if operator == "has" and not _is_time(item) and (verb := self._verb(value, is_plural=many)):
            return f"that {verb} {'nothing' if is_denied else 'something'}"
        if operator == "has":
            return f"with no {noun}" if is_denied else _spaced("with", "" if is_plural(noun) else article(noun), noun)
        if item and test.operands[0] in ("yes", "no"):
            return _flagged(item, noun, many, ((test.operands[0] == "yes") == (operator == "=")) != is_denied)
        if operator in _TEXTS:
            holds, _, rest = _TEXTS[operator].partition(" ")
            noun = "name" if self.is_thing(value) else noun
            return _spaced("whose", noun, f"does not {holds}" if is_denied else f"{holds}s", rest, f'"{operands[0]}"')
        if isinstance(value, Call) and value.function == "count" and operator != "between":
            counted = self._operand(value.arguments[0]).removeprefix("the ") if operands[0] in ("1", "one") else noun
            return f"with{'out' * is_denied} {_COUNTS[operator]} {operands[0]} {counted.removeprefix('number of ')}"
        return self._comparison(test, many, is_denied)

    def _comparison(self, test: Test, many: bool, is_denied: bool) -> str:
        value, operator, no = test.value, test.operator, "not " * is_denied
        noun, operands = self.value(value), [*map(self._operand, test.operands)]
        item = value.item if isinstance(value, Reference) else None
        phrases = _TIMES if _is_time(item) else _AMOUNTS
        how = f"between {_joined(operands)}" if operator == "between" else _spaced(phrases[operator], operands[0])
        how = re.sub(r"^in (?=today|tomorrow|yesterday|last |this |next )", "", how)
        same = test.operands[0]
        if (
            operator == "="
            and isinstance(same, Of)
            and same.item == item
            and isinstance(same.owner, Said)
            and not is_denied
        ):
            return f"with the same {noun} as {self._operand(same.owner)}"
        if self.is_thing(value):
            return (
                f"other than {operands[0]}"
                if is_denied and operator == "="
                else f"that {'are' if many else 'is'} {no}{how}"
            )
        is_beyond = isinstance(value, Reference) and value.steps and not is_denied and not _is_time(item)
        if is_beyond and (verb := self._verb(Reference((), item), is_plural=False, of_any=True)):
            return _spaced("whose", noun.rpartition("'s ")[0], verb, how)
        if verb := self._verb(value, is_plural=many):
            verb = re.sub(" (in|on)$", "", verb) if _is_time(item) else verb
            first, _, rest = verb.partition(" ")
            if not is_denied or first in ("is", "are", "was", "were"):
                return _spaced("that", first, no.strip(), rest, how)
            return f"that {'do' if many else 'does'} not {self._voice.say('plural_verb', verb)} {how}"
        if operator == "=" and (is_plural(noun) or noun in LEXICON.collective_nouns) and not (item and item.is_measure):
            verbs = ("include", "do not include") if is_plural(noun) else ("includes", "does not include")
            return f"whose {noun} {verbs[is_denied]} {how}"
        how = how.removeprefix("in ") if item and item.value_type == "year" and how[3:].isdecimal() else how
        return f"whose {noun} {'are' if is_plural(noun) else 'is'} {no}{how}"

    def _operand(self, operand: Operand) -> str:
        match operand:
            case Said():
                return self._names(list(operand.entities), "or") or operand.text
            case Of(item, owner):
                noun = noun_of(item, self._voice)
                if noun.startswith('"') and (verb := relation_words(item.name).verb):
                    return f"what {self._operand(owner)} {verb}"
                return f"the {noun} of {self._operand(owner)}"
            case Select():
                return Phrasing(operand, self._outline, self._voice).asked()
            case str():
                return "among those" if operand == "those" else operand
        return f"the {self.value(operand)}"

    def _names(self, entities: list[Entity], word: str = "and") -> str:
        names = {entity.name.casefold(): self._voice.say("name", entity) for entity in reversed(entities)}
        return self._voice.say("listed", [*reversed(names.values())], word) if names else ""
