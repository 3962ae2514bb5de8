"""What a table's title calls one of its rows."""

import re
from collections.abc import Sequence

from graphturn_loaders.terms import words_of

# A dictionary would take longer to load than most tables do, and lacks the words that tables are named by.
_IRREGULAR = {"people": "person", "children": "child", "men": "man", "women": "woman", "indices": "index"}
_ENDINGS = [
    (re.compile(ending), replacement)
    for ending, replacement in (
        (r"(ss|us|is|lens|series|species|news|ics|^\w{0,2})$", r"\1"),
        (r"(movie|cookie|calorie|zombie|rookie|^tie|^pie|cache|niche)s$", r"\1"),
        (r"ies$", "y"),
        (r"(ss|x|zz|ch|sh|stat[u]s|camp[u]s|^bus|lens|bonus|virus|alias|hero|tomato|potato|volcano)es$", r"\1"),
        (r"(shel|wol|hal|loa|lea|thie|cal|scar)ves$", r"\1f"),
        (r"(kni|wi|^li)ves$", r"\1fe"),
        (r"(analy|diagno|the)ses$", r"\1sis"),
        (r"s$", ""),
    )
]
_AFTER_THE_HEAD = ("of", "in", "by", "for", "on", "to", "with")


def head_of(words: Sequence[str]) -> int:
    """The index of the word that says what the thing is."""
    return next((index for index, word in enumerate(words) if index and word in _AFTER_THE_HEAD), len(words)) - 1


def singular(phrase: str) -> str:
    """Of its head: "order details" and "places of birth" have one plural each."""
    words = phrase.split()
    if (head := head_of(words)) >= 0:
        word = words[head]
        changed = (ending.sub(replacement, word, 1) for ending, replacement in _ENDINGS if ending.search(word))
        words[head] = _IRREGULAR.get(word) or next(changed, word)
    return " ".join(words)


def kind_named(title: str) -> str:
    """`tblOrder_Details` and `order-details 2027` hold order details."""
    words = words_of(title).split()
    words = words[1:] if words[1:] and words[0] in ("tbl", "dbo") else words
    while words[1:] and (words[-1].isdecimal() or words[-1] in ("list", "export", "data", "table", "copy")):
        words.pop()
    return singular(" ".join(words)) or "row"
