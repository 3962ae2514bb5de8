"""Examples from Spider's questions and conversations."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal as Choice
from typing import NamedTuple

from rapidfuzz import fuzz

from graphturn.core.english import stems
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold, squash
from graphturn.training.reading.examples import Example, for_later, places_of
from graphturn.training.reading.from_sql import Drafted, Drafting, Literal
from graphturn.training.reading.graphs import StudiedGraph
from graphturn.training.spider import records_in
from graphturn.training.sql.converting import Converter, parsed
from graphturn.training.sql.layout import Layout, UnconvertibleError
from graphturn.understand.reader import reading
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.meaning import kept_for_later
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import Reading, Said, Token, UnreadableError
from graphturn.understand.reader.values import number

Part = Choice["train", "tune", "test"]

MASKED = "<value>"
_TESTED, _TUNED = 20, 10
_TRUTHS = {
    "yes": "yes",
    "y": "yes",
    "true": "yes",
    "t": "yes",
    "1": "yes",
    "no": "no",
    "n": "no",
    "false": "no",
    "0": "no",
}


class Asked(NamedTuple):
    text: str
    sql: str  # in SParC a value is `MASKED`


def parts_of(names: Sequence[str]) -> dict[str, Part]:
    """Set aside by a digest of the name."""
    ordered = sorted(names, key=lambda name: zlib.crc32(name.encode()))
    return {
        name: "test" if place < _TESTED else "tune" if place < _TESTED + _TUNED else "train"
        for place, name in enumerate(ordered)
    }


def conversations(folder: Path) -> dict[str, dict[str, list[list[Asked]]]]:
    """By database and set. A single question is a conversation of one turn."""
    found: dict[str, dict[str, list[list[Asked]]]] = defaultdict(lambda: defaultdict(list))
    for name in ("questions", "synonyms"):
        for record in records_in(folder / f"{name}.jsonl.gz"):
            found[record["db_id"]][name].append([Asked(record["question"], record["query"])])
    for record in records_in(folder / "sparc.jsonl.gz"):
        turns = [Asked(_untokenized(turn["utterance"]), _unmasked(turn["sql"])) for turn in record["interaction"]]
        found[record["database_id"]]["sparc"].append(turns)
    for record in records_in(folder / "cosql.jsonl.gz"):
        pairs = zip(record["turns"], record["turns"][1:], strict=False)
        # An answer to the system's own question is left out, with that question.
        turns = [
            Asked(one["text"], other["query"])
            for one, other in pairs
            if one.get("type") == "INFORM_SQL" and other.get("query")
        ]
        found[record["db_id"]]["cosql"].append(turns)
    return found


def _untokenized(text: str) -> str:
    return re.sub(r" (?=[?.,!]|'s\b|n't\b)", "", re.sub(r"`` ?| ?''", '"', text))


def _unmasked(sql: str) -> str:
    sql = re.sub(r"([!<>]) =", r"\1=", sql.replace(" . ", "."))
    return re.sub(
        r"(?<=[=<>] )value\b|(?<=like )value\b|(?<=between )value\b|(?<=limit )value\b|(?<=value and )value\b",
        f"'{MASKED}'",
        sql,
    )


class Labeller:
    def __init__(self, graph: StudiedGraph, database: Path) -> None:
        self._graph, layout = graph, Layout(database, graph.engine.schema())
        ends = [
            (layout.table(table.link.subject.table).kind, table.link.relation)
            for table in layout.tables.values()
            if table.link
        ]
        links = frozenset(Item("relation", *pair) for pair in ends)
        self._drafting, self._drafts = Drafting(Converter(layout), graph.outline, links), dict[str, Drafted]()

    def examples(self, turns: Sequence[Asked]) -> Iterator[Example | str]:
        """Or why there is none. A conversation ends at the first turn that has none."""
        earlier: Reading = ()
        known: dict[Literal, list[Said]] = {}
        for text, sql in turns:
            heard = self._graph.heard(text)
            try:
                if sql not in self._drafts:
                    self._drafts[sql] = self._drafting(parsed(sql))
                words = _Words(heard, known, self._graph)
                own = words.reading(self._drafts[sql])
                reading.parsed(own)
            except (UnconvertibleError, UnreadableError, LookupError, ValueError) as error:  # SQL that is wrong
                yield str(error)
                return
            yield Example(self._graph.outline, heard, own, earlier)
            earlier, known = for_later(own), words.found


class _Words:
    """Finds the words for each value of a query."""

    def __init__(self, heard: Heard, known: dict[Literal, list[Said]], graph: StudiedGraph) -> None:
        self._heard, self._known, self._graph = heard, known, graph
        self.found: dict[Literal, list[Said]] = defaultdict(list)
        self._taken: set[int] = set()

    def reading(self, drafted: Drafted) -> Reading:
        tokens: list[Token] = []
        for one in drafted:
            if not isinstance(one, Literal):
                tokens.append(one)
            elif said := self._said(one):
                self._taken.update(range(said.start, said.end))
                self.found[one].append(kept_for_later(said))
                tokens.append(said)
            elif one.is_limit and one.value == MASKED and {"most", "least"} & set(tokens):
                tokens.pop()
            else:
                tokens[-1:] = self._otherwise(one, str(tokens[-1]))
        return self._with_whole_names(tokens)

    def _otherwise(self, literal: Literal, operator: str) -> list[Token]:
        """ "More than one" for `>= 2`, and "available" for a column of ones and noughts."""
        if (
            not isinstance(literal.value, str)
            and (other := {">=": (">", -1), ">": (">=", 1)}.get(operator))
            and (said := self._said(literal._replace(value=literal.value + other[1])))
        ):
            return [other[0], said]
        if operator == "=" and literal.of and str(literal.value).lower() in _TRUTHS:
            return ["=", _TRUTHS[str(literal.value).lower()]]
        raise UnconvertibleError("a value that is not said")

    def _spans(self, longest: int) -> list[Said]:
        count, heard = len(self._heard.words), self._heard
        spans = ((start, end) for start in range(count) for end in range(start + 1, min(start + longest, count) + 1))
        return [heard.said(start, end) for start, end in spans if self._taken.isdisjoint(range(start, end))]

    def _said(self, literal: Literal) -> Said | None:
        before = self._known.get(literal, [])[len(self.found.get(literal, ())) :]
        if literal.value == MASKED:
            return self._guessed(literal) or next(iter(before), None)
        text = str(literal.value).removesuffix(".0")
        exact = sorted(places_of(text, self._heard), key=lambda one: one.start in self._taken)
        return next(iter([*exact, *before]), None) or self._nearly(text)

    def _nearly(self, text: str) -> Said | None:
        words = self._heard.words
        if isinstance(amount := number(text), int | float):
            return next(
                (one for one in self._spans(3) if number(one.text) == amount and one.text.lower() not in ("a", "an")),
                None,
            )
        if re.match(r"\d{4}-\d\d-\d\d", text):
            times = self._graph.interpreter.values(self._heard).time
            return next((one for one in self._spans(4) if str(times(one.text)).startswith(text[:10])), None)
        letters = squash(fold(text))
        if len(letters) == 1:
            named = {root for item in self._graph.outline.items for word in item.words.split() for root in stems(word)}
            own = [
                one
                for one in self._spans(1)
                if one.start and one.text[0].lower() == letters and stems(words[one.start].text) - named
            ]
            own = [
                one
                for one in own
                if stems(words[one.start].text).isdisjoint(named) and words[one.start].text not in LEXICON.prepositions
            ]
            return own[0] if len(own) == 1 else None
        scored = [
            (fuzz.ratio(letters, squash(fold(one.text))), -len(one.text), one.start, one)
            for one in self._spans(len(text.split()) + 1)
        ]
        best = max(scored, key=lambda one: one[:3], default=None)
        return best[3] if best and best[0] >= 66 else None

    def _guessed(self, literal: Literal) -> Said | None:
        item, heard = literal.of, self._heard
        hits = [hit for hit in heard.hits if item and hit.how == "exact" and not hit.places.isdisjoint(item.ends)]
        hits = [hit for hit in hits if self._taken.isdisjoint(range(hit.start, hit.end))]
        if hits and item and not item.is_measure:
            return heard.said(*min(hits, key=lambda hit: (hit.start, -hit.end))[:2])
        if not item or item.is_measure:
            numbers = (
                one
                for one in self._spans(1)
                if one.text[-1].isdecimal() or one.text.lower() in LEXICON.number_words - {"one" * literal.is_limit}
            )
            return next(numbers, None)
        quoted = re.search(r"""["']([^"']+)["']""", heard.text)
        capitals = [
            one for one in self._spans(1) if one.start and one.text[0].isupper() and one.text not in ("I", "ID", "IDs")
        ]
        options = places_of(quoted[1], heard) if quoted else capitals if item.sort == "field" else []
        return next((one for one in options if one.start not in self._taken), None)

    def _with_whole_names(self, tokens: list[Token]) -> Reading:
        """A first and a last name that stand together name the row."""
        for index, (one, is_, first, joint, other, also, last) in enumerate(
            zip(*(tokens[skip:] for skip in range(7)), strict=False)
        ):
            is_pair = (
                isinstance(one, Item)
                and isinstance(other, Item)
                and one.sort == other.sort == "field"
                and one.owner == other.owner
            )
            if (
                is_pair
                and (is_, joint, also) == ("=", "and", "=")
                and isinstance(first, Said)
                and isinstance(last, Said)
            ):
                start, end = min(first.start, last.start), max(first.end, last.end)
                assert isinstance(one, Item)
                if any(hit[:2] == (start, end) and one.owner in hit.places for hit in self._heard.hits):
                    whole = self._heard.said(start, end)
                    self.found = defaultdict(
                        list, {key: own for key, own in self.found.items() if key.of not in (one, other)}
                    )
                    return self._with_whole_names(
                        [*tokens[:index], *self._graph.outline.named(one.owner), "=", whole, *tokens[index + 7 :]]
                    )
        return tuple(tokens)
