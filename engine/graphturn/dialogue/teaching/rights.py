"""Who may edit what."""

from collections.abc import Sequence

from graphturn.core.results import Edit, Entity
from graphturn.dialogue.asking import ask_who
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.query.strangers import PUBLISHED


def may_learn(scene: Scene) -> bool:
    """Whether anyone may teach here. The chat token is public, so nobody may by it."""
    services = scene.services
    return services.learn and not services.read_only and not services.directory


def is_trusted(scene: Scene) -> bool:
    """Whether the speaker may teach, or might once they have given their name."""
    return may_learn(scene) and bool(scene.state.visit.user or scene.services.trust_spoken_names)


def teacher(scene: Scene) -> Entity | Impasse:
    """Where the graph has no people of its own, any name will do that the host has said to trust."""
    if not may_learn(scene):
        return Impasse(scene.say("cannot_edit", ""), "refused")
    if not is_trusted(scene):
        return Impasse(scene.say("edit_needs_sign_in"), "refused")
    if not scene.speaker:
        return ask_who(scene)
    has_staff = not scene.knowledge.whole_names.schemes_of_people <= {*PUBLISHED, GUEST}
    if scene.speaker.scheme == GUEST and has_staff and not scene.state.visit.user:
        return Impasse(scene.say("edit_needs_known_name"), "refused")
    return scene.speaker


def refusal(edits: Sequence[Edit], speaker: Entity, scene: Scene) -> str | None:
    """What the speaker could not see they cannot write. That holds whether or not there is a hidden value."""
    facts = [fact for edit in edits for fact in (edit.before, edit.after) if fact]
    if len(scene.knowledge.allowed(facts)) < len(facts):
        return scene.say("cannot_edit", "")
    return next(filter(None, (scene.services.policy.edit_refusal(edit, speaker) for edit in edits)), None)
