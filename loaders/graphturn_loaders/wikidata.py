"""Wikidata's JSON dumps: an array with one entity a line, or JSON Lines."""

import json
import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cache, lru_cache
from importlib.resources import files
from pathlib import Path
from typing import Any, NamedTuple, TextIO

from graphturn_loaders import terms
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import MAX_LINE, numbered_lines, start_of
from graphturn_loaders.options import Options
from graphturn_loaders.reading import Parts
from graphturn_loaders.records import Detected, EntityRecord, FactRecord, Notice, Record, Skipped
from graphturn_loaders.scratch import scratch
from graphturn_loaders.statements import (
    ALIAS,
    CLASS,
    NAME,
    ROLE,
    Qualifier,
    Statements,
    character,
    end_of,
    one_each,
    qualifiers_in,
    repeats_no,
)
from graphturn_loaders.subset import class_facts
from graphturn_loaders.wikidata_claims import Claim, Present, item_id
from graphturn_loaders.wikidata_times import Time

SCHEME = "wikidata"

_ID = re.compile(r'"id"\s*:\s*"[QPL]\d+"')
_PARTS = re.compile(r'"(labels|claims|lemmas)"\s*:\s*[{\[]')
_LINE_START = re.compile(r'\s*\[?\s*\{[^\n]*?"(labels|claims|lemmas)"')
_INSTANCE_OF, _CAST, _ROLES = "P31", "P161", ("P453", "P4633")
_CHARACTER, _UNIT = "character", "unit:"  # in the place of a datatype, until the end of the dump
_MALFORMED = (ValueError, LookupError, TypeError, AttributeError)


class _Known(NamedTuple):
    types: dict[str, str]
    units: dict[str, str]
    properties: dict[str, str]


@cache
def _known() -> _Known:
    import yaml

    return _Known(**yaml.safe_load((files("graphturn_loaders") / "wikidata.yaml").read_text("utf-8")))


def recognises(path: Path, start: str) -> bool:
    """An entity's id is near its start in every dump but the oldest, which have it after the labels."""
    first = start.lstrip()[:1]
    return first in ("[", "{") and bool(_PARTS.search(start)) and bool(_ID.search(start) or '"mainsnak"' in start)


def read_wikidata(path: Path, options: Options) -> Iterator[Record]:
    return read_wikidata_files([path], options)


def read_wikidata_files(paths: Sequence[Path], options: Options) -> Iterator[Record]:
    language, parts = terms.checked_language(options.language), Parts(paths)
    present = Present((options.now or datetime.now(options.zone)).date())
    with scratch() as database:
        statements = Statements(database)
        for path in paths:
            yield Detected(f"{path.name}: Wikidata, with names in {language}")
            with parts.open(path) as file:
                for count, (place, entity) in enumerate(_entities(file, path)):
                    if count % 100 == 0:
                        yield parts.position(file)
                    for reason in _gather(entity, statements, language, present):
                        yield Skipped(path.name, place, reason)
        statements.finish()
        yield from _items(statements, options)
        yield from _facts(statements)
    if counts := "; ".join(f"{count:,} {reason}" for reason, count in sorted(present.left_out.items())):
        yield Notice(f"Statements that do not hold yet, or not of the whole item, were left out: {counts}.")


def _entities(file: TextIO, path: Path) -> Iterator[tuple[str, Any]]:
    """Each entity with its place, or the error that its line gave."""
    start = start_of(path)
    if not _LINE_START.match(start) or re.match(r'\s*\{\s*"entities"', start):
        yield from _document(file.read(MAX_LINE + 1), path)
        return
    is_open = False
    for number, line in numbered_lines(file, path):
        text = line.strip().removesuffix(",")
        if text.startswith("["):
            is_open, text = True, text[1:]
        if is_open and text.endswith("]"):
            is_open, text = False, text[:-1]
        try:
            yield from ((f"line {number}", entity) for entity in _parsed(f"[{text}]", path))
        except json.JSONDecodeError as error:
            yield f"line {number}", ValueError(f"it is not JSON ({error.msg.lower()}: column {error.colno - 1})")
    if is_open:
        raise GraphturnError(
            f"{path} ends before its closing ]. Download it again, or, if it is a part on purpose, add a line with ]."
        )


def _document(text: str, path: Path) -> Iterator[tuple[str, Any]]:
    """An indented file, or an answer of Wikidata's API."""
    if len(text) > MAX_LINE:
        raise GraphturnError(f"{path} is one JSON value of over {MAX_LINE:,} characters. Write one entity a line.")
    try:
        held = _parsed(text, path) if text.strip() else []
    except json.JSONDecodeError as error:
        raise GraphturnError(
            f"{path}, line {error.lineno} is not JSON: {error.msg}. Check that it is whole."
        ) from error
    if isinstance(held, dict) and isinstance(held.get("entities"), dict):
        held = list(held["entities"].values())
    yield from ((f"entity {number}", one) for number, one in enumerate(held if isinstance(held, list) else [held], 1))


def _parsed(text: str, path: Path) -> Any:
    try:
        return json.loads(text, parse_int=str)
    except RecursionError:
        raise GraphturnError(f"{path} is nested hundreds of levels deep, which no dump is. Mend the file.") from None


def _text(value: str) -> str:
    """JSON can hold half of a surrogate pair."""
    return value if value.isascii() else value.encode(errors="replace").decode()


def _gather(entity: Any, statements: Statements, language: str, present: Present) -> Iterator[str]:
    """Yields why a part was left out. A property gives only its English label, which names the relation."""
    if isinstance(entity, ValueError):
        yield str(entity)
        return
    try:
        own = entity["id"]
        if not re.fullmatch(r"[QP]\d+", own):
            yield f"{own:.40} is neither an item nor a property"
            return
        chosen = language if own.startswith("Q") else "en"
        # Old dumps write an empty object as [].
        labels, aliases, claims = (dict(entity.get(part) or {}) for part in ("labels", "aliases", "claims"))
        if best := min(labels, key=lambda tag: terms.language_rank(tag, chosen), default=None):
            statements.label(own, _text(labels[best]["value"]), NAME)
        for tag in [tag for tag in aliases if terms.language_rank(tag, chosen) <= terms.NEUTRAL]:
            for alias in aliases[tag]:
                statements.label(own, _text(alias["value"]), ALIAS)
    except _MALFORMED:
        yield "it is not a Wikidata entity, with an id and labels"
        return
    for relation, held in claims.items() if own.startswith("Q") else ():
        try:
            for claim in present.claims(relation, held):
                _claim(own, _text(relation), claim, statements, language)
        except _MALFORMED:
            yield f"a value of {own}'s {relation!a:.40} is malformed; the rest of {own} is loaded"


def _claim(own: str, relation: str, claim: Claim, statements: Statements, language: str) -> None:
    main = _held(relation, claim.kind, claim.value, is_rough=claim.is_rough)
    details = [_held(_text(name), value["type"], value["value"]) for name, value in claim.details()]
    roles = [one for one in details if relation == _CAST and one.name in _ROLES]
    details = [one._replace(name=ROLE) if one in roles else one for one in details]
    details += [Qualifier(name, time.name, time.datatype or "") for name, time in claim.period.items()]
    is_text = claim.kind == "monolingualtext"
    statements.qualified(
        own, main, details, terms.language_rank(claim.value["language"] if is_text else None, language)
    )
    if relation == _INSTANCE_OF and main.datatype is None and not claim.is_past:
        statements.label(own, main.text, CLASS)
    for role in roles if main.datatype is None else ():
        for subject, name in ((main.text, "played"), (own, "characters")):
            played = Qualifier(name, role.text, None if role.datatype is None else _CHARACTER)
            statements.qualified(subject, played, [], terms.NEUTRAL)


def _held(name: str, kind: str | None, value: Any, *, is_rough: bool = False) -> Qualifier:
    if kind == "wikibase-entityid":
        return Qualifier(name, _text(item_id(value)), None)
    if kind == "quantity":
        amount, unit = terms.number(value["amount"]), _text(value.get("unit", "1")).rpartition("/")[2]
        literal = amount if unit == "1" else replace(amount, datatype=_UNIT + unit)
    elif kind == "globecoordinate":
        literal = terms.coordinates(float(value["latitude"]), float(value["longitude"]))
    elif kind == "time":
        literal = Time.of(value).literal(is_rough=is_rough)
    else:
        literal = terms.exact(_text(value["text"] if kind == "monolingualtext" else value))
    return Qualifier(name, literal.name, literal.datatype or "")


def _items(statements: Statements, options: Options) -> Iterator[Record]:
    types, name_of = _known().types, lru_cache(maxsize=50_000)(statements.name)
    for node, name, aliases, classes in statements.described():
        if name and node.startswith("Q"):
            labels = list(filter(None, map(name_of, classes)))
            kinds = [*(types[one] for one in classes if one in types), *map(terms.entity_type, labels)]
            type_ = next(iter(kinds), None)
            yield (entity := EntityRecord(node, name, type_, SCHEME, aliases, kinds=terms.kinds_beside(type_, labels)))
            yield from class_facts(entity, [*classes, *labels, *kinds], options.subset)


def _facts(statements: Statements) -> Iterator[Record]:
    known, name_of = _known(), lru_cache(maxsize=50_000)(statements.name)
    unlabelled: set[str] = set()

    def label(relation: str) -> str:
        found = known.properties.get(relation) or name_of(relation)
        unlabelled.update([relation] * (not found and relation.startswith("P")))
        return found or relation

    def end(text: str, datatype: str | None) -> EntityRecord:
        if datatype and datatype.startswith(_UNIT):
            unit = datatype.removeprefix(_UNIT)
            return terms.exact(f"{text} {known.units.get(unit) or name_of(unit) or f'(in unit {unit})'}")
        return character(text) if datatype == _CHARACTER else end_of(text, datatype, SCHEME)

    for subject, relation, target, datatype, held in statements.facts(repeats_no(NAME)):
        qualifiers = held and one_each(
            (label(name), terms.exact(name_of(text) or text) if typed is None else end(text, typed))
            for name, text, typed in qualifiers_in(held)
        )
        yield FactRecord(
            end_of(subject, None, SCHEME), label(relation), end(target, datatype), qualifiers=qualifiers or None
        )
    if unlabelled:
        yield Notice(
            f"{len(unlabelled):,} properties, such as {min(unlabelled)}, have no label in the dump and keep their ids. "
            "Load their entities with it to name them."
        )
