"""Corrects the tagger where a set phrase, or the shape of the whole utterance, is surer than it is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import groupby

from graphturn.core.lexicon import LEXICON
from graphturn.core.shipped import shipped_yaml
from graphturn.understand.mentions.spans import Span, TaggedWord
from graphturn.understand.times.finding import whole_words
from graphturn.understand.times.values import TimeSpan

_FILE = shipped_yaml("organization/idioms.yaml")
_IDIOMS = [(whole_words(one["pattern"], _FILE["parts"]), one["act"], one.get("cue")) for one in _FILE["idioms"]]
_BEFORE_A_NAME = (None, "greet")


def with_idioms(
    words: Sequence[TaggedWord], names: Sequence[Span], times: Sequence[TimeSpan]
) -> tuple[TaggedWord, ...]:
    def token(word: TaggedWord) -> str:
        for mark, spans in (("@name", names), ("@time", times)):
            if any(span.start <= word.start < span.end for span in spans):
                return mark
        return LEXICON.shorthand.get(word.text, word.text)

    tokens = [(text, list(own)) for text, own in groupby(words, token)]
    said = " ".join(text for text, _ in tokens)
    for pattern, act, cue in _IDIOMS:
        if match := pattern.search(said):
            first = said[: match.start()].count(" ")
            own = [word for _, group in tokens[first : first + match[0].count(" ") + 1] for word in group]
            return _retagged(words, own, act, cue)
    return tuple(words)


def _retagged(
    words: Sequence[TaggedWord], own: Sequence[TaggedWord], act: str, cue: str | None
) -> tuple[TaggedWord, ...]:
    """The rest of the clause follows the phrase."""
    end = min((word.start for word in words if word.opens and word.start > own[-1].start), default=words[-1].end)
    return tuple(
        replace(
            word,
            act=act,
            certainty=1.0,
            opens=word is own[0],
            cue=cue if word is own[-1] else None if word in own else word.cue,
        )
        if own[0].start <= word.start < end
        else word
        for word in words
    )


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
