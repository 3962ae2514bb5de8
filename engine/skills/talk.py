"""Open conversation."""

from dataclasses import replace

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply
from graphturn.results import Entity, Fact
from graphturn.skills.knowledge import best_meant, named_in


def remark(context: Context) -> Reply:
    """Open talk gets a true fact that has not been said, or something that shares facts with what was named."""
    named = [one for one in named_in(context) if not one.span.is_speaker]
    topics = list(best_meant(context, named[0]) if named else context.recent())[:1]
    if not topics:
        return Reply(context.say("ask_taste"), "chat")
    spoken = {entity for mention in context.setting.recent for entity in mention.entities} | set(topics)
    if context.request.act == "recommend" and (reply := _recommend(context, topics[0], spoken)):
        return reply
    fresh = [
        f
        for f in context.relevant_facts(topics)
        if {f.subject, f.object} & set(topics) and not {f.subject, f.object} <= spoken
    ]
    if not fresh:
        return Reply(context.say("nothing_else"), "chat", topics=topics)
    replies = [
        Reply(
            context.say("remark", context.state_facts([fact], topics[0])),
            "chat",
            [fact],
            topics=topics,
            score=0.9 - 0.05 * place,
        )
        for place, fact in enumerate(fresh[:3])
    ]
    return replace(replies[0], alternatives=replies[1:])


def _recommend(context: Context, liked: Entity, spoken: set[Entity]) -> Reply | None:
    """Sharing a rare value, such as a director, counts for more than sharing a genre."""
    own = context.knowledge.facts(liked)[:40]
    ties: dict[Entity, list[tuple[float, Fact, Fact]]] = {}
    for fact in own:
        others = context.knowledge.follow([fact.object], fact.relation, outgoing=False, cap=200).facts
        for other in others:
            if other.subject not in spoken:
                weight = 1 / len(others) ** 0.5 / sum(one.relation == fact.relation for one in own)
                ties.setdefault(other.subject, []).append((weight, fact, other))
    if not ties:
        return None
    best = max(ties, key=lambda entity: sum(weight for weight, _, _ in ties[entity]))
    facts = max(ties[best], key=lambda tie: tie[0])[1:]
    return Reply(
        context.say("recommendation", best, context.state_facts(facts, facts[0].object)), "chat", facts, [best], [best]
    )
