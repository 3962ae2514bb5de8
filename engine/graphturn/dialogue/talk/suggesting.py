"""Answers a wish with a suggestion and its reason, and says what it could not take into account."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.narration import narrated, predicate
from graphturn.core.results import Entity, Fact
from graphturn.core.text import fold, with_digits
from graphturn.core.tree import Query
from graphturn.core.voice import MOST_NAMED, shown_count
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
    things, request = Things(scene), scene.request
    taste = replace(scene.state.visit.taste, closing=None, replied_at=scene.setting.position, is_seeking=True)
    notes = [scene.say("not_found", one.span.text) for one in request.references if not one.links]
    notes += [scene.say("cannot_tell", request.unread)] if request.unread else []
    has_a_lead = bool(taste.liked or any(not one.is_avoided for one in taste.requirements))
    if not _can_search(scene, taste, has_a_lead=has_a_lead, is_whole=not notes):
        return Proposal(" ".join([*notes, scene.say("ask_taste")]), "unknown" if notes else "chat", taste=taste)
    kind = kind_wanted(scene, things, taste)
    search = Search(scene, things, taste, [one for one in things.recent() if things.nature(one) == "work"])
    if kind is not None and (found := search.best(kind)):
        return _suggested(scene, things, taste, found, notes)
    # What the speaker calls a book, the graph may hold as one thing with its film.
    found = search.best(Query()) if taste.kind and has_a_lead else None
    if found and sort_called(taste.kind) and not things.is_a_work(found.suggestions[0].entity):
        found = None
    if found or kind is None:
        notes, taste = [*notes, scene.say("no_such_kind", taste.kind, kind is not None)], replace(taste, kind="")
    return _suggested(scene, things, taste, found, notes) if found else _nothing(scene, taste, notes)


def _can_search(scene: Scene, taste: Taste, *, has_a_lead: bool, is_whole: bool) -> bool:
    """Not where all that was just asked for is unknown, nor before the speaker has been asked what they like."""
    cues = scene.request.cues
    is_new = "similar" in cues or any(one.position == scene.setting.position for one in taste.requirements)
    has_enough = has_a_lead or bool(taste.kind and (taste.requirements or "again" in cues))
    return has_enough and (is_whole or is_new or bool(taste.suggested))


def _nothing(scene: Scene, taste: Taste, notes: Sequence[str]) -> Proposal:
    """What was just asked for is let go, or it would stand in the way of each later wish."""
    new = [one for one in taste.requirements if one.position == scene.setting.position and not one.is_avoided]
    wanted = list(dict.fromkeys(one.said for one in new or taste.requirements if not one.is_avoided))
    avoided = [one.said for one in taste.requirements if one.is_avoided and one.values]
    text = scene.say("nothing_to_recommend", wanted, avoided, taste.liked[-1] if taste.liked else None)
    kept = tuple(one for one in taste.requirements if one not in new)
    return Proposal(" ".join([*notes, text]), "unknown", taste=replace(taste, requirements=kept))


def _suggested(scene: Scene, things: Things, taste: Taste, found: Found, notes: Sequence[str]) -> Proposal:
    cues, best = scene.request.cues, found.suggestions[0]
    is_like = bool(best.shares) and ("similar" in cues or not best.meets)
    chosen = _alike(found.suggestions, _count(scene, taste, len(found.rows), is_like=is_like))
    entities = [one.entity for one in chosen]
    own, shared = _reasons(scene, things, chosen, is_like=is_like)
    rest = [one for one in found.rows if one not in entities] if "lists" in cues else []
    notes, ending = [*notes, *_caveats(scene, taste, found)], [scene.say("and_more", len(rest))] if rest else []
    kept = tuple(one for one in taste.requirements if one not in found.waived)
    template = Proposal(
        " ".join([*notes, _text(scene, things, chosen, own, shared), *ending]),
        "chat",
        facts=[*shared, *own],
        answers=[*entities, *rest],
        topics=entities,
        listing=listing_of([*entities, *rest], own, len(entities)) if entities[1:] or rest else None,
        taste=replace(passing(taste, entities), requirements=kept, suggested=tuple(entities)),
        query=found.query,
    )
    # The generator has seen no caveat and no long list, and few people who were suggested.
    is_beyond_it = notes or (rest and "all" in cues) or entities[_SEVERAL:] or things.nature(best.entity) == "person"
    return template if is_beyond_it else worded(_brief(scene, things, template, chosen, shared), scene)


def _caveats(scene: Scene, taste: Taste, found: Found) -> list[str]:
    waived = [one.said for one in found.waived if not one.is_soft]
    new = (one for one in taste.requirements if one.position == scene.setting.position)
    avoided = list(dict.fromkeys(one.said for one in new if one.is_avoided and one.values))
    return [scene.say(macro, said) for macro, said in (("waived", waived), ("avoided", avoided)) if said]


def _brief(
    scene: Scene, things: Things, template: Proposal, chosen: Sequence[Suggestion], shared: Sequence[Fact]
) -> Brief:
    best, lists = chosen[0], "lists" in scene.request.cues
    called = sort_called(scene.state.visit.taste.kind) if things.nature(best.entity) == "work" else None
    noun = called or things.noun(best.entity)
    moves = [plan.move("lists" if lists else "suggests", noun, one.entity) for one in chosen]
    liked = [Fact(plan.USER, "wants something like", best.shares[0][1].liked)] if shared else []
    said = [one for one in stances(scene.request) if one.relation in ("likes", "has seen")][-1:]
    moves += said if said and (not liked or said[0].object == liked[0].object) else liked
    needed = [*shared[1:], *(fact for one in chosen for fact in one.meets if fact in template.facts)]
    closing: plan.Closing | None = None if lists and not chosen[1:] else "if familiar"
    return Brief(template, moves, template.facts, closing, needed, shared[:1])


def _count(scene: Scene, taste: Taste, total: int, *, is_like: bool) -> int:
    """Someone who is narrowing a search down gets one at a time, so that "that one" is clear."""
    cues, several = scene.request.cues, fold(" ".join(scene.request.said_as("several")))
    if "all" in cues:
        return shown_count(total)
    if several:
        numbers = [int(word) for word in with_digits(several) if word.isdecimal()] + [2] * ("couple" in several)
        return min([*numbers, MOST_NAMED]) if any(numbers) else _SEVERAL - ("few" not in several)
    return 2 if "lists" in cues or ("plural" in cues and not (is_like or taste.suggested)) else 1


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
        all_of_them = " both" if len(entities) == 2 else " them all"
        shorter = statement if liked else statement.replace(f" {scene.say('listed', entities)}", all_of_them)
        return statement if "lists" in scene.request.cues else scene.say("recommendations", entities, shorter)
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
