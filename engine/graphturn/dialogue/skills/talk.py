"""Open conversation: a reply that brings in a true fact which has not been said. The generator words it if it can."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold
from graphturn.core.voice import Voice
from graphturn.dialogue.asking import joined, meant, possibly_meant
from graphturn.dialogue.questions.overview import fullest
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.skills.recommending import recommend
from graphturn.dialogue.skills.wording import Brief, worded
from graphturn.dialogue.state import mark_of
from graphturn.dialogue.verifier import claim_reader
from graphturn.models.failures import dispensable
from graphturn.reply.generator.generator import as_spoken
from graphturn.store.dialogues import PastMention
from graphturn.understand.claims.reading import ClaimReader
from graphturn.understand.claims.short_names import short_name
from graphturn.understand.claims.vocabulary import OPINIONS
from graphturn.understand.linking.references import Reference

ACTS = ("chat", "recommend")
ANSWERS = ("yes", "no")  # open talk too, in answer to "have you seen it?"
MOST_FACTS = 4
_NEIGHBOURS = 200
_LIKEWISE = frozenset({"also", "too", "both", "another", "well"})


def go_on(scene: Scene) -> Proposal | None:
    """Only the generator, or a person, asks without awaiting anything. A no to an offer ends the matter."""
    asked, question = "".join(scene.history()[-2:-1]), scene.state.question
    if not asked.endswith("?") or scene.state.draft or (question and question.text):
        return None
    declines = scene.request.act == "no" and not LEXICON.talk.offering.isdisjoint(fold(asked))
    named = any(mention.id.position >= scene.setting.position - 2 for mention in scene.setting.recent)
    return talk(scene) if named and not declines and scene.is_open_talk else None


def talk(scene: Scene) -> Proposal:
    # "Any good films?" is not about the film Good.
    named = [
        one
        for one in scene.request.references
        if not one.span.is_speaker and not (one.span.is_name and one.span.text in OPINIONS)
    ]
    sure = [one for one in named if one.span.is_name and one.links and not one.doubtful]
    # In "the tennis player Ann Lee", the name is the topic and not the words that describe it.
    proper = [one for one in sure if not one.span.text.islower()] if scene.request.act != "recommend" else []
    chosen = (
        proper[::-1] or sure or [one for one in named if one.links] or [one for one in named if one.span.is_name][:1]
    )
    readings = (_best_meant(scene, _as_written(reference)) for reference in chosen[:3])
    if isinstance(found := joined(one if isinstance(one, Impasse) else one[:1] for one in readings), Impasse):
        return found
    topics = list(dict.fromkeys(found)) or scene.recent()[:1]
    if not topics:
        return Proposal(scene.say("ask_taste"), "chat")
    reader = claim_reader(scene)
    if scene.request.act != "recommend":
        brief = _remark(scene, topics)
    elif not (brief := _recommendation(scene, topics, reader)):
        return Proposal(scene.say("nothing_to_recommend", topics[0]), "chat", topics=topics[:1])
    return worded(brief, reader, scene) if brief else Proposal(scene.say("nothing_else"), "chat", topics=topics[:1])


def _best_meant(scene: Scene, reference: Reference) -> Sequence[Entity] | Impasse:
    """Names that differ only in case, as a film's and a tag's do, are no reason to ask which."""
    if isinstance(found := possibly_meant(scene, reference), Impasse):
        return found
    is_by_case = len({entity.name for entity in found}) > 1 == len({entity.name.casefold() for entity in found})
    return [fullest(scene, found)] if is_by_case else meant(scene, reference)


def _as_written(reference: Reference) -> Reference:
    """ "A comedy" is not The Comedy. Small talk is no place to ask which."""
    words = [word for word in fold(reference.span.text) if word not in ("a", "an")]
    exact = tuple(link for link in reference.links if fold(link.entity.name) == words)
    return replace(reference, links=exact) if exact else reference


def _recommendation(scene: Scene, liked: Sequence[Entity], reader: ClaimReader) -> Brief | None:
    known = {*map(mark_of, _spoken_of(scene.setting.recent, liked)), *scene.state.visit.told}
    relations, voice = reader.asked_relations(), scene.services.voice
    found = recommend(scene.knowledge, voice, liked, relations, lambda entity: mark_of(entity) not in known)
    if not found:
        return None
    path, name = found.path, short_name(found.entity.name)

    def cited(text: str, stated: list[Fact]) -> Sequence[Fact]:
        """It must say why: by the whole path, or by its last fact and an "also"."""
        says_why = set(path) <= set(stated) or (path[-1] in stated and not _LIKEWISE.isdisjoint(fold(text)))
        return list(dict.fromkeys([*path, *stated])) if says_why and name in text else ()

    text = scene.say("recommendation", found.entity, scene.state_facts(path, path[0].object))
    template = Proposal(text, "chat", path, [found.entity], [found.entity])
    # Told to begin with what ties the two, the generator goes on as people did: "He also wrote ...".
    opening = scene.state_facts(as_spoken(path[:1])) if path[1:] else ""
    return Brief(template, path, cited, opening, name)


def _remark(scene: Scene, topics: Sequence[Entity]) -> Brief | None:
    spoken, told = _spoken_of(scene.setting.recent, topics), set(scene.state.visit.told)

    def is_news(fact: Fact) -> bool:
        ends = {fact.subject, fact.object}
        is_told = mark_of(fact) in told or {one.name.casefold() for one in ends} <= {
            one.name.casefold() for one in spoken
        }
        return not is_told and not ends.isdisjoint(topics)

    fresh = []
    with dispensable("estimator"):
        fresh = [*filter(is_news, scene.relevant_facts(topics))]
    fresh = fresh or [
        fact for own in scene.knowledge.around(topics, _NEIGHBOURS) for fact in own.facts if is_news(fact)
    ]
    if not fresh:
        return None
    facts = varied(fresh, scene.services.voice)
    about = facts[0].subject if facts[0].subject in topics else facts[0].object
    template = Proposal(scene.say("remark", scene.state_facts(facts[:1], about)), "chat", facts[:1], topics=[about])
    is_familiar = scene.request.act == "chat" and LEXICON.negations.isdisjoint(scene.request.words)
    return Brief(template, facts, lambda _, stated: stated * all(map(is_news, stated)), is_familiar=is_familiar)


def _spoken_of(recent: Sequence[PastMention], topics: Sequence[Entity]) -> set[Entity]:
    return {*topics, *(entity for mention in recent for entity in mention.entities)}


def varied(facts: Sequence[Fact], voice: Voice) -> list[Fact]:
    """A few for the generator: the most relevant, of several relations. Tags, in lower case, make poor talk."""
    seen: Counter[str] = Counter()
    order = {}
    for place, fact in enumerate(facts):
        entry = voice.entry(fact.relation, fact.subject)
        order[fact] = (
            entry is not None and entry.object in ("tag", "language", "rating"),
            place + 5 * seen[fact.relation],
        )
        seen[fact.relation] += 1
    return sorted(order, key=order.__getitem__)[:MOST_FACTS]
