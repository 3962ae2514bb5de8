"""Says what the graph holds, with questions that have been tried on it."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from graphturn.core import tree
from graphturn.core.english import plural
from graphturn.core.errors import QueryError
from graphturn.core.tree import Query
from graphturn.dialogue.questions.understanding import Understanding
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.understand.reader.judging import SURE
from graphturn.understand.reader.outline import Item, Outline, is_kind
from graphturn.understand.requests import Request

_MOST_KINDS, _MOST_LABELS, _EXAMPLES, _MOST_TRIED = 8, 50, 3, 18


@dataclass(frozen=True)
class Guide:
    text: str  # what the graph holds
    questions: tuple[str, ...]


def guide(scene: Scene) -> Proposal:
    return Proposal(scene.say("guide", *_contents(scene)), "chat")


def guide_to(scene: Scene) -> Guide:
    sizes, labels, questions = _contents(scene)
    return Guide(scene.say("guide", sizes, labels, []), tuple(questions))


def _contents(scene: Scene) -> tuple[list[tuple[int, str]], list[str], list[str]]:
    """The kinds with their counts, the relations' labels, and examples."""
    outline, voice = scene.services.readers.of(scene.knowledge).outline, scene.services.voice
    owners = [item.owner for item in outline.items if item.sort != "kind"]
    kinds = sorted(set(filter(None, owners)), key=lambda kind: (-owners.count(kind), kind))[:_MOST_KINDS]
    sizes = [(_count(scene, kind), kind) for kind in kinds]
    relations = [one for one in outline.items if one.sort == "relation"]
    relations.sort(key=lambda one: kinds.index(one.owner) if one.owner in kinds else len(kinds))
    labels = list(dict.fromkeys(voice.label(one.name) for one in relations[:_MOST_LABELS]))
    examples: dict[str, str] = {}
    for sort, text, item in islice(_questions(scene, outline, relations), _MOST_TRIED):
        if sort not in examples and _works(scene, text, item):
            examples[sort] = text
    return sizes, labels, sorted(examples.values(), key=len)[:_EXAMPLES]


def _count(scene: Scene, kind: str) -> int:
    ((count,),) = scene.knowledge.run(Query(kind=kind, columns=(tree.Aggregate(aggregate="count"),))).rows
    return int(count.value) if count else 0


def _questions(scene: Scene, outline: Outline, relations: list[Item]) -> Iterator[tuple[str, str, Item]]:
    """Each with its sort, and the item that its reading must have."""
    for item in relations:
        if not (noun := scene.services.voice.noun(item.name)):
            continue
        owner = item.owner if all(map(is_kind, item.starts)) else None
        if owner and item.is_measure:
            yield "best", scene.say("example_best", owner, noun, item.value_type != "number"), item
        elif owner and item.value_type in ("name", "thing"):
            yield "group", scene.say("example_group", plural(owner), noun), item
        with suppress(QueryError):
            for (subject,) in scene.knowledge.run(Query(kind=owner, each=((item.name,),), limit=1)).rows:  # type: ignore[arg-type]
                yield "value", scene.say("example_value", noun, subject), item


def _works(scene: Scene, text: str, item: Item) -> bool:
    understood = Understanding(scene, Request("ask", text=text))
    if not understood.asks_something or understood.confidence < SURE:
        return False
    best = understood.found.results[0]
    return item in best.meaning.reading and bool(best.table.rows)
