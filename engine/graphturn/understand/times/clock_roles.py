"""Which numbers are clock times, and whether each is a start, an end or a limit. Their neighbours decide."""

import re
from collections.abc import Sequence
from datetime import time
from itertools import takewhile

from graphturn.understand.times.arithmetic import Days
from graphturn.understand.times.clocks import Clock
from graphturn.understand.times.grammar import Phrase, Said
from graphturn.understand.times.values import Role, TimeSpan, Zone
from graphturn.understand.times.words import CONTEXT, WORDS

_RANGING = ("to", "until", "through", "-")
_LONGEST_OBJECT = 10  # words
_YEAR = re.compile(r"(19|20)\d\d")


def clock_spans(phrases: Sequence[Phrase]) -> dict[int, TimeSpan]:
    """By the places of the phrases that are clock times."""
    numbers = {place: value for place, (_, value) in enumerate(phrases) if isinstance(value, Clock)}
    places = _clock_places(phrases, numbers)
    occasion = _occasion(phrases[0].said.utterance.text) if places else None
    spans: dict[int, TimeSpan] = {}
    for place in sorted(places):
        hour, minute, exact, _ = numbers[place]
        previous = phrases[place - 1].said if place - 1 in spans else None
        role = _clock_role(phrases[place].said, previous, after_one=bool(spans))
        clock = time(hour % 24, minute)
        spans[place] = TimeSpan(clock=clock, exact=exact, role=role, next_day=hour == 24, occasion=occasion)
    return spans


def _clock_places(phrases: Sequence[Phrase], numbers: dict[int, Clock]) -> set[int]:
    def beside(place: int) -> list[Phrase]:
        return [*phrases[max(place - 1, 0) : place], *phrases[place + 1 : place + 2]]

    possible = {place: phrases[place].said for place in numbers if _may_be_clock(phrases[place].said)}
    sure = {place for place, clock in numbers.items() if clock.sure}
    sure |= {place for place, said in possible.items() if _is_led(said) or _is_followed(said, beside(place))}
    sure = sure or {
        place for place, said in possible.items() if any(_is_day_beside(one, said) for one in beside(place))
    }
    ends = [place for place in sure.union(possible) if place - 1 in numbers]
    pairs = [{place - 1, place} for place in ends if _are_pair(phrases[place - 1].said, phrases[place].said)]
    return sure.union(*(pair for pair in pairs if pair & sure))


def _is_led(said: Said) -> bool:
    if said.is_marked or said.utterance.awaiting == "time" or said.before in CONTEXT["before_clock"]:
        return True
    is_led = said.before in CONTEXT["maybe_before_clock"] or (said.before == "to" and said.is_moving)
    return is_led and said.has_ended


def _may_be_clock(said: Said) -> bool:
    if said.before in CONTEXT["never_before_clock"] or said.after in CONTEXT["counted"]:
        return False
    if said.has("one") and said.end - said.first == 1:
        return said.before not in CONTEXT["before_the_pronoun_one"] and not said.before[:1].isdecimal()
    if _YEAR.fullmatch(said.tokens[0].text):
        return said.before not in ("in", "of", "after", "before", "since", "by") and (
            said.is_marked or said.before not in ("from", "between", "around", "until", "to", "and", "about", "than")
        )
    return True


def _is_followed(number: Said, neighbours: Sequence[Phrase]) -> bool:
    """ "8 at night", "9 Eastern"."""
    if not neighbours or number.before == "for":
        return False
    said, value = neighbours[-1]
    gap = [token.text for token in number.utterance.tokens[number.end : said.first]]
    is_telling = isinstance(value, Zone) or (isinstance(value, TimeSpan) and bool(value.part))
    return is_telling and said.first >= number.end and gap in ([], ["at"], ["in", "the"])


def _is_day_beside(other: Phrase, number: Said) -> bool:
    """ "Tomorrow 3", "1030 on Friday"."""
    is_day = isinstance(other.value, Days) or (
        isinstance(other.value, TimeSpan) and bool(other.value.part or other.value.repetition)
    )
    is_after = other.said.end == number.first and number.has_ended
    is_before = other.said.first == number.end + (number.after == "on") and number.before not in ("for", "of", "with")
    return is_day and (is_after or is_before) and not (number.has("one") and is_before)


def _are_pair(first: Said, second: Said) -> bool:
    """If one of "3 to 4", "3 or 4" or "3, no, 4" is a clock time, so is the other."""
    gap = {token.text for token in first.utterance.tokens[first.end : second.first]} - {"i"}
    is_named = first.before in CONTEXT["never_before_clock"] and gap != {"-"}  # "move room 12 to 3pm"
    is_other = bool(gap) and gap <= {"or", *CONTEXT["correcting"]} and second.has_ended
    return (is_other or _are_joined(first, second)) and not is_named


def _are_joined(first: Said, second: Said) -> bool:
    joined = second.before in _RANGING or (second.before == "and" and first.before == "between")
    return joined and first.end + 1 == second.first


def _is_move(first: Said, second: Said) -> bool:
    """ "Move it from 3 to 4", but not "move it to Friday from 3 to 4"."""
    both = first._replace(end=second.end)
    since = takewhile(lambda word: word not in CONTEXT["moving"], reversed(first.leading(_LONGEST_OBJECT)))
    return both.is_half_old or (both.is_move and {"to", "for"}.isdisjoint(since))


def _clock_role(said: Said, previous: Said | None, *, after_one: bool) -> Role | None:
    lead = said.lead
    if previous and _are_joined(previous, said):
        return None if _is_move(previous, said) else "end"
    if lead in CONTEXT["ending"] or (not said.is_moving and (lead == "until" or (lead == "to" and after_one))):
        return "end"
    words = set(said.leading(3))
    is_negated = bool(words & {"no", "not", "nothing"}) and lead != "by"
    if lead in ("after", "before", "by") or (lead == "than" and words & {"later", "earlier"}):
        return "after" if (lead == "after" or "later" in words) != is_negated else "before"
    return "after" if said.after == "onwards" else None


def _occasion(text: str) -> str | None:
    words = re.findall(r"[a-z]+", text.lower())
    parts = {WORDS["occasions"][word] for word in words if word in WORDS["occasions"]}
    return parts.pop() if len(parts) == 1 and set(words).isdisjoint(WORDS["topics"]) else None
