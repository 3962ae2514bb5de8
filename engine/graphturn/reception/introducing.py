"""Whether a name that stands alone before a request is the speaker's, or what the request is about."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.understand.mentions.spans import Span, TaggedWord

_SURE = 0.6


def with_bare_name(
    text: str, words: tuple[TaggedWord, ...], names: Sequence[Span], awaiting: str | None
) -> tuple[tuple[TaggedWord, ...], Sequence[Span]]:
    """In "Hana Sato. Tomas's number?" what follows has no use for the name, and in "Hana Sato, which floor?" it has."""
    name = next(iter(names), None)
    if not (name and name.is_name and name.kind == "person"):
        return words, names
    before = [word for word in words if word.start < name.start and word.text not in LEXICON.honorifics]
    own, rest = [w for w in words if name.start <= w.start < name.end], [w for w in words if w.start >= name.end]
    if not rest or any(word.act not in (None, "greet") for word in before):
        return words, names
    pronouns = [LEXICON.pronouns[word.text] for word in rest if word.text in LEXICON.pronouns]
    has_own_subject = len(names) > 1 or any(one.speaker for one in pronouns)
    stop = text[name.end : rest[0].start].strip()
    pointed_at = any(one.kind == "person" or one.plural is not False for one in pronouns)
    listed = rest[0].text in LEXICON.joining_words or (stop == "," and rest[0].start in (one.start for one in names))
    if name.form == "speaker" and not awaiting:
        if (not has_own_subject or (listed and pointed_at)) and any(word.cue and word.act == "ask" for word in rest):
            return _retagged(words, own, rest[0], "ask"), [replace(name, form="name"), *names[1:]]
        if own[0].certainty < _SURE and len(own) == 1 and name.text.islower():
            return _retagged(words, own, rest[0], None), names[1:]
    stands_alone = len(own) > 1 and stop in (".", ",", "!") and not (pointed_at or listed or rest[0].act == "inform")
    return _retagged(words, own, rest[0], "introduce") if stands_alone and has_own_subject else words, names


def _retagged(
    words: Sequence[TaggedWord], own: Sequence[TaggedWord], following: TaggedWord, act: str | None
) -> tuple[TaggedWord, ...]:
    """With the title before the name, and the request after it."""
    return tuple(
        replace(word, act=act, certainty=1.0, cue=None, opens=False)
        if word in own or (word.end < own[0].start and word.text in LEXICON.honorifics)
        else replace(word, opens=act != "ask")
        if word is following
        else word
        for word in words
    )
