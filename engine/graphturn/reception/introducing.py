"""Takes a name for the speaker's by the punctuation around it, which the tagger does not see."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.understand.mentions.spans import Span, TaggedWord

_BEFORE_A_NAME = (None, "greet")


def with_bare_introduction(text: str, words: Sequence[TaggedWord], names: Sequence[Span]) -> tuple[TaggedWord, ...]:
    """In "Hana Sato. Tomas's number?" a full name stands alone, and what follows has no use for it."""
    name = next(iter(names), None)
    if not name or name.form != "name" or name.kind != "person":
        return tuple(words)
    own = [word for word in words if name.start <= word.start < name.end]
    rest = [word for word in words if word.start >= name.end]
    if len(own) < 2 or not rest or any(word.act not in _BEFORE_A_NAME for word in words if word.start < name.start):
        return tuple(words)
    stop = text[name.end : rest[0].start].strip()
    pronouns = [LEXICON.pronouns[word.text] for word in rest if word.text in LEXICON.pronouns]
    pointed_at = any(one.kind == "person" or one.plural is not False for one in pronouns)
    listed = rest[0].text in LEXICON.joining_words or (stop == "," and rest[0].start in (one.start for one in names))
    has_own_subject = len(names) > 1 or any(one.speaker for one in pronouns)
    if stop not in (".", ",", "!") or pointed_at or listed or not has_own_subject or rest[0].act == "inform":
        return tuple(words)
    return tuple(
        replace(word, act="introduce", certainty=1.0, cue=None)
        if word in own
        else replace(word, opens=word.opens or word is rest[0])
        for word in words
    )
