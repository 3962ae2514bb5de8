"""Decides how each of a load's tables is read, once the keys among them are known."""

from collections import Counter
from collections.abc import Mapping

from graphturn_loaders.headings import letters
from graphturn_loaders.key_columns import KeyColumns
from graphturn_loaders.link_tables import LinkTable, is_link
from graphturn_loaders.options import Options
from graphturn_loaders.relating import Reference, TableKeys, related
from graphturn_loaders.sheets import Row, Sheet
from graphturn_loaders.table_mapping import TableMapping
from graphturn_loaders.table_shape import Shape
from graphturn_loaders.table_survey import Survey
from graphturn_loaders.tables import Table
from graphturn_loaders.terms import words_of


def planned(headers: Mapping[Sheet, Row], mapping: TableMapping, options: Options) -> dict[Sheet, Table]:
    shapes = [Shape(sheet, header, mapping.for_table(sheet.title), TableKeys()) for sheet, header in headers.items()]
    if len(shapes) > 1 or mapping.keys or any(sheet.exact for sheet in headers):
        keys = related([KeyColumns(shape.sheet, shape.header, shape.loaded) for shape in shapes], mapping.keys)
        shapes = [Shape(shape.sheet, shape.header, shape.mapping, keys[shape.sheet]) for shape in shapes]
    kinds, labels = Counter(shape.kind for shape in shapes), Counter(sheet.label for sheet in headers)
    tables: dict[Sheet, Table] = {}
    for shape in shapes:
        sheet = shape.sheet
        scope = f"{options.source} {sheet.title} {sheet.path.parent.name * (labels[sheet.label] > 1)}"
        tables[sheet] = _table(shape, tables, scope, options)
        if sheet.exact and kinds[shape.kind] > 1 and not shape.mapping.kind:
            tables[sheet].shape.kind = words_of(sheet.title) or sheet.title  # a database's tables stay apart
    _extend(tables)
    return tables


def _table(shape: Shape, tables: Mapping[Sheet, Table], scope: str, options: Options) -> Table:
    def nameless() -> Shape:
        return Shape(shape.sheet, shape.header, shape.mapping, shape.keys, is_nameless=True)

    if is_link(shape):
        return LinkTable(Survey(nameless(), options, is_link=True), tables, scope)
    survey = Survey(shape, options)
    return Table(Survey(nameless(), options) if survey.holds_records else survey, tables, scope)


def _extend(tables: Mapping[Sheet, Table]) -> None:
    """A file that has the ids of another, and no names, says more about that one's rows, unless it repeats a column."""
    keys = {table: key for table in tables.values() if (key := _shared_key(table))}
    for table, key in keys.items():
        target = tables[key.target]
        others = [target, *(one for one, own in keys.items() if own.target == key.target and one is not table)]
        if target not in keys and all(
            _relations(table, key).isdisjoint(_relations(one, keys.get(one))) for one in others
        ):
            table.extends = key


def _shared_key(table: Table) -> Reference | None:
    shape = table.shape
    if isinstance(table, LinkTable) or shape.sheet.exact or shape.has_own_name or shape.keys.is_referred_to:
        return None
    own = (one for one in shape.keys.references if one.places == shape.key and one.target is not shape.sheet)
    return next(own, None) if len(shape.keys.references) == 1 else None


def _relations(table: Table, key: Reference | None) -> set[str]:
    references = (name for reference, name in table.references.items() if reference != key)
    return set(map(letters, [*table.shape.relations.values(), *table.shape.fields.values(), *references]))
