"""Answers a wish with a suggestion and its reason, and says what it could not take into account."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import is_plural
from graphturn.core.narration import narrated, predicate
from graphturn.core.results import Entity, Fact
from graphturn.core.tree import Query
from graphturn.core.voice import shown_count
from graphturn.dialogue.natures import sort_called
from graphturn.dialogue.questions.salience import Tier
from graphturn.dialogue.replies import Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Taste
from graphturn.dialogue.talk.brief import Brief
from graphturn.dialogue.talk.news import best_known, is_common, telling
from graphturn.dialogue.talk.recommending import Found, Search, Suggestion, kind_wanted
from graphturn.dialogue.talk.tastes import passing
from graphturn.dialogue.talk.things import Things
from graphturn.dialogue.talk.wording import stances, worded
from graphturn.reply.generator import plan
from graphturn.reply.generator.generator import as_spoken, spoken

_SEVERAL, _MOST_REASONS = 3, 4


def suggest(scene: Scene) -> Proposal:
    things, request, taste = Things(scene), scene.request, scene.state.visit.taste
    taste = replace(taste, closing=None, replied_at=scene.setting.position, is_seeking=True)
    notes = [scene.say("not_found", one.span.text) for one in request.references if not one.links]
    notes += [scene.say("cannot_tell", request.unread)] if request.unread else []
    is_new = any(one.position == scene.setting.position for one in taste.requirements) or "similar" in request.cues
    has_a_lead = bool(taste.liked or any(not one.is_avoided for one in taste.requirements))
    if (notes and not (is_new or taste.suggested)) or not (
        has_a_lead or (taste.kind and taste.requirements) or "again" in request.cues
    ):
        return Proposal(" ".join([*notes, scene.say("ask_taste")]), "unknown" if notes else "chat", taste=taste)
    kind = kind_wanted(scene, things, taste)
    search = Search(scene, things, taste, [one for one in things.recent() if things.nature(one) == "work"])
    if kind is None or not (found := search.best(kind)):
        # What the speaker calls a book, the graph may hold as one thing with its film.
        found = search.best(Query()) if taste.kind and has_a_lead else None
        notes += [scene.say("no_such_kind", taste.kind, kind is not None)] if found or kind is None else []
        taste = replace(taste, kind="") if found or kind is None else taste
    if not found:
        return _nothing(scene, taste, notes)
    return _suggested(scene, things, taste, found, notes)


def _nothing(scene: Scene, taste: Taste, notes: Sequence[str]) -> Proposal:
    """What was just asked for is let go, or it would stand in the way of each later wish."""
    new = [one for one in taste.requirements if one.position == scene.setting.position and not one.is_avoided]
    wanted = list(dict.fromkeys(one.said for one in new or taste.requirements if not one.is_avoided))
    avoided = [one.said for one in taste.requirements if one.is_avoided and one.values]
    text = scene.say("nothing_to_recommend", wanted, avoided, taste.liked[-1] if taste.liked else None)
    kept = tuple(one for one in taste.requirements if one not in new)
    return Proposal(" ".join([*notes, text]), "unknown", taste=replace(taste, requirements=kept))


def _suggested(scene: Scene, things: Things, taste: Taste, found: Found, notes: Sequence[str]) -> Proposal:
    request, best = scene.request, found.suggestions[0]
    is_like = bool(best.shares) and ("similar" in request.cues or not best.meets)
    chosen = _alike(found.suggestions, _count(scene, taste, len(found.rows), is_like=is_like))
    entities = [one.entity for one in chosen]
    own, shared = _reasons(scene, things, chosen, is_like=is_like)
    facts = list(dict.fromkeys([*shared, *own]))
    waived = [one.said for one in found.waived if not one.is_soft]
    avoided = [
        one.said
        for one in taste.requirements
        if one.is_avoided and one.values and one.position == scene.setting.position
    ]
    notes = [
        *notes,
        *([scene.say("waived", waived)] if waived else ()),
        *([scene.say("avoided", avoided)] if avoided else ()),
    ]
    noun = (sort_called(taste.kind) if things.nature(best.entity) == "work" else None) or things.noun(best.entity)
    rest = [one for one in found.rows if one not in entities] if "all" in request.cues else []
    asks = "lists" not in request.cues or bool(entities[1:])
    taste = replace(
        passing(taste, entities),
        requirements=tuple(one for one in taste.requirements if one not in found.waived),
        suggested=tuple(entities),
        topic=best.entity,
    )
    template = Proposal(
        " ".join([*notes, _text(scene, things, chosen, own, shared), *[scene.say("and_more", len(rest))] * bool(rest)]),
        "chat",
        facts,
        [*entities, *rest],
        entities,
        listing=listing_of([*entities, *rest], facts, len(entities)) if entities[1:] or rest else None,
        taste=taste,
        query=found.query,
    )
    moves = [plan.move("lists" if "lists" in request.cues else "suggests", noun, one) for one in entities]
    liked = [Fact(plan.USER, "wants something like", best.shares[0][1].liked)] if shared else []
    said = [one for one in stances(request) if one.relation in ("likes", "has seen")][-1:]
    taken_up = said if said and (not liked or said[0].object == liked[0].object) else liked
    needed = [*shared[1:], *(fact for one in chosen for fact in one.meets if fact in own)]
    brief = Brief(template, [*moves, *taken_up], facts, "if familiar" if asks else None, needed, shared[:1])
    return template if notes or rest else worded(brief, scene)


def _count(scene: Scene, taste: Taste, total: int, *, is_like: bool) -> int:
    """Someone who is narrowing a search down gets one at a time, so that "that one" is clear."""
    cues = scene.request.cues
    if "all" in cues:
        return shown_count(total)
    if "several" in cues or "lists" in cues:
        return _SEVERAL
    return 2 if "plural" in cues and is_plural(taste.kind or "one") and not (is_like or taste.suggested) else 1


def _alike(suggestions: Sequence[Suggestion], count: int) -> list[Suggestion]:
    """The best, and others for which one sentence gives the reason too."""

    def reason(one: Suggestion) -> list[object]:
        facts = [*one.meets, *(fact for fact, _ in one.shares[: not one.meets])]
        return [(fact.relation, fact.object if fact.subject == one.entity else fact.subject) for fact in facts]

    return [one for one in suggestions if reason(one) == reason(suggestions[0])][:count]


def _reasons(
    scene: Scene, things: Things, chosen: Sequence[Suggestion], *, is_like: bool
) -> tuple[list[Fact], list[Fact]]:
    """Facts of the suggestions; and a fact of what is liked, followed by theirs that match it."""
    pairs = (one.shares[0] for one in chosen if is_like)
    shared = list(dict.fromkeys(fact for own, tie in pairs for fact in (tie.fact, own)))
    own = [fact for one in chosen for fact in one.meets[:_MOST_REASONS] if fact not in shared]
    if not chosen[1:] and len(own) + len(shared) < 2 and "lists" not in scene.request.cues:
        told = {fact.relation for fact in own}
        more = [one for one in telling(scene, things, chosen[0].entity) if one.step.relation not in told]
        more = [one for one in more if one.tier != Tier.KIND and one.step.forward and is_common(scene, one)]
        more.sort(key=lambda one: things.nature(one.values[0]) == "person" or len(one.facts) > 3)
        own += [best_known(things, one)[0] for one in more[: 2 - len(own)]]
    return own, shared


def _text(
    scene: Scene, things: Things, chosen: Sequence[Suggestion], own: Sequence[Fact], shared: Sequence[Fact]
) -> str:
    entities, voice = [spoken(one.entity) for one in chosen], scene.services.voice
    liked = [spoken(chosen[0].shares[0][1].liked)] if shared else []
    own, shared = as_spoken(own), as_spoken(shared)
    if entities[1:] or "lists" in scene.request.cues:
        statement = _by_value(scene, [*shared, *own], {*entities, *liked})
        if "lists" in scene.request.cues:
            return statement
        return scene.say(
            "recommendations",
            entities,
            statement.replace(f" {scene.say('listed', entities)}", " both" if len(entities) == 2 else " them all")
            if not liked
            else statement,
        )
    noun, told = things.noun(chosen[0].entity), predicate(voice, shared[1:], entities[0])
    is_a_thing = things.nature(chosen[0].entity) != "person"
    likeness = (
        scene.say("likeness", *liked, told) if told and is_a_thing else _by_value(scene, shared, {*entities, *liked})
    )
    rest = narrated(voice, own, entities[0], noun, is_named=True)
    return scene.say("recommendation", entities[0], f"{likeness} {rest}")


def _by_value(scene: Scene, facts: Sequence[Fact], works: set[Entity]) -> str:
    """One sentence for all that have a value."""
    values = dict.fromkeys(fact.object if fact.subject in works else fact.subject for fact in facts)
    groups = (
        (value, [fact for fact in dict.fromkeys(facts) if value in (fact.subject, fact.object)]) for value in values
    )
    return " ".join(scene.state_facts(own, value) for value, own in groups)
