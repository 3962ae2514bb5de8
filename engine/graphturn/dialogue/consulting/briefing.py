"""All that a chat model is told of a question. It is read through the speaker's view, so nothing hidden is in it."""

import json
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Any

from graphturn.core.english import stems
from graphturn.core.text import fold
from graphturn.core.tree import Query
from graphturn.dialogue.scene import Scene
from graphturn.models.chat import Message
from graphturn.query.schema import Attribute, KindSchema, RelationSchema, Schema
from graphturn.understand.reader.hearing import Heard, Hit
from graphturn.understand.reader.outline import end_of, is_kind

_MOST_RELATIONS, _MOST_KINDS, _MOST_LINKS, _MOST_PLACES, _LONGEST_NAME = 150, 60, 30, 6, 120
_HOW = {"exact": "as said", "near": "like what was said", "earlier": "spoken of before", "listed": "just listed"}


@cache
def text_for(name: str) -> str:
    return (files("graphturn_templates") / "chat_model" / name).read_text("utf-8")


def messages(orders: str, data: Mapping[str, Any]) -> list[Message]:
    """What people and files have said is only ever a JSON value in the second."""
    system = text_for(orders).replace("{queries}", text_for("queries.md"))
    return [Message("system", system), Message("user", json.dumps(data, ensure_ascii=False))]


@cache
def answer_form() -> dict[str, Any]:
    query = Query.json_schema()
    properties = {"query": {"$ref": query["$ref"]}, "missing": {"type": "array", "items": {"type": "string"}}}
    return {"type": "object", "properties": properties, "additionalProperties": False, "$defs": query["$defs"]}


def links_of(heard: Heard) -> list[Hit]:
    """The surest, if there are many."""
    hits = (hit for hit in heard.hits if len(hit.entity.name) <= _LONGEST_NAME)
    return sorted(hits, key=lambda hit: hit.how == "near")[:_MOST_LINKS]


def briefing(scene: Scene, question: str, heard: Heard, last: Query | None) -> list[Message]:
    hits = links_of(heard)
    data = {
        "graph": _graph(scene.knowledge.kinds_and_relations(), question, hits),
        "today": scene.today.isoformat(),
        "links": [_link(heard, hit) for hit in hits],
        **({"last_query": last.to_dict()} if last else {}),
        "question": question,
    }
    return messages("reading.md", data)


def _link(heard: Heard, hit: Hit) -> dict[str, Any]:
    entity, places = hit.entity, sorted(hit.places)
    link = {
        "words": heard.said(hit.start, hit.end).text,
        "how": _HOW[hit.how],
        "name": entity.name,
        "key": None if entity.datatype else entity.key,
        "kinds": [place for place in places if is_kind(place)][:_MOST_PLACES],
        "value_of": [place[1:] for place in places if place == end_of(place[1:], is_subject=False)][:_MOST_PLACES],
    }
    return {name: value for name, value in link.items() if value}


def _graph(schema: Schema, question: str, hits: Sequence[Hit]) -> dict[str, list[str]]:
    """Of a large schema, the part that is nearest to the question."""
    roots, places = _roots(question), {place for hit in hits for place in hit.places}

    def distance(relation: RelationSchema) -> tuple[bool, bool, int]:
        is_linked = any(end_of(relation.name, is_subject=way) in places for way in (True, False))
        is_named = not roots.isdisjoint(_roots(" ".join([relation.name, *relation.subjects])))
        return not is_linked, not is_named, -relation.count

    nearest = set(sorted(schema.relations, key=distance)[:_MOST_RELATIONS])
    lines: dict[str, list[str]] = defaultdict(list)
    for kind in sorted(schema.kinds, key=lambda one: (roots.isdisjoint(_roots(one.name)), -one.count))[:_MOST_KINDS]:
        lines[kind.name] += _fields(kind)
    for relation in (one for one in schema.relations if one in nearest):
        lines[" or ".join(relation.subjects[:_MOST_PLACES]) or "any"].append(_relation(relation))
    return lines


def _roots(text: str) -> set[str]:
    return {root for word in fold(text.replace("_", " ")) for root in stems(word)}


def _fields(kind: KindSchema) -> Iterator[str]:
    return (f"field {_typed(one)}" for one in kind.fields)


def _typed(one: Attribute | RelationSchema) -> str:
    return f"{one.name}: {one.value_type}" + (f" in {one.unit}" if one.unit else "")


def _relation(relation: RelationSchema) -> str:
    """Only texts need examples, for their spelling."""
    objects = " or ".join(relation.objects[:_MOST_PLACES])
    parts = [f"{relation.name} -> {objects}" if objects else _typed(relation)]
    if relation.value_type in ("text", "entity") and relation.values:
        parts.append(f"e.g. {' | '.join(relation.values)}")
    if relation.qualifiers:
        parts.append(f"qualifiers {', '.join(map(_typed, relation.qualifiers))}")
    return "; ".join(parts)
