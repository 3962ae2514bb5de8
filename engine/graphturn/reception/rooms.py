"""Which rooms have the seats, the equipment and the floor that were asked for."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Fact
from graphturn.core.shipped import shipped_yaml
from graphturn.core.text import fold, with_digits
from graphturn.core.tree import Query
from graphturn.dialogue.scene import Scene
from graphturn.reception.titles import singulars
from graphturn.understand.requests import Request

_WORDS = shipped_yaml("organization/rooms.yaml")
_USUAL_NAMES = {other: name for name, others in _WORDS["same_equipment"].items() for other in others}
_OTHER_NAMES = re.compile(rf"\b(?:{'|'.join(sorted(_USUAL_NAMES, key=len, reverse=True))})\b")
_NUMBER = re.compile(r"(\d{1,6})(?:st|nd|rd|th)?")
_ITEM_END = re.compile(r"[,;/&+]| and ")


@dataclass(frozen=True)
class RoomNeeds:
    seats: int | None = None
    equipment: tuple[str, ...] = ()  # as it was said
    floor: int | str | None = None

    def __bool__(self) -> bool:
        return self != RoomNeeds()

    @classmethod
    def of(cls, request: Request) -> "RoomNeeds":
        seats = [count for text in request.said_as("seats") for count in _numbers(text)]
        floors = [_floor(text) for text in request.said_as("on_floor")]
        return cls(max(seats, default=None), tuple(request.said_as("equipment")), next(reversed(floors), None))

    def updated(self, new: "RoomNeeds") -> "RoomNeeds":
        equipment = tuple(dict.fromkeys([*self.equipment, *new.equipment]))
        return RoomNeeds(new.seats or self.seats, equipment, self.floor if new.floor is None else new.floor)


def uncounted_seats(request: Request) -> list[str]:
    """Words on seats that give no number."""
    return [text for text in request.said_as("seats") if not _numbers(text)]


@dataclass(frozen=True)
class _Need:
    """One condition, with the facts that meet it."""

    kind: str  # seats, equipment or floor
    wanted: int | str
    facts: list[Fact]

    def condition(self) -> dict[str, object]:
        """A table may write a floor or a number of seats in any way, so the condition lists its values."""
        values = {fact.relation: dict[Entity, None]() for fact in self.facts}
        for fact in self.facts:
            values[fact.relation][fact.object] = None
        tests = [{"value": {"path": [relation]}, "among": list(own)} for relation, own in values.items()]
        return {"any": tests}


class Rooms:
    """The rooms that the speaker may see, or the given ones."""

    def __init__(self, scene: Scene, rooms: Sequence[Entity] | None = None) -> None:
        self._scene = scene
        self.all = scene.knowledge.rooms() if rooms is None else list(rooms)

    @cached_property
    def seats(self) -> dict[Entity, int]:
        """Where they are known."""
        return {fact.subject: max(_numbers(fact.object.name)) for fact in self._seating}

    def query(self, needs: RoomNeeds) -> Query | None:
        """None if there is no condition, or one that no room meets."""
        own = list(self._needs(needs))
        if not own or not all(need.facts for need in own):
            return None
        return Query.from_dict({"kind": "room", "where": {"all": [need.condition() for need in own]}})

    def fitting(self, needs: RoomNeeds) -> list[Entity]:
        """The smallest first, and last those of unknown size."""
        query = self.query(needs)
        found = {row[0] for row in self._scene.knowledge.run(query).rows} if query else set()
        rooms = [room for room in self.all if room in found or not needs]
        return sorted(rooms, key=lambda room: (room not in self.seats, self.seats.get(room, 0)))

    def grounds(self, needs: RoomNeeds, rooms: Sequence[Entity]) -> list[Fact]:
        return [fact for need in self._needs(needs) for fact in need.facts if fact.subject in rooms]

    def why_none(self, needs: RoomNeeds) -> str:
        say, own = self._scene.say, list(self._needs(needs))
        if not self.all:
            return say("no_rooms")
        largest = max(self.seats.values(), default=None)
        lacks = [say("no_room_has", need.kind, need.wanted, largest) for need in own if not need.facts]
        apart = (
            say("only_rooms_have", list(dict.fromkeys(fact.subject for fact in need.facts)), need.kind, need.wanted)
            for need in own
        )
        return say("no_room_fits", lacks or list(apart))

    def misfit(self, room: Entity, needs: RoomNeeds) -> str | None:
        """Why this room, which may be an office, does not fit."""
        say, alone = self._scene.say, Rooms(self._scene, [room])
        unmet = [need for need in alone._needs(needs) if not need.facts]
        lacks = [say("room_lacks", need.kind, need.wanted, alone.seats.get(room)) for need in unmet]
        return say("room_does_not_fit", room, lacks) if lacks else None

    def _needs(self, needs: RoomNeeds) -> Iterator[_Need]:
        if needs.seats:
            yield _Need("seats", needs.seats, [one for one in self._seating if self.seats[one.subject] >= needs.seats])
        for said in needs.equipment:
            name = " ".join(word for word in said.split() if word.lower() not in LEXICON.articles)
            yield _Need("equipment", name, [fact for fact in self._facts if _provides(fact, _terms(said))])
        if needs.floor is not None:
            floors = [fact for fact in self._facts if _is_headed(fact, _WORDS["headings"]["floor"])]
            yield _Need("floor", needs.floor, [fact for fact in floors if _floor(fact.object.name) == needs.floor])

    @cached_property
    def _facts(self) -> list[Fact]:
        return self._scene.knowledge.follow(self.all, None, outgoing=True).facts

    @cached_property
    def _seating(self) -> list[Fact]:
        """For each room, the fact with the surest heading. A size in square metres is none."""
        counts = [fact for fact in self._facts if _numbers(fact.object.name) and fact.object.datatype != "quantity"]
        counts = [fact for fact in counts if "size" not in fact.relation or len(fold(fact.relation)) == 1]
        headings = reversed(_WORDS["headings"]["seats"])
        return list({fact.subject: fact for word in headings for fact in counts if _is_headed(fact, [word])}.values())


def _terms(text: str) -> frozenset[str]:
    """Its telling words, with each piece of equipment under its usual name."""
    usual = _OTHER_NAMES.sub(lambda found: _USUAL_NAMES[found[0]], " ".join(singulars(text)))
    return frozenset(usual.split()) - LEXICON.function_words - set(_WORDS["idle"])


def _is_headed(fact: Fact, words: Sequence[str]) -> bool:
    return not {*fold(fact.relation), *singulars(fact.relation)}.isdisjoint(words)


def _provides(fact: Fact, wanted: frozenset[str]) -> bool:
    """As an item of a list of equipment, or as a column of its own."""
    if not wanted:
        return False
    if wanted <= _terms(fact.relation):
        return not _denies(fact.object.name)
    items = _ITEM_END.split(fact.object.name) if _is_headed(fact, _WORDS["headings"]["equipment"]) else []
    return any(wanted <= _terms(item) and not _denies(item) for item in items)


def _denies(text: str) -> bool:
    return not (words := fold(text)) or not set(words).isdisjoint(_WORDS["lacking"])


def _numbers(text: str) -> list[int]:
    words = [str(_WORDS["amounts"].get(word, word)) for word in with_digits(fold(text))]
    return [int(found[1]) for word in words if (found := _NUMBER.fullmatch(word))]


def _floor(text: str) -> int | str:
    """Its number, or else its name."""
    if re.fullmatch(r"-\d{1,3}", text):
        return int(text)
    words = [word for word in fold(text) if word not in {*LEXICON.function_words, *_WORDS["idle"]}]
    named = {**{word: n for word, n in LEXICON.ordinals.items() if n > 0}, **_WORDS["floors"]}
    numbers = [named[word] for word in words[:1] if word in named] or _numbers(text)
    return numbers[0] if numbers else " ".join(words) or text
