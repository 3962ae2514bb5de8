"""The words that a reading leaves out. A small network drops conditions, and this can be seen without one."""

import re
from collections.abc import Iterator, Mapping
from math import log
from typing import NamedTuple

from graphturn.core.english import stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, fold
from graphturn.understand.reader import grammar
from graphturn.understand.reader.decoding import Hypothesis, Read
from graphturn.understand.reader.hearing import Heard, Hit
from graphturn.understand.reader.outline import UNKNOWN, Item, Outline
from graphturn.understand.reader.reading import Reading, Said, Token
from graphturn.understand.reader.units import amounts_in, units_of

NEGATION = re.compile(r"not?|never|without|except|excluding|\w+n't|(is|are|was|were|do|does|did|has|have)nt")
_EXCEPTING = frozenset(
    {"else", "other", "others", "besides", "but", "apart", "outside", "missing", "lack", "none", "nobody"}
)
_DENYING = frozenset({"not", "except", "!=", "no", "<", "<=", ">", ">="})
_PLAIN = LEXICON.function_words | LEXICON.question_words | LEXICON.prepositions
_EXCLUDING = frozenset({"only", "except", "not"})
_OF_A_TYPE = {"date": "date year", "datetime": "date year"}  # what any such attribute may be called
_ORDERING = frozenset({*grammar.ORDERS, "min", "max"})
# What a reading's probability is multiplied by, for each thing of that sort that it leaves out.
_COSTS = {"binding": 0.03, "own_values": 0.03, "values": 0.12, "items": 0.4, "unsaid": 0.3}
_OUTDONE = 0.1


class LeftOut(NamedTuple):
    binding: list[range]  # numbers, negations, superlatives, names and "he", each of which would change the answer
    own_values: list[range]  # everyday words that the things asked about have as values: "dog", of pets
    values: list[range]  # and that other things have
    items: list[Item]  # attributes whose whole name was said
    unsaid: list[Token]  # an attribute that may have taken another's place, and a denial that nobody made

    @property
    def cost(self) -> float:
        return sum(min(len(getattr(self, name)), 2) * log(share) for name, share in _COSTS.items())


def used_words(reading: Reading) -> set[int]:
    return {place for one in reading if isinstance(one, Said) for place in range(one.start, one.end)}


def placed_words(reading: Reading, heard: Heard) -> set[int]:
    """Its values, and the words that name its items."""
    names = _names_in(reading)
    roots = {root for word in names for root in stems(word)}
    naming = (place for place, word in enumerate(heard.words) if word.text in names or stems(word.text) & roots)
    return used_words(reading).union(naming)


def _names_in(reading: Reading) -> set[str]:
    items = (one for one in reading if isinstance(one, Item))
    return {
        word
        for item in items
        for name in (item.owner, item.relation, item.words, *item.wordings, _OF_A_TYPE.get(item.value_type, ""))
        for word in fold(name)
    }


def roots_of(item: Item) -> set[str]:
    return {root for name in (item.words, *item.wordings) for word in fold(name) for root in stems(word)}


def reranked(read: Read, heard: Heard, outline: Outline, earlier: Reading) -> Read:
    """The readings that use more of what was said take a larger part of the probability that all of them have."""
    asking = [one for one in read.hypotheses if one.reading[0] not in ("none", "define")]
    lefts = {one: left_out(one.reading, heard, outline, earlier) for one in asking}
    costs = {one: left.cost for one, left in lefts.items()}
    costs |= {one: costs[one] + log(_OUTDONE) for one in asking if _is_outdone(lefts[one], lefts)}
    costed = [one._replace(score=one.score + cost, gain=cost) for one, cost in costs.items()]
    gain = log(sum(one.probability for one in asking) / sum(one.probability for one in costed)) if asking else 0
    all_of_them = [
        *(one._replace(score=one.score + gain, gain=one.gain + gain) for one in costed),
        *(one for one in read.hypotheses if one not in costs),
    ]
    return read._replace(hypotheses=sorted(all_of_them, key=lambda one: -one.score))


def _is_outdone(left: LeftOut, lefts: Mapping[Hypothesis, LeftOut]) -> bool:
    """Whether it has another attribute in the place of one that was named, and that a whole reading uses."""
    whole = (one.reading for one, own in lefts.items() if not own.cost and UNKNOWN not in one.reading)
    used = (token.words for reading in whole for token in reading if isinstance(token, Item))
    return bool(left.unsaid) and not {item.words for item in left.items}.isdisjoint(used)


def left_out(reading: Reading, heard: Heard, outline: Outline, earlier: Reading) -> LeftOut:
    words, names, used = [word.text for word in heard.words], _names_in(reading), placed_words(reading, heard)
    free = [place for place in range(len(words)) if place not in used]
    # The "no" of "owners with no pets" is also a value, of any column of yes and no.
    negations = {place for place in free if NEGATION.fullmatch(words[place])}
    dropped = {range(hit.start, hit.end): hit for hit in _dropped(reading, heard, used | negations)}
    if "or" in words and isinstance(asked := reading[0], Item):  # "is Rex a dog or a cat" offers the answers
        dropped = {places: hit for places, hit in dropped.items() if hit.places.isdisjoint(asked.ends)}
    kinds = {one.owner or one.name for one in reading if isinstance(one, Item) and (one.owner or one.sort == "kind")}
    own_places = outline.plain_values_of(kinds)
    binding = [range(place, place + 1) for place in free if _binds(place, words, reading, earlier, names)]
    binding += [places for places, hit in dropped.items() if _is_proper(hit, heard)]
    binding += [range(place, place + 1) for place in _parts_of_names(reading, heard, used.union(*dropped))]
    may_be_the_last = earlier and not any(isinstance(one, Said) and one.start >= 0 for one in reading)
    binding += [one for one in heard.dangling if used.isdisjoint(one) and not (may_be_the_last and len(one) == 2)]
    said = {root for place in free for root in stems(words[place])}
    terms = [fold(one.name) for one in outline.items if one.sort == "term" and one not in reading]
    binding += [range(place, place + 1) for place in free if [words[place]] in terms]
    unused = (one for one in outline.named_with(said) if one.sort == "relation" and UNKNOWN not in reading)
    whole = {one.words: one for one in unused if all(said & stems(word) for word in fold(one.words) if stems(word))}
    heard_roots = {root for word in words for root in stems(word)}
    own = (one for one in reading if isinstance(one, Item) and one.sort == "relation" and one not in earlier)
    unsaid: list[Token] = [one for one in own if whole and heard_roots.isdisjoint(roots_of(one))]
    del unsaid[1:]
    is_denied = any(NEGATION.fullmatch(word) or word in _EXCEPTING or word.startswith(("un", "non")) for word in words)
    unsaid += ["not"] * ("not" in reading and "not" not in earlier and not is_denied)
    unsaid += _in_another_unit(reading, heard, outline)
    binding += _known_after_all(words, free, outline) if UNKNOWN in reading else []
    values = {places: hit for places, hit in dropped.items() if places not in binding}
    own_values = [places for places, hit in values.items() if hit.how == "exact" and hit.places & own_places]
    return LeftOut(binding, own_values, [one for one in values if one not in own_values], list(whole.values()), unsaid)


def _known_after_all(words: list[str], free: list[int], outline: Outline) -> list[range]:
    """The graph lacks nothing where the words that are left are, letter for letter, an attribute's name."""
    telling = {words[place] for place in free} - _PLAIN
    items = outline.named_with(root for word in telling for root in stems(word))
    is_named = any(set(item.words.split()) - _PLAIN == telling and not item.is_measure for item in items)
    return [range(place, place + 1) for place in free if is_named and words[place] in telling]


def _in_another_unit(reading: Reading, heard: Heard, outline: Outline) -> Iterator[Item]:
    """The attributes that are compared with an amount whose unit is that of another one."""
    for amount, units in amounts_in(heard):
        saids = (
            index for index, one in enumerate(reading) if isinstance(one, Said) and one.start <= amount.start < one.end
        )
        items = [one for one in reading[: next(saids, 0)] if isinstance(one, Item)]
        if items and (own := units_of(items[-1])) and own.isdisjoint(units):
            siblings = (one for one in outline.items if one.is_measure and one.owner == items[-1].owner)
            yield from items[-1:] * any(not units.isdisjoint(units_of(one)) for one in siblings)


def _binds(place: int, words: list[str], reading: Reading, earlier: Reading, names: set[str]) -> bool:
    word, before = words[place], words[max(place - 2, 0) : place]
    if word[0].isdecimal() or word in ("hundred", "thousand", "million", "billion"):
        return word != "1" and before[-1:] != ["not"]  # "1" is often no more than "any"
    if NEGATION.fullmatch(word):
        may_deny = earlier or not _DENYING.isdisjoint(reading) or any(map(NEGATION.fullmatch, names))
        return not may_deny and place > 0 and {"i", "you", "i'm"}.isdisjoint(before)  # "if you don't mind"
    if word in LEXICON.exclusive_words:
        return _excludes_others(place, words, earlier) and _EXCLUDING.isdisjoint(reading)
    if (pronoun := LEXICON.pronouns.get(word)) and (pronoun.kind == "person" or word == "my"):
        is_within = (
            any(isinstance(one, Item) and one.sort != "kind" for one in reading[2:]) and not earlier and place > 3
        )
        return not is_within and not any(isinstance(one, Said) for one in reading)  # "a pupil and his or her school"
    is_end = word in ("first", "last") and not {"the", "his", "her", POSSESSIVE}.isdisjoint(before[-1:])
    is_stored = any(name in ("max", "maximum", "min", "minimum") or _is_superlative(name) for name in names)
    is_superlative = _is_superlative(word) and before[-1:] != ["at"] and not is_stored  # as `nearest airport` is
    return (is_end or is_superlative) and _ORDERING.isdisjoint(reading)


def _is_superlative(word: str) -> bool:
    return word.endswith("st") and word not in lemmas(word).get("ADJ", [word])


def _excludes_others(place: int, words: list[str], earlier: Reading) -> bool:
    """As "only" does in "who keeps hives only in Northfield", and not in "only those", "the only one" or "only 3"."""
    following = "".join(words[place + 1 : place + 2])
    is_before_a_number = following[:1].isdecimal() or following in LEXICON.number_words
    is_in_a_question = not {"which", "who", "what", "whose", "many", "that", "does", "do"}.isdisjoint(words[:place])
    is_narrowing = bool(earlier) and not following
    return is_in_a_question and not (is_before_a_number or is_narrowing or words[place - 1] in ("the", POSSESSIVE))


def _dropped(reading: Reading, heard: Heard, used: set[int]) -> Iterator[Hit]:
    """The longest names that it has no part of. One that is being taken back does not count."""
    in_values = used_words(reading)
    taken = {hit.entity for hit in heard.hits if hit.start in in_values}
    taken.update(entity for one in reading if isinstance(one, Said) for entity in one.entities)
    spans = {hit[:2] for hit in heard.hits if hit.entity in taken}
    for hit in sorted(heard.hits, key=lambda hit: hit.start - hit.end):
        places = set(range(hit.start, hit.end))
        is_free = (
            hit[:2] not in spans
            and used.isdisjoint(places)
            and (not hit.start or heard.words[hit.start - 1].text != "not")
        )
        if is_free and not hit.entity.datatype and (hit.how == "exact" or (hit.how == "earlier" and len(places) > 1)):
            used = used | places
            yield hit


def dropped_names(reading: Reading, heard: Heard) -> list[Hit]:
    return [hit for hit in _dropped(reading, heard, placed_words(reading, heard)) if _is_proper(hit, heard)]


def _parts_of_names(reading: Reading, heard: Heard, used: set[int]) -> Iterator[int]:
    """The words beside a value that belong to it, by their capital or by a longer name that the graph holds."""
    capitals = {place for place, word in enumerate(heard.words) if heard.text[word.start].isupper()}
    for said in (one for one in reading if isinstance(one, Said) and one.start >= 0):
        longer = [
            range(*hit[:2])
            for hit in heard.hits
            if hit.how == "exact" and hit.start < said.end and said.start < hit.end
        ]
        beside = {said.start - 1, said.end} & capitals - {0} if said.start in capitals else set()
        for place in sorted(beside.union(*longer) - used):
            if heard.words[place].text not in LEXICON.function_words | LEXICON.honorifics | LEXICON.question_words:
                yield place


def _is_proper(hit: Hit, heard: Heard) -> bool:
    first = heard.words[hit.start]
    if hit.how != "exact" or first.text in LEXICON.function_words:
        return False
    is_rare = not lemmas(first.text) and not hit.entity.name.islower()
    return is_rare or (hit.start > 0 and heard.text[first.start].isupper())
