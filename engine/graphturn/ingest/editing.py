"""`Engine.add` and `Engine.remove`: facts given by name."""

from collections.abc import Callable, Iterable, Mapping
from datetime import date
from typing import Any

from graphturn.core.checks import check_text, checked
from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Fact
from graphturn.core.schema import RelationInfo, value_kind
from graphturn.core.text import fold
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.columns import Edge, FactColumns, texts
from graphturn.store.knowledge import END, START
from graphturn.store.names.index import NameIndex
from graphturn.store.qualifiers import packed, unpacked
from graphturn.store.rewrites import edges_of
from graphturn_loaders.records import EntityRecord

Value = Entity | str | int | float | date
FactLike = Fact | tuple[Value, str, Value] | tuple[Value, str, Value, Mapping[str, Value]]

# The receptionist reads these relations by the type of what they point at.
_OBJECT_TYPES = {"office": "office", "phone": "phone", "email": "email", "group": "group"}


def resolve(names: NameIndex, given: Value) -> Entity | None:
    """The one entity with this id or name. A name in another case counts where no entity has it exactly."""
    if isinstance(given, Entity):
        return given
    text = _spelt(given)
    found = names.identified(text)
    # The number 3 is a value, also where a row has it for an id.
    found = [entity for entity in found if entity.name == text] or (found if isinstance(given, str) else [])
    found = found or [
        one.entity for one in names.exact([fold(text)])[0] if text.casefold() in map(str.casefold, one.labels)
    ]
    if len(found) > 1:
        listed = ", ".join(f"{entity.type or entity.scheme} {entity.id}" for entity in found[:5])
        raise GraphturnError(
            f"{text!r} names {len(found)} entities ({listed}). Pass the one you mean, from Engine.find."
        )
    return found[0] if found else None


def _spelt(given: object) -> str:
    if isinstance(given, date):
        return given.isoformat()
    return str(given) if isinstance(given, int | float) else check_text(given, "A name")


def resolve_facts(names: NameIndex, facts: Iterable[FactLike]) -> list[Fact]:
    """Names that the graph does not hold become new entities."""
    return _facts(facts, lambda given: resolve(names, given))


def unstored_facts(facts: Iterable[FactLike]) -> list[Fact]:
    return _facts(facts, lambda given: given if isinstance(given, Entity) else None)


def _facts(facts: Iterable[FactLike], known: Callable[[Value], Entity | None]) -> list[Fact]:
    resolved = []
    for given in [facts] if isinstance(facts, Fact) else facts:
        fact: Any = (
            (given.subject, given.relation, given.object, given.qualifiers) if isinstance(given, Fact) else given
        )
        if not isinstance(fact, tuple | list) or not (
            len(fact) == 3 or (len(fact) == 4 and isinstance(fact[3], Mapping))
        ):
            raise GraphturnError(
                f"{fact!r:.80} is not a fact. Pass a list of Facts or (subject, relation, object) tuples, "
                "each perhaps with a dict of qualifiers last."
            )
        qualified = packed(next(iter(fact[3:]), None), given.copy if isinstance(given, Fact) else 0)
        relation = check_text(fact[1], "A relation")
        subject = known(fact[0]) or _new(fact[0], None)
        kind = _OBJECT_TYPES.get(relation) if subject.type == "person" else None
        resolved.append(Fact(subject, relation, known(fact[2]) or _new(fact[2], kind), (), *unpacked(qualified)))
    return resolved


def _new(given: Value, kind: str | None) -> Entity:
    text = _spelt(given)
    if kind:
        return Entity(text, text, kind, scheme=kind, datatype="text" if kind in ("phone", "email") else None)
    return Entity.from_record(EntityRecord.named(text))


def _whatever_source(edge: Edge) -> tuple[str, ...]:
    return (*edge[:3], edge[4])


def _is_time(fact: Fact) -> bool:
    return fact.subject.scheme == "event" and fact.relation in (START, END)


def put_ends(writer: KnowledgeWriter, facts: list[Fact]) -> None:
    """Creates the entities that these facts need, and makes their relations known."""
    ends = list(dict.fromkeys(end for fact in facts for end in (fact.subject, fact.object)))
    held = {entity.key for entity in writer.read.existing(ends)}
    writer.put_entities([checked(entity.to_record()) for entity in ends if entity.key not in held])
    writer.relations |= {fact.relation: RelationInfo(value_kind(fact.object)) for fact in facts}


def add_facts(writer: KnowledgeWriter, facts: list[Fact], source: str, *, replace: bool) -> None:
    if timed := next(filter(_is_time, facts), None):
        raise GraphturnError(
            f"The {timed.relation} of {timed.subject.name} is not a stored fact. Load an EventRecord to change it."
        )
    keys = writer.read.keys
    put_ends(writer, facts)
    wanted = edges_of(keys, facts, source)
    stale: set[Edge] = set()
    if replace:
        kept, replaced = set(map(_whatever_source, wanted)), {(edge[0], edge[2]) for edge in wanted}
        stored = writer.facts_of({subject for subject, _ in replaced}).edges()
        stale = {edge for edge in stored if (edge[0], edge[2]) in replaced and _whatever_source(edge) not in kept}
    writer.delete_facts(FactColumns.of(stale))
    added = FactColumns.of(wanted)
    writer.insert_facts(added[~added.held(writer.transaction)])
    writer.drop_if_unused(texts({edge[1] for edge in stale}))


def remove_facts(writer: KnowledgeWriter, facts: list[Fact]) -> None:
    """A fact without qualifiers stands for all that have its three parts. Removing an event's time cancels it."""
    keys, pairs = writer.read.keys, dict.fromkeys((fact.subject, fact.object) for fact in facts if not _is_time(fact))
    named, held = (
        set(map(_whatever_source, edges_of(keys, facts, "any"))),
        edges_of(keys, writer.read.between(list(pairs))),
    )
    stored = FactColumns.of(edge for edge in held if _whatever_source(edge) in named or (*edge[:3], "") in named)
    writer.delete_facts(stored)
    writer.drop_if_unused(stored.keys)
    writer.retire(list({fact.subject for fact in facts if _is_time(fact)}))
