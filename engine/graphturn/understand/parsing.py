"""Takes a question apart: its topic, the words that name the path, and what filters or ranks the answers."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import pairwise

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON, Measure
from graphturn.core.text import POSSESSIVE, fold, with_digits
from graphturn.understand.requests import Request

_NUMBER = r"(-?(?:\d[\d,]*(?:\.\d+)?|\.\d+))"
_YEAR = r"(1\d{3}|2[01]\d\d)"
_SCALES = {"thousand": 1e3, "million": 1e6, "billion": 1e9}
_COMPARING = "|".join(sorted(LEXICON.comparisons, key=len, reverse=True))
_COMPARISON = re.compile(rf"\b({_COMPARING}) {_NUMBER}(?: ({'|'.join(_SCALES)}))?(?!\S)")
_NUMBER_WORD = rf"(?:{'|'.join(sorted(LEXICON.number_words))})\b"
_SPOKEN = rf"(?:minus |negative )?{_NUMBER_WORD}(?: (?:and |point )?{_NUMBER_WORD})*"
_SPOKEN_LIMIT = re.compile(rf"\b({_COMPARING}|between(?: minus)? \d\S* and|between) ({_SPOKEN})")
_SIGN = re.compile(r"(?<!\S)(minus |negative )?(\. )?(?=\d)")
_YEARS = re.compile(rf"\b(?:in|from) {_YEAR} {_YEAR}(?!\S)")  # 1980-1990
_RANGE = re.compile(rf"\b(?:between|from) {_NUMBER} (?:and|to) {_NUMBER}(?!\S)")
_DECADE = re.compile(r"\b(?:in|from|of) the (\d\d|\d{4}) ?'?s\b")
_IN_YEAR = re.compile(rf"\b(?:in|from|of) {_YEAR}(?!\S)")
_HAVING = re.compile(r"\b(?:(?:that|which) )?(?:have|has|had|with|having) (?:an? (?P<noun>(?:(?!x )\S+ ){1,3}))?$")
_UNIT = re.compile(r"^ (?!(?:x|and|by|in|from)\b)\S+")
POSSESSIVE_PRONOUNS = ("his", "her", "its", "their", "my")
_BEFORE_A_LIMIT = 3


@dataclass(frozen=True)
class Limit:
    """A bound on a value of the answers. `words` are those around it, which say what value."""

    operator: str
    number: float
    words: str

    @property
    def is_year(self) -> bool:
        return 1000 <= self.number <= 2200 and self.number == int(self.number)

    def allows(self, value: float) -> bool:
        return {
            ">": value > self.number,
            ">=": value >= self.number,
            "<": value < self.number,
            "<=": value <= self.number,
        }[self.operator]


@dataclass
class Parsed:
    question: str  # with "x" for the topic, and without its limits
    limits: list[Limit] = field(default_factory=list)


def masked(request: Request, names: dict[int, str]) -> list[str]:
    """The request's words, with these references as placeholders and the others as they were said."""
    words: list[str] = []
    for place, word in enumerate(request.words):
        if isinstance(word, str):
            words.append(word)
            continue
        said = fold(request.references[word].span.text)
        following = request.words[place + 1 : place + 2]
        owns = " ".join(said) in POSSESSIVE_PRONOUNS and following and following[0] not in LEXICON.function_words
        words += [names[word], *[POSSESSIVE] * bool(owns)] if word in names else said
    return words


def with_numbers(words: Sequence[str]) -> list[str]:
    """Each number as one word with its sign. Number words count only in a limit: not in "which one"."""
    text = _SPOKEN_LIMIT.sub(lambda match: " ".join([match[1], *with_digits(match[2].split())]), " ".join(words))
    return _SIGN.sub(lambda match: "-" * bool(match[1]) + "." * bool(match[2]), text).split()


def is_number_in_limit(request: Request, place: int) -> bool:
    """Whether a reference is only the number of "after 2000", and no entity to start from."""
    reference = request.references[place]
    is_spoken = re.fullmatch(_SPOKEN, reference.span.text) and all(one.datatype for one in reference.entities)
    if not is_spoken and not re.fullmatch(rf"{_NUMBER}s?", reference.span.text):
        return False
    text, own = " ".join(with_numbers(masked(request, {}))), with_digits(fold(reference.span.text))[-1].lstrip("-")
    # A graph that has dates has no entity for their year.
    patterns = (_COMPARISON, _RANGE, _YEARS, _DECADE, *([] if reference.links else [_IN_YEAR]))
    matches = (match for pattern in patterns for match in pattern.finditer(text))
    return any(own == word.lstrip("-.") for match in matches for word in match[0].split())


def parse(words: Sequence[str]) -> Parsed:
    text, limits = _YEARS.sub(r"from \1 to \2", " ".join(with_numbers(words))), []

    def around(match: re.Match[str]) -> str:
        return " ".join(
            [
                *match.string[: match.start()].split()[-_BEFORE_A_LIMIT:],
                match[0].split()[0],
                *match.string[match.end() :].split()[:2],
            ]
        )

    def number(digits: str) -> float:
        return float(digits.replace(",", ""))

    for pattern in (_RANGE, _COMPARISON, _DECADE, _IN_YEAR):
        while match := pattern.search(text):
            if pattern is _COMPARISON:
                limits.append(
                    Limit(LEXICON.comparisons[match[1]], number(match[2]) * _SCALES.get(match[3], 1), around(match))
                )
            else:
                low = number(match[1]) + (1900 if pattern is _DECADE and len(match[1]) == 2 else 0)
                high = number(match[2]) if pattern is _RANGE else low + (9 if pattern is _DECADE else 0)
                limits += [Limit(">=", low, around(match)), Limit("<=", high, around(match))]
            before, after = text[: match.start()], text[match.end() :]
            # In "that have more than 300 pages", the words around the number name no step of the path either.
            if pattern in (_COMPARISON, _RANGE) and (having := _HAVING.search(before)):
                before, after = before[: having.start()], after if having["noun"] else _UNIT.sub("", after)
            text = " ".join((before + after).split())
    return Parsed(text, limits)


def measure_in(words: Sequence[str], *, comparative: bool) -> tuple[Measure, list[str]] | None:
    """What a superlative (or a comparative) compares, and the words that say so."""
    for place, word in enumerate(words):
        following = [one for one in words[place + 1 : place + 4] if one not in ("x", "y", "or", "than")]
        if word in LEXICON.degrees and following and (comparative or word.endswith("st")):
            own = LEXICON.measures.get(following[0])
            if own:
                return Measure(questions=own.questions, largest=own.largest == LEXICON.degrees[word]), [
                    word,
                    following[0],
                ]
            noun = " ".join(one for one in following[:2] if one not in LEXICON.function_words)
            if noun and (
                word not in ("highest", "lowest", "higher", "lower")
                or comparative
                or following[0] in LEXICON.measured_words
            ):
                questions = [f"what is the {noun} of X", f"how many {noun} does X have"]
                return Measure(questions=questions, largest=LEXICON.degrees[word]), [word, *noun.split()]
        plain = LEXICON.irregular_degrees.get(word) or next(
            (one for one in lemmas(word).get("ADJ", ()) if one != word and one in LEXICON.measures), None
        )
        if plain and (word.endswith("st") or comparative):
            return LEXICON.measures[plain], [word]
    return None


def singulars(word: str) -> list[str]:
    known = lemmas(word).get("NOUN", [word.removesuffix("s")] if word not in LEXICON.function_words else [])
    return [lemma for lemma in known if lemma != word]


def kinds_named(request: Request) -> list[str]:
    """Singular forms of plural nouns that may be values to filter by: "comedy" for "his comedies"."""
    words = masked(request, {})
    nouns = [word for before, word in pairwise(words) if before in LEXICON.list_openers]
    singular = [lemma for noun in nouns for lemma in singulars(noun)]
    return [word for word in singular if word not in LEXICON.nouns and word not in LEXICON.thing_nouns]
