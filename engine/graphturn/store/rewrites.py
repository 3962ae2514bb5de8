"""The record of an edit: the stored facts that it took out and put in. It outlives its dialogue."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from graphturn.core.results import Edit, Entity, Fact, Result, codec
from graphturn.core.told import CORRECTED_BY
from graphturn.store.columns import Edge
from graphturn.store.database import Reader, Row, Transaction
from graphturn.store.keys import Keys
from graphturn.store.qualifiers import packed, unpacked
from graphturn_loaders.records import UNTIL

EDIT = "edit"  # begins the key of its `GtChange`


@dataclass(frozen=True)
class Rewrite(Result):
    """What one turn does to one relation of one subject."""

    id: str
    edits: tuple[Edit, ...]
    taken: tuple[Fact, ...]
    put: tuple[Fact, ...]
    is_sole: bool  # whether the subject is meant to have one value at most
    stands: bool = True  # False once it is undone, or its source has moved on
    reverses: "Rewrite | None" = None

    @property
    def subject(self) -> Entity:
        return self.edits[0].fact.subject

    @property
    def relation(self) -> str:
        return self.edits[0].fact.relation

    def reversal(self, id: str) -> "Rewrite":
        edits = tuple(Edit(edit.after, edit.before) for edit in self.edits)
        return Rewrite(id, edits, taken=self.put, put=self.taken, is_sole=self.is_sole, stands=False, reverses=self)


def edges_of(keys: Keys, facts: Iterable[Fact], source: str | None = None) -> set[Edge]:
    """As `source` would give them, or else as their own sources do."""
    return {
        (keys.entity(fact.subject), keys.entity(fact.object), fact.relation, one, packed(fact.qualifiers, fact.copy))
        for fact in facts
        for one in ([source] if source else fact.sources)
    }


def ended(fact: Fact, by: str, now: datetime, others: Sequence[Fact]) -> Fact:
    """The fact as it is kept after its end. That is later than the ends of the others, even if the clock stands."""
    earlier = [one.qualifiers[UNTIL].value for one in others if CORRECTED_BY in one.qualifiers]
    until = max([now.replace(microsecond=0), *(one + timedelta(microseconds=1) for one in earlier)])
    qualifiers, _ = unpacked(packed({**fact.qualifiers, UNTIL: until, CORRECTED_BY: by}))
    return replace(fact, qualifiers=qualifiers)


def rewrite_of(row: Row) -> Rewrite:
    rewrite: Rewrite = codec(Rewrite).validate_json(row["body"])
    return rewrite


def body_of(rewrite: Rewrite) -> str:
    return codec(Rewrite).dump_json(replace(rewrite, reverses=None), exclude_defaults=True).decode()


def read_rewrites(reader: Reader, keys: Keys) -> list[Rewrite]:
    """All of a namespace's."""
    return [rewrite_of(row) for row in reader.run("edits", prefix=keys.within(EDIT, ""))]


def close(transaction: Transaction, keys: Keys, rewrites: Iterable[Rewrite]) -> None:
    rows = [{"key": keys.within(EDIT, one.id), "body": body_of(replace(one, stands=False))} for one in rewrites]
    transaction.write(set_change=rows)
