"""Slips of the network that can be seen in a reading, and have one right correction."""

from collections.abc import Iterable
from math import log

from graphturn.core.english import stems
from graphturn.understand.reader.coverage import dropped_names, placed_words, roots_of, used_words
from graphturn.understand.reader.decoding import Hypothesis, Read
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import UNKNOWN, Item, end_of
from graphturn.understand.reader.reading import Reading, Said
from graphturn.understand.reader.strangeness import free_words


def repaired(read: Read, heard: Heard) -> Read:
    read = _with_a_noun_for_the_things(read, heard)
    hypotheses = read.hypotheses
    for repair in (_as_pointed_at, _with_its_subject, _direct, _turned_round):
        hypotheses = [repair(one, heard) for one in hypotheses]
    return read._replace(hypotheses=_merged(hypotheses))


def _merged(hypotheses: Iterable[Hypothesis]) -> list[Hypothesis]:
    readings: dict[Reading, Hypothesis] = {}
    for one in hypotheses:
        if twin := readings.get(one.reading):
            score = log(twin.probability + one.probability)
            readings[one.reading] = twin._replace(score=score, weakest=max(twin.weakest, score))
        else:
            readings[one.reading] = one
    return list(readings.values())


def _direct(hypothesis: Hypothesis, heard: Heard) -> Hypothesis:
    """What is named has the attribute itself, and not as one of its many kinds, or by a way that nobody spoke of."""
    match hypothesis.reading:
        case (Item() as asked, "where", Item() as way, "=", Said() as said) if way.name != asked.owner:
            direct: Reading = (asked, "where", "it", "=", said)
            wanted = {end_of(asked.name, is_subject=True), *[way.name] * (way.sort == "kind")}
            is_holder = any(hit[:2] == (said.start, said.end) and wanted <= hit.places for hit in heard.hits)
            is_unspoken = way != UNKNOWN and roots_of(way).isdisjoint(roots_of(asked)) and not free_words(direct, heard)
            if is_holder and (way.sort == "kind" or is_unspoken):
                return hypothesis._replace(reading=direct)
        case (Item() as asked, "where", "it", "=", "of", Item() as way, Said() as said):
            shared, direct = roots_of(asked) & roots_of(way), (way, "where", "it", "=", said)
            is_said_once = sum(not shared.isdisjoint(stems(word.text)) for word in heard.words) == 1
            if is_said_once and not free_words(direct, heard):  # one word cannot ask for two steps
                return hypothesis._replace(reading=direct)
    return hypothesis


def _with_a_noun_for_the_things(read: Read, heard: Heard) -> Read:
    """Plain triples have no kinds. There, "which cities have a harbour" can only ask which things have one."""
    words = [word.text for word in heard.words]
    noun = next((place + 1 for place, word in enumerate(words[:-2]) if word in ("which", "what", "many")), 0)
    if not noun or words[noun + 1] not in ("has", "have", "had") or any(item.owner for item in read.support):
        return read
    hypotheses = []
    for one in read.hypotheses:
        head = int(one.reading[0] in ("count", "distinct"))
        others = [token for token in one.reading[head + 1 :] if isinstance(token, Item)]
        is_noun = one.reading[head : head + 1] == (UNKNOWN,) and others and UNKNOWN not in others
        reading = (*one.reading[:head], "it", *one.reading[head + 1 :]) if is_noun else one.reading
        hypotheses.append(one._replace(reading=reading))
    unknown = read.unknown.copy()
    unknown[noun] = 0
    return read._replace(hypotheses=hypotheses, unknown=unknown)


def _turned_round(hypothesis: Hypothesis, heard: Heard) -> Hypothesis:
    """Where the relation is `capital of`, "the capital of Finland" has Finland at its far end."""
    match hypothesis.reading:
        case (Item() as asked, "where", "it", "=", Said() as said) if said.start > 0 and asked.words.endswith(" of"):
            places = {place for hit in heard.hits if hit[:2] == (said.start, said.end) for place in hit.places}
            if heard.words[said.start - 1].text == "of" and end_of(asked.name, is_subject=False) in places:
                return hypothesis._replace(reading=("it", "where", asked, "=", said))
    return hypothesis


def _as_pointed_at(hypothesis: Hypothesis, heard: Heard) -> Hypothesis:
    """A name that is kept from the last reading must still suit its place, if "that one" stands for it."""
    pointing = next((hit for hit in heard.hits if hit.how == "earlier" and hit.end - hit.start > 1), None)
    if not pointing or pointing.start in used_words(hypothesis.reading):
        return hypothesis
    said = heard.said(pointing.start, pointing.end)
    tokens = (
        said if isinstance(one, Said) and one.entities == (pointing.entity,) else one for one in hypothesis.reading
    )
    return hypothesis._replace(reading=tuple(tokens))


def _with_its_subject(hypothesis: Hypothesis, heard: Heard) -> Hypothesis:
    """A question for an attribute of nothing in particular is about the holder that was named or pointed at."""
    reading = hypothesis.reading
    first, *others = reading[reading[0] == "whether" :]
    is_plain = all(not isinstance(one, str) or one in ("where", "=", "and") for one in others)
    if not (isinstance(first, Item) and first.sort != "kind" and is_plain and first != UNKNOWN):
        return hypothesis
    used = placed_words(reading, heard)
    holders = (hit for hit in dropped_names(reading, heard) if hit.places & first.starts)
    subjects = [range(*hit[:2]) for hit in holders] + [one for one in heard.dangling if used.isdisjoint(one)]
    is_named = any(isinstance(one, Item) and one.sort == "kind" for one in others)
    if len(subjects) != 1 or is_named or not any(isinstance(one, Said) and one.start >= 0 for one in others):
        return hypothesis
    subject = heard.said(subjects[0].start, subjects[0].stop)
    return hypothesis._replace(reading=(*reading, "and" if "where" in reading else "where", "it", "=", subject))
