"""Finds days, clock times and durations. Patterns find them; dateparser does the calendar arithmetic."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import date, datetime, time, timedelta
from itertools import accumulate, groupby
from typing import Any

from graphturn.core.caches import forgettable_cache
from graphturn.core.lexicon import LEXICON
from graphturn.core.shipped import shipped_yaml
from graphturn.core.text import expanded, with_digits
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.values import TimeSpan


def whole_words(pattern: str, parts: Mapping[str, str]) -> re.Pattern[str]:
    return re.compile(rf"(?<!\S)(?:{expanded(pattern, parts)})(?!\S)")


_WORDS = shipped_yaml("common/times.yaml")
_PATTERNS = [(name, whole_words(pattern, _WORDS["parts"])) for name, pattern in _WORDS["patterns"]]
DAY_WORDS: dict[str, Any] = _WORDS["days"]
_CLOCK = r"(?:2[0-3]|[01]?\d)(?::[0-5]\d)?(?: ?[ap]m)?"
_DASHED_RANGE = re.compile(
    rf"(?<!\S)(?P<led>(?:at|from) )?(?P<range>{_CLOCK} ?(?P<dash>[-–—]) ?{_CLOCK})(?![\w:-])", re.IGNORECASE
)
_SATURDAY = 5
_MOST_BARE_HOURS = 4
_LONGEST_LOOK_BACK = timedelta(days=60)  # "March 21", said on March 25, is this year's


def find_times(words: Sequence[TaggedWord], said: str, now: datetime, *, awaiting: str | None) -> list[TimeSpan]:
    """`words` holds no names. A bare number is a time or a duration where the last reply asked for one."""
    tokens, today = list(_with_digits(_with_dashes_as_to(words, said))), now.date()
    text = " ".join(token.text for token in tokens)
    offsets = [0, *accumulate(len(token.text) + 1 for token in tokens)]
    found: dict[int, TimeSpan] = {}
    taken: set[int] = set()
    for name, pattern in _PATTERNS:
        for match in pattern.finditer(text):
            places = range(offsets.index(match.start()), offsets.index(match.end() + 1))
            own, before = tokens[places[0] : places[-1] + 1], tokens[places[0] - 1].text if places[0] else ""
            closes = before in _WORDS["ranges"] and any(
                t.clock and t.end == tokens[places[0] - 2].end for t in found.values()
            )
            if taken.intersection(places) or (name in ("now", "part") and not any(word.act for word in own)):
                continue
            if name == "clock" and not (closes or awaiting == "time" or _looks_like_clock(match, own, before)):
                continue
            if fields := _read(name, match, today):
                closes = (
                    closes
                    and "clock" in fields
                    and all(word.cue != "old" for word in tokens[places[0] - 2 : places[0] - 1])
                )
                found[places[0]] = TimeSpan(own[0].start, own[-1].end, closes=closes, **fields)
                taken.update(places)
    numbers = [token for token in tokens if token.text.isdecimal() and 0 < len(token.text) < 4]
    if (
        awaiting == "duration"
        and len(numbers) == 1
        and not any(span.duration or span.day for span in found.values())
        and not any(t.text in _WORDS["before_clock"] for t in tokens)
    ):
        count = int(numbers[0].text)
        return [
            TimeSpan(
                numbers[0].start,
                numbers[0].end,
                duration=timedelta(minutes=count * (60 if count <= _MOST_BARE_HOURS else 1)),
            )
        ]
    return [found[place] for place in sorted(found)]


def _with_dashes_as_to(words: Sequence[TaggedWord], text: str) -> list[TaggedWord]:
    """Words lose their punctuation, so "2-3pm" is spelt out as "2 to 3pm"."""
    spelt = list(words)
    for match in _DASHED_RANGE.finditer(text):
        own = [word for word in spelt if match.start("range") <= word.start < match.start("dash")]
        if own and own[0].text[0].isdecimal() and (match["led"] or re.search("[:m]", match["range"], re.IGNORECASE)):
            first = spelt.index(own[0])
            spelt[first] = replace(own[0], cue="old" if own[0].cue == "old" else "time")
            spelt.insert(first + len(own), TaggedWord("to", *match.span("dash")))
    return spelt


def _with_digits(words: Sequence[TaggedWord]) -> Iterator[TaggedWord]:
    for spoken, group in groupby(
        words, lambda word: word.text in LEXICON.number_words or word.text in LEXICON.ordinals
    ):
        run = list(group)
        digits = (
            with_digits([word.text for word in run])
            if spoken
            else [LEXICON.shorthand.get(word.text, word.text) for word in run]
        )
        if len(digits) == len(run):
            yield from (replace(word, text=text) for word, text in zip(run, digits, strict=True))
        else:
            yield from (replace(run[0], text=text, end=run[-1].end) for text in digits)


def _looks_like_clock(match: re.Match[str], words: Sequence[TaggedWord], before: str) -> bool:
    marked = match["half_day"] or match["oclock"] or ":" in match[0]
    return bool(marked or before in _WORDS["before_clock"] or words[0].cue in ("time", "old"))


def _read(name: str, match: re.Match[str], today: date) -> dict[str, Any] | None:
    midnight = datetime.combine(today, time())
    match name:
        case "days_ahead":
            moment = _parse(match[0].removeprefix("the "), midnight)
            return {"day": moment.date()} if moment else None
        case "date":
            moment = _parse(
                re.sub(rf"^{_WORDS['parts']['weekday']} |\bthe ", "", match[0]), midnight - _LONGEST_LOOK_BACK
            )
            return {"day": moment.date()} if moment else None
        case "day_of_month":
            days = (today + timedelta(ahead) for ahead in range(62))
            return next(({"day": day} for day in days if day.day == int(match["day"][:-2])), None)
        case "week":
            monday = today + timedelta(7 - today.weekday())
            if match["which"] == "last":
                return {"day": monday - timedelta(14), "days": 7}
            return (
                {"day": monday, "days": 7}
                if match["which"] == "next"
                else {"day": today, "days": (monday - today).days}
            )
        case "weekend":
            saturday = today + timedelta(_SATURDAY - today.weekday())
            return {"day": saturday + timedelta(7 * (match["which"] == "next" and saturday <= today)), "days": 2}
        case "unclear_day":
            return {"unclear": True}
        case "weekday":
            # The first such day after a base: yesterday as a rule, today for "next", Sunday for "next week".
            which = match["week"] or match["which"]
            if "week" in match[0].split():
                ahead = {"last": -8, "this": -1, "next": 6}[which] - today.weekday()
            else:
                ahead = {"last": -8, "next": 0}.get(which, -1)
            moment = _parse(match["day"], midnight + timedelta(ahead))
            return {"day": moment.date()} if moment else None
        case "part":
            return {"part": match["part"] or "evening", "day": today if match["today"] or match["tonight"] else None}
        case "now":
            return {"now": True}
        case "noon":
            return {"clock": time(12), "exact": True}
        case "duration":
            length = _duration(match, midnight)
            return {"duration": length} if length else None
    return _clock(match)


def _duration(match: re.Match[str], base: datetime) -> timedelta | None:
    if match["half"] or match["quarter"]:
        return timedelta(minutes=30 if match["half"] else 15)
    if match["whole"]:
        return timedelta(hours=int(match["whole"].replace("an", "1")) + 0.5)
    moment = _parse("in " + re.sub(r"^hour", "an hour", match[0]), base)
    return moment - base if moment else None


def _clock(match: re.Match[str]) -> dict[str, Any]:
    parts = match.groupdict()
    hour, minutes = int(parts["hour"]), int(parts.get("minute") or 0)
    if amount := parts.get("amount"):
        minutes = {"half": 30, "quarter": 15}.get(amount) or int(amount)
        minutes *= -1 if parts["way"] == "to" else 1
    if parts["half_day"] and hour <= 12:
        hour = hour % 12 + (12 if parts["half_day"][0] == "p" else 0)
    exact = bool(parts["half_day"]) or hour > 12 or parts["hour"].startswith("0")
    total = (hour * 60 + minutes) % (24 * 60)
    return {"clock": time(total // 60, total % 60), "exact": exact}


@forgettable_cache(maxsize=1000)
def _parse(text: str, base: datetime) -> datetime | None:
    import dateparser

    settings: Any = {
        "RELATIVE_BASE": base,
        "PREFER_DATES_FROM": "future",
        "TIMEZONE": "UTC",
        "RETURN_AS_TIMEZONE_AWARE": False,
    }
    return dateparser.parse(text, languages=["en"], settings=settings)
