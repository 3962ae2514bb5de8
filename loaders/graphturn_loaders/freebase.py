"""Freebase: the official dump, and extracts with relative IRIs such as `</film/film/starring>`."""

import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from importlib.resources import files
from itertools import groupby, product
from operator import itemgetter
from pathlib import Path
from typing import NamedTuple

from graphturn_loaders import terms
from graphturn_loaders.options import Options
from graphturn_loaders.rdf_syntax import BLANK, Triple, is_rdf, read_triples
from graphturn_loaders.records import SINCE, UNTIL, Detected, EntityRecord, FactRecord, Record
from graphturn_loaders.scratch import scratch
from graphturn_loaders.statements import ALIAS, CLASS, NAME, ROLE, Statements, character, end_of, one_each, repeats_no
from graphturn_loaders.subset import class_facts

SCHEME = "freebase"

_PREDICATE = re.compile(
    r"^\S+[ \t]+<(https?://rdf\.freebase\.com/|/\w+/\w+/\w+>)|^@prefix ns: <http://rdf\.freebase\.com/", re.MULTILINE
)
_SITE = re.compile(r"https?://rdf\.freebase\.com/(?:ns/)?|file:///|/")
_ROLES = {
    **dict.fromkeys(["type.object.name", "name", "http://www.w3.org/2000/01/rdf-schema#label"], NAME),
    **dict.fromkeys(["type.object.type", "type", "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"], CLASS),
    "common.topic.alias": ALIAS,
}
_DATES = {"from": "start_date", "to": "end_date"}
_UNKNOWN_VALUE = "freebase.valuenotation.has_value"  # its object is a property whose value exists, and is not known
# An education stays true after its end.
_START, _PAST_END = (re.compile(rf"(?!education\.).*\.({names})") for names in ("from|start_date", "to|end_date"))

# A mediator has no name and has facts. Unlike a topic whose name is missing, it is blank, or is not a `common.topic`.
_FIND_MEDIATORS = f"""
    CREATE TABLE mediators (id PRIMARY KEY) WITHOUT ROWID;
    INSERT OR IGNORE INTO mediators SELECT subject FROM facts AS own
    WHERE NOT EXISTS (SELECT 1 FROM labels WHERE id = own.subject AND (role = {NAME} OR text = 'common.topic'))
    AND (subject GLOB '{BLANK}*' OR subject IN (SELECT id FROM labels) OR relation IN (SELECT * FROM inner_properties));
"""
# Each dated number but the latest holds until the next one's date.
_FIND_SUPERSEDED = """
    CREATE TABLE superseded AS SELECT * FROM (
        SELECT dated.subject, min(dated.object) OVER (
            PARTITION BY entry.subject, entry.relation ORDER BY CAST(dated.object AS INTEGER), dated.object
            GROUPS BETWEEN 1 FOLLOWING AND 1 FOLLOWING
        ) AS until
        FROM facts AS dated JOIN facts AS entry ON entry.object = dated.subject AND entry.datatype IS NULL
        WHERE dated.relation IN (
            'measurement_unit.dated_integer.year', 'measurement_unit.dated_float.date',
            'measurement_unit.dated_percentage.date', 'measurement_unit.dated_money_value.valid_date'
        ) AND dated.subject IN mediators
    ) WHERE until IS NOT NULL;
    CREATE INDEX by_mediator ON superseded (subject);
"""
_DIRECT = "subject NOT IN mediators AND (datatype IS NOT NULL OR object NOT IN mediators)"
# A blank node about which nothing is said, such as a performance without an actor, is no value.
_NOT_EMPTY = f"(datatype IS NOT NULL OR object NOT GLOB '{BLANK}*' OR object IN (SELECT id FROM labels))"
_AROUND_MEDIATORS = f"""
    SELECT subject, relation, object, datatype, 0 FROM facts WHERE subject IN mediators AND language <= {terms.NEUTRAL}
    UNION ALL SELECT object, relation, subject, NULL, 1 FROM facts WHERE datatype IS NULL AND object IN mediators
    ORDER BY 1
"""


class _Schema(NamedTuple):
    bookkeeping: list[str]
    types: dict[str, str]
    reverses: dict[str, str]
    casts: dict[str, dict[str, list[str]]]
    mediators: dict[str, str]
    units: dict[str, str]


class _Edge(NamedTuple):
    """A fact of a mediator, seen from the mediator."""

    relation: str
    other: str
    datatype: str | None
    leads_here: bool

    @property
    def end(self) -> EntityRecord:
        return end_of(self.other, self.datatype, SCHEME)


@cache
def _schema() -> _Schema:
    import yaml

    return _Schema(**yaml.safe_load((files("graphturn_loaders") / "freebase.yaml").read_text("utf-8")))


def recognises(path: Path, start: str) -> bool:
    return bool(_PREDICATE.search(start)) and is_rdf(path, start)


def read_freebase(path: Path, options: Options) -> Iterator[Record]:
    return read_freebase_files([path], options)


def read_freebase_files(paths: Sequence[Path], options: Options) -> Iterator[Record]:
    language, left_out = terms.checked_language(options.language), 0
    with scratch() as database:
        statements = Statements(database)
        for found in read_triples(paths):
            if isinstance(found, Triple):
                left_out += not _gather(found, statements, language)
            else:
                yield found
        statements.finish()
        yield Detected(f"Freebase, with names in {language}; {left_out:,} triples of bookkeeping are left out")
        for node, name, aliases, classes in statements.described():
            if name:
                kinds = terms.kinds_beside(type_ := _type(classes), (one.rpartition(".")[2] for one in _own(classes)))
                yield (entity := EntityRecord(node, name, type_, SCHEME, aliases, kinds=kinds))
                yield from class_facts(entity, classes, options.subset)
        _find_mediators(statements)
        for subject, relation, target, datatype, _ in statements.facts(_DIRECT, _NOT_EMPTY, repeats_no(ALIAS)):
            yield FactRecord(end_of(subject, None, SCHEME), relation, end_of(target, datatype, SCHEME))
        yield from _mediated(statements)


def _mediated(statements: Statements) -> Iterator[Record]:
    """All facts of a mediator that has ended are past. A cast stays a cast."""
    database, name_of = statements.database, lru_cache(maxsize=50_000)(statements.name)
    database.executescript(_FIND_SUPERSEDED)

    def shown(edge: _Edge) -> EntityRecord:
        return edge.end if edge.datatype is not None else terms.exact(name_of(edge.other) or edge.other)

    for node, rows in groupby(database.execute(_AROUND_MEDIATORS), itemgetter(0)):
        edges = [_Edge(*row[1:]) for row in rows]
        if cast := _cast(edges, shown):
            yield from cast
            continue
        ends = [edge.other for edge in edges if edge.datatype is not None and _PAST_END.fullmatch(edge.relation)]
        ends += [until for (until,) in database.execute("SELECT until FROM superseded WHERE subject = ?", (node,))]
        for fact in _shortcuts(edges, shown) or _as_it_is(node, edges):
            yield replace(fact, qualifiers={**(fact.qualifiers or {}), UNTIL: ends[0]}) if ends else fact


def _id(iri: str) -> str:
    """As the official dump writes it: `m.02mjmr`, `en.blade_runner`, `film.film.starring`."""
    site = _SITE.match(iri)
    return (iri[site.end() :].replace("/", ".").strip() or iri) if site else iri


@lru_cache(maxsize=50_000)
def _property(iri: str) -> tuple[str, bool]:
    """Its id, and whether it is bookkeeping."""
    return _id(iri), _id(iri).startswith(tuple(_schema().bookkeeping))


def _gather(triple: Triple, statements: Statements, language: str) -> bool:
    """Whether the triple is of any use."""
    schema, subject, (relation, is_bookkeeping) = _schema(), _id(triple.subject), _property(triple.predicate)
    rank = terms.language_rank(triple.language, language)
    if relation in _ROLES:
        statements.label(subject, triple.object if triple.datatype else _id(triple.object), _ROLES[relation], rank)
    elif relation == _UNKNOWN_VALUE and _PAST_END.fullmatch(ending := _id(triple.object)):
        statements.value(subject, ending, terms.exact("an unknown date"))
    elif is_bookkeeping:
        return False
    elif triple.datatype:
        value = triple.literal()
        if relation in schema.units and value.datatype in ("integer", "number"):
            value = terms.exact(f"{value.name.removesuffix('.0')} {schema.units[relation]}")
        statements.value(subject, relation, value, rank)
    elif "://" in (target := _id(triple.object)):
        statements.value(subject, relation, terms.exact(target))
    elif relation in schema.reverses:
        statements.link(target, schema.reverses[relation], subject)
    else:
        statements.link(subject, relation, target)
    return True


def _own(classes: Sequence[str]) -> list[str]:
    """Without those of Freebase's users and of its bookkeeping."""
    return [name for name in classes if not name.startswith(("base.", "user.", "common.", "freebase."))]


def _type(classes: Sequence[str]) -> str | None:
    if known := next((kind for name, kind in _schema().types.items() if name in classes), None):
        return known
    own = _own(classes)
    return terms.entity_type(min(own, key=lambda name: (len(name), name)).rpartition(".")[2] or own[0]) if own else None


def _find_mediators(statements: Statements) -> None:
    schema = _schema()
    inner = [*schema.mediators.values(), *(names[0] for cast in schema.casts.values() for names in cast.values())]
    statements.database.execute("CREATE TABLE inner_properties (relation)")
    statements.database.executemany("INSERT INTO inner_properties VALUES (?)", zip(inner))
    statements.database.executescript(_FIND_MEDIATORS)


def _cast(edges: Sequence[_Edge], shown: Callable[[_Edge], EntityRecord]) -> list[FactRecord]:
    """A performance as three facts: who is in the work, whom they played, and that the work has this character."""
    for owner, cast in _schema().casts.items():
        works, actors, roles = ([edge for edge in edges if edge.relation in names] for names in cast.values())
        parts = [edge.end if edge.datatype is None else character(edge.other) for edge in roles]
        qualifiers = one_each((ROLE, shown(edge)) for edge in roles)
        facts = [
            FactRecord(work.end, cast["work"][1], actor.end, qualifiers=qualifiers)
            for work, actor in product(works, actors)
        ]
        facts += [FactRecord(actor.end, "played", part) for actor, part in product(actors, parts)]
        facts += [FactRecord(work.end, f"{owner}.character", part) for work, part in product(works, parts)]
        if facts:
            return facts
    return []


def _shortcuts(edges: Sequence[_Edge], shown: Callable[[_Edge], EntityRecord]) -> list[FactRecord]:
    """The main property takes the name of the one that leads here. A detail qualifies it, and is a fact as well."""
    known = _schema().mediators
    entries = [edge for edge in edges if edge.leads_here]
    facts = []
    for entry in [edge for edge in entries if edge.relation in known] or entries:
        onward = [edge for edge in edges if not edge.leads_here and edge.other != entry.other]
        alone = len({edge.relation for edge in onward}) == 1 and entry.relation not in known
        for edge in onward:
            kind, _, detail = edge.relation.rpartition(".")
            owner, _, leading = entry.relation.rpartition(".")
            topic = leading if kind.startswith(("measurement_unit.", "location.")) else kind.rpartition(".")[2]
            is_main = known.get(entry.relation) == edge.relation or (alone and edge.datatype is None)
            relation = entry.relation if is_main else f"{owner}.{topic}_{_DATES.get(detail, detail)}"
            details = (one for one in onward if is_main and one.relation != edge.relation)
            qualifiers = one_each((_qualifier(one.relation), shown(one)) for one in details)
            facts.append(FactRecord(entry.end, relation, edge.end, qualifiers=qualifiers))
    return facts


def _qualifier(relation: str) -> str:
    if _PAST_END.fullmatch(relation):
        return UNTIL
    return SINCE if _START.fullmatch(relation) else terms.words_of(relation.rpartition(".")[2]) or relation


def _as_it_is(node: str, edges: Sequence[_Edge]) -> list[FactRecord]:
    """The dump lacks the mediator's other end, so it stays a reference."""
    own = EntityRecord.reference(node, SCHEME)
    return [
        FactRecord(edge.end, edge.relation, own) if edge.leads_here else FactRecord(own, edge.relation, edge.end)
        for edge in edges
    ]
