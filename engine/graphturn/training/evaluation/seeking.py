"""Scripted people who look for a film. The last suggestion is held against the table, and not against the graph."""

import csv
from collections.abc import Iterator, Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import NamedTuple

import yaml
from pydantic import BaseModel, TypeAdapter

from graphturn.core.turn import Turn
from graphturn.engine import Engine

_NOW = datetime(2027, 1, 1, 20, tzinfo=UTC)


class Wants(BaseModel, extra="forbid"):
    genres: set[str] = set()
    any_genre: set[str] = set()
    not_genres: set[str] = set()
    actors: set[str] = set()
    not_people: set[str] = set()
    director: str | None = None
    from_year: int = 0
    to_year: int = 9999
    least_rating: float = 0
    not_titles: set[str] = set()

    def missed_by(self, film: Mapping[str, str]) -> list[str]:
        genres, actors, directors = (
            {one.strip() for one in film[column].split("|")} for column in ("genres", "actors", "director")
        )
        year = int(film["released"][:4] or 0)
        met = {
            "genres": self.genres <= genres and bool(not self.any_genre or self.any_genre & genres),
            "not_genres": not self.not_genres & genres,
            "people": self.actors <= actors and self.director in (None, *directors),
            "not_people": not self.not_people & (actors | directors),
            "years": self.from_year <= year <= self.to_year,
            "rating": float(film["imdbRating"] or 0) >= self.least_rating,
            "not_titles": film["title"] not in self.not_titles,
        }
        return [name for name, holds in met.items() if not holds]


class Seeker(BaseModel, extra="forbid"):
    turns: list[str]
    wants: Wants


class Sought(NamedTuple):
    seeker: Seeker
    replies: list[Turn]
    faults: list[str]


def seek_films(scripts: Path, table: Path, models: Path | None = None) -> Iterator[Sought]:
    with table.open(encoding="utf-8", newline="") as file:
        films = {row["movieId"]: row for row in csv.DictReader(file)}
    seekers = TypeAdapter(list[Seeker]).validate_python(yaml.safe_load(scripts.read_text("utf-8")))
    with Engine.open(":memory:", models=models) as engine:
        engine.load(table)
        for number, seeker in enumerate(seekers):
            replies = [engine.turn(text, dialogue=str(number), now=_NOW) for text in seeker.turns]
            *earlier, last = (_suggested(turn, films) for turn in replies)
            faults = [fault for film in last for fault in seeker.wants.missed_by(films[film])]
            faults += ["repeated"] * any(film in own for own in earlier for film in last)
            yield Sought(seeker, replies, faults if last else ["no film"])


def _suggested(turn: Turn, films: Mapping[str, Mapping[str, str]]) -> list[str]:
    return [one.id for one in turn.answers if one.id in films and not one.datatype]
