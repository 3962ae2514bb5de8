"""Reads loose talk as open conversation. Only on a graph without a calendar, where no remark can be a booking."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.lexicon import LEXICON
from graphturn.link.references import Reference
from graphturn.names.schema import Schema
from graphturn.text import fold
from graphturn.understand.requests import WITHOUT_CONTENT, Request

_TALK = LEXICON.talk
_LOOSE = ("ask", "check", "other", "describe", "chat", "book", "more", "inform")


def has_calendar(schema: Schema) -> bool:
    return "attendee" in schema or "office" in schema


def as_conversation(requests: Sequence[Request], text: str, *, has_topic: bool) -> list[Request]:
    read = [_reread(request, has_topic) for request in _without_false_introduction(requests, text)]
    remarks = [request for request in read if request.act == "chat"]
    asked = [request for request in read if request.act not in (*WITHOUT_CONTENT, "chat")]
    if not remarks:
        return read
    # One reply is enough: to the question if there is one, else to the last remark that names something.
    named = next((request for request in reversed(remarks) if _names(request)), remarks[-1])
    if not asked:
        return [request for request in read if request.act != "chat" or request is named]
    return [
        request.with_reference(None, _names(named)[-1])
        if request in asked and not request.references and _names(named)
        else request
        for request in read
        if request.act != "chat"
    ]


def _names(request: Request) -> list[Reference]:
    return [one for one in request.references if one.span.is_name and one.links and not one.doubtful]


def _without_false_introduction(requests: Sequence[Request], text: str) -> list[Request]:
    """ "I like Ann Lee, what did she write?" gives no name of the speaker's."""
    given = next((request.references[0] for request in requests if request.act == "introduce"), None)
    if not given or not given.links or _TALK.liking.isdisjoint(fold(text[: given.span.start])[-3:]):
        return list(requests)
    liked = replace(given, span=replace(given.span, form="name"))

    def meant(reference: Reference) -> Reference:
        span = reference.span
        is_later = (
            span.form == "pronoun" and span.kind == "person" and not span.is_speaker and span.start > given.span.start
        )
        return reference.settled(liked.entities) if is_later else reference

    return [
        Request("chat", (0,), (liked,))
        if request.act == "introduce"
        else replace(request, references=tuple(map(meant, request.references)))
        for request in requests
    ]


def _reread(request: Request, has_topic: bool) -> Request:
    if request.act not in _LOOSE:
        return request
    words = [word if isinstance(word, str) else _as_word(request.references[word]) for word in request.words]
    said, names = " ".join(words), _names(request)
    has_limit = any(word[:1].isdigit() for word in words) or any(one.entities[0].datatype for one in names)
    is_wish = not _TALK.recommending.isdisjoint(words) or (
        request.act == "other" and any(phrase in said for phrase in _TALK.wishes)
    )
    if is_wish and not has_limit and (names or has_topic):
        return replace(request, act="recommend")
    if request.act in ("describe", "more", "inform") or not (names or has_topic):
        return request
    is_polite = any(said.endswith(f"{phrase} @") for phrase in _TALK.acquainted)
    is_remark = bool(words) and words[0] in _TALK.openers and _TALK.asking.isdisjoint(words) and len(names) < 2
    is_remark &= (
        bool(names) or not _TALK.liking.isdisjoint(words) or any(not one.span.is_speaker for one in request.references)
    )
    return replace(request, act="chat") if is_polite or is_remark else request


def _as_word(reference: Reference) -> str:
    return "@" if reference.span.is_name else reference.span.text.lower()
