"""The paths of one SELECT of a reading: where they start, and the hops of each reference."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from graphturn.core import tree
from graphturn.understand.reader.outline import UNKNOWN, Item, Outline, Places, is_kind
from graphturn.understand.reader.reading import Call, Joined, Of, Reference, Select, Test, UnreadableError
from graphturn.understand.reader.routes import Steps, reached, shortest


class Target(NamedTuple):
    """Where a reference leads."""

    steps: Steps
    item: Item | None = None  # a field or a qualifier there; None for the entity itself
    is_former: bool = False

    @property
    def attribute(self) -> Item | None:
        """That it is a value of."""
        return self.item or (self.steps[-1][0] if self.steps and not self.steps[-1][1] else None)

    @property
    def joins(self) -> Steps:
        """Without a last step to a plain value."""
        is_plain = self.steps and not self.item and not self.steps[-1][1] and self.steps[-1][0].value_type != "thing"
        return self.steps[:-1] if is_plain else self.steps


def references(part: object) -> Iterator[Reference]:
    """In the order of the reading, without those of a query within it."""
    match part:
        case Reference():
            yield part
        case Select():
            inner = (part.columns, part.where, part.whether, part.per, part.set_, part.orders)
            yield from (one for own in inner for one in references(own))
        case Call() | Test() | Joined() | tuple() if not isinstance(part, Of):
            yield from (one for own in part if not isinstance(own, Select) for one in references(own))


class Paths:
    def __init__(self, outline: Outline, select: Select, root: Places | None = None) -> None:
        """The rows are what has the first item that the reading points at."""
        self._outline, self._known, self.has_rival = outline, dict.fromkeys([Steps()]), False
        self.root_item: Item | None = None
        self.root: Places = root or frozenset()
        for reference in () if root else references(select):
            if reference.steps or reference.item:
                self.root_item, backward = reference.steps[0] if reference.steps else (reference.item, False)
                assert self.root_item
                self.root = self.root_item.ends if backward else self.root_item.starts
                break

    @property
    def kind(self) -> str | None:
        return next(iter(self.root)) if len(self.root) == 1 and is_kind(next(iter(self.root))) else None

    def target(self, reference: Reference, *, keep: bool = True) -> Target:
        """`keep` lets later references go on from its hops."""
        steps: Steps | None = None
        if UNKNOWN in (reference.item, *(item for item, _ in reference.steps)):
            raise UnreadableError("it points at something that the graph lacks")
        for item, backward in reference.steps:
            if item.sort == "kind":
                steps = self.way(steps, item.starts)
            elif item.sort == "relation":
                steps = (*self.way(steps, item.ends if backward else item.starts), (item, backward))
            else:
                raise UnreadableError(f"{item!r} leads nowhere")
        target = self._at(steps, reference.item)._replace(is_former=reference.is_former)
        if keep:
            self._known |= {target.joins[:length]: None for length in range(len(target.joins) + 1)}
        return target

    def _at(self, steps: Steps | None, item: Item | None) -> Target:
        if item is None:
            return Target(steps or ())
        if item.sort == "qualifier":
            relation = self._outline.relation_of(item)
            ways = [one for one in ([steps] if steps else self._known) if one and one[-1][0] == relation]
            way = ways[0] if ways else self.way(steps, item.starts)
            return Target(way if way and way[-1][0] == relation else (*way, (relation, False)), item)
        way = self.way(steps, item.starts)
        if item.sort != "relation":
            return Target(way, None if item.sort == "kind" else item)
        return Target(way[:-1] if way and way[-1] == (item, True) and way != steps else (*way, (item, False)))

    def way(self, steps: Steps | None, wanted: Places) -> Steps:
        if not (way := shortest(self._outline, self.root, self._known if steps is None else [steps], wanted)):
            raise UnreadableError(f"nothing leads from {', '.join(sorted(self.root))} to {', '.join(sorted(wanted))}")
        self.has_rival |= bool(way.rivals)
        return way.steps

    def ways_to(self, kind: Item) -> list[Steps]:
        """All that are shortest."""
        way = shortest(self._outline, self.root, self._known, kind.starts)
        return [way.steps, *way.rivals] if way else []

    def places(self, target: Target) -> Places | None:
        return reached(target.steps, self.root) or None

    def hops(self, steps: Steps, *, is_former: bool = False) -> tuple[tree.Hop, ...]:
        hops = []
        for index, (item, backward) in enumerate(steps, 1):
            # Several kinds may have a relation of one name.
            is_shared = backward and item.owner and len(self._outline.named_alike(item)) > 1
            when: Literal["past", "now"] = "past" if is_former and index == len(steps) else "now"
            hops.append(
                tree.Hop(relation=item.name, backward=backward, kind=item.owner if is_shared else None, when=when)
            )
        return tuple(hops)

    def path(self, target: Target, after: int = 0) -> tree.Path:
        """`after` so many of its steps."""
        hops, item = self.hops(target.steps, is_former=target.is_former)[after:], target.item
        if item and item.sort == "qualifier":
            return tree.Path(path=hops, qualifier=item.name)
        return tree.Path(path=(*hops, tree.Hop(relation=item.name)) if item else hops)
