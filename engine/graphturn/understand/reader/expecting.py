"""Whether an answer is of the sort that the question word asks for. "Who bred Koda" is not answered by "Husky"."""

from collections.abc import Sequence

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Table
from graphturn.core.schema import value_kind
from graphturn.understand.reader.hearing import Heard

_SAMPLE = 5  # rows
_ASKING = frozenset({"who", "whos", "whom", "when", "where", "how", "what", "whats", "which", "whose"})
_TIME_NOUNS = ("year", "date", "day", "month", "time")


def misfits(heard: Heard, table: Table) -> dict[str, bool]:
    words = [word.text for word in heard.words]
    place = next((place for place, word in enumerate(words) if word in _ASKING), len(words))
    asking, following = [*words[place : place + 2], "", ""][:2]
    answers = [row[0] for row in table.rows[:_SAMPLE] if row[0]]
    cells = [cell for row in table.rows[:_SAMPLE] for cell in row if cell]
    is_degree = following in ("many", "much") or "ADJ" in lemmas(following)
    is_time = asking == "when" or (asking in ("what", "which") and following in _TIME_NOUNS)
    found = {
        "no name": asking in ("who", "whos", "whom") and not _are_names(answers),
        "no amount": asking == "how" and is_degree and not any(map(str.isdecimal, "".join(one.name for one in cells))),
        "no time": is_time and not any(_is_time(one, following) for one in cells),
        "no place": asking == "where" and all(one.datatype for one in answers),
        "yes or no": bool(asking) and all(one.name.lower() in ("yes", "no") for one in answers),
    }
    return {name: is_so and bool(cells) for name, is_so in found.items()}


def _are_names(answers: Sequence[Entity]) -> bool:
    """A person or a firm has several capitalised words, or one that is in no dictionary."""

    def is_name(entity: Entity) -> bool:
        words = entity.name.split() or [" "]
        is_proper = words[0][0].isupper() and not any(map(_is_everyday, words)) and not entity.datatype
        return entity.type == "person" or (is_proper and (len(words) > 1 or not lemmas(entity.name.lower())))

    return any(map(is_name, answers))


def _is_everyday(word: str) -> bool:
    return word.islower() and word not in LEXICON.function_words and bool(lemmas(word))


def _is_time(entity: Entity, noun: str) -> bool:
    if noun == "time":
        return ":" in entity.name or not entity.datatype
    return value_kind(entity) in (("date",) if noun in ("day", "month") else ("date", "year")) or not entity.datatype
