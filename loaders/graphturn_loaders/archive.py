"""What `graphturn export` writes: a whole namespace, as JSON Lines. Each line is one kind of thing and its fields."""

import json
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TextIO

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import numbered_lines, open_text, position
from graphturn_loaders.options import Options
from graphturn_loaders.records import Archived, Detected, EntityRecord, Record, SourcedFact

Line = tuple[str, Any]

VERSION = 2
HEADER = "graphturn"

_FIRST_LINE = re.compile(r'\s*\{\s*"graphturn"\s*:\s*\d')
_TEXT, _WHOLE, _NUMBER = (str,), (int,), (int, float)
_MAYBE_TEXT, _MAYBE_WHOLE = (str, type(None)), (int, type(None))
_PAIR: dict[str, tuple[type, ...]] = {"dialogue": _TEXT, "key": _TEXT, "other": _TEXT}
_FIELDS: dict[str, dict[str, tuple[type, ...]]] = {
    "entity": {"id": _TEXT, "name": _TEXT, "type": _MAYBE_TEXT, "scheme": _TEXT, "datatype": _MAYBE_TEXT}
    | {"aliases": (list, type(None)), "listed_by": (list, type(None)), "retired": (bool, type(None))}
    | {"kinds": (list, type(None)), "fields": (dict, type(None))}
    | {"begins": _MAYBE_WHOLE, "finishes": _MAYBE_WHOLE, "digest": _MAYBE_TEXT},
    "change": {"key": _TEXT, "speaker": _TEXT, "event": _TEXT, "made": _NUMBER, "undoes": _MAYBE_WHOLE, "body": _TEXT},
    "dialogue": {"dialogue": _TEXT, "head": _TEXT, "length": _WHOLE, "updated": _NUMBER},
    "state": {"dialogue": _TEXT, "kind": _TEXT, "body": _TEXT},
    "utterance": {"dialogue": _TEXT, "key": _TEXT, "position": _WHOLE, "role": _TEXT, "text": _TEXT}
    | {"alternatives": _TEXT, "said": _NUMBER, "turn_id": _MAYBE_TEXT, "turn": _MAYBE_TEXT},
    "mention": {"dialogue": _TEXT, "key": _TEXT, "utterance": _TEXT, "number": _WHOLE, "text": _TEXT}
    | {"from_char": _WHOLE, "to_char": _WHOLE, "kind": _MAYBE_TEXT, "focus": _MAYBE_TEXT},
    "act": {"dialogue": _TEXT, "key": _TEXT, "utterance": _TEXT, "name": _TEXT, "arguments": _TEXT},
    "link": _PAIR | {"probability": _NUMBER},
    **dict.fromkeys(("next", "coref", "citation", "cause"), _PAIR),
}
_STATUS = ("kinds", "listed_by", "retired", "begins", "finishes", "digest")
_encode = json.JSONEncoder(ensure_ascii=False).encode


def recognises(path: Path, start: str) -> bool:
    """`start` is the beginning of the file's text."""
    return bool(_FIRST_LINE.match(start))


def write_archive(lines: Iterable[Line], file: TextIO) -> None:
    """The last line counts the others, so that a file that was cut short is told from a whole one."""
    file.write(_encode({HEADER: VERSION}) + "\n")
    count = 0
    for kind, fields in lines:
        given = {name: value for name, value in fields.items() if value is not None} if kind != "fact" else fields
        file.write(f'{{"{kind}": {_encode(given)}}}\n')
        count += 1
    file.write(_encode({"end": count}) + "\n")


def read_archive(path: Path, options: Options) -> Iterator[Record]:
    if options.subset:
        raise GraphturnError(f"{path} is an archive, which loads whole. Leave the subset out, or export triples.")
    yield Detected(f"{path.name}: a graphturn archive")
    yield Archived(HEADER, {})
    count, end = -1, None
    with open_text(path) as file:
        for number, text in numbered_lines(file, path):
            if not text.strip():
                continue
            try:
                ((kind, fields),) = json.loads(text).items()
                if count < 0:
                    _check_version(path, kind, fields)
                elif kind == "end":
                    end = fields
                    continue
                else:
                    yield from records_of(kind, fields)
            except (ValueError, TypeError, AttributeError, RecursionError):
                raise GraphturnError(
                    f"{path}, line {number} is not a line of an archive: {text.strip()[:60]!r}. "
                    "The file is damaged or cut short; export it again."
                ) from None
            count += 1
            if count % 50_000 == 0:
                yield position(file)
    if end != count:
        raise GraphturnError(f"The archive {path} is cut short, or lines were added or removed. Export it again.")


def _check_version(path: Path, kind: str, version: int) -> None:
    if kind != HEADER:
        raise ValueError(kind)
    if version > VERSION:
        raise GraphturnError(
            f"The archive {path} has format {version}, and this graphturn reads up to {VERSION}. Upgrade graphturn."
        )


def records_of(kind: str, fields: Any) -> Iterator[Record]:
    """A fact is a subject, a relation, an object and a source, and perhaps its qualifiers and the number of its copy.

    Its ends are written "scheme:id", and a qualifier as its text and datatype.
    """
    if kind == "fact":
        subject, relation, target, source, given, copy = [*fields, {}, 0] if len(fields) == 4 else fields
        qualifiers = {name: EntityRecord(text, text, datatype=datatype) for name, (text, datatype) in given.items()}
        if not source.strip():
            raise ValueError(source)
        yield SourcedFact(_reference(subject), relation, _reference(target), source, qualifiers=qualifiers, copy=copy)
        return
    row = {name: fields.get(name) for name in _FIELDS.get(kind, ())}
    if not row or not all(isinstance(row[name], types) for name, types in _FIELDS[kind].items()):
        raise ValueError(kind)
    if kind != "entity":
        yield Archived(kind, row)
        return
    described = row["id"], row["name"], row["type"], row["scheme"], tuple(row["aliases"] or ()), row["datatype"]
    entity = EntityRecord(*described, fields=tuple((row["fields"] or {}).items()))
    if not all(isinstance(kind, str) and isinstance(source, str) for kind, source in row["kinds"] or ()):
        raise ValueError(kind)
    yield entity
    if row["kinds"] or row["listed_by"] or row["retired"] or row["begins"] is not None:
        yield Archived("status", {"entity": entity, **{name: row[name] for name in _STATUS}})


def _reference(key: str) -> EntityRecord:
    scheme, identity = key.split(":", 1)
    return EntityRecord.reference(identity, scheme)
