"""What a reply is to do, as facts about the agent and the user. The generator reads them with the graph's facts."""

from collections.abc import Iterable
from typing import Literal

from graphturn.core.results import Entity, Fact
from graphturn.core.talk_words import TALK
from graphturn.core.text import fold

Move = Literal["suggests", "lists", "describes"]
Stance = Literal["likes", "dislikes", "has seen", "has not seen", "wants something like", "has no view of"]
Closing = Literal["if familiar", "a suggestion", "more facts"]

AGENT, USER = Entity("agent", "agent"), Entity("user", "user")
_CLOSING_VERBS = ("asks", "offers")


def move(verb: Move, kind: str, entity: Entity) -> Fact:
    return Fact(AGENT, f"{verb} {kind}", entity)


def closing(question: Closing) -> Fact:
    return Fact(AGENT, "asks" if question == "if familiar" else "offers", Entity(question, question))


def names_in(facts: Iterable[Fact]) -> list[str]:
    """Those that a reply may say."""
    ends = (end for fact in facts if fact.relation not in _CLOSING_VERBS for end in (fact.subject, fact.object))
    return list(dict.fromkeys(end.name for end in ends if end.name not in (AGENT.name, USER.name)))


def unfounded_pronouns(facts: Iterable[Fact], said: str) -> list[str]:
    """A name does not tell whether someone is a he or a she. Only the plan does, or the speaker."""
    known = {*fold(said), *(fact.relation.split()[-1] for fact in facts if fact.subject == AGENT)}
    return [
        word
        for noun in ("man", "woman")
        if known.isdisjoint({noun, *TALK.pronouns[noun]})
        for word in TALK.pronouns[noun]
    ]
