"""Domain packs: folders with reply macros in `*.jinja` and relations in `relations.yaml`."""

from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

import yaml
from pydantic import BaseModel, TypeAdapter, ValidationError

from graphturn.core.errors import GraphturnError
from graphturn.core.shipped import shipped_yaml

SHIPPED_PACKS = ("common", "organization", "movies")


class RelationEntry(BaseModel, frozen=True, extra="forbid"):
    names: tuple[str, ...]  # as graphs store it
    aliases: tuple[str, ...] = ()  # other words for it, read in the same direction
    noun: str | None = None
    subject: str | None = None  # the kinds of its two ends, which help pronouns on graphs without types
    object: str | None = None
    telling: bool = False  # whether only its `subject` kind has it, which then names that kind in plain triples
    only_for: tuple[str, ...] = ()  # types of subject; empty for any
    forward: str | None = None  # Jinja, given subject and objects
    backward: str | None = None  # Jinja, given subjects and object


class Pack(NamedTuple):
    macros: dict[str, str]  # Jinja text, by file name
    relations: list[RelationEntry]


def shipped_pack(name: str) -> Pack:
    entries = shipped_yaml(f"{name}/relations.yaml")
    return Pack(_macro_files(files("graphturn_templates") / name), [RelationEntry(**entry) for entry in entries])


def read_pack(folder: Path) -> Pack:
    if not folder.is_dir():
        raise GraphturnError(f"There is no pack at {folder}. Name a folder with relations.yaml or *.jinja files.")
    listed = folder / "relations.yaml"
    try:
        entries = yaml.safe_load(listed.read_text("utf-8-sig")) if listed.is_file() else None
        relations = TypeAdapter(list[RelationEntry]).validate_python(entries or [])
        macros = _macro_files(folder)
    except (yaml.YAMLError, ValidationError, UnicodeError, OSError) as error:
        raise GraphturnError(f"The pack at {folder} cannot be read: {error}\nMend the file.") from error
    if not relations and not macros:
        raise GraphturnError(f"The pack at {folder} is empty. Give it a relations.yaml or a *.jinja file.")
    return Pack(macros, relations)


def _macro_files(folder: Traversable) -> dict[str, str]:
    found = sorted((file for file in folder.iterdir() if file.name.endswith(".jinja")), key=lambda file: file.name)
    return {str(file): file.read_text("utf-8-sig") for file in found}
