"""A table that only joins two others, such as an order's lines. Each row is a fact, and its cells are qualifiers."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.headings import letters
from graphturn_loaders.key_columns import stem_of
from graphturn_loaders.nouns import kind_named, singular
from graphturn_loaders.records import FactRecord, Record
from graphturn_loaders.relating import Reference
from graphturn_loaders.sheets import Row
from graphturn_loaders.table_shape import Shape
from graphturn_loaders.tables import Table


def is_link(shape: Shape) -> bool:
    """Not if its rows are things in their own right, with a name, an id of their own, or rows that refer to them."""
    keys, wanted = shape.keys, shape.mapping.link
    could_be = len(keys.references) == 2 and not keys.is_referred_to and keys.are_filled
    if wanted and not could_be:
        raise GraphturnError(
            f"{shape.sheet.label} cannot be a link: that takes two keys with a value in each row, and no key that "
            "refers to it. Mend the mapping."
        )
    if wanted is not None or not could_be:
        return bool(wanted)
    referring = {place for reference in keys.references for place in reference.places}
    own = [place for place in shape.key if len(shape.key) == 1 and place not in referring]
    if not own or shape.has_own_name:
        return not shape.has_own_name
    # Many programs give every table an id. Then its title must say that it joins: `order_items`, `film_actor`.
    stem, words = stem_of(shape.headings[own[0]])[0], [singular(word) for word in shape.kind.split()]
    is_counter = not stem or (singular(" ".join(stem)).endswith(words[-1]) and len(stem) > 1)
    names_an_end = any(kind_named(reference.target.title) in words[:-1] for reference in keys.references)
    return is_counter and (names_an_end or len(shape.loaded) == len(referring) + 1)


class LinkTable(Table):
    @cached_property
    def ends(self) -> tuple[Reference, Reference]:
        """The subject's key and the object's: as its title orders them, or else as its columns do."""
        title = letters(self.shape.kind)

        def place_in_title(reference: Reference) -> int:
            return title.find(letters(self.others[reference.target].shape.kind)) % (len(title) + 1)

        one, other = self.references
        return (other, one) if place_in_title(other) == 0 < place_in_title(one) else (one, other)

    @cached_property
    def relation(self) -> str:
        """`film_actor` leads from a film to its actor, unless something else is called so."""
        subject, target = (self.others[reference.target] for reference in self.ends)
        kind, short = self.shape.kind, target.shape.kind
        taken = {*subject.shape.relations.values(), *subject.shape.fields.values(), *subject.references.values()}
        rivals = [one for one in self.others.values() if isinstance(one, LinkTable) and one is not self]
        taken |= {one.shape.kind for one in rivals if one.shape.kind != kind}
        is_plain = [singular(word) for word in kind.split()] == [*subject.shape.kind.split(), *short.split()]
        options = [*[short] * is_plain, kind, f"{kind} link"]
        return next((one for one in options if letters(one) not in map(letters, taken)), options[-1])

    def records(self, row: Row, copies: Counter[object]) -> Iterator[Record]:
        subject, target = (self.referred(reference, row) for reference in self.ends)
        if not (subject and target):
            yield self.sheet.skipped(row, "it lacks one of its two keys")
            return
        columns = self.survey.columns
        qualifiers = {
            columns[place].relation: ", ".join([value.text for value in values])
            for place, values in self.values(row).items()
            if values
        }
        identity = hash((subject.id, target.id, *qualifiers.items()))
        yield FactRecord(subject, self.relation, target, qualifiers=qualifiers, copy=copies[identity])
        copies[identity] += 1

    def summary(self) -> list[str]:
        subject, target = (self.others[reference.target].shape.kind for reference in self.ends)
        return [f"each a fact: {subject} | {self.relation} | {target}", "the other columns are its qualifiers"]
