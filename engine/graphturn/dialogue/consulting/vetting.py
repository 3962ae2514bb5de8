"""Makes sure that a chat model's query only asks. No word, name or value of the model's own gets through it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from graphturn.core import tree
from graphturn.core.errors import QueryError
from graphturn.core.results import Entity
from graphturn.core.tree import Query
from graphturn.core.values import period_named
from graphturn.query.view import KnowledgeView
from graphturn.understand.reader.hearing import Hit
from graphturn_loaders.records import datatype_of

_LONGEST_CODE = 3  # characters, as in "F" or "USA", which can carry no message


def parts_of(part: tree.Part) -> Iterator[tree.Part]:
    """With those of the queries inside it."""
    yield part
    for inner in part.parts():
        yield from parts_of(inner)


def entities_in(query: Query, knowledge: KnowledgeView) -> list[Entity]:
    """Raises `QueryError` for one that the speaker cannot see."""
    return list(dict.fromkeys(knowledge.entity(one) for one in parts_of(query) if isinstance(one, tree.Named)))


def _texts_in(query: Query) -> Iterator[str]:
    for part in parts_of(query):
        for name, value in part:
            if name in ("left", "right", "of", "value", "among", "has", "by", "columns", "group"):
                yield from (one for one in (value if isinstance(value, tuple) else [value]) if isinstance(one, str))


@dataclass(frozen=True)
class Vetting:
    knowledge: KnowledgeView
    question: str
    hits: Sequence[Hit]
    last: Query | None

    def checked(self, query: Query) -> Query:
        """With each entity under its key and its stored name. The error is for the model to read."""
        for own in (one for one in parts_of(query) if isinstance(one, Query)):
            if not all(map(_is_looked_up, own.columns)):
                raise QueryError("A column is a value of your own. Each must be a path, or be worked out from one.")
        if query.entities and query.columns in ((tree.ITSELF,), ()) and not (query.where or query.order or query.each):
            raise QueryError("The query only repeats its own entities. Ask the graph something about them.")
        if foreign := [text for text in _texts_in(query) if not self._is_grounded(text)]:
            raise QueryError(f"The text {foreign[0]!r:.80} is neither in the question nor a stored value.")
        self._check_entities(entities_in(query, self.knowledge))
        return Query.from_dict(self._with_stored_names(query.to_dict()))

    def _is_grounded(self, text: str) -> bool:
        is_short = len(text) <= _LONGEST_CODE
        if is_short or text.casefold() in self.question.casefold() or (self.last and text in _texts_in(self.last)):
            return True
        return bool(datatype_of(text) or period_named(text)) or text in (one.name for one in self.knowledge.named(text))

    def _check_entities(self, entities: Sequence[Entity]) -> None:
        """A thing with facts of its own must have been spoken of, and a value may go by another word."""
        earlier = entities_in(self.last, self.knowledge) if self.last else []
        for entity in (one for one in entities if one not in earlier):
            own = [hit for hit in self.hits if hit.entity == entity]
            if not own and self.knowledge.follow([entity], None, outgoing=True, cap=1).facts:
                raise QueryError(f"{entity.name!r:.80} is not among the links.")
            if own and all(self._has_a_rival(hit, entities) for hit in own):
                raise QueryError(f"The words for {entity.name!r:.80} fit several things equally well.")

    def _has_a_rival(self, hit: Hit, named: Sequence[Entity]) -> bool:
        """Only the speaker can choose between two people called Mark."""
        alike = (one for one in self.hits if (*one[:2], one.how) == (*hit[:2], hit.how) and one.entity not in named)
        is_a_name = hit.how in ("exact", "near") and bool(hit.entity.type) and not hit.entity.datatype
        return is_a_name and any(one.entity.type == hit.entity.type for one in alike)

    def _with_stored_names(self, given: Any) -> Any:
        if isinstance(given, list):
            return list(map(self._with_stored_names, given))
        if not isinstance(given, dict):
            return given
        if "entity" in given:
            return self.knowledge.entity(tree.Named(entity=given["entity"]))
        return {name: self._with_stored_names(value) for name, value in given.items()}


def _is_looked_up(value: tree.Expression) -> bool:
    match value:
        case tree.Calculation():
            return _is_looked_up(value.left) or _is_looked_up(value.right)
        case tree.Aggregate() | tree.DatePart():
            return value.of is None or _is_looked_up(value.of)
    return isinstance(value, tree.Path | tree.Subquery)
