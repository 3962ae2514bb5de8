"""What anyone at all may know of the people in a graph."""

from dataclasses import dataclass

from graphturn.core.results import Fact
from graphturn.store.names.index import NameIndex
from graphturn_loaders import freebase, imdb, wikidata
from graphturn_loaders.headings import letters, role_of
from graphturn_loaders.personnel import is_personnel

# By their roles as a table's headings, so that "Dept" and "Work phone" count, and "Home phone" does not.
_DIRECTORY_FIELDS = frozenset(
    {"name", "first", "last", "title", "job", "group", "team", "office", "room", "floor", "phone", "extension", "email"}
)
PUBLISHED = frozenset({freebase.SCHEME, imdb.SCHEME, wikidata.SCHEME})  # their people are public figures


@dataclass(frozen=True)
class Directory:
    """Of a person, a stranger sees where they work and how to reach them there, and the relations in `also`."""

    also: tuple[str, ...] = ()

    def hides_anything(self, names: NameIndex) -> bool:
        return not names.schemes_of_people <= PUBLISHED

    def shows(self, fact: Fact) -> bool:
        if fact.subject.scheme in PUBLISHED:
            return True
        if fact.subject.type != "person" and not (fact.object.type == "person" and is_personnel(fact.qualifiers)):
            return True
        return role_of(fact.relation) in _DIRECTORY_FIELDS or any(
            letters(fact.relation) == letters(added) for added in self.also
        )
