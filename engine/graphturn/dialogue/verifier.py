"""A skill's reply is checked by the facts that it cites, and free text by the claims that are read out of it."""

from collections.abc import Sequence
from typing import Protocol

from graphturn.core.results import Claim, Entity, Verdict
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.store.knowledge import event_facts
from graphturn.understand.claims.asking import Asker
from graphturn.understand.claims.reading import ClaimReader, verdict_of
from graphturn.understand.claims.relations import Relations
from graphturn.understand.claims.surroundings import Surroundings, named_by_utterance
from graphturn.understand.reader.finding import GraphFinder

_MOST_CLAIMS = 10


class Verifier(Protocol):
    def verify(self, reply: Proposal, scene: Scene) -> Verdict: ...


class GraphVerifier:
    """Each fact must be in the graph and visible to the speaker, or be made true by the reply's changes."""

    def verify(self, reply: Proposal, scene: Scene) -> Verdict:
        if reply.is_free_text:
            return verdict_of(claim_reader(scene, reply.topics).read(reply.text))
        made = {fact for change in reply.changes if change.after for fact in event_facts(change.after)}
        made |= {edit.after for edit in reply.edits if edit.after}
        held = {fact: fact in made or scene.knowledge.holds(fact) for fact in reply.facts}
        # An unsupported fact may be a hidden one, so it is named by its relation alone.
        failed = [Claim(fact.relation, False, reason="not_in_graph") for fact, holds in held.items() if not holds]
        passed = [Claim(repr(fact), True, fact) for fact, holds in held.items() if holds]
        return Verdict(not failed, tuple((failed + passed)[:_MOST_CLAIMS]))


def claim_reader(scene: Scene, about: Sequence[Entity] = ()) -> ClaimReader:
    """`about` is what the reply is about, where the utterance does not name it."""
    knowledge, services = scene.knowledge, scene.services
    named = [
        one for reference in scene.request.references if not reference.span.is_speaker for one in reference.entities
    ]

    def asker() -> Asker:
        return Asker(services.readers.of(knowledge), GraphFinder(knowledge.names, knowledge.reader))

    surroundings = Surroundings(
        knowledge,
        Relations(knowledge.schema, services.voice, services.models, asker),
        [list(dict.fromkeys([*about, *named])), *named_by_utterance(scene.setting.recent)],
    )
    return ClaimReader(surroundings, next(reversed(scene.history()), ""), scene.today, scene.opinions())
