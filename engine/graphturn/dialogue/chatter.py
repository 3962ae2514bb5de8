"""Reads loose talk as open conversation. Only where no domain leads, so that no remark can be one of its requests."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.dialogue.introductions import as_plain_name
from graphturn.understand.jargon import Jargon
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import COURTESIES, WITHOUT_CONTENT, Request

_TALK = LEXICON.talk
_LOOSE = ("ask", "check", "other", "describe", "chat", "more", "inform", "unsure", "repeat")
_UNCLEAR = ("other", "unsure", "repeat")


def as_conversation(requests: Sequence[Request], text: str, jargon: Jargon, *, has_topic: bool) -> list[Request]:
    is_alone = sum(request.act not in (*COURTESIES, "yes", "no") for request in requests) < 2
    read = [
        _reread(request, text, jargon, has_topic, is_alone) for request in _without_false_introduction(requests, text)
    ]
    if wishes := [request for request in read if request.act == "recommend"]:
        # One recommendation is enough, and what is named beside the wish for it is only what it should be like.
        wish = max(reversed(wishes), key=lambda request: bool(_names(request)))
        beside = [one for one in read if one is not wish and one.act in ("recommend", "describe")]
        read = [replace(request, act="chat") if request in beside else request for request in read]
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
        if request in asked and _is_bare(request) and _names(named)
        else request
        for request in read
        if request.act != "chat"
    ]


def _names(request: Request) -> list[Reference]:
    return [one for one in request.references if one.span.is_name and one.links and not one.doubtful]


def _without_false_introduction(requests: Sequence[Request], text: str) -> list[Request]:
    """ "I like Ann Lee, what did she write?" gives no name of the speaker's."""
    given = next((request.references[0] for request in requests if request.act == "introduce"), None)
    before = fold(text[: given.span.start])[-4:] if given else []
    if not {"her", "his", "its", "their"}.isdisjoint(before):
        return [request for request in requests if request.act != "introduce"]  # "her name is familiar"
    after = fold(text[given.span.end :]) if given else []
    is_subject = not before and after[:1] in (["is"], ["was"]) and "name" not in after  # "Ann Lee is my idol"
    liked = given and as_plain_name(given)
    if not given or not liked or not liked.links or (_TALK.liking.isdisjoint(before) and not is_subject):
        return list(requests)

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


def _reread(request: Request, text: str, jargon: Jargon, has_topic: bool, is_alone: bool) -> Request:
    if request.act not in (*_LOOSE, jargon.creates):
        return request
    words = [word if isinstance(word, str) else _as_word(request.references[word]) for word in request.words]
    said, names = " ".join(words), _names(request)
    has_limit = any(word[:1].isdigit() for word in words) or any(one.entities[0].datatype for one in names)
    is_wish = not _TALK.recommending.isdisjoint(words) or (
        request.act == "other" and any(phrase in said for phrase in _TALK.wishes)
    )
    if is_wish and not has_limit and (names or has_topic):
        return replace(request, act="recommend")
    if names and any(said.endswith(f"{phrase} @") for phrase in _TALK.acquainted):
        return replace(request, act="chat")
    if request.act in _UNCLEAR and names and not {"i", "you"}.isdisjoint(words):
        return replace(request, act="check" if said.startswith("did you know") and len(names) > 1 else "chat")
    if request.act == "repeat" and not is_alone:
        return replace(request, act="chat")
    if request.act in ("more", "inform", "unsure", "repeat") or not words or not _TALK.asking.isdisjoint(words):
        return replace(request, act="chat") if request.act == jargon.creates and not is_alone else request
    is_about = bool(names) or (has_topic and not (_TALK.liking.isdisjoint(words) and _is_bare(request)))
    has_subject = words[0] in _TALK.openers or not _TALK.stating.isdisjoint(words[1:])
    is_remark = has_subject and words[0] not in LEXICON.auxiliaries and not _is_asked(request, text)
    is_claim = request.act == "check" and len(request.references) > 1 and is_alone  # it gets its yes or no
    return replace(request, act="chat") if is_remark and (is_about or not is_alone) and not is_claim else request


def _is_bare(request: Request) -> bool:
    return all(one.span.is_speaker for one in request.references)


def _is_asked(request: Request, text: str) -> bool:
    """Whether its sentence ends in a question mark."""
    end = max((one.span.end for one in request.references), default=-1)
    mark = re.search(r"[.?!]", text[end:]) if end >= 0 else None
    return mark is not None and mark[0] == "?"


def _as_word(reference: Reference) -> str:
    return "@" if reference.span.is_name else reference.span.text.lower()
