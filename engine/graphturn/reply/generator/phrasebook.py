"""The runs of four words that sound replies have. Most of the generator's broken sentences have some other run."""

import re
from collections.abc import Iterable, Iterator, Sequence, Set
from pathlib import Path

from graphturn.core.results import Fact
from graphturn.core.text import places_of
from graphturn.reply.generator.plan import names_in

_RUN = 4
_WORD = re.compile(r"[@,]|[\w'’-]+")
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")
_ALIKE = {
    **{"an": "a", "she": "he", "her": "his", "him": "his", "read": "seen"},
    **{word + plural: "film" + plural for word in ("movie", "book", "novel") for plural in ("", "s")},
}


def phrasebook_of(weights: Path) -> Path:
    return weights.with_suffix(".phrases")


def write_phrasebook(weights: Path, replies: Iterable[tuple[str, Sequence[Fact]]]) -> None:
    runs = {run for text, facts in replies for run in _runs(text, facts)}
    phrasebook_of(weights).write_text("".join(f"{run}\n" for run in sorted(runs)), "utf-8")


def read_phrasebook(weights: Path) -> frozenset[str]:
    path = phrasebook_of(weights)
    return frozenset(path.read_text("utf-8").splitlines() if path.exists() else ())


def is_idiomatic(phrasebook: Set[str], facts: Sequence[Fact], text: str) -> bool:
    return not phrasebook or all(run in phrasebook for run in _runs(text, facts))


def _runs(text: str, facts: Sequence[Fact]) -> Iterator[str]:
    """A name is `@`, a number is `#`, and a sentence stands between `<` and `>`."""
    for name in sorted(names_in(facts), key=len, reverse=True):
        text = text if name.isdigit() else _masked(text, name)
    for sentence in _SENTENCE_END.split(text):
        words = ["<"]
        for word in _WORD.findall(sentence):
            is_a_name = word[0].isupper() and words[1:] and word.partition("'")[0] != "I"
            kind = "@" if is_a_name else "#" if word.isdigit() else _ALIKE.get(word.lower(), word.lower())
            words += [kind] * (not kind == words[-1] == "@")
        words.append(">")
        yield from (" ".join(words[start : start + _RUN]) for start in range(max(len(words) - _RUN + 1, 1)))


def _masked(text: str, name: str) -> str:
    """A genre is said in lower case, but "it" is no film."""
    for form in (name, name.lower()) if len(name) > 2 else (name,):
        for start in reversed(list(places_of(form, text))):
            text = f"{text[:start]}@{text[start + len(form) :]}"
    return text
