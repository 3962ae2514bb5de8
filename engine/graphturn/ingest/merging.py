"""What happens to an entity that is described again. A record that says less takes nothing away."""

from dataclasses import replace

import pyarrow as pa
import pyarrow.compute as pc

from graphturn.store.columns import ENTITIES, as_json, from_json, kind_pairs, kinds_json
from graphturn.store.database import Row
from graphturn.store.qualifiers import packed, unpacked
from graphturn_loaders.records import ABSENT, EntityRecord

_DESCRIBING = ("name", "type", "datatype", "aliases", "kinds", "fields")


def merged_records(first: EntityRecord, later: EntityRecord) -> EntityRecord:
    """Within one load the first name stays, and later ones become aliases."""
    aliases = dict.fromkeys([*first.aliases, later.name, *later.aliases])
    aliases.pop(first.name, None)
    kinds, fields = dict.fromkeys([*first.kinds, *later.kinds]), dict([*later.fields, *first.fields])
    return replace(
        first, type=first.type or later.type, aliases=tuple(aliases), kinds=tuple(kinds), fields=tuple(fields.items())
    )


def differing(one: pa.Table, other: pa.Table, fields: tuple[str, ...] = _DESCRIBING) -> pa.ChunkedArray:
    """For each row, whether the tables differ in any of these columns."""
    first, *rest = (pc.not_equal(one[field].fill_null(""), other[field].fill_null("")) for field in fields)
    for mask in rest:
        first = pc.or_(first, mask)
    return first


def changed_entities(given: pa.Table, stored: pa.Table, keep_aliases: bool) -> pa.Table:
    """The stored entities that the given ones change, as `ENTITIES`. Between loads the newer name wins."""
    if not len(stored):
        return ENTITIES.empty_table()
    given = given.take(pc.index_in(stored["key"], given["key"]))
    described = pc.and_(given["described"], differing(given, stored))
    listed = pc.and_(given["listed_by"].is_valid(), differing(given, stored, ("listed_by",)))
    suspect = pc.or_(pc.or_(described, listed), stored["retired"])
    pairs = zip(given.filter(suspect).to_pylist(), stored.filter(suspect).to_pylist(), strict=True)
    changed = [row for new, old in pairs if (row := _merged(new, old, keep_aliases)) != old]
    return pa.Table.from_pylist(changed, ENTITIES)


def _merged(given: Row, stored: Row, keep_aliases: bool) -> Row:
    row = {**stored, "listed_by": as_json(sorted(from_json(stored["listed_by"]) + from_json(given["listed_by"])))}
    cancelled = stored["retired"] and stored["begins"] is not None
    if not given["described"] and (cancelled or not stored["retired"]):
        return row
    return row | {
        "name": given["name"],
        "type": given["type"] or (None if stored["type"] == ABSENT else stored["type"]),
        "datatype": given["datatype"],
        "aliases": as_json(from_json(stored["aliases"] if keep_aliases else None) + from_json(given["aliases"])),
        "kinds": kinds_json(kind_pairs(given["kinds"]) + ([] if stored["retired"] else kind_pairs(stored["kinds"]))),
        "fields": _merged_fields(given, stored),
        "retired": False,
    }


def _merged_fields(given: Row, stored: Row) -> str | None:
    """Those of another name were the parts of that name."""
    kept = unpacked(stored["fields"])[0] if given["name"] == stored["name"] else {}
    return packed(kept | unpacked(given["fields"])[0]) or None
