"""`Engine.add` and `Engine.remove`: facts given by name."""

from collections.abc import Callable, Iterable
from datetime import date

from graphturn.errors import GraphturnError
from graphturn.knowledge.staging import check_text, checked
from graphturn.knowledge.writer import KnowledgeWriter, Triple
from graphturn.loaders.records import EntityRecord
from graphturn.names.index import NameIndex
from graphturn.names.schema import RelationInfo, value_kind
from graphturn.results import Entity, Fact
from graphturn.store.keys import Keys
from graphturn.store.knowledge import END, START
from graphturn.text import fold

Value = Entity | str | int | float | date
FactLike = Fact | tuple[Value, str, Value]

# The receptionist reads these relations by the type of what they point at.
_OBJECT_TYPES = {"office": "office", "phone": "phone", "email": "email", "group": "group"}


def resolve(names: NameIndex, given: Value) -> Entity | None:
    """The one entity with this id or name. A name in another case counts where no entity has it exactly."""
    if isinstance(given, Entity):
        return given
    text = _spelt(given)
    found = names.identified(text)
    found = [entity for entity in found if entity.name == text] or found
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
    for fact in [facts] if isinstance(facts, Fact) else facts:
        if isinstance(fact, Fact):
            fact = (fact.subject, fact.relation, fact.object)
        if not isinstance(fact, tuple | list) or len(fact) != 3:
            raise GraphturnError(
                f"{fact!r:.80} is not a fact. Pass a list of Facts or (subject, relation, object) tuples."
            )
        relation = check_text(fact[1], "A relation")
        subject = known(fact[0]) or _new(fact[0], None)
        kind = _OBJECT_TYPES.get(relation) if subject.type == "person" else None
        resolved.append(Fact(subject, relation, known(fact[2]) or _new(fact[2], kind)))
    return resolved


def _new(given: Value, kind: str | None) -> Entity:
    text = _spelt(given)
    if kind:
        return Entity(text, text, kind, scheme=kind, datatype="text" if kind in ("phone", "email") else None)
    return Entity.from_record(EntityRecord.named(text))


def _triple(keys: Keys, fact: Fact) -> Triple:
    return keys.entity(fact.subject), fact.relation, keys.entity(fact.object)


def _is_time(fact: Fact) -> bool:
    return fact.subject.scheme == "event" and fact.relation in (START, END)


def add_facts(writer: KnowledgeWriter, facts: list[Fact], source: str, *, replace: bool) -> None:
    if timed := next(filter(_is_time, facts), None):
        raise GraphturnError(
            f"The {timed.relation} of {timed.subject.name} is not a stored fact. Load an EventRecord to change it."
        )
    keys = writer.read.keys
    ends = list(dict.fromkeys(end for fact in facts for end in (fact.subject, fact.object)))
    held = {entity.key for entity in writer.read.existing(ends)}
    writer.put_entities([checked(entity.to_record()) for entity in ends if entity.key not in held])
    wanted = {_triple(keys, fact) for fact in facts}
    stale: set[Triple] = set()
    if replace:
        for subject, relation in {(fact.subject, fact.relation) for fact in facts}:
            (found,) = writer.read.neighbours([subject], outgoing=True, relation=relation)
            stale |= {_triple(keys, fact) for fact in found.facts} - wanted
    writer.delete_facts(sorted(stale))
    writer.insert_facts(sorted(wanted - writer.source_facts(source, list({one for one, _, _ in wanted}))), source)
    writer.drop_if_unused(target for _, _, target in stale)
    writer.relations |= {fact.relation: RelationInfo(value_kind(fact.object)) for fact in facts}


def remove_facts(writer: KnowledgeWriter, facts: list[Fact]) -> None:
    """Removing an event's start or end cancels it."""
    stored = set(writer.read.between([(fact.subject, fact.object) for fact in facts if not _is_time(fact)]))
    pairs = {_triple(writer.read.keys, fact) for fact in facts} & {_triple(writer.read.keys, fact) for fact in stored}
    writer.delete_facts(sorted(pairs))
    writer.drop_if_unused(key for subject, _, target in pairs for key in (subject, target))
    writer.retire(list({fact.subject for fact in facts if _is_time(fact)}))
