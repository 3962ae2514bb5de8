"""Looks at what a reader yields, without a store."""

from collections import Counter, defaultdict
from contextlib import contextmanager

from neo4j import GraphDatabase
from support import NOW

from graphturn.core.results import holds_at
from graphturn.store.qualifiers import packed, unpacked
from graphturn_loaders import EntityRecord, FactRecord, Notice, Skipped, read
from graphturn_loaders.options import Options
from graphturn_loaders.records import ABSENT


def write(folder, name, text):
    (folder / name).write_text(text, encoding="utf-8")
    return folder / name


class Held:
    """`facts` are those that hold now, as triples of names. An id stands where there is no name."""

    def __init__(self, path, **options):
        self.records = list(read(path, Options(**options)))
        self.entities = {one.id: one for one in self.of(EntityRecord) if one.type != ABSENT}
        self.facts, self.past, self.qualifiers = set(), set(), defaultdict(list)
        for one in self.of(FactRecord):
            triple, (qualifiers, _) = (
                (self.name(one.subject), one.relation, self.name(one.object)),
                unpacked(packed(one.qualifiers)),
            )
            (self.facts if holds_at(qualifiers, NOW) else self.past).add(triple)
            self.qualifiers[triple].append({name: value.name for name, value in qualifiers.items()})
        self.skipped, self.notices = self.of(Skipped), [one.text for one in self.of(Notice)]

    def of(self, kind):
        return [record for record in self.records if isinstance(record, kind)]

    def name(self, end):
        return end if isinstance(end, str) else self.entities.get(end.id, end).name

    def values(self, subject, relation):
        return {target for own, name, target in self.facts if (own, name) == (subject, relation)}


def stored_counts(engine, place):
    """How many facts of each relation the store holds."""
    rows = engine.query(
        "MATCH (one:GtEntity)-[fact:FACT]->(:GtEntity) WHERE one.namespace = $namespace "
        "RETURN fact.relation AS relation, count(*) AS facts",
        {"namespace": place.get("namespace", "default")},
    )
    return Counter({row["relation"]: row["facts"] for row in rows})


def stored_facts(engine, namespace, field="name", *, current=False):
    """Every fact of the namespace, with the name or the id of each end."""
    rows = engine.query(
        "MATCH (subject:GtEntity)-[fact:FACT]->(object:GtEntity) WHERE subject.namespace = $namespace "
        f"RETURN subject.{field} AS subject, fact.relation AS relation, object.{field} AS object, "
        "fact.qualifiers AS qualifiers",
        {"namespace": namespace or "default"},
    )
    rows = [row for row in rows if not current or holds_at(unpacked(row["qualifiers"])[0], NOW)]
    return {(row["subject"], row["relation"], row["object"]) for row in rows}


@contextmanager
def own_graph(neo4j, query):
    """A user's own nodes, for a while. `query` makes them, and returns them as a list."""
    with GraphDatabase.driver(neo4j[0], auth=neo4j[1]) as driver:
        ids = [node.element_id for node in driver.execute_query(query).records[0]["nodes"]]
        try:
            yield driver
        finally:
            driver.execute_query("MATCH (node) WHERE elementId(node) IN $ids DETACH DELETE node", ids=ids)


def answers(engine, questions):
    """The names that answer each question, asked in a dialogue of its own."""
    return {text: {one.name for one in engine.turn(text, dialogue=text).answers} for text in questions}
