"""Rules for a spoken time zone."""

from datetime import UTC, timedelta, timezone
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.understand.times.grammar import Rules, Said
from graphturn.understand.times.tokens import NAME
from graphturn.understand.times.values import Zone
from graphturn.understand.times.words import CONTEXT, WORDS

rule = Rules()

_LONGEST_PLACE = 3  # words
_NO_PLACES = {*LEXICON.function_words, *LEXICON.determiners, *CONTEXT["following"], *CONTEXT["filler"]}


@rule("zone", "{zone_name} standard|daylight? time?")
def _named(said: Said, zone_name: str) -> Zone | None:
    """ "At 3 Central Station" names no zone."""
    before = "".join(said.leading(1))
    follows_clock = before[:1].isdecimal() or before in ("am", "pm", "noon", "o'clock")
    if not (said.is_marked or (follows_clock and said.has_ended) or said.has("time", *CONTEXT["only_of_time"])):
        return None
    return Zone(said.utterance.now.tzinfo if zone_name == "own" else ZoneInfo(zone_name), said.utterance.now)


@rule("zone", "utc|gmt +|-|plus|minus #digits|#colon")
def _offset(said: Said) -> Zone:
    text = said.tokens[-1].text.replace(":", "")
    hours, minutes = (text[:-2], text[-2:]) if len(text) > 2 else (text, "0")
    offset = timedelta(hours=int(hours), minutes=int(minutes))
    return Zone(timezone(-offset if said.has("-", "minus") else offset) if offset else UTC, said.utterance.now)


def place_after(clock: Said) -> tuple[Said, Zone | None] | None:
    """The words of "London time" after a clock time, and their zone if it is known. The place may be a name."""
    utterance = clock.utterance
    following = utterance.tokens[clock.end : clock.end + _LONGEST_PLACE + 1]
    texts = [token.text for token in following]
    place = following[: texts.index("time")] if "time" in texts else ()
    if not place or any(token.text in _NO_PLACES for token in place):
        return None
    name = " ".join(utterance.text[one.start : one.end].lower() if one.text == NAME else one.text for one in place)
    key = WORDS["places"].get(name) or WORDS["symbols"]["zone_name"].get(name) or _cities().get(name)
    if not key and all(map(lemmas, name.split())):
        return None  # "my 11am gym time"
    return Said(utterance, clock.end, clock.end + len(place) + 1), Zone(ZoneInfo(key), utterance.now) if key else None


@cache
def _cities() -> dict[str, str]:
    keys = (files("tzdata") / "zones").read_text("ascii").split()
    return {key.rpartition("/")[2].replace("_", " ").lower(): key for key in keys if not key.startswith("Etc/")}
