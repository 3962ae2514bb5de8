"""Where the title of a new event begins and ends."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.understand.jargon import Jargon
from graphturn.understand.mentions.spans import Span, TaggedWord, overlapping

_LONGEST_BARE_TITLE = 6
_WITHIN_TITLE = re.compile(r"(?:an? )?(.+?)(?: (?:at|with|for|from|to)(?: the)?)?")
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')


def with_whole_titles(text: str, words: Sequence[TaggedWord], names: Sequence[Span]) -> list[Span]:
    """A title takes in the words that touch it and that the request has no other use for."""
    spans: list[Span] = []
    for span in names:
        if span.form == "title":
            span = _trimmed(span)
            span = _widened(text, words, span, [one for one in (*names, *spans) if one != span and one.form != "title"])
            if spans and spans[-1].form == "title" and not text[spans[-1].end : span.start].strip():
                start = spans.pop().start
                span = replace(span, text=text[start : span.end], start=start)
        if span.form not in ("title", "place") or not set(span.text.lower().split()) <= LEXICON.function_words:
            spans.append(span)
    return spans


def _trimmed(title: Span) -> Span:
    """Without an "a" before it, or a preposition after it that leads on to the next value."""
    found = _WITHIN_TITLE.fullmatch(title.text)
    start, end = found.span(1) if found else (0, len(title.text))
    return replace(title, text=title.text[start:end], start=title.start + start, end=title.start + end)


def _widened(text: str, words: Sequence[TaggedWord], title: Span, others: Sequence[Span]) -> Span:
    """Only to the right, since an unknown word before a title is as likely to be the request's verb."""
    end = title.end
    for word in (word for word in words if word.start >= title.end):
        is_capitalized = text[word.start].isupper() and not title.text.islower() and word.text != "i"
        is_free = not (word.cue or word.text in LEXICON.function_words | LEXICON.prepositions)
        if text[end : word.start].strip(" -") or not is_free or overlapping(Span("", word.start, word.end), others):
            break
        is_its_noun = (
            word.act in ("inform", "rename") and LEXICON.nouns.get(word.text) == "event"
        )  # "call it group meeting"
        if not (is_capitalized or is_its_noun or (word.act and not word.is_familiar)):
            break
        end = word.end
    return replace(title, text=text[title.start : end], end=end)


def with_given_title(
    text: str, words: Sequence[TaggedWord], names: Sequence[Span], awaiting: str | None, jargon: Jargon
) -> Sequence[Span]:
    """A title is exactly what is in quotes; and, where one was asked for, all of an answer that has no lead-in."""
    takes_title = awaiting == "title" or any(word.act in (jargon.creates, jargon.retitles) for word in words)
    quoted = _QUOTED.findall(text) if takes_title else []
    titled = any(span.form == "title" for span in names)
    bare = all(
        word.act in ("inform", "other", None) and (titled or not word.cue) and word.text not in LEXICON.title_lead_ins
        for word in words
    )
    if quoted and (awaiting == "title" or not any(span.form == "name" and span.text == quoted[-1] for span in names)):
        start, end = text.rindex(quoted[-1]), text.rindex(quoted[-1]) + len(quoted[-1])
    elif (
        awaiting == "title"
        and bare
        and 0 < len(words) <= _LONGEST_BARE_TITLE
        and not any(
            word.text in LEXICON.function_words and not overlapping(Span("", word.start, word.end), names)
            for word in words
        )
    ):
        start, end = words[0].start, words[-1].end
    else:
        return names
    title = Span(text[start:end], start, end, "title", "event")
    return sorted([title, *(span for span in names if not overlapping(span, [title]))], key=lambda span: span.start)
