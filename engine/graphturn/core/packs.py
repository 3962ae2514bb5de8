"""Domain packs: folders with reply macros in `*.jinja` and relations in `relations.yaml`."""

from collections.abc import Iterable
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError

from graphturn.core.errors import GraphturnError

SHIPPED_PACKS = ("common", "organization", "movies")


class RelationEntry(BaseModel, frozen=True, extra="forbid"):
    names: tuple[str, ...]  # as graphs store it
    aliases: tuple[str, ...] = ()  # other words for it, read in the same direction
    noun: str | None = None
    subject: str | None = None  # the kinds of its two ends, which help pronouns on graphs without types
    object: str | None = None
    only_for: tuple[str, ...] = ()  # types of subject; empty for any
    forward: str | None = None  # Jinja, given subject and objects
    backward: str | None = None  # Jinja, given subjects and object


class Pack(BaseModel, frozen=True):
    name: str
    macros: dict[str, str]  # Jinja text, by file name
    relations: list[RelationEntry]


def read_packs(extra: Iterable[str | Path]) -> list[Pack]:
    """The shipped packs, then the user's, which win."""
    folders: list[Traversable] = [files("graphturn_templates") / name for name in SHIPPED_PACKS]
    return [_read(folder) for folder in (*folders, *(Path(one) for one in extra if one not in SHIPPED_PACKS))]


def _read(folder: Traversable) -> Pack:
    if not folder.is_dir():
        raise GraphturnError(f"There is no pack at {folder}. Name a folder with relations.yaml or *.jinja files.")
    listed = folder / "relations.yaml"
    try:
        entries = yaml.safe_load(listed.read_text("utf-8-sig")) if listed.is_file() else None
        relations = TypeAdapter(list[RelationEntry]).validate_python(entries or [])
        found = sorted((file for file in folder.iterdir() if file.name.endswith(".jinja")), key=lambda file: file.name)
        macros = {str(file): file.read_text("utf-8-sig") for file in found}
    except (yaml.YAMLError, ValidationError, UnicodeError, OSError) as error:
        raise GraphturnError(f"The pack at {folder} cannot be read: {error}\nMend the file.") from error
    if not relations and not macros:
        raise GraphturnError(f"The pack at {folder} is empty. Give it a relations.yaml or a *.jinja file.")
    return Pack(name=str(folder), macros=macros, relations=relations)
