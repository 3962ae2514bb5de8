"""What the judge goes by, in saying how likely the best result is to be right."""

from math import log

import numpy as np

from graphturn.core.english import stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.tree import Query
from graphturn.understand.reader.coverage import left_out, placed_words, roots_of, used_words
from graphturn.understand.reader.decoding import Read
from graphturn.understand.reader.expecting import misfits
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.reading import Reading
from graphturn.understand.reader.strangeness import Use, uses
from graphturn.understand.reader.weighing import Weighed

SURE = 0.6  # the least confidence at which a result is given as the answer

_EVERYDAY = 40  # graphs on which a word was used
_PLAIN = LEXICON.function_words | LEXICON.question_words


def evidence_for(
    found: Weighed, read: Read, heard: Heard, outline: Outline, earlier: Reading, earlier_doubt: float
) -> dict[str, float]:
    """What the judge goes by, for the best result."""
    best, *others = found.results
    reading, sure = best.hypothesis.reading, min(best.probability, 0.999)
    used, left = used_words(reading), left_out(reading, heard, outline, earlier)
    placed = placed_words(reading, heard)
    unknown = sorted((float(one) for place, one in enumerate(read.unknown) if place not in placed), reverse=True)
    items = [one for one in reading if isinstance(one, Item)]
    said = {root for word in heard.words for root in stems(word.text)}
    unsaid = [one for one in items if said.isdisjoint(roots_of(one)) and one not in earlier]
    free = (place for place in range(len(heard.words)) if place not in placed)
    nouns = [float(read.unknown[place]) for place in free if may_be_a_kind(place, heard, reading)]
    cells = [cell for row in best.table.rows for cell in row[: best.meaning.asked]]
    return {
        "odds": log(sure / (1 - sure)),
        "probability": sure,
        "share": sure / (sure + found.lacking + sum(one.probability for one in others if one.table.rows)),
        "word for word": not unsaid
        and all(word.text in _PLAIN for place, word in enumerate(heard.words) if place not in placed),
        "weakest": max(best.hypothesis.weakest, -4),
        "rival": max((one.probability for one in others), default=0),
        "lacking": found.lacking + found.unasked,
        "invalid": found.invalid,
        "unknown word": max(unknown, default=0),
        "unknown odds": log(max([*unknown, 1e-4])),
        "unsure value": 1 - best.meaning.sureness,
        "other join": best.meaning.has_rival,
        "nought": [cell and cell.name for cell in cells] == ["0"],
        "gain": best.hypothesis.gain,
        "unused own values": min(len(left.own_values), 2),
        "unused values": min(len(left.values), 2),
        "unused items": min(len(left.items), 2),
        "unsaid items": min(len(unsaid), 3),
        **_distances(read, heard, used, [one for one in items if one not in earlier] or items),
        "several tests": sum(one in ("and", "or") for one in reading),
        "nested": sum(one in ("(", "of", "via", "back", "intersect", "except") for one in reading),
        "columns": best.meaning.asked - 1,
        "has kinds": any(item.owner for item in items),
        "hops": min(_hops(best.meaning.query), 4),
        "words": log(len(heard.words)),
        "tokens": log(len(reading)),
        "follows": bool(earlier),
        "graph": log(max(len(outline.items), 10)),  # it was fitted to few smaller ones
        "follows on a large graph": bool(earlier) * (min(len(outline.items), 60) / 60),
        "earlier doubt": earlier_doubt * any(item in earlier for item in items),
        "unconditional": "where" not in reading,
        **_of_use(list(uses(reading, heard, read.usage).values())),
        **misfits(heard, best.table),
        "unknown noun without kinds": max(nouns, default=0),
        "several rows": len(best.table.rows) > 1,
    }


def may_be_a_kind(place: int, heard: Heard, reading: Reading) -> bool:
    """Plain triples have no kinds to check a noun by: "balloons" in "red balloons", but not "child" in "child fare"."""
    if any(isinstance(one, Item) and one.owner for one in reading):
        return False
    own, *following = (lemmas(word.text) for word in heard.words[place : place + 2])
    return "NOUN" in own and "ADJ" not in own and not any(set(one) == {"NOUN"} for one in following)


def looseness(read: Read, heard: Heard, used: set[int], items: list[Item]) -> dict[int, float]:
    """For each word that is no value and no filler, how far it is from all of the items."""
    support = np.array([read.support[item] for item in items] or [np.zeros(len(heard.words), np.float32)])
    return {
        place: 1 - float(support[:, place].max())
        for place, word in enumerate(heard.words)
        if place not in used and word.text not in LEXICON.function_words and lemmas(word.text)
    }


def _distances(read: Read, heard: Heard, used: set[int], items: list[Item]) -> dict[str, float]:
    """How far the words are from the reading's items, and those from the words. A near miss shows here."""
    of_words = looseness(read, heard, used, items)
    rare = [value for place, value in of_words.items() if not read.is_common[place]]
    of_items = [1 - float(read.support[item].max()) for item in items if item.sort != "kind"]
    return {
        "loosest word": max(of_words.values(), default=0),
        "loosest rare word": max(rare, default=0),
        "loose rare words": min(sum(rare), 2),
        "loosest item": max(of_items, default=0),
    }


def _of_use(words: list[Use]) -> dict[str, float]:
    strangest = max((one.strangeness for one in words), default=-4)
    return {
        "strangest word": strangest,
        "strange word": max(strangest, 0),
        "oftenest lacking": max((log((one.lacking + 0.5) / (one.honoured + 0.5)) for one in words), default=-4),
        "rarest word": min((log(1 + one.honoured) for one in words), default=5),
        "new words": min(sum(not one.with_these and one.honoured < _EVERYDAY for one in words), 2),
    }


def _hops(query: Query) -> int:
    """Of its longest path."""
    ways = (getattr(part, name, ()) for part in query.within() for name in ("path", "some", "none"))
    return max(map(len, ways), default=0)
