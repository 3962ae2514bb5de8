"""What the dialogue lends to a statement that is only a fragment."""

from typing import NamedTuple

from graphturn.core.results import Entity
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import EditDraft, State, Told


class Context(NamedTuple):
    """That of the draft which a fragment amends, or of the answer which it corrects."""

    subject: Entity
    relation: str
    draft: Told | None = None


def open_edit(state: State) -> EditDraft | None:
    return state.draft if isinstance(state.draft, EditDraft) else None


def context_of(scene: Scene) -> Context | None:
    """An answer counts if it was the last reply, and gave one relation of one subject."""
    draft, exchange = open_edit(scene.state), scene.state.exchange
    if draft and draft.told and (draft.position != scene.setting.position or draft.read_at is None):
        return Context(draft.told[-1].subject, draft.told[-1].relation, draft.told[-1])
    facts = exchange.facts if exchange and exchange.position == scene.setting.position - 2 else ()
    slots = {(fact.subject, fact.relation) for fact in facts if scene.knowledge.holds(fact)}
    return Context(*slots.pop()) if len(slots) == 1 else None
