"""Turns what was understood and said into the utterances that the graph keeps."""

import re
from collections.abc import Sequence

from graphturn.core.english import as_said
from graphturn.core.results import Entity, Link, Mention
from graphturn.core.text import places_of
from graphturn.core.voice import Voice
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.replies import Proposal
from graphturn.store.dialogues import NewMention
from graphturn.understand.claims.short_names import short_name
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import Request

_SUBJECT = re.compile(r"\b(it|he|she)\b", re.IGNORECASE)


def heard_mentions(references: Sequence[Reference], requests: Sequence[Request]) -> list[NewMention]:
    """A reference that the dialogue settled later in the turn is kept as settled."""
    settled = {one.span: one for request in requests for one in request.references if one.span.start >= 0}
    mentions = []
    for reference in references:
        final, span = settled.get(reference.span, reference), reference.span
        focus = "speaker" if span.form == "speaker" or span.is_speaker else "topic"
        links = tuple(link for link in final.links if link.entity.scheme != GUEST)
        mentions.append(
            NewMention(Mention(span.text, span.start, span.end, links), span.kind, focus, final.antecedents)
        )
    return mentions


def spoken_mentions(text: str, replies: Sequence[Proposal], voice: Voice, *, asked_who: bool) -> list[NewMention]:
    """The entities that a reply names, in its order. They need no linking, since the reply was made from them."""
    kinds: dict[Entity, str | None] = {}
    focus: dict[Entity, str | None] = {}
    for reply in replies:
        for fact in reply.facts:
            entry = voice.entry(fact.relation, fact.subject)
            ends = (entry.subject, entry.object) if entry else (None, None)
            for entity, kind in zip((fact.subject, fact.object), ends, strict=True):
                kinds[entity] = kinds.get(entity) or kind
                focus.setdefault(entity, None)
        offered = [option.entity for option in reply.question.options] if reply.question else []
        focus |= dict.fromkeys([*reply.answers, *offered], "answer") | dict.fromkeys(reply.topics, "topic")
    by_name: dict[str, list[Entity]] = {}
    for entity in focus:
        said = (name for name in (as_said(entity.name), short_name(entity.name)) if name in text)
        by_name.setdefault(next(said, entity.name), []).append(entity)

    mentions: list[NewMention] = []
    for name in sorted((name for name in by_name if name in text), key=len, reverse=True):
        taken = [one.mention for one in mentions]
        start = next(
            (
                at
                for at in places_of(name, text)
                if not any(at < one.end and one.start < at + len(name) for one in taken)
            ),
            None,
        )
        own = [entity for entity in by_name[name] if focus[entity]] or by_name[name]
        if start is not None:
            kind = own[0].type or kinds.get(own[0]) or ("person" if asked_who and focus[own[0]] == "answer" else None)
            links = tuple(Link(entity, 1.0) for entity in own)
            mentions.append(NewMention(Mention(name, start, start + len(name), links), kind, focus[own[0]]))
    for topic in (reply.topics[0] for reply in replies if reply.outcome == "chat" and reply.topics):
        # "It came out in 1979" is still about the film, and so is the next "it".
        if short_name(topic.name) not in text and (pronoun := _SUBJECT.search(text)):
            mention = Mention(pronoun[0], *pronoun.span(), (Link(topic, 1.0),))
            mentions.append(NewMention(mention, topic.type or kinds.get(topic), "topic"))
    return sorted(mentions, key=lambda one: one.mention.start)
