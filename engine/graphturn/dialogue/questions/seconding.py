"""Where the tagger and the reader take a question alike, it is not asked back."""

from graphturn.dialogue.questions import declining
from graphturn.dialogue.questions.understanding import Understanding
from graphturn.dialogue.scene import Scene
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import Reading, Said
from graphturn.understand.reader.weighing import Result
from graphturn.understand.requests import Request

_LEAST_LIKELY = 0.15


def seconded(scene: Scene, understood: Understanding) -> Result | None:
    """The reading that asks one name for just what the request's cues do, and leaves no word over."""
    wanted = _wanted(scene) if scene.request.act == "ask" else set()
    for result in understood.found.results:
        if result.probability >= _LEAST_LIKELY and wanted and _looked_up(result.hypothesis.reading) == wanted:
            is_whole = not (declining.unused_unknown(understood, result) or declining.left_over(understood, result))
            return result if is_whole else None
    return None


def of_the_one_meant(scene: Scene, understood: Understanding) -> Request | None:
    """The question that the cues ask of a person, where the likeliest reading would give no value of theirs."""
    wanted, people = _wanted(scene), [one for one in scene.request.references if one.links]
    items = [item for item in understood.outline.items if item.name in wanted and item.sort != "kind"]
    if not (wanted and len(items) == len(wanted) and len(people) == 1 and people[0].entities[0].type == "person"):
        return None
    reading = understood.read.hypotheses[0].reading
    may_name = reading[0] == "whether" and scene.request.act == "ask"  # "do you have an email for her"
    if sum(isinstance(token, Said) for token in reading) > may_name or people[0].span.is_speaker:
        return None
    return Request("ask", references=tuple(people), reading=(*items, "where", "it", "=", 0))


def _wanted(scene: Scene) -> set[str]:
    request, asks_for = scene.request, scene.services.domain.jargon.asks_for
    if scene.is_open_talk or request.unread or not set(request.cues) <= asks_for.keys():
        return set()
    return {relation for cue in request.cues for relation in asks_for[cue]}


def _looked_up(reading: Reading) -> set[str]:
    match reading:
        case [*columns, "where", _, "=", Said()] if all(isinstance(one, Item) for one in columns):
            return {one.name for one in columns if isinstance(one, Item)}
    return set()
