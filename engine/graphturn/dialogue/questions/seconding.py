"""Where the tagger and the reader take a question alike, it is not asked back."""

from graphturn.dialogue.questions import declining
from graphturn.dialogue.questions.understanding import Understanding
from graphturn.dialogue.scene import Scene
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import Reading, Said
from graphturn.understand.reader.weighing import Result

_LEAST_LIKELY = 0.15


def seconded(scene: Scene, understood: Understanding) -> Result | None:
    """The reading that asks one name for just what the request's cues do, and leaves no word over."""
    request, asks_for = scene.request, scene.services.domain.jargon.asks_for
    if scene.is_open_talk or request.act != "ask" or request.unread or not set(request.cues) <= asks_for.keys():
        return None
    wanted = {relation for cue in request.cues for relation in asks_for[cue]}
    for result in understood.found.results:
        if result.probability >= _LEAST_LIKELY and wanted and _looked_up(result.hypothesis.reading) == wanted:
            is_whole = not (declining.unused_unknown(understood, result) or declining.left_over(understood, result))
            return result if is_whole else None
    return None


def _looked_up(reading: Reading) -> set[str]:
    match reading:
        case [*columns, "where", _, "=", Said()] if all(isinstance(one, Item) for one in columns):
            return {one.name for one in columns if isinstance(one, Item)}
    return set()
