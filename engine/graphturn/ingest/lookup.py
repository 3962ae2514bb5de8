"""Finds the entities that a program names."""

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity
from graphturn.core.text import fold, other_names, sign_at
from graphturn.ingest.editing import resolve
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import NameIndex
from graphturn.store.names.likeness import likeness, numbers_differ

_ALIKE = 0.68


class Lookup:
    def __init__(self, names: NameIndex, knowledge: KnowledgeReader) -> None:
        self.names, self.knowledge = names, knowledge

    def find(self, name: str) -> list[Entity]:
        if not isinstance(name, str):
            raise GraphturnError(f"The name is {name!r:.80}. Pass a string.")
        self.names.catch_up()
        name = name.encode(errors="replace").decode()
        words = fold(name)[:40]
        scores = {entity: 2.0 + (entity.name == name) for entity in self.names.identified(name)}
        candidates = dict(self.names.candidates([words], 30))
        others = other_names(name, sign_at(name, len(name)), candidates)
        for entity, labels in (one for one in candidates.items() if one[0] not in others):
            best = max((likeness(words, fold(label), {}) for label in labels), key=lambda one: one.likeness)
            # A value, such as an e-mail address that spells a name, is found only as it is written.
            near = not entity.datatype and max(best.likeness, best.whole_words) >= _ALIKE
            if best.same or (near and not numbers_differ(words, entity.name)):
                scores.setdefault(entity, best.likeness)
        return sorted(scores, key=lambda entity: (-scores[entity], entity.name, entity.key))

    def one(self, given: Entity | str) -> Entity:
        self.names.catch_up()
        if entity := resolve(self.names, given):
            return entity
        near = "".join(f" Did you mean {entity.name!r}?" for entity in self.find(str(given))[:1])
        raise GraphturnError(f"No entity has the name or id {given!r:.80}.{near} Engine.find lists near matches.")

    def person(self, given: Entity | str, what: str) -> Entity:
        self.names.catch_up()
        return self.known_person(given, what)

    def known_person(self, given: Entity | str, what: str) -> Entity:
        """By id, e-mail address or unique name. Never by a near match, since this may decide what someone can do."""
        if isinstance(given, Entity):
            found = self.knowledge.existing([given])
        else:
            text = str(given).strip()
            same = [
                one.entity
                for one in self.names.exact([fold(text)])[0]
                if text.casefold() in map(str.casefold, one.labels)
            ]
            named = list(dict.fromkeys([*self.names.identified(text), *same]))
            addresses = [entity for entity in named if "@" in entity.name]
            found = [
                fact.subject
                for own in self.knowledge.neighbours(addresses, outgoing=False, relation="email")
                for fact in own.facts
            ]
            found = (
                found
                or [entity for entity in named if entity.type == "person"]
                or [one for one in named if one.type is None]
            )
            found = [entity for entity in found if entity.id == text] or found
        if len(set(found)) != 1:
            problem = f"fits {len(found)} people" if found else "is nobody in the graph"
            raise GraphturnError(f"{what}={given!r:.80} {problem}. Pass a person's id, e-mail address or unique name.")
        return found[0]
