"""Finds the words of time in an utterance. Those that no rule can use come back as unclear."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime, timedelta

from graphturn.core.lexicon import LEXICON
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times import clocks, days, lengths, numbers, repetitions, stretches, zones
from graphturn.understand.times.grammar import UNCLEAR, Grammar, Phrase, Rules, Said, Utterance
from graphturn.understand.times.roles import spans_of
from graphturn.understand.times.tokens import NAME, tokens_of
from graphturn.understand.times.values import TimeSpan
from graphturn.understand.times.words import CONTEXT, WORDS

_top = Rules()
_top.same(
    "time", "{no_time}", "{repetition}", "{moment}", "{day}", "{days}", "{hours}", "{clock}", "{duration}", "{zone}"
)
_GRAMMAR = Grammar(
    [*_top, *(rule for part in (numbers, days, stretches, clocks, zones, lengths, repetitions) for rule in part.rule)]
)
TIME_WORDS = _GRAMMAR.words.union(WORDS["spellings"])
DAY_WORDS = WORDS["days"]
_SAYING_NOTHING = {NAME, *LEXICON.function_words, *LEXICON.prepositions, *CONTEXT["filler"]}
_MOST_BARE_HOURS = 4
_DAY = timedelta(days=1)


def find_times(words: Sequence[TaggedWord], text: str, now: datetime, *, awaiting: str | None) -> list[TimeSpan]:
    """`words` holds no names. A bare number is a time or a duration where the last reply asked for one."""
    utterance = Utterance(tokens_of(words, text, _GRAMMAR.words), text, now, awaiting)
    phrases = [one for one in _with_places(list(_GRAMMAR.phrases("time", utterance))) if not _is_filler(one)]
    if awaiting == "duration" and (answer := _bare_length(utterance, phrases)):
        return [answer]
    found = _without_rival_lengths(spans_of(phrases))
    idioms = [said for said, value in phrases if value is True]
    strays = _strays(utterance, [*idioms, *(said for said, _ in found)])
    found += [(said, TimeSpan(unclear=True)) for said in strays]
    return list(_joined(sorted(found, key=lambda one: one[0].first)))


def _without_rival_lengths(found: list[tuple[Said, TimeSpan]]) -> list[tuple[Said, TimeSpan]]:
    """Of two lengths in hours that no "no" parts, the first may be a clock time that was misread."""
    lengths = [
        (said, span)
        for said, span in found
        if span.duration and span.duration < _DAY and said.tokens[0].word.cue != "old"
    ]
    if len(lengths) != 2 or any(span.stance for _, span in lengths) or lengths[0][1].duration == lengths[1][1].duration:
        return found
    between = lengths[0][0].utterance.tokens[lengths[0][0].end : lengths[1][0].first]
    if any(token.word.opens or token.word.cue == "extra" for token in (*between, *lengths[1][0].tokens)):
        return found  # each has a request of its own
    return [(said, TimeSpan(unclear=True) if said is lengths[0][0] else span) for said, span in found]


def _is_filler(phrase: Phrase) -> bool:
    """ "Morning!", "now, where was I"."""
    is_loose = isinstance(phrase.value, TimeSpan) and (phrase.value.now or phrase.value.part)
    return bool(is_loose) and not any(token.word.act or token.is_marked for token in phrase.said.tokens)


def _with_places(phrases: Sequence[Phrase]) -> Iterator[Phrase]:
    """Adds the zone of "10 London time". With a place that is not known, the clock time is unclear too."""
    taken = 0
    for place, phrase in enumerate(phrases):
        said = phrase.said
        if said.first < taken:
            continue
        following = phrases[place + 1].said if place + 1 < len(phrases) else None
        found = zones.place_after(said) if isinstance(phrase.value, clocks.Clock) else None
        if not found or (following and following.end >= found[0].end > following.first):
            yield phrase
            continue
        words, zone = found
        taken = words.end
        yield from [phrase, Phrase(words, zone)] if zone else [Phrase(said._replace(end=words.end), UNCLEAR)]


def _bare_length(utterance: Utterance, phrases: Sequence[Phrase]) -> TimeSpan | None:
    if not all(isinstance(value, clocks.Clock) and not value.sure for _, value in phrases):
        return None
    amounts = [one for one in _GRAMMAR.phrases("amount", utterance) if not one.said.has("a", "an")]
    if len(amounts) != 1 or amounts[0].said.before in CONTEXT["before_clock"]:
        return None
    said, amount = amounts[0]
    assert isinstance(amount, int | float)
    length = timedelta(minutes=amount * (60 if amount <= _MOST_BARE_HOURS else 1))
    return TimeSpan(said.tokens[0].start, said.tokens[-1].end, duration=length)


def _strays(utterance: Utterance, used: Sequence[Said]) -> Iterator[Said]:
    taken = {place for said in used for place in range(said.first, said.end)}
    for place, token in enumerate(utterance.tokens):
        if place in taken:
            continue
        said = Said(utterance, place, place + 1)
        if token.word.cue == "time":
            if token.text not in _SAYING_NOTHING and not (token.text == "may" and not said.has_ended):
                yield said
        elif token.text in CONTEXT["only_of_time"] or (token.text == "every" and _repeats_something(said)):
            yield said


def _repeats_something(every: Said) -> bool:
    """Not "every meeting"."""
    return every.after in CONTEXT["after_every"] or every.after[:1].isdecimal()


def _joined(found: Sequence[tuple[Said, TimeSpan]]) -> Iterator[TimeSpan]:
    """Unclear words with nothing of weight between them are one stretch. So are a clock time and its unclear zone."""
    kept: list[tuple[Said, TimeSpan]] = []
    for said, span in found:
        if kept and span.unclear and _goes_on(*kept[-1], said):
            kept[-1] = (said._replace(first=kept[-1][0].first), span)
        else:
            kept.append((said, span))
    for said, span in kept:
        yield replace(span, start=said.tokens[0].start, end=said.tokens[-1].end)


def _goes_on(earlier: Said, span: TimeSpan, unclear: Said) -> bool:
    gap = earlier.utterance.tokens[earlier.end : unclear.first]
    if span.clock:
        return not gap and unclear.has("utc", "gmt", *WORDS["unclear_zones"])
    return span.unclear and all(token.text in _SAYING_NOTHING and token.text != NAME for token in gap)
