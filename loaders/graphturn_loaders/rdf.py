"""Any RDF graph: labels become names, a list gives a fact for each member, and any other triple is one fact."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, islice
from operator import itemgetter
from pathlib import Path
from urllib.parse import unquote

from graphturn_loaders import terms
from graphturn_loaders.options import Options
from graphturn_loaders.rdf_lists import flatten_lists
from graphturn_loaders.rdf_syntax import BLANK, Triple, is_rdf, read_triples
from graphturn_loaders.records import EntityRecord, FactRecord, Record
from graphturn_loaders.scratch import scratch
from graphturn_loaders.statements import ALIAS, CLASS, NAME, OTHER_NAME, Statements, end_of, qualifiers_in

SCHEME = "iri"

_ROLES = {
    **dict.fromkeys(["label", "pref label"], NAME),
    **dict.fromkeys(["name", "full name", "has name"], OTHER_NAME),
    **dict.fromkeys(["alt label", "hidden label", "alternate name", "alias", "nick"], ALIAS),
}
_TITLES = re.compile(r"https?://purl\.org/dc/(terms|elements/1\.1)/title")  # elsewhere a title may be a job's
_TYPE = "http://www.w3.org/1999/02/22-rdf-syntax-ns#type"
_ADDRESSES = re.compile(
    r"\b(home ?page|url|web ?site|weblog|page|image|img|logo|depiction|thumbnail|see also|same as)$"
)
_VAGUE_CLASSES = ("thing", "named individual", "resource", "agent", "entity", "item")
_FOREIGN_ID = re.compile(r"[QPL]\d+|[mg]\.[0-9a-z_]+|(tt|nm)\d{7,}|[A-Za-z]+_\d{7}|(Q\d+-)?[0-9a-fA-F-]{32,}")
_RELATIONS = {"mbox": "email"}
_MOST_PARTS = 4
_NAMELESS = """
    SELECT id, max(is_subject) FROM (
        SELECT subject AS id, 1 AS is_subject FROM facts UNION ALL SELECT object, 0 FROM facts WHERE datatype IS NULL
    ) GROUP BY id HAVING id NOT IN (SELECT id FROM labels)
"""
_PARTS = f"""
    SELECT subject, object FROM facts WHERE subject GLOB '{BLANK}*' AND datatype IS NOT NULL
    AND language <= {terms.NEUTRAL} AND subject IN (SELECT object FROM facts WHERE datatype IS NULL)
    AND subject NOT IN (SELECT id FROM labels WHERE role < {ALIAS}) ORDER BY subject, rowid
"""


def recognises(path: Path, start: str) -> bool:
    return is_rdf(path, start)


def read_rdf(path: Path, options: Options) -> Iterator[Record]:
    return read_rdf_files([path], options)


def read_rdf_files(paths: Sequence[Path], options: Options) -> Iterator[Record]:
    """Labels in one file name the subjects of another."""
    language = terms.checked_language(options.language)
    with scratch() as database:
        statements = Statements(database)
        for found in read_triples(paths):
            if isinstance(found, Triple):
                _gather(found, statements, language)
            else:
                yield found
        statements.finish()
        flatten_lists(statements)
        _name_by_parts(statements)
        yield from _entities(statements)
        relation = lru_cache(maxsize=10_000)(lambda predicate: _relation(predicate, statements))
        for subject, predicate, target, datatype, held in statements.facts():
            ends = end_of(subject, None, SCHEME), end_of(target, datatype, SCHEME)
            qualifiers = {name: text for name, text, _ in qualifiers_in(held)}
            yield FactRecord(ends[0], relation(predicate), ends[1], qualifiers=qualifiers or None)


def _local_name(iri: str) -> str:
    """DBpedia's names may hold slashes and colons: `resource/Face/Off`."""
    resource = iri.partition("dbpedia.org/resource/")[2]
    last = resource or re.split("[#/]" if "/" in iri or "#" in iri else ":", iri.rstrip("#/"))[-1]
    return name if (name := unquote(last)).strip() else iri


@lru_cache(maxsize=10_000)
def _kind_of(predicate: str) -> tuple[int | None, bool]:
    """What its literals are to their subject, if they name it; and whether its IRIs are addresses, not things."""
    words = terms.words_of(_local_name(predicate))
    return OTHER_NAME if _TITLES.fullmatch(predicate) else _ROLES.get(words), bool(_ADDRESSES.search(words))


def _gather(triple: Triple, statements: Statements, language: str) -> None:
    subject, predicate, target = triple[:3]
    role, is_address = _kind_of(predicate)
    if triple.datatype:
        rank = terms.language_rank(triple.language, language)
        if role is None or not target.strip():
            statements.value(subject, predicate, triple.literal(), rank)
        else:
            statements.label(subject, target, role, rank)
    elif target.startswith(("mailto:", "tel:")):
        statements.value(subject, predicate, terms.exact(unquote(target.partition(":")[2])))
    elif is_address and not target.startswith(BLANK):
        statements.value(subject, predicate, terms.exact(target))
    else:
        statements.link(subject, predicate, target)
        if predicate == _TYPE:
            statements.label(subject, target, CLASS)


def _name_by_parts(statements: Statements) -> None:
    """A structured value, such as an address, is called by what it holds: "12 Main Street, Oslo"."""
    statements.database.execute(f"CREATE TABLE parts AS {_PARTS}")
    for node, rows in groupby(statements.database.execute("SELECT * FROM parts ORDER BY rowid"), itemgetter(0)):
        parts = [text[:80] for _, text in islice(rows, _MOST_PARTS)]
        if len(parts) > 1:
            statements.label(node, ", ".join(parts), NAME)
    statements.flush()


def _entities(statements: Statements) -> Iterator[EntityRecord]:
    @lru_cache(maxsize=10_000)
    def kind_of(node: str) -> str | None:
        name = statements.name(node) if _FOREIGN_ID.fullmatch(_local_name(node)) else _name_in(node, True)
        return terms.words_of(name) if name and terms.words_of(name) not in _VAGUE_CLASSES else None

    for node, name, aliases, classes in statements.described():
        kinds = tuple(filter(None, map(kind_of, classes)))
        type_ = min(map(terms.entity_type, kinds), key=lambda one: (one not in ("person", "film"), one), default=None)
        if name := name or _name_in(node, True):
            yield EntityRecord(node, name, type_, SCHEME, aliases, kinds=terms.kinds_beside(type_, kinds))
    for node, is_subject in statements.database.execute(_NAMELESS):
        if name := _name_in(node, is_subject):
            yield EntityRecord(node, name, None, SCHEME)


def _name_in(iri: str, is_subject: bool) -> str | None:
    """The name that an IRI spells, where it has no label. A mere id spells none."""
    local = _local_name(iri)
    if iri.startswith(BLANK) or _FOREIGN_ID.fullmatch(local):
        return None
    if local.isdecimal() and "dbpedia.org/" not in iri:
        collection = _local_name(iri.rstrip("#/").removesuffix(local))
        return (f"{collection} {local}" if collection.isalpha() else local) if is_subject else None
    return " ".join(local.replace("_", " ").split()) or local


def _relation(predicate: str, statements: Statements) -> str:
    """Its local name, or its label where the name is a code such as `P36`."""
    local = _local_name(predicate)
    if re.search(r"\d", local):
        own = predicate.replace("wikidata.org/prop/direct/", "wikidata.org/entity/")
        return statements.name(own) or local
    return _RELATIONS.get(local, local)
