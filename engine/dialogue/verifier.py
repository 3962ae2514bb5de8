"""Drops replies that the graph does not support."""

from typing import Protocol

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply
from graphturn.results import Claim, Verdict
from graphturn.store.knowledge import event_facts

_MOST_CLAIMS = 10


class Verifier(Protocol):
    def verify(self, reply: Reply, context: Context) -> Verdict: ...


class FactVerifier:
    """Each fact that a reply cites must be in the graph and visible to the speaker, or be made true by its changes."""

    def verify(self, reply: Reply, context: Context) -> Verdict:
        made = {fact for change in reply.changes if change.after for fact in event_facts(change.after)}
        held = {fact: fact in made or context.knowledge.holds(fact) for fact in reply.facts}
        # An unsupported fact may be a hidden one, so it is named by its relation alone.
        failed = [Claim(fact.relation, False) for fact, holds in held.items() if not holds]
        passed = [Claim(repr(fact), True, fact) for fact, holds in held.items() if holds]
        return Verdict(not failed, tuple((failed + passed)[:_MOST_CLAIMS]))
