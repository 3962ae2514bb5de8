"""The handlers for being told things."""

from collections.abc import Collection

from graphturn.dialogue.handler import Handler
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.teaching import editing, history
from graphturn.dialogue.teaching.context import open_edit


def _is_editing(scene: Scene) -> bool:
    return open_edit(scene.state) is not None


def teaching_handlers(writes: Collection[str]) -> tuple[Handler, ...]:
    """They come before the domain's. `writes` are the acts that draft its changes."""
    return (
        Handler("teaching", editing.wait_in_line, ("tell",)),
        Handler("teaching", editing.tell, ("tell",)),
        Handler("teaching", editing.undo, ("undo",)),
        Handler("teaching", editing.confirm, ("confirm",)),
        Handler("teaching", editing.resume, ("resume", "inform")),
        Handler("teaching", editing.decline, ("decline", "abort"), applies=_is_editing),
        Handler("teaching", editing.other_change, writes, applies=_is_editing),
        Handler("history", history.recall, (history.RECALL,)),
    )


NOTHING_TO_UNDO = Handler("teaching", editing.nothing_to_undo, ("undo",))  # where the domain has not said so
