"""Which of an item's claims are true of the whole item, and from when until when."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator
from datetime import date
from functools import cached_property
from typing import Any

from graphturn_loaders.records import SINCE, UNTIL, EntityRecord
from graphturn_loaders.terms import exact
from graphturn_loaders.wikidata_times import Day, Time

Json = dict[str, Any]

_START, _END, _POINT_IN_TIME = "P580", "P582", "P585"
_OTHER_ENDS = {
    "P8554": "earliest end date",
    "P12506": "latest end date",
    "P3416": "end period",
    "P1534": "end cause",
    "P1366": "replaced by",
    "P576": "dissolved, abolished or demolished date",
    "P2669": "discontinued date",
}
# These tell what has happened, which an end does not undo.
_HISTORY = {"P69": "educated at", "P607": "conflict", "P793": "significant event", "P1344": "participant in"}

_NARROWING = {
    "P518": "applies to part",
    "P1001": "applies to jurisdiction",
    "P6001": "applies to people",
    "P3005": "valid in place",
    "P1264": "valid in period",
    "P1011": "excluding",
    "P1480": "sourcing circumstances",
    "P5102": "nature of statement",
}
# "Postal code, of a district" is narrowed; "instance of capital, of Vaud" is still a capital.
_NARROWING_A_LITERAL = {**_NARROWING, "P642": "of", "P21": "sex or gender"}
_CIRCA = "Q5727902"
_NO_LIMIT = {
    "Q13780930": "worldwide",
    "Q1777301": "standard time",
    "Q712144": "de facto",
    "Q132555": "de jure",
    "Q29509043": "official",
    _CIRCA: "circa",
}
_UNDATED: Day = (-(10**17), 0, 0)


def item_id(value: Json) -> str:
    """Old dumps give only the number."""
    return str(value.get("id") or f"{'P' if value['entity-type'] == 'property' else 'Q'}{value['numeric-id']}")


class Claim:
    """`kind` and `value` are None where it says "no value" or "unknown value"."""

    def __init__(self, held: Json) -> None:
        datavalue = held["mainsnak"].get("datavalue")
        self.kind: str | None = datavalue["type"] if datavalue else None
        self.value: Any = datavalue["value"] if datavalue else None
        self.denies = held["mainsnak"].get("snaktype") == "novalue"
        self.rank = held.get("rank")
        self._qualifiers: dict[str, list[Json]] = dict(held.get("qualifiers") or {})
        self.is_past = False
        self.period: dict[str, EntityRecord] = {}  # its `since` and `until`
        self._in_period: set[str] = set()  # the qualifiers that they stand for

    def take_its_period(self, today: Day) -> None:
        """An end to come that is no day or year stays a plain qualifier, since such an `until` counts as past."""
        self.is_past = self.has_ended(today)
        if self.is_past:
            self.period[UNTIL] = exact("unknown")
        for name, qualifier, pick in ((SINCE, _START, min), (UNTIL, _END, max)):
            times = [Time.of(value) for value in self.values(qualifier)]
            time = pick(times, key=lambda one: one.first_day, default=None)
            if time and (name == SINCE or self.is_past or time.literal().datatype in ("date", "integer")):
                self.period[name] = time.literal()
                self._in_period.add(qualifier)

    def details(self) -> Iterator[tuple[str, Json]]:
        """Its other qualifiers that have a value."""
        for name, snaks in self._qualifiers.items():
            yield from ((name, one["datavalue"]) for one in snaks if "datavalue" in one and name not in self._in_period)

    @property
    def supersedes(self) -> bool:
        return self.denies or self.kind == "quantity"

    def values(self, *qualifiers: str) -> list[Any]:
        return [snak["datavalue"]["value"] for snak in self._snaks(*qualifiers) if "datavalue" in snak]

    @property
    def is_rough(self) -> bool:
        return bool(self._qualifiers) and _CIRCA in map(_item_in, self._snaks("P1480", "P5102"))

    @property
    def is_narrowed(self) -> bool:
        qualifiers = _NARROWING if self.kind == "wikibase-entityid" else _NARROWING_A_LITERAL
        return any(_item_in(snak) not in _NO_LIMIT for snak in self._snaks(*qualifiers))

    @cached_property
    def since(self) -> Day:
        return max((Time.of(value).first_day for value in self.values(_START, _POINT_IN_TIME)), default=_UNDATED)

    def has_begun(self, today: Day) -> bool:
        """A number for a day to come is a forecast."""
        days = self.values(_START, _POINT_IN_TIME) if self.kind == "quantity" else self.values(_START)
        return not days or any(Time.of(value).first_day <= today for value in days)

    def has_ended(self, today: Day) -> bool:
        """An end time decides alone. "No value" says that there is no end, and "unknown value" that there was one."""
        ends = self._snaks(_END) if _END in self._qualifiers else self._snaks(*_OTHER_ENDS)
        return bool(ends) and not any(_is_to_come(snak, today) for snak in ends)

    def _snaks(self, *qualifiers: str) -> list[Json]:
        """Without those that say "no value"."""
        named = (snaks for name, snaks in self._qualifiers.items() if name in qualifiers)
        return [snak for snaks in named for snak in snaks if snak.get("snaktype") != "novalue"]


def _item_in(snak: Json) -> str | None:
    datavalue = snak.get("datavalue") or {}
    return item_id(datavalue["value"]) if datavalue.get("type") == "wikibase-entityid" else None


def _is_to_come(snak: Json, today: Day) -> bool:
    datavalue = snak.get("datavalue") or {}
    return datavalue.get("type") == "time" and Time.of(datavalue["value"]).first_day > today


class Present:
    """`left_out` counts the claims that are true of a time to come or of a part, by the reason."""

    def __init__(self, today: date) -> None:
        self._today: Day = (today.year, today.month, today.day)
        self.left_out: Counter[str] = Counter()

    def claims(self, relation: str, held: list[Json]) -> list[Claim]:
        """Those that hold, and those that did. Rank comes last, since a preferred claim may have ended."""
        holding: list[Claim] = []
        past: list[Claim] = []
        claims = [claim for claim in map(Claim, held) if claim.rank != "deprecated"]
        if not any(one.get("qualifiers") or one.get("rank") == "preferred" for one in held):  # as most are
            return [claim for claim in claims if claim.kind]
        for claim in claims:
            if not claim.has_begun(self._today) or claim.is_narrowed:
                self.left_out["true only in part or in doubt" if claim.is_narrowed else "not yet begun"] += 1
            elif relation in _HISTORY:
                holding.append(claim)
            else:
                claim.take_its_period(self._today)
                (past if claim.is_past else holding).append(claim)
        best = _latest([claim for claim in holding if claim.rank == "preferred"] or holding)
        past += _superseded(holding, best)
        return [claim for claim in (*best, *past) if claim.kind]


def _latest(claims: list[Claim]) -> list[Claim]:
    """A dated number, such as a population, supersedes those before it, and so does a dated "no value"."""
    newest = max((claim.since for claim in claims if claim.supersedes), default=_UNDATED)
    return claims if newest == _UNDATED else [claim for claim in claims if claim.since >= newest]


def _superseded(claims: list[Claim], best: list[Claim]) -> Iterator[Claim]:
    """The dated ones among the others. Each held until the next."""
    series = sorted((one for one in claims if one.supersedes and one.since != _UNDATED), key=lambda one: one.since)
    for claim in (one for one in claims if one not in best and one.since != _UNDATED):
        if following := series[bisect_right(series, claim.since, key=lambda one: one.since) :][:1]:
            claim.period[UNTIL] = Time.of(following[0].values(_START, _POINT_IN_TIME)[0]).literal()
            yield claim
