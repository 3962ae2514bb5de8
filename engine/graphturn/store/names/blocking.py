"""Blocking keys: short strings that a name shares with its misspellings, its parts and its sound-alikes."""

from collections.abc import Callable, Sequence
from functools import cache, lru_cache

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import NUMERALS, POSSESSIVE, sound, squash, with_digits

_SHORTEST_WITH_TYPOS = 4
_MOST_WORDS = 12  # longer names are text, not something that people say


def spellings(words: Sequence[str]) -> list[str]:
    """The forms under which a name counts as said exactly."""
    forms = [squash(words)] if NUMERALS.isdisjoint(words) else [squash(words), squash(with_digits(words))]
    if len(words) > 1 and words[0] in LEXICON.articles:
        forms.append(squash(words[1:]))
    return forms if len(forms) == 1 and forms[0] else [form for form in dict.fromkeys(forms) if form]


@cache
def _windows(length: int) -> tuple[tuple[int, int], ...]:
    """Three stretches that overlap by a letter, so that any one typing error lies wholly inside one of them."""
    first, second = length // 3, 2 * length // 3
    return (0, first + 1), (first, second + 1), (second, length)


def _typo_keys(letters: str, length: int) -> list[str]:
    """For a stored name of `length` letters: what is left of it around each window."""
    longer = len(letters) - length
    return [f"{length}{letters[:start]}*{letters[end + longer :]}" for start, end in _windows(length)]


def _word_keys(word: str) -> tuple[str, ...]:
    if word in LEXICON.function_words or word == POSSESSIVE or len(word := squash([word])) < 2:
        return ()
    return (f"w{word}",) if word.isdigit() else (f"w{word}", f"s{sound(word)}", f"p{word[:3]}")


# Names repeat their words. What a speaker says is never cached, since it must be possible to forget it.
_stored_word_keys = lru_cache(maxsize=1 << 16)(_word_keys)


def _loose_keys(words: Sequence[str], letters: str, word_keys: Callable[[str], tuple[str, ...]]) -> list[str]:
    keys = [f"~{sound(letters)}"]
    for word in words:
        keys += word_keys(word)
    return keys


def stored_keys(words: Sequence[str]) -> list[str]:
    forms = spellings(words)
    keys = [f"={form}" for form in forms]
    if forms and len(words) <= _MOST_WORDS:
        keys += _loose_keys(words, forms[0], _stored_word_keys)
        if len(forms[0]) >= _SHORTEST_WITH_TYPOS:
            keys += _typo_keys(forms[0], len(forms[0]))
    return keys


def query_keys(words: Sequence[str]) -> dict[str, float]:
    """The keys to look up, each with how much a hit on it says."""
    forms = spellings(words)
    if not forms:
        return {}
    letters = forms[0]
    keys = {key: {"~": 2.0, "w": 1.0}.get(key[0], 0.4) for key in _loose_keys(words, letters, _word_keys)}
    keys |= {f"w{full}": 0.8 for word in words for full in LEXICON.nicknames.get(word, ())}
    if len(words) == 1 and len(letters) > 5:  # two words may have been heard as one
        keys |= {f"w{part}": 0.5 for cut in range(3, len(letters) - 2) for part in (letters[:cut], letters[cut:])}
    for length in range(max(len(letters) - 1, _SHORTEST_WITH_TYPOS), len(letters) + 2):
        keys |= dict.fromkeys(_typo_keys(letters, length), 3.0)
    return keys | {f"={form}": 100.0 for form in forms}
