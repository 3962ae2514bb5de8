"""What an event's node remembers of how its source gave it. It is kept as text, in the property `digest`."""

from dataclasses import dataclass

from graphturn.core.results import codec
from graphturn_loaders.records import Version


@dataclass(frozen=True)
class Provenance:
    digest: str = ""  # of its name, times, room and people, by which a dialogue's change is noticed
    transparent: bool = False
    source: str = ""
    uid: str = ""  # hashed
    occurrence: str = ""
    whole: Version | None = None  # of the single event, or of the series
    own: Version | None = None  # of this occurrence, where it departs from its series

    @classmethod
    def from_text(cls, text: str | None) -> "Provenance":
        if not text or not text.startswith("{"):
            return cls(text or "")
        provenance: Provenance = codec(Provenance).validate_json(text)
        return provenance

    def to_text(self) -> str:
        """A digest that comes with nothing else stands bare."""
        if self == Provenance(self.digest):
            return self.digest
        return codec(Provenance).dump_json(self, exclude_defaults=True).decode()
