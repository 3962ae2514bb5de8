"""Whether an answer is a yes in every word. No model has a say in it, since a yes makes a write."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date, datetime
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from rapidfuzz.distance import OSA

from graphturn.core.english import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Change, Entity, Event
from graphturn.core.text import Word, expanded, fold, split_words
from graphturn.understand.mentions.spans import TaggedWord, TimeSpan
from graphturn.understand.mentions.times import PARTS_OF_DAY, find_times

_PHRASES = yaml.safe_load((files("graphturn_templates") / "common" / "agreement.yaml").read_text("utf-8"))
_SYMBOLS = {symbol: mark for mark, symbols in _PHRASES["symbols"].items() for symbol in symbols}
_CLASSES = ("agreeing", "acknowledging", "leading", "neutral", "beside_a_yes")
_LONGEST_PHRASE, _LONGEST_ANSWER = 14, 40  # words
_NEVER = re.compile(expanded("|".join(_PHRASES["never"]), _PHRASES["parts"]))

_SMILEY = re.compile(r"[:;]-?[)D](?!\w)")
# Any sign but plain punctuation and what only styles an emoji. A question mark is one, and so is left over.
_SIGN = re.compile(r"[^\w\s.,!;:'\"‘’“”`…\-–—\u0300-\u036f\ufe0f\U0001f3fb-\U0001f3ff]")
_TRAILING_OFF = re.compile(r"(?:\.\.|…)\s*$")
_BARE_NO = re.compile(r"\bno\s*[^\w\s]", re.IGNORECASE)  # "no, problem" is not "no problem"


@dataclass(frozen=True)
class Offer:
    """What was asked, as far as an answer may repeat it."""

    kinds: frozenset[str]
    change: Change | None = None
    people: Sequence[Entity] = ()


def offer_of(changes: Sequence[Change], speaker: Entity | None, *, undoing: bool) -> Offer:
    """Of several changes no detail may be repeated: to name one of them is to leave out the others."""
    kinds = {_kind(change) for change in changes}
    shared = frozenset(kinds if len(kinds) == 1 else ()) | frozenset(["undo"] if undoing else ())
    if len(changes) != 1:
        return Offer(shared)
    before, after = (set(event.attendees if event else ()) for event in (changes[0].before, changes[0].after))
    # Only those whom the read-back names: "yes, remove Ann" must not cancel her meeting.
    return Offer(shared, changes[0], list((before ^ after) - {speaker}) if after else [])


def _kind(change: Change) -> str:
    before, after = change.before, change.after
    if not (before and after):
        return "book" if after else "cancel"
    if before.attendees != after.attendees:
        return "add" if len(after.attendees) > len(before.attendees) else "remove"
    return "move" if before.name == after.name else "rename"


def agrees(text: str, offer: Offer, today: date) -> bool:
    words = _words(text)
    if len(words) > _LONGEST_ANSWER or _TRAILING_OFF.search(text) or _BARE_NO.search(text):
        return False
    plain = [word.text for word in words]
    # A name or a time may be an everyday word too: "that's the one", of a meeting at one.
    return any(_is_a_yes(tokens, offer.kinds) for tokens in (plain, _with_marks(words, offer, today)))


def opens_with_a_yes(text: str) -> bool:
    """Whether the speaker may think that they have agreed."""
    opening = [word.text for word in _words(text)[:1]]
    return bool(opening) and _is_a_yes(opening, frozenset())


def _is_a_yes(tokens: Sequence[str], kinds: frozenset[str]) -> bool:
    if _NEVER.search(" ".join(tokens)):
        return False
    return any(
        "agreeing" in used or ("acknowledging" in used and "beside_a_yes" not in used)
        for used in _readings(tokens, kinds)
    )


def _readings(tokens: Sequence[str], kinds: frozenset[str]) -> set[frozenset[str]]:
    """For each way to cut all of the tokens into phrases, the classes of phrase that it uses."""
    reached: list[set[frozenset[str]]] = [{frozenset()}, *(set() for _ in tokens)]
    for start in (start for start in range(len(tokens)) if reached[start]):
        for end in range(start + 1, min(start + _LONGEST_PHRASE, len(tokens)) + 1):
            phrase = " ".join(tokens[start:end])
            classes = [name for name, pattern in _patterns(kinds).items() if pattern.fullmatch(phrase)]
            classes = [name for name in classes if name != "leading" or end < len(tokens)]
            reached[end] |= {used | {name} for used in reached[start] for name in classes}
    return reached[-1]


@cache
def _patterns(kinds: frozenset[str]) -> dict[str, re.Pattern[str]]:
    own = [_PHRASES["changes"][kind] for kind in sorted(kinds)]
    tables: list[tuple[Any, dict[str, str]]] = [(table, {}) for table in (_PHRASES, *own)]
    tables += [(_PHRASES["of_any_change"], table["parts"]) for table in own if "parts" in table]
    return {
        name: _any_of(
            expanded(pattern, _PHRASES["parts"] | parts)
            for table, parts in tables
            for pattern in _flattened(table.get(name, ()))
        )
        for name in _CLASSES
    }


def _flattened(patterns: Iterable[Any]) -> Iterator[str]:
    for pattern in patterns:
        yield from [pattern] if isinstance(pattern, str) else _flattened(pattern)


def _any_of(patterns: Iterable[str]) -> re.Pattern[str]:
    return re.compile("|".join(f"(?:{pattern})" for pattern in patterns))


def _words(text: str) -> list[Word]:
    """With each sign as a word, since an emoji may say anything."""
    text = _SMILEY.sub("🙂", text)
    signs = [Word(_SYMBOLS.get(sign[0], sign[0]), *sign.span()) for sign in _SIGN.finditer(text)]
    words = [word._replace(text=_spelt(word.text)) for word in split_words(text)]
    return sorted([*words, *signs], key=lambda word: word.start)


def _spelt(word: str) -> str:
    word = LEXICON.shorthand.get(word, word).replace("'", "")
    if word.isalpha() and not lemmas(word) and not _is_listed(word):
        undrawn = re.sub(r"(.)\1+", r"\1", word)  # "yesss"
        near = (known for known in _PHRASES["often_mistyped"] if known[0] == word[0] and len(word) > 2)
        return next(
            (known for known in near if OSA.distance(word, known) == 1), undrawn if _is_listed(undrawn) else word
        )
    return word


def _is_listed(word: str) -> bool:
    return word in _vocabulary()


@cache
def _vocabulary() -> frozenset[str]:
    return frozenset(re.findall(r"[a-z]+", str(_PHRASES)))


def _with_marks(words: Sequence[Word], offer: Offer, today: date) -> list[str]:
    """The words, with a mark in place of each stretch that repeats a detail of the offer."""
    names: dict[tuple[str, ...], tuple[str, Entity]] = {}
    event = offer.change and offer.change.event
    rooms = [event.room] if event and event.room and offer.kinds & {"book", "move"} else []
    for mark, entities in (("@guest", offer.people), ("@room", rooms)):
        for entity in entities:
            name = _name_words(entity)
            names |= dict.fromkeys([name, *((word,) for word in name)], (mark, entity))
    if event and (name := _name_words(event.entity)):
        # "The budget review" is also "the review".
        names |= dict.fromkeys([name, ("the", name[-1])], ("@event", event.entity))
    marked, named = _with_names(words, names)
    if named & set(offer.people) and not named >= set(offer.people):
        return []  # "yes, with Ann" may leave Bo out
    return _with_times(marked, offer.change, today) if offer.change else [word.text for word in marked]


def _name_words(entity: Entity) -> tuple[str, ...]:
    return tuple(map(_spelt, fold(entity.name)))


def _with_names(
    words: Sequence[Word], names: Mapping[tuple[str, ...], tuple[str, Entity]]
) -> tuple[list[Word], set[Entity]]:
    marked: list[Word] = []
    named: set[Entity] = set()
    while words:
        texts = tuple(word.text for word in words)
        form = max((form for form in names if texts[: len(form)] == form), key=len, default=())
        marked.append(words[0]._replace(text=names[form][0]) if form else words[0])
        named.update([names[form][1]] if form else ())
        words = words[len(form) or 1 :]
    return marked, named


def _with_times(words: Sequence[Word], change: Change, today: date) -> list[str]:
    tokens = {word.start: "@date" if _is_date(word.text, change.event) else word.text for word in words}
    for span in find_times([TaggedWord(*word, act="inform") for word in words], today, awaiting="time"):
        old = "@before" if change.before and _time_mark(span, change.before) in ("@day", "@start") else None
        if mark := _time_mark(span, change.event) or old:
            tokens = {start: text for start, text in tokens.items() if not span.start < start < span.end}
            tokens[span.start] = mark
    return list(tokens.values())


def _is_date(word: str, event: Event) -> bool:
    ordinal = re.fullmatch(r"(\d\d?)(?:st|nd|rd|th)", word)
    return (int(ordinal[1]) if ordinal else LEXICON.ordinals.get(word)) == event.start.day


def _time_mark(span: TimeSpan, event: Event) -> str | None:
    if span.day and (span.day, span.days) != (event.start.date(), 1):
        return None
    if span.part:
        return "@part" if event.start.hour in range(*PARTS_OF_DAY[span.part]) else None
    if span.clock:
        ends = (("@start", event.start), ("@end", event.end))
        return next((mark for mark, moment in ends if _is_at(span, moment)), None)
    return "@day" if span.day else "@length" if span.duration == event.end - event.start else None


def _is_at(span: TimeSpan, moment: datetime) -> bool:
    assert span.clock
    hours = 24 if span.exact else 12
    return (span.clock.hour % hours, span.clock.minute) == (moment.hour % hours, moment.minute)
