"""The words of open talk, from the common pack."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from graphturn.core.shipped import shipped_yaml

Words = Annotated[frozenset[str], BeforeValidator(str.split)]


class Sort(BaseModel, frozen=True, extra="forbid"):
    words: Words
    has: frozenset[str]
    suits: Words
    unless: str | None = None
    telling: bool = False


class TalkWords(BaseModel, frozen=True, extra="forbid"):
    sorts: dict[str, Sort]
    story: Words
    nouns: Words
    closings: dict[str, Words]
    anything: Words
    moods: dict[str, Words]
    blends: dict[str, tuple[str, ...]]
    opposites: dict[str, Words]
    limits: dict[str, Words]
    decades: tuple[str, ...]
    thirds: tuple[str, ...]
    pronouns: dict[str, Words]
    genders: dict[str, str]
    of_people: frozenset[str]
    gender_relations: frozenset[str]


TALK = TalkWords.model_validate(shipped_yaml("common/talk.yaml"))
