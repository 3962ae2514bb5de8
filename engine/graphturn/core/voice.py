"""Renders the packs' templates, in Jinja's sandbox. Names and users' text are only ever values."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from functools import cache, lru_cache, partial
from pathlib import Path
from typing import Any

from jinja2 import StrictUndefined, Template, TemplateError
from jinja2.runtime import Macro
from jinja2.sandbox import ImmutableSandboxedEnvironment

from graphturn.core.english import (
    article,
    as_said,
    dated,
    is_plural,
    plain_name,
    plural,
    preposition,
    relation_words,
    singular,
)
from graphturn.core.errors import GraphturnError
from graphturn.core.packs import SHIPPED_PACKS, Formula, Pack, RelationEntry, read_pack, shipped_pack
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import value_kind

MOST_NAMED = 8
_LONGEST_VALUE = 400  # characters
_YES_OR_NO = ("0", "1", "yes", "no", "true", "false")
_SENTENCE_END = re.compile(r"[.!?](?= )")
# A template's full stop after a value is held back until the value is known, which may end in one: "Jr.", "Airplane!".
_STOP_AFTER_VALUE, _HELD_STOP = re.compile(r"(?<=[}%]})\.(?=\s|$|{[{%#])"), "\uffff"
_MACRO = re.compile(r"{% macro (\w+).*?{% endmacro %}", re.DOTALL)
_NEEDLESS_STOP = re.compile(f"(?<=[.!?…]){_HELD_STOP}")


def shown_count(total: int) -> int:
    """How many items of a list a reply names. "And one more" would be longer than naming it."""
    return total if total <= MOST_NAMED else MOST_NAMED - 2


def _has_comma(item: object) -> bool:
    return ", " in (as_said(item.name) if isinstance(item, Entity) else str(item))


def _cut_short(value: str) -> str:
    """A reply gives the first sentences of a long value, and its facts hold the whole."""
    if len(value) <= _LONGEST_VALUE:
        return value
    opening = value[:_LONGEST_VALUE]
    ends = [stop.end() for stop in _SENTENCE_END.finditer(opening) if stop.end() > _LONGEST_VALUE // 3]
    return f"{opening[: ends[-1]] if ends else opening.rsplit(' ', 1)[0]} …"


def _finished(text: str) -> str:
    return " ".join(_NEEDLESS_STOP.sub("", text).replace(_HELD_STOP, ".").split())


class Voice:
    def __init__(self, packs: Iterable[str | Path] = ()) -> None:
        self._jinja = ImmutableSandboxedEnvironment(undefined=StrictUndefined, finalize=self._finalize)
        self._jinja.globals |= {"say": self.say, "state": self.state, "shown_count": shown_count}
        self._jinja.filters |= {"plural": plural, "upfirst": lambda text: text[:1].upper() + text[1:]}
        self._jinja.filters |= {"is_plural": is_plural, "preposition": preposition, "article": article}
        self._jinja.filters |= {"as_said": as_said, "singular": singular}
        self._jinja.tests["with_comma"] = _has_comma
        for name in ("listed", "day", "clock", "duration", "possessive"):
            self._jinja.filters[name] = self._macro_filter(name)
        self.template: Callable[[str], Template] = lru_cache(maxsize=1000)(self._compile)
        self._macros: dict[str, Macro] = {}
        self._shipped_macros: dict[str, str] = {}  # Jinja text
        self._relations: dict[str, list[RelationEntry]] = defaultdict(list)
        self.terms: dict[str, Formula] = {}
        for name in SHIPPED_PACKS:
            self._add_shipped(shipped_pack(name))
        for folder in packs:
            if folder not in SHIPPED_PACKS:
                self._add_checked(read_pack(Path(folder)))
        self._places = {name: place for place, name in enumerate(self._relations)}

    def _add_shipped(self, pack: Pack) -> None:
        """Each macro and template is compiled when it is first said, since all together take a third of a second."""
        for jinja_text in pack.macros.values():
            self._shipped_macros |= {macro[1]: macro[0] for macro in _MACRO.finditer(jinja_text)}
        self._add_relations(pack)

    def _add_checked(self, pack: Pack) -> None:
        for file, jinja_text in pack.macros.items():
            self._guarded(file, partial(self._define, jinja_text))
        for entry in pack.relations:
            for jinja_text in filter(None, (entry.forward, entry.backward)):
                self.template(jinja_text)
        self.terms |= pack.terms
        self._add_relations(pack)

    def _add_relations(self, pack: Pack) -> None:
        for entry in pack.relations:
            for name in entry.names:
                self._relations[plain_name(name)].insert(0, entry)

    def _define(self, jinja_text: str) -> None:
        module = self._parse(jinja_text).module
        self._macros |= {name: value for name, value in vars(module).items() if isinstance(value, Macro)}

    def _macro(self, name: str) -> Macro:
        if name not in self._macros:
            self._define(self._shipped_macros[name])
        return self._macros[name]

    def say(self, macro: str, /, *arguments: Any, **values: Any) -> str:
        """The text of one of the packs' macros."""
        return _finished(self._guarded(macro, lambda: self._macro(macro)(*arguments, **values)))

    def render(self, jinja_text: str, /, **values: Any) -> str:
        return _finished(self._guarded(jinja_text, lambda: self.template(jinja_text).render(values)))

    def entries(self, relation: str) -> Sequence[RelationEntry]:
        """For any type of subject."""
        return self._relations.get(plain_name(relation), ())

    def precedence(self, relation: str) -> int:
        """The relation's place in the packs. One that they lack comes last."""
        return self._places.get(plain_name(relation), len(self._places))

    def entry(self, relation: str, subject: Entity | None = None) -> RelationEntry | None:
        entries = self.entries(relation)
        return next((one for one in entries if not one.only_for or (subject and subject.type in one.only_for)), None)

    def aliases(self, relation: str) -> list[str]:
        return [alias for entry in self.entries(relation) for alias in entry.aliases]

    def label(self, relation: str, subject: Entity | None = None) -> str:
        """A relation in a word or two: "director", "home port"."""
        return self.noun(relation, subject) or relation_words(relation).words

    def noun(self, relation: str, subject: Entity | None = None) -> str | None:
        entry = self.entry(relation, subject)
        return entry.noun if entry and entry.noun else relation_words(relation).noun

    def state(self, facts: Sequence[Fact], about: Entity | None = None) -> str:
        """Sentences for facts. Those that share a relation and a subject, or the object `about`, share a sentence."""
        groups: dict[tuple[bool, Entity, str, RelationEntry | None], list[Entity]] = defaultdict(list)
        for fact in facts:
            backward = fact.object == about != fact.subject
            one, other = (fact.object, fact.subject) if backward else (fact.subject, fact.object)
            groups[backward, one, fact.relation, self.entry(fact.relation, fact.subject)].append(other)
        return " ".join(self._sentence(*key[:3], others) for key, others in groups.items())

    def _sentence(self, backward: bool, one: Entity, relation: str, others: list[Entity]) -> str:
        entry = self.entry(relation, others[0] if backward else one)
        values = {"object": one, "subjects": others} if backward else {"subject": one, "objects": others}
        if jinja_text := entry and (entry.backward if backward else entry.forward):
            return self.render(jinja_text, **values)
        noun, verb = self.noun(relation, others[0] if backward else one), relation_words(relation).verb
        kinds = {value_kind(value) for value in ([one] if backward else others)}
        if kinds <= {"year", "date"} and (when := dated(relation, to_the_day=kinds == {"date"})):
            noun, verb = None, when
        elif (
            verb
            and verb.endswith("ed")
            and " " not in verb
            and (one if backward else others[0]).name.lower() in _YES_OR_NO
        ):
            noun = f"{verb} status"
        return self.say("fact_backward" if backward else "fact_forward", noun=noun, verb=verb, **values)

    def _finalize(self, value: Any) -> Any:
        return _cut_short(self.say("name", value)) if isinstance(value, Entity) else value

    def _macro_filter(self, name: str) -> Callable[..., str]:
        return lambda *arguments, **values: self.say(name, *arguments, **values)

    def _parse(self, jinja_text: str) -> Template:
        return self._jinja.from_string(_STOP_AFTER_VALUE.sub(_HELD_STOP, jinja_text))

    def _compile(self, jinja_text: str) -> Template:
        template: Template = self._guarded(jinja_text, lambda: self._parse(jinja_text))
        return template

    @staticmethod
    def _guarded(place: str, render: Callable[[], Any]) -> Any:
        try:
            return render()
        except (TemplateError, TypeError) as error:
            raise GraphturnError(
                f"The template {place!r:.200} failed: {error}. Mend it in its pack or skill."
            ) from error


@cache
def shipped_voice() -> Voice:
    return Voice()
