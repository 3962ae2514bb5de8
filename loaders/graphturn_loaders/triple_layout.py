"""Where a sheet of triples has its subjects, relations and objects, and how it spells them."""

from dataclasses import dataclass, field

from graphturn_loaders.formulas import HEADER
from graphturn_loaders.sheets import Row
from graphturn_loaders.spelling import Spelling


@dataclass(frozen=True)
class Layout:
    places: tuple[int, ...]  # of subject, relation and object
    header: Row | None = None
    spellings: dict[str, Spelling] = field(default_factory=dict)  # by relation

    @property
    def named(self) -> tuple[int, ...]:
        """The columns that may hold something."""
        return tuple(range(self.header.filled()[-1] + 1)) if self.header else self.places

    @property
    def is_export(self) -> bool:
        return self.header is not None and tuple(self.header.cells) == HEADER
