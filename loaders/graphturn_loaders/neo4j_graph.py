"""A user's own Neo4j graph, read from its address in one read transaction."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from typing import Any

import neo4j
from neo4j.exceptions import AuthError, ConfigurationError, DriverError, Neo4jError

from graphturn_cypher import statements
from graphturn_loaders import terms
from graphturn_loaders.bolt import connect, why_not_connected
from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.graph_mapping import GraphMapping, LabelRule, RelationshipRule
from graphturn_loaders.mapping import read_mapping
from graphturn_loaders.neo4j_values import is_for_machines, is_whole, literals
from graphturn_loaders.options import Options
from graphturn_loaders.records import SINCE, UNTIL, Detected, EntityRecord, FactRecord, Notice, Record
from graphturn_loaders.statements import ROLE, character, one_each
from graphturn_loaders.subset import class_facts

SCHEME = "neo4j"

_PATIENCE_SECONDS = 10
# Property names, as words. The first that a node has names it.
_NAMES = (
    *(["name"], ["full name"], ["display name"], ["first name", "last name"], ["given name", "family name"]),
    *(["firstname", "lastname"], ["title"], ["label"]),
)
_ALIASES = ("alias", "aliases", "aka", "synonyms")
_ROLES = ("role", "roles", "character", "characters")
_VALIDITY = {"since": SINCE, "valid from": SINCE, "until": UNTIL, "valid to": UNTIL, "valid until": UNTIL}
_ACTING = re.compile(r"\b(act(ed|s|or)?|star(red|s|ring)?|cast)\b")
_SECRET = re.compile(r"\b(password|passwd|pwd|secret|token|api key|apikey|private key)\b")


def read_neo4j(address: str, place: str, options: Options) -> Iterator[Record]:
    """`place` is the address as it may be shown."""
    mapping = GraphMapping.of(read_mapping(options.mapping))
    if "@" in address:
        raise GraphturnError(f"The address of {place} holds a user name. Pass auth=, or set NEO4J_PASSWORD, instead.")
    with _transaction(address, mapping.database, options.auth) as transaction:

        def run(query: str, **parameters: Any) -> neo4j.Result:
            return transaction.run(statements(query, "neo4j")[0], parameters)

        held = list(run("import_labels"))
        for section in ("labels", "relationships"):
            mapping.check(section, [row["name"] for row in held if row["section"] == section])
        graph = _Graph(mapping, options)
        left_out = [label for label, rule in mapping.labels.items() if not rule.load]
        for element, labels, properties in run("import_nodes", left_out=left_out):
            yield from graph.node(element, sorted(labels), properties)
        for kind, properties, ends in run("import_relationships", left_out=left_out, ids=graph.id_properties):
            yield from graph.relationship(kind, properties, ends)
        mapping.check_properties(graph.properties)
        yield from graph.summary(place)


@contextmanager
def _transaction(address: str, database: str | None, auth: Any) -> Iterator[neo4j.Transaction]:
    try:
        driver = connect(address, auth, connection_timeout=_PATIENCE_SECONDS)
        settings: dict[str, Any] = {"default_access_mode": neo4j.READ_ACCESS, "notifications_min_severity": "OFF"}
        with driver, driver.session(database=database, **settings) as session, session.begin_transaction() as opened:
            yield opened
    except (AuthError, ConfigurationError) as error:
        raise GraphturnError(why_not_connected(error, "The graph", address)) from error
    except Neo4jError as error:
        raise GraphturnError(
            f"The graph at {address} cannot be read: {error.message} Check the database and the user's rights."
        ) from error
    except (DriverError, OSError, ValueError) as error:
        raise GraphturnError(
            f"The graph at {address} cannot be read: {error}. Check the address, and that the server is running."
        ) from error


class _Graph:
    def __init__(self, mapping: GraphMapping, options: Options) -> None:
        self._mapping, self._subset = mapping, options.subset
        self.id_properties = sorted({rule.id for rule in mapping.labels.values() if rule.id})
        self._named: Counter[tuple[str, tuple[str, ...]]] = Counter()
        self._left_out: set[str] = set()
        self._copies: Counter[int] = Counter()  # of parallel relationships, by their hash
        self._unreadable: Counter[str] = Counter()
        self.properties: set[str] = set()

    def node(self, element: str, labels: Sequence[str], properties: dict[str, Any]) -> Iterator[Record]:
        self.properties.update(properties)
        rules = list(self._mapping.rules(labels).values())
        renamed = {key: relation for rule in reversed(rules) for key, relation in rule.properties.items()}
        ignored = {*self._mapping.ignore, *(key for rule in rules for key in rule.ignore)}
        held = {key: value for key, value in properties.items() if key not in ignored and renamed.get(key) is not False}
        self._unreadable.update(key for key, value in held.items() if not (is_whole(value) or is_for_machines(value)))
        words = {terms.words_of(key): key for key in sorted(held) if literals(held[key])}
        naming = self._naming(rules, labels, words)
        aliases = [key for rule in rules for key in rule.aliases] or [words[one] for one in _ALIASES if one in words]

        entity = self._reference(element, labels, properties)
        self._named[":".join(labels), naming] += 1
        if naming:
            name = " ".join(value.name for key in naming for value in literals(held[key])[:1])
            if not any(map(str.isalpha, name)) and not isinstance(held[naming[0]], str) and labels:
                name = f"{labels[0]} {name}"
            others = [value.name for key in aliases for value in literals(held.get(key))]
            type_ = self._type(rules, labels)
            kinds = terms.kinds_beside(type_, (label for label in labels if not label.startswith("_")))
            entity = EntityRecord(entity.id, name, type_, SCHEME, tuple(others), kinds=kinds)
        yield entity
        yield from class_facts(entity, labels, self._subset)
        if len(labels) > 1:
            yield from (FactRecord(entity, "type", terms.exact(label)) for label in labels)
        for key in sorted(held.keys() - {*naming, *aliases}):
            if key not in renamed and (_SECRET.search(terms.words_of(key)) or is_for_machines(held[key])):
                self._left_out.add(key)
            else:
                yield from (FactRecord(entity, renamed.get(key) or key, value) for value in literals(held[key]))

    def relationship(self, kind: str, properties: dict[str, Any], ends: list[Any]) -> Iterator[Record]:
        """Its properties qualify the fact. The roles of an `ACTED_IN` are facts as well, as in a film dump."""
        self.properties.update(properties)
        rule = self._mapping.relationships.get(kind) or RelationshipRule()
        if not rule.load:
            return
        one, other = (
            self._reference(element, labels, dict(zip(self.id_properties, ids, strict=True)))
            for element, labels, ids in ends
        )
        held = self._qualifying(kind, rule, properties)
        qualifiers = one_each((name, value) for name, values in held.items() for value in values)
        subject, target = (other, one) if rule.reverse else (one, other)
        identity = hash((subject.id, kind, target.id, *(qualifiers or {}).items()))
        yield FactRecord(subject, rule.relation or kind, target, qualifiers=qualifiers, copy=self._copies[identity])
        self._copies[identity] += 1
        if ROLE in held and _ACTING.search(terms.words_of(kind)):
            actor, work = (other, one) if "person" in map(terms.entity_type, ends[1][1]) else (one, other)
            for part in (character(role.name) for role in held[ROLE]):
                yield from (FactRecord(actor, "played", part), FactRecord(work, "character", part))

    def _qualifying(
        self, kind: str, rule: RelationshipRule, properties: dict[str, Any]
    ) -> dict[str, list[EntityRecord]]:
        held, is_acting = {}, _ACTING.search(terms.words_of(kind))
        for key, value in sorted(properties.items()):
            words, stated = terms.words_of(key), rule.properties.get(key)
            if stated is False or key in self._mapping.ignore:
                continue
            if not stated and (_SECRET.search(words) or is_for_machines(value)):
                self._left_out.add(f"{kind}.{key}")
                continue
            self._unreadable.update([f"{kind}.{key}"] * (not is_whole(value)))
            held[stated or (ROLE if is_acting and words in _ROLES else _VALIDITY.get(words, key))] = literals(value)
        return held

    def summary(self, place: str) -> Iterator[Record]:
        for (labels, naming), count in sorted(self._named.items()):
            nodes = f"{count:,} nodes " + (f"with the label {labels}" if labels else "without a label")
            if naming:
                yield Detected(f"{nodes}, named by {' and '.join(naming)}")
            else:
                yield Notice(f"{nodes} have no name. Give the property that holds it in the mapping, as `name:`.")
        if not self._named:
            yield Notice(f"{place} holds no nodes but the engine's own.")
        if self._unreadable:
            listed = ", ".join(f"{key} ({count:,})" for key, count in self._unreadable.most_common(30))
            yield Notice(
                f"Values that the driver cannot read, such as dates before year 1 or after 9999, "
                f"were skipped: {listed}. Store them as text to load them."
            )
        if self._left_out:
            listed = ", ".join(sorted(self._left_out)[:30])
            yield Notice(f"Secrets and embeddings were left out: {listed}.")

    def _reference(self, element: str, labels: Sequence[str], properties: dict[str, Any]) -> EntityRecord:
        ids = (
            f"{label}:{properties[rule.id]}"
            for label, rule in self._mapping.rules(labels).items()
            if rule.id and properties.get(rule.id) is not None and is_whole(properties[rule.id])
        )
        return EntityRecord.reference(next(ids, element), SCHEME)

    @staticmethod
    def _naming(rules: Sequence[LabelRule], labels: Sequence[str], words: dict[str, str]) -> tuple[str, ...]:
        """The properties that name a node."""
        for rule in rules:
            if held := tuple(key for key in rule.name if key in words.values()):
                return held
        own = [[f"{terms.words_of(label)} {word}"] for word in ("name", "title") for label in labels]
        others = [[name] for name in words if name.endswith(("name", "title")) and not _SECRET.search(name)]
        codes = [[f"{terms.words_of(label)} id"] for label in labels] + [["code"], ["number"], ["id"]]
        found = next((one for one in (*own, *_NAMES, *others, *codes) if all(name in words for name in one)), ())
        return tuple(words[name] for name in found)

    @staticmethod
    def _type(rules: Sequence[LabelRule], labels: Sequence[str]) -> str | None:
        given = [rule.type for rule in rules if rule.type]
        kinds = list(map(terms.entity_type, given or [label for label in labels if not label.startswith("_")]))
        return "person" if "person" in kinds else next(iter(kinds), None)
