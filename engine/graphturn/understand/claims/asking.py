"""Puts a statement of one fact to the reader, as a yes-or-no question."""

from dataclasses import dataclass

from graphturn.core.results import Fact
from graphturn.core.text import fold
from graphturn.understand.reader.decoding import Reader
from graphturn.understand.reader.finding import GraphFinder
from graphturn.understand.reader.grammar import IS_IT_TRUE
from graphturn.understand.reader.hearing import MOST_WORDS, Heard, Hit, words_of
from graphturn.understand.reader.outline import UNKNOWN, Item
from graphturn.understand.reader.reading import Reading, Said

_LONGEST_NAME = 4  # words that stand for one


@dataclass(frozen=True)
class Asker:
    reader: Reader
    finder: GraphFinder

    def chance(self, fact: Fact, statement: str, *, is_forward: bool) -> float:
        """That the statement says this fact and no more. Its ends are "x" and "y", and if forward, x is the subject."""
        ends = dict(zip("xy" if is_forward else "yx", (fact.subject, fact.object), strict=True))
        # With just its own places, an actor could only have acted, whatever the words say.
        places = dict(zip(ends, map(self.reader.outline.near, self.finder.places(list(ends.values()))), strict=True))
        words, hits = IS_IT_TRUE.split(), dict[str, Hit]()
        for word in fold(statement):
            own = fold(ends[word].name)[:_LONGEST_NAME] if word in ends else [word]
            if word in ends:
                hits[word] = Hit(len(words), len(words) + len(own), ends[word], "exact", places[word])
            words += own
        heard = Heard(text := " ".join(words), words_of(text), tuple(hits.values()))
        if len(heard.words) != len(words) or len(words) > MOST_WORDS or any(one.start == one.end for one in heard.hits):
            return 0
        read, value = self.reader.read(heard), hits["y" if is_forward else "x"]
        named = {place for hit in heard.hits for place in range(hit.start, hit.end)}
        unknown = max(float(chance) for place, chance in enumerate(read.unknown) if place not in named)
        return (1 - unknown) * sum(one.probability for one in read.hypotheses if _tests(one.reading, fact, value))


def _tests(reading: Reading, fact: Fact, value: Hit) -> bool:
    """Whether it has the fact's relation and no other, with the fact's object for its value."""
    relations = [(index, one) for index, one in enumerate(reading) if isinstance(one, Item) and one.sort != "kind"]
    if len(relations) != 1 or UNKNOWN in reading or (item := relations[0][1]).name != fact.relation:
        return False
    said = next((one for one in reading[relations[0][0] :] if isinstance(one, Said)), None)
    return item.is_mutual or bool(said and said.start < value.end and value.start < said.end)
