"""IMDb's seven TSV files, joined by id. Each is known by its header, whatever it is called."""

import json
import re
from collections.abc import Callable, Container, Iterator, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from graphturn_loaders import terms
from graphturn_loaders.delimited import Dialect, split_row
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import numbered_lines, start_of
from graphturn_loaders.imdb_titles import LocalTitles
from graphturn_loaders.options import Options
from graphturn_loaders.reading import Parts
from graphturn_loaders.records import Detected, EntityRecord, FactRecord, Notice, Position, Record, Skipped
from graphturn_loaders.scratch import scratch
from graphturn_loaders.statements import ALIAS, CLASS, NAME, OTHER_NAME, ROLE, Statements, character, one_each
from graphturn_loaders.subset import Subset, class_facts

SCHEME = "imdb"

_NULL = "\\N"
_LINES_ABOVE, _LINES_BETWEEN_POSITIONS = 20, 5_000
_ID = re.compile(r"(tt|nm)\d+", re.ASCII)
_NUMBER = re.compile(r"\d{1,12}([.,]\d+)?", re.ASCII)
# By the column that only this file has. Ratings come first, since a subset by votes passes over the other titles.
_FILES = {
    "averagerating": "title.ratings",
    "primarytitle": "title.basics",
    "title": "title.akas",
    "directors": "title.crew",
    "parenttconst": "title.episode",
    "category": "title.principals",
    "primaryname": "name.basics",
}
_KEYS = {"title.akas": "titleid", "name.basics": "nconst"}  # the others start with tconst
_TYPES = {
    **dict.fromkeys(["movie", "short", "tv movie", "tv short", "video"], "film"),
    **dict.fromkeys(["tv series", "tv mini series"], "series"),
    "tv episode": "episode",
}
_CREDITS = {"actor": "starring", "actress": "starring", "self": "starring"}
_CREDITS |= {"director": "directed_by", "writer": "written_by", "producer": "produced_by", "editor": "edited_by"}

Row = dict[str, str]  # by the letters of the column's name, in lower case; an empty cell is left out


class _Header(NamedTuple):
    file: str
    line: int
    columns: list[str]
    delimiter: str


def _reference(text: str) -> EntityRecord:
    if not _ID.fullmatch(text):
        raise ValueError(f"{text!r:.40} is not an IMDb id")
    return EntityRecord.reference(text, SCHEME)


def _number(text: str) -> EntityRecord:
    if not _NUMBER.fullmatch(text):
        raise ValueError(f"{text!r:.40} is not a number")
    return terms.number(text.replace(",", "."))


def _count(text: str) -> EntityRecord:
    """pandas writes a column with gaps as `1982.0`."""
    if not text.removesuffix(".0").isdecimal():
        raise ValueError(f"{text!r:.40} is not a whole number")
    return _number(text.removesuffix(".0"))


def _items(text: str) -> list[str]:
    return [item.strip() for item in text.strip('"').split(",") if item.strip()]


# For each column: its relation, and how to read a cell.
_COLUMNS: dict[str, tuple[str, Callable[[str], list[EntityRecord]]]] = {
    "startyear": ("release_year", lambda text: [_count(text)]),
    "endyear": ("end_year", lambda text: [_count(text)]),
    "runtimeminutes": ("runtime", lambda text: [terms.exact(f"{_count(text).name} min")]),
    "genres": ("has_genre", lambda text: list(map(EntityRecord.named, _items(text)))),
    "isadult": ("audience", lambda text: [terms.exact("adults only")] if text == "1" else []),
    "averagerating": ("imdb_rating", lambda text: [_number(text)]),
    "numvotes": ("imdb_votes", lambda text: [_count(text)]),
    "directors": ("directed_by", lambda text: list(map(_reference, _items(text)))),
    "writers": ("written_by", lambda text: list(map(_reference, _items(text)))),
    "parenttconst": ("episode_of", lambda text: [_reference(text)]),
    "seasonnumber": ("season_number", lambda text: [_count(text)]),
    "episodenumber": ("episode_number", lambda text: [_count(text)]),
    "birthyear": ("birth_year", lambda text: [_count(text)]),
    "deathyear": ("death_year", lambda text: [_count(text)]),
    "primaryprofession": ("profession", lambda text: [terms.exact(one.replace("_", " ")) for one in _items(text)]),
    "knownfortitles": ("known_for", lambda text: list(map(_reference, _items(text)))),
}
_KNOWN_COLUMNS = {
    *_COLUMNS,
    *_FILES,
    *("", "tconst", "nconst", "titleid", "titletype", "originaltitle", "ordering", "job", "characters"),
    *("region", "language", "types", "attributes", "isoriginaltitle"),
}


def recognises(path: Path, start: str) -> bool:
    return _header(start) is not None


def _header(start: str) -> _Header | None:
    for number, line in enumerate(re.split(r"\r\n|\n|\r", start, maxsplit=_LINES_ABOVE)[:_LINES_ABOVE], 1):
        delimiter = max("\t,;|", key=line.count)
        columns = [re.sub(r"[\W_]", "", column).lower() for column in line.split(delimiter)]
        files = [file for column, file in _FILES.items() if column in columns and _KEYS.get(file, "tconst") in columns]
        # A table of the user's own may have a column of IMDb ids too.
        is_mostly_known = 4 * len(set(columns) - _KNOWN_COLUMNS) <= len(columns)
        has_one_key = len({_KEYS.get(file) for file in files}) == 1
        if is_mostly_known and has_one_key and ("titleid" not in columns or "ordering" in columns):
            return _Header(files[0], number, columns, delimiter)
    return None


def read_imdb(path: Path, options: Options) -> Iterator[Record]:
    return read_imdb_files([path], options)


def read_imdb_files(paths: Sequence[Path], options: Options) -> Iterator[Record]:
    titles, subset = LocalTitles(terms.checked_language(options.language)), options.subset
    headers = {path: _required_header(path) for path in paths}
    borrowed = _titles_beside(headers)
    least = subset.min_votes if subset else None
    voted: set[str] = set()
    parts = Parts([*headers, *borrowed])
    with scratch() as database:
        statements = Statements(database)
        for path, header in sorted((headers | borrowed).items(), key=lambda one: [*_FILES.values()].index(one[1].file)):
            yield Detected(f"{path.name}: IMDb's {header.file}" + ", for its names alone" * (path in borrowed))
            if others := ", ".join(sorted(set(header.columns) - _KNOWN_COLUMNS)):
                yield Notice(f"{path.name} has columns that are not IMDb's: {others}. The format `table` loads them.")
            narrow = least and header.file not in ("title.ratings", "title.basics", "name.basics")
            for found in _rows(path, header, parts, voted if narrow else None):
                if isinstance(found, Skipped | Position):
                    yield found
                    continue
                number, row = found
                try:
                    own = _reference(row.get(_KEYS.get(header.file, "tconst"), ""))
                    yield from () if path in borrowed else _facts(own, row)
                except ValueError as error:
                    yield Skipped(path.name, f"line {number}", str(error))
                    continue
                if least and int(row.get("numvotes", "0").removesuffix(".0")) >= least:
                    voted.add(own.id)
                _labels(own.id, row, statements, titles)
        statements.finish()
        yield from _entities(statements, subset)


def _titles_beside(headers: dict[Path, _Header]) -> dict[Path, _Header]:
    """Alternative titles need the primary ones. Where the load has none, they come from the file in the same folder."""
    by_file = {header.file: path for path, header in headers.items()}
    if "title.basics" in by_file or "title.akas" not in by_file:
        return {}
    beside = sorted(path for path in by_file["title.akas"].parent.glob("title.basics*") if path.is_file())
    return {path: header for path in beside[:1] if (header := _header(start_of(path)))}


def _entities(statements: Statements, subset: Subset | None) -> Iterator[Record]:
    nameless = 0
    for node, name, aliases, classes in statements.described():
        if name:
            kind = terms.words_of(classes[0]) if classes else None
            type_ = _TYPES.get(kind or "", kind)
            yield (entity := EntityRecord(node, name, type_, SCHEME, aliases, kinds=terms.kinds_beside(type_, classes)))
            yield from class_facts(entity, classes, subset)
        else:
            nameless += bool(aliases)
            yield EntityRecord.reference(node, SCHEME)
    if nameless:
        yield Notice(
            f"The alternative titles of {nameless:,} titles were left out, since they have no row in title.basics. "
            "Keep that file in the folder of title.akas."
        )


def _required_header(path: Path) -> _Header:
    if header := _header(start_of(path)):
        return header
    raise GraphturnError(
        f"{path} does not start with the header of one of IMDb's files ({', '.join(_FILES.values())}). "
        "Keep the dump's first line, or load the file as a table."
    )


def _rows(
    path: Path, header: _Header, parts: Parts, only: Container[str] | None
) -> Iterator[tuple[int, Row] | Skipped | Position]:
    """IMDb does not quote: a title may start with a quotation mark and never close it."""
    columns, delimiter = header.columns, header.delimiter
    only = only if delimiter == "\t" and columns[0] in ("tconst", "titleid") else None
    quoted, usual = Dialect(delimiter), Dialect(delimiter, has_quoting=delimiter != "\t")
    with parts.open(path) as file:
        for number, line in islice(numbered_lines(file, path), header.line, None):
            if number % _LINES_BETWEEN_POSITIONS == 0:
                yield parts.position(file)
            if only is not None and line.startswith("tt") and line.partition("\t")[0] not in only:
                continue
            # A spreadsheet that saved the file with another separator, or quoted every cell, did quote.
            row, _ = split_row(number, line, iter(()), quoted if line.startswith('"') else usual)
            cells = [cell.strip() for cell in row.cells] if row else []
            if not any(cells) or cells[0].lower() == columns[0] != "":  # a header may repeat
                continue
            if row and row.fault:
                yield Skipped(path.name, f"line {number}", row.fault)
            elif len(cells) < len(columns) or any(cells[len(columns) :]):
                yield Skipped(path.name, f"line {number}", f"expected {len(columns)} fields, found {len(cells)}")
            else:
                yield number, {name: cell for name, cell in zip(columns, cells, strict=False) if cell and cell != _NULL}


def _facts(own: EntityRecord, row: Row) -> list[FactRecord]:
    facts = [
        FactRecord(own, _COLUMNS[column][0], value)
        for column, text in row.items()
        if column in _COLUMNS
        for value in _COLUMNS[column][1](text)
    ]
    if "tconst" in row and "nconst" in row:
        person, category = _reference(row["nconst"]), row.get("category", "crew").lower()
        parts = list(map(character, _characters(row.get("characters", "[]"))))
        roles = one_each((ROLE, part) for part in parts)
        facts.append(FactRecord(own, _CREDITS.get(category, category), person, qualifiers=roles))
        for part in parts:
            facts += [FactRecord(person, "played", part), FactRecord(own, "character", part)]
    return facts


def _characters(text: str) -> list[str]:
    """A JSON list, though the dumps do not always escape its quotes, and a spreadsheet doubles them."""
    text = text[1:-1].replace('""', '"') if text.startswith('"[') else text
    try:
        names = json.loads(text) if re.match(r'\[\s*["\]]', text) else [text]
    except (ValueError, RecursionError):
        names = text.removeprefix('["').removesuffix('"]').split('","')
    return [name.encode(errors="replace").decode() for name in names if isinstance(name, str) and name.strip()]


def _labels(node: str, row: Row, statements: Statements, titles: LocalTitles) -> None:
    """IMDb's primary title is the English one. In another language, a title in that language takes its place."""
    for column, role in (("primarytitle", OTHER_NAME), ("originaltitle", ALIAS), ("primaryname", NAME)):
        statements.label(node, row.get(column, ""), role)
    statements.label(node, "person" if "primaryname" in row else row.get("titletype", ""), CLASS)
    if "title" in row and (preference := titles.preference(row)):
        statements.label(node, row["title"], NAME, terms.CHOSEN + preference)
    else:
        statements.label(node, row.get("title", ""), ALIAS)
