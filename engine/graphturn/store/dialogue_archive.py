"""Takes whole dialogues, and the changes that they made, out of a store and into one."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence

from graphturn.store.database import Reader, Row, Transaction
from graphturn.store.keys import Keys
from graphturn_loaders.archive import Line

# Each kind of row, in the order of writing, with the query that writes it. `archive/<kind>` reads it.
_WRITERS = {kind: f"add_{kind}" for kind in ("utterance", "next", "mention", "link", "coref", "act", "citation")}
_WRITERS["cause"] = "archive/add_cause"
_KEYS = ("key", "other", "utterance", "speaker", "event")  # an archive has them without their namespace
_BATCH = 100


def _relative(keys: Keys, row: Row) -> Row:
    return {name: value.removeprefix(keys.prefix) if name in _KEYS else value for name, value in sorted(row.items())}


def _absolute(keys: Keys, row: Row) -> Row:
    return {name: keys.within(value) if name in (*_KEYS, "dialogue") else value for name, value in row.items()}


def dialogue_lines(reader: Reader, keys: Keys) -> Iterator[Line]:
    """A dialogue that goes on meanwhile is written as it stood when its head was read."""
    for change in reader.run("archive/changes", prefix=keys.prefix):
        yield "change", _relative(keys, change)
    ids = [row["id"] for row in reader.run("archive/dialogues", prefix=keys.prefix)]
    for start in range(0, len(ids), _BATCH):
        part = ids[start : start + _BATCH]
        found = zip(part, reader.run_each("dialogue", [{"key": keys.within(one)} for one in part]), strict=True)
        heads = {dialogue: rows for dialogue, rows in found if rows}
        anchors = [{"key": keys.within(dialogue), "length": rows[0]["length"]} for dialogue, rows in heads.items()]
        by_kind = {kind: reader.run_each(f"archive/{kind}", anchors) for kind in _WRITERS}
        for place, (dialogue, rows) in enumerate(heads.items()):
            yield "dialogue", {"dialogue": dialogue, **{name: rows[0][name] for name in ("head", "length", "updated")}}
            for kind, body in sorted((row["kind"], row["body"]) for row in rows if row["kind"]):
                yield "state", {"dialogue": dialogue, "kind": kind, "body": body}
            for kind, own in by_kind.items():
                for row in sorted(own[place], key=lambda row: (len(row["key"]), row["key"], row.get("other"))):
                    yield kind, {"dialogue": dialogue, **_relative(keys, row)}


def put_changes(transaction: Transaction, keys: Keys, changes: Iterable[Row]) -> None:
    transaction.write(**{"archive/put_change": [_absolute(keys, change) for change in changes]})


def by_dialogue(archived: Mapping[str, Sequence[Row]]) -> dict[str, list[Line]]:
    lines: dict[str, list[Line]] = defaultdict(list)
    for kind in (*_WRITERS, "state"):
        for row in archived.get(kind, ()):
            lines[row["dialogue"]].append((kind, row))
    return lines


def put_dialogues(
    transaction: Transaction, keys: Keys, heads: Sequence[Row], lines: Mapping[str, list[Line]]
) -> list[str]:
    """A dialogue that the store has already stays as it is. Returns the ids of those that differ from the archive's."""
    stored = transaction.run_each("dialogue", [{"key": keys.within(head["dialogue"])} for head in heads])
    rows: dict[str, list[Row]] = {query: [] for query in ("archive/add_dialogue", *_WRITERS.values(), "add_state")}
    for head in (head for head, held in zip(heads, stored, strict=True) if not held):
        dialogue = head["dialogue"]
        rows["archive/add_dialogue"].append({**_absolute(keys, head), "namespace": keys.namespace, "id": dialogue})
        for kind, row in lines.get(dialogue, ()):
            own = {"key": keys.within(row["kind"], dialogue)} if kind == "state" else {}
            rows[_WRITERS.get(kind, "add_state")].append({**_absolute(keys, row), **own})
    transaction.write(**rows)
    return [
        head["dialogue"] for head, held in zip(heads, stored, strict=True) if held and held[0]["head"] != head["head"]
    ]
