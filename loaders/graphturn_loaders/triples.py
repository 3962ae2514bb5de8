"""Rows of subject, relation and object, and how they are told from a table of three columns."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace

from graphturn_loaders.dates import order_shown
from graphturn_loaders.delimited import Delimited
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.formulas import unguarded
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected, FactRecord, Notice, Record, Skipped, datatype_of
from graphturn_loaders.secrets import names_a_secret
from graphturn_loaders.sheets import ITEMS, SAMPLE, Row, Sheet
from graphturn_loaders.spelling import Spelling, spelling_of
from graphturn_loaders.triple_layout import Layout

_COLUMNS = [
    re.compile(rf"(?:{words})(?:name|label|entity|node|id|type)?")
    for words in (
        "subject|subj|sub|head|source|src|s|h|from|entity|entity1|node1|e1|start",
        "relation|relationship|predicate|pred|property|attribute|edge|rel|r|p|verb",
        "object|obj|tail|target|dst|value|o|t|to|entity2|node2|e2|end",
    )
]
_RELATION = re.compile(r"[~/]?[a-z][^\s@]*(?: [^\s@]+){0,4}|\S+_\S+")
_VERB = re.compile(r"(?i:.{2,30}[ _](by|of|in|to|at|on|for|from|with)|(has|is)[ _].*)|(has|is)[A-Z].*")
_KEY = re.compile(r".+([ _](?i:id)|[a-z](Id|ID))")
_ACCOUNT = re.compile("(user|login|account|service|site|host|server|system|app|network|ssid)(name)?")
_MOST_COLUMNS = 5  # with a weight, a source or a row number


def holds_triples(sheet: Sheet) -> bool:
    layout = _layout(sheet.sample)
    if layout is None or layout.header or sheet.keyed:
        return bool(layout and layout.header)
    first, *rest = [
        [row.cells[place] for place in layout.places] for row in sheet.sample if row.filled() == layout.places
    ]
    # A wider table may have three cells in most rows, but its header has more.
    opening = next(row for row in sheet.sample if len(row.filled()) >= 3)
    if set(opening.filled()) > set(layout.places) and _is_header([*map(opening.cell, layout.places)], [first, *rest]):
        return False
    return not _is_header(first, rest) and not (opening.filled() != layout.places and _has_headings(sheet.sample))


def _has_headings(sample: Sequence[Row]) -> bool:
    return any(sum(role_of(cell) is not None for cell in row.cells) > 1 for row in sample[:3])


def _is_header(first: list[str], rest: list[list[str]]) -> bool:
    """A heading is not found again below, and differs in kind from what stands under it."""
    rest = [row for row in rest if row != first]
    subjects, relations, objects = ({row[place] for row in rest} for place in range(3))
    if first[1] in relations or {first[0], first[2]} & (subjects | objects) or any(map(datatype_of, first)):
        return False
    known = [role_of(cell) is not None for cell in first]
    # In "alice, password, x" the middle word may be a relation; beside a heading, it is one too.
    if (
        sum(known) > 1
        or all(map(_KEY.fullmatch, first[:2]))
        or any(map(names_a_secret, first if _is_heading(first[0]) else first[::2]))
    ):
        return True
    wordy = sum(bool(_RELATION.fullmatch(relation)) for relation in relations) > len(relations) / 2
    verbs = sum(bool(_VERB.fullmatch(relation)) for relation in relations) > len(relations) / 2
    if verbs or (wordy and first[0][0].isupper() != first[1][0].isupper()):
        return False
    if known[0] or not rest:
        return known[0]
    if any(all(datatype_of(row[place]) or "@" in row[place] for row in rest) for place in (0, 1)):
        return True
    if wordy:
        return first[0].islower() and len(rest) > 1 and not any(subject[0].islower() for subject in subjects)
    named_relations = sum(role_of(relation) is not None for relation in relations) > len(relations) / 2
    return len(subjects) == len(rest) and not named_relations


def _is_heading(cell: str) -> bool:
    return bool(role_of(cell) or _ACCOUNT.fullmatch(letters(cell)))


def _layout(sample: Sequence[Row]) -> Layout | None:
    full = [row for row in sample if len(row.filled()) >= 3]
    for row in full[:2]:
        words = [letters(cell[:40]) for cell in row.cells]
        found = [next((place for place, word in enumerate(words) if one.fullmatch(word)), None) for one in _COLUMNS]
        # Under a full row, "s|p|o" is a fact.
        if None not in found and len(row.filled()) <= _MOST_COLUMNS and (row is full[0] or "subject" in words):
            return Layout(tuple(place for place in found if place is not None), row)
    shapes = Counter(row.filled() for row in full)
    places = max(shapes, key=lambda shape: (shapes[shape], len(shape) == 3), default=())
    return Layout(places) if len(places) == 3 and shapes[places] * 4 >= len(sample) else None


def read_triples(sheet: Sheet, options: Options) -> Iterator[Record]:
    if isinstance(sheet, Delimited):
        # Files with bars or tabs seldom quote, and their names may hold quotes.
        sheet = Delimited(sheet.path, sheet.dialect._replace(keeps_quotes=sheet.dialect.separator in "\t|"))
    layout = _layout(sheet.sample)
    if layout is None:
        raise GraphturnError(
            f"{sheet.label} does not hold triples: its first row has {len(sheet.sample[0].filled())} cells. "
            "Write one fact a line, as subject|relation|object; tabs, commas and semicolons work too."
        )
    layout = replace(layout, spellings=_spellings(sheet.sample, layout, options))
    header = layout.header
    yield Detected(f"{sheet.label}: triples, {'with a' if header else 'no'} header")
    if header and (others := [header.cells[place] for place in header.filled() if place not in layout.places]):
        yield Notice(f"{sheet.label} holds triples, so these columns were left out: {', '.join(others)}.")
    for relation, spelling in layout.spellings.items():
        if spelling.kind == "serial date":
            yield Notice(f"{sheet.label}: the numbers of {relation} were read as a spreadsheet's dates.")
    rows: Iterator[Row | Record] = sheet.read()
    if isinstance(sheet, Delimited) and sheet.sample[-1].number > SAMPLE // 2 and sheet.dialect.separator.isascii():
        from graphturn_loaders.triple_blocks import read_blocks

        rows = read_blocks(sheet, layout)
    for row in rows:
        yield from _facts(row, sheet, layout) if isinstance(row, Row) else [row]


def _spellings(sample: Sequence[Row], layout: Layout, options: Options) -> dict[str, Spelling]:
    objects: dict[str, set[str]] = defaultdict(set)
    for row in sample:
        if row is not layout.header:
            objects[row.cell(layout.places[1])].add(row.cell(layout.places[2]))
    shown = order_shown(cell for cells in objects.values() for cell in cells)
    return {
        relation: spelling
        for relation, cells in objects.items()
        if not all(datatype_of(cell) == "date" for cell in cells)
        and (spelling := spelling_of(relation, cells, options.dates, shown))
        and spelling.kind != "spaced number"
    }


def _facts(row: Row, sheet: Sheet, layout: Layout) -> Iterator[FactRecord | Skipped | Detected]:
    cells = map(row.cell, layout.places)
    subject, relation, target = map(unguarded, cells) if layout.is_export else cells
    header, filled = layout.header, row.filled()
    if header and row.number < header.number and len(filled) < 3:
        yield Detected(f"{sheet.where(row.number)}: a title above the header")
    elif header and row.cells == header.cells:
        return
    elif row.fault or (header and row.number < header.number):
        yield sheet.skipped(row, row.fault or "it stands above the header")
    elif len(row.cells) <= max(layout.places) or not set(filled) <= set(layout.named):
        yield sheet.skipped(row, f"expected {len(layout.named)} fields, found {filled[-1] + 1 - min(layout.named)}")
    elif not (subject and relation and target):
        yield sheet.skipped(row, "a field is empty")
    elif ITEMS in subject + relation:
        yield sheet.skipped(row, "its subject or its relation is a list")
    else:
        spelling = layout.spellings.get(relation)
        for one in target.split(ITEMS):
            yield FactRecord(subject, relation, spelling.plain(one, sheet.where(row.number)) if spelling else one)
