"""Words the answers that a path or a filter found."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import plural
from graphturn.core.lexicon import LEXICON, Measure
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import Step, could_have
from graphturn.core.voice import Voice
from graphturn.dialogue.questions.judging import Ranked
from graphturn.dialogue.questions.narrowing import extreme, left_out, next_to, too_many, within
from graphturn.dialogue.questions.paths import Path
from graphturn.dialogue.questions.salience import Aspect, Tier, aspects
from graphturn.dialogue.replies import Impasse, Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.understand.matching import ACCEPT
from graphturn.understand.parsing import Limit, masked

NAMED_OF_A_SAMPLE = 6
_SHORT_CHAIN, _MOST_OFFERED = 4, 6


def unknown(scene: Scene, entity: Entity, relation: str | None = None, nearest: Sequence[Step] = ()) -> Proposal:
    """Says that the graph lacks it, and offers what it has, first whatever is near to the question."""
    voice = scene.services.voice
    (found,) = scene.knowledge.around([entity], 200)
    held = [one for one in aspects(entity, found.facts, voice) if one.step.relation != relation]
    offered = [one for one in held if one.tier <= Tier.OWN] or held
    offered.sort(key=lambda one: one.step not in nearest)
    known = dict.fromkeys(_heading(one, voice) for one in offered)
    label = relation and voice.noun(relation, entity)
    text = scene.say("unknown", entity, label, list(known)[:_MOST_OFFERED])
    return Proposal(text, "unknown", topics=[entity])


def _heading(aspect: Aspect, voice: Voice) -> str:
    """What an actor has is "films", and not "cast"."""
    relation, subject = aspect.step.relation, aspect.facts[0].subject
    works = (subject.type or entry.subject for entry in voice.entries(relation) if entry.object == "person")
    kind = None if aspect.step.forward else next(works, None)
    return plural(kind) if kind else voice.label(relation, subject)


def unanswered(scene: Scene, entity: Entity, ranked: Ranked) -> Proposal:
    """Names the relation that was asked for where that is sure, and the entity could have it but does not."""
    own, schema = scene.knowledge.steps([entity]), scene.knowledge.schema
    missing = [
        step.relation
        for step, logit in ranked[:1]
        if step.forward and logit > ACCEPT + 1 and step not in own and could_have(schema, step, own)
    ]
    return unknown(scene, entity, next(iter(missing), None), [step for step, logit in ranked[:2] if logit > ACCEPT - 1])


def narrowed_reply(
    scene: Scene,
    path: Path | None,
    entities: list[Entity] | None,
    limits: Sequence[Limit],
    measure: Measure | None,
    values: Sequence[Sequence[Entity]] = (),
) -> Proposal:
    """Given no entities, it is about the whole graph."""
    if path and path.total:
        return too_many(scene)
    reasons, examined = list[Fact](), entities
    for own in values:
        if isinstance(beside := next_to(scene, entities or [], own), Impasse):
            return beside
        entities, reasons = beside.entities, reasons + beside.facts
    if limits:
        narrowed = within(scene, entities, limits)
        if narrowed is None or isinstance(narrowed, Impasse):
            return narrowed or Proposal(scene.say("cannot_compare", ()), "unknown")
        entities, reasons = narrowed.entities, reasons + narrowed.facts
    topics = path.starts if path else ()
    if entities == []:
        return Proposal(scene.say("none_match"), "unknown", topics=topics)
    if measure:
        compared = extreme(scene, entities, measure)
        if compared is None or isinstance(compared, Impasse):
            return compared or Proposal(scene.say("cannot_compare", ()), "unknown", topics=topics)
        winners = compared[0]
        facts = [*(path.facts_to(winners) if path else ()), *(one for one in compared[1] if one.subject in winners)]
        text = scene.say("chosen", winners, scene.state_facts(facts))
        text += left_out(scene, examined, [*reasons, *compared[1]])
        return Proposal(text, facts=facts, answers=winners, topics=topics)
    answers = entities or []
    reasons = [fact for fact in reasons if fact.subject in answers or fact.object in answers]
    if path:
        reply = path_reply(scene, path, answers, reasons)
        return replace(reply, text=reply.text + left_out(scene, examined, reasons))
    if len(reasons) <= _SHORT_CHAIN:
        text = scene.say("chosen", answers, scene.state_facts(reasons))
    else:
        text = scene.say("found", answers, scene.state_facts(reasons[:1]), False)
    text = _counted(scene, text, answers, cut=False) + left_out(scene, examined, reasons)
    return Proposal(text, facts=reasons, answers=answers, listing=listing_of(answers, reasons))


def path_reply(scene: Scene, path: Path, answers: list[Entity], reasons: Sequence[Fact] = ()) -> Proposal:
    if not LEXICON.others.isdisjoint(scene.request.words) and len(path.steps) == 1:
        spoken = {entity for mention in scene.setting.recent for entity in mention.entities}
        answers = [answer for answer in answers if answer not in spoken]
        if not answers:
            return Proposal(scene.say("nothing_else"), "unknown", topics=path.starts)
    if path.total:
        facts = path.facts_to(answers)
        listing = replace(listing_of(answers, facts, NAMED_OF_A_SAMPLE), total=path.total)
        text = sample_text(scene, facts, path.starts[0], path.total)
        return Proposal(text, facts=facts, answers=answers, topics=path.starts, listing=listing)
    if len(path.steps) == 1:
        order = {answer: place for place, answer in enumerate(answers)}
        moves = sorted((move for move in path.hops[0] if move.end in order), key=lambda move: order[move.end])
        facts = [move.fact for move in moves]
        text = scene.state_facts(facts, path.starts[0]) if len(path.starts) == 1 else scene.state_facts(facts[:8])
        text += " " + scene.say("more_than_listed") if path.cut else ""
    elif len(facts := path.facts_to(answers)) <= _SHORT_CHAIN:
        text = scene.say("chosen", answers, scene.state_facts(facts, path.starts[0]))
    else:
        text = scene.say("found", answers, scene.state_facts(path.chain_to(answers[0]), path.starts[0]), path.cut)
    return Proposal(
        _counted(scene, text, answers, cut=path.cut),
        facts=[*facts, *reasons],
        answers=answers,
        topics=path.starts,
        listing=listing_of(answers, facts) if len(answers) > 1 else None,
    )


def sample_text(scene: Scene, facts: Sequence[Fact], about: Entity, total: int) -> str:
    return scene.say("some_of", scene.state_facts(facts[:NAMED_OF_A_SAMPLE], about), total)


def _counted(scene: Scene, text: str, answers: Sequence[Entity], *, cut: bool) -> str:
    """ "How many" counts the answers, unless the answer is itself the number asked for."""
    said = " ".join(masked(scene.request, {}))
    counting = any(phrase in said for phrase in LEXICON.counting_phrases)
    if not counting or (len(answers) == 1 and answers[0].name[0].isdigit()):
        return text
    return scene.say("count", len(answers), cut, text)
