"""Plain questions and claims amid talk, where the listener has accounted for each word and the reader has not."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import plain_name, stems
from graphturn.core.inflection import lemmas
from graphturn.core.results import Entity, Fact
from graphturn.core.talk_words import TALK
from graphturn.core.text import fold, sign_at
from graphturn.dialogue.natures import sort_called
from graphturn.dialogue.questions import answering, overview
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.talk.limits import dating_relation
from graphturn.dialogue.talk.listened import may_matter
from graphturn.dialogue.talk.things import Things
from graphturn.query.tables import literal_entity
from graphturn.understand.claims.relations import wordings
from graphturn.understand.requests import Request

PLAIN = "plain"  # the cue of such a request
_MOST_TRIED = 5  # of those that a name or a pronoun may mean


def look_up(scene: Scene) -> Proposal | None:
    request, things = scene.request, Things(scene)
    if PLAIN not in request.cues:
        return None
    unlinked = (one.span for one in request.references if not one.links)
    if unknown := [span.text + sign_at(scene.said or "", span.end) for span in unlinked]:
        return Proposal(scene.say("not_found", unknown[0]), "unknown", unread=unknown[:1])
    role = " ".join(request.said_as("role"))
    return _value(scene, things, role) if request.act == "ask" else _checked(scene, things, role)


def _is_of_time(role: str) -> bool:
    words = fold(role)
    return words[:1] == ["when"] or "year" in words[:2] or words[-2:] == ["how", "old"]


def _relations_asked(scene: Scene, things: Things, role: str) -> set[str]:
    words, dated = fold(role), dating_relation(scene) if _is_of_time(role) else None
    linked = things.relations.linked_by(words[-1]) if words and words[0].startswith("who") else set()  # "who's in it"
    people = {name for name in linked if any(one.person == "object" for one in wordings(name, scene.services.voice))}
    each = [own for part in scene.request.said_as("role") if (own := things.related(part))]
    sorting = things.related("genre") if words and words[0] in ("kind", "type", "sort") else set()  # "kind of book"
    return sorting or (each and (set.intersection(*each) or each[0])) or people or set(filter(None, [dated]))


def _value(scene: Scene, things: Things, role: str) -> Proposal | None:
    reference, named = scene.request.references[-1], _relations_asked(scene, things, role)
    if _is_of_time(role):  # "when was she born" does not ask for her birthplace
        named = {name for name in named if scene.knowledge.schema[name].value}
    if any(things.unrelated_head(one) or _is_narrowed(things, one) for one in scene.request.said_as("role")):
        named = set()
    having = (one for one in reference.entities[:2] if any(fact.relation in named for fact in things.facts(one)))
    topic = next(having, reference.entities[0])
    is_of_several = not TALK.pronouns["several"].isdisjoint(fold(reference.span.text)) and not reference.span.is_name
    topics = [one for one in scene.recent() if one in reference.entities] * is_of_several or [topic]
    facts = [fact for fact in things.facts(topic) if fact.relation in named]
    if role.lower().startswith("who"):
        facts = [one for one in facts if things.nature(one.object if one.subject == topic else one.subject) != "value"]
    if not facts:
        relation = min(named, key=lambda one: _fit(scene, one, role), default=None)
        return overview.unknown(scene, topic, relation, said=[role] * (not relation and not _is_of_time(role)))
    fact = min(facts, key=lambda one: (one.subject != topic, *_fit(scene, one.relation, role)))
    items = [one for one in scene.services.readers.of(scene.knowledge).outline.items if one.name == fact.relation]
    kinds = {"", things.stored_kind(fact.subject)}
    if not (item := next((one for one in items if one.sort == "relation" and one.owner in kinds), None)):
        return None
    reading = (item, "where", "it", "=", 0) if fact.subject == topic else ("it", "where", item, "=", 0)
    return answering.answer(
        replace(scene, request=Request("ask", references=(reference.settled(topics),), reading=reading))
    )


def _is_narrowed(things: Things, role: str) -> bool:
    """An "assistant director" is not the director."""
    before, head = ["", "", *fold(role)][-2:]
    named = things.related(head)
    if not (named and "NOUN" in lemmas(head) and before and things.tells(before) and may_matter(before)):
        return False
    own = things.related(before)
    is_explained = own & named or things.related(f"{before} {head}") - named - own or sort_called(before)
    return not (is_explained or any(before in fold(plain_name(one)) for one in named))


def _fit(scene: Scene, relation: str, role: str) -> tuple[int, ...]:
    """Least for a common relation that the words spell."""
    said, own = ({root for word in fold(text) for root in stems(word)} for text in (role, plain_name(relation)))
    voice = scene.services.voice
    return not wordings(relation, voice), said.isdisjoint(own), voice.precedence(relation), len(relation)


def _checked(scene: Scene, things: Things, role: str) -> Proposal:
    """Each thing is held against the first, or else against one before it: "he was in x with y".

    In "x is a comedy starring y", the role is not the comedy's.
    """
    named, earlier = things.related(role), [scene.request.references[0].entities]
    held: list[Fact] = []
    instead: list[Fact] = []
    is_so = True
    for reference in scene.request.references[1:]:
        ties = [fact for own in earlier for fact in _between(scene, own, reference.entities)]
        tied = {end for fact in ties for end in (fact.subject, fact.object)}
        earlier = [tuple(one for one in own if one in tied) or own for own in earlier]
        is_a_quality = things.nature(reference.entities[0]) == "value" and scene.request.references[2:]
        meant = [fact for fact in ties if fact.relation in named or not named or is_a_quality]
        is_so, held, instead = is_so and bool(meant), held + meant[:1], instead + ties[: not meant]
        if not ties:
            instead += _what_holds(things, named, [earlier[0][0], reference.entities[0]])
        earlier.append(reference.entities)
    facts, first = list(dict.fromkeys([*held, *instead])), earlier[0][0]
    text = scene.state_facts(facts, first) or scene.say("no_tie", list(dict.fromkeys(own[0] for own in earlier)))
    macro = "affirmed" if is_so else "partly" if held else "not_known_to_hold"
    verdict = literal_entity("yes" if is_so else "no")
    return Proposal(scene.say(macro, text), facts=facts, answers=[verdict], topics=[own[0] for own in earlier])


def _between(scene: Scene, ones: Sequence[Entity], others: Sequence[Entity]) -> list[Fact]:
    pairs = ((one, other) for one in ones[:_MOST_TRIED] for other in others[:_MOST_TRIED] if one != other)
    return [fact for one, other in pairs for fact in scene.knowledge.between(one, other)]


def _what_holds(things: Things, relations: set[str], pair: Sequence[Entity]) -> list[Fact]:
    """Who did write it, or what its genre is."""
    for one, other in (pair, pair[::-1]):
        wanted = relations or {fact.relation for fact in things.facts(other) if fact.object == other}
        if facts := [fact for fact in things.facts(one) if fact.subject == one and fact.relation in wanted]:
            return [fact for fact in facts if fact.relation == facts[0].relation]
    return []
