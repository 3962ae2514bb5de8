"""Blocking keys: short strings that a name shares with its misspellings, its parts and its sound-alikes."""

from collections.abc import Iterator, Sequence
from functools import cache

from graphturn.lexicon import LEXICON
from graphturn.text import POSSESSIVE, sound, squash, with_digits

_SHORTEST_WITH_TYPOS = 4
_MOST_WORDS = 12  # longer names are text, not something that people say


def spellings(words: Sequence[str]) -> list[str]:
    """The forms under which a name counts as said exactly."""
    forms = [squash(words), squash(with_digits(words))]
    if len(words) > 1 and words[0] in LEXICON.articles:
        forms.append(squash(words[1:]))
    return [form for form in dict.fromkeys(forms) if form]


@cache
def _windows(length: int) -> tuple[tuple[int, int], ...]:
    """Three stretches that overlap by a letter, so that any one typing error lies wholly inside one of them."""
    first, second = length // 3, 2 * length // 3
    return (0, first + 1), (first, second + 1), (second, length)


def _typo_keys(letters: str, length: int) -> Iterator[str]:
    """For a stored name of `length` letters: what is left of it around each window."""
    for start, end in _windows(length):
        yield f"{length}{letters[:start]}*{letters[len(letters) - (length - end) :]}"


def _loose_keys(words: Sequence[str], letters: str) -> Iterator[str]:
    yield f"~{sound(letters)}"
    for word in words:
        if word not in LEXICON.function_words and word != POSSESSIVE and len(word := squash([word])) > 1:
            yield f"w{word}"
            if not word.isdigit():
                yield f"s{sound(word)}"
                yield f"p{word[:3]}"


def stored_keys(words: Sequence[str]) -> set[str]:
    forms = spellings(words)
    keys = {f"={form}" for form in forms}
    if forms and len(words) <= _MOST_WORDS:
        keys.update(_loose_keys(words, forms[0]))
        if len(forms[0]) >= _SHORTEST_WITH_TYPOS:
            keys.update(_typo_keys(forms[0], len(forms[0])))
    return keys


def query_keys(words: Sequence[str]) -> dict[str, float]:
    """The keys to look up, each with how much a hit on it says."""
    forms = spellings(words)
    if not forms:
        return {}
    letters = forms[0]
    keys = {key: {"~": 2.0, "w": 1.0}.get(key[0], 0.4) for key in _loose_keys(words, letters)}
    keys |= {f"w{full}": 0.8 for word in words for full in LEXICON.nicknames.get(word, ())}
    if len(words) == 1 and len(letters) > 5:  # two words may have been heard as one
        keys |= {f"w{part}": 0.5 for cut in range(3, len(letters) - 2) for part in (letters[:cut], letters[cut:])}
    for length in range(max(len(letters) - 1, _SHORTEST_WITH_TYPOS), len(letters) + 2):
        keys |= dict.fromkeys(_typo_keys(letters, length), 3.0)
    return keys | {f"={form}": 100.0 for form in forms}
