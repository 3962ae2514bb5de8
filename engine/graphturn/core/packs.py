"""Domain packs: folders with reply macros in `*.jinja`, relations in `relations.yaml` and terms in `terms.yaml`."""

import ast
import re
from collections.abc import Mapping
from contextlib import suppress
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from typing import NamedTuple

import yaml
from pydantic import BaseModel, TypeAdapter

from graphturn.core.errors import GraphturnError
from graphturn.core.shipped import shipped_yaml

SHIPPED_PACKS = ("common", "organization", "movies")

_ATTRIBUTE = re.compile(r"\{([^{}]+)\}")
_ARITHMETIC = (ast.BinOp, ast.Add, ast.Sub, ast.Mult, ast.Div, ast.Name, ast.Load, ast.Constant)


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


class Formula(NamedTuple):
    expression: ast.expr  # in which `a0` is the first of the attributes
    attributes: list[str]


class Pack(NamedTuple):
    macros: dict[str, str]  # Jinja text, by file name
    relations: list[RelationEntry]
    terms: Mapping[str, Formula] = {}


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
        macros, terms = _macro_files(folder), _terms(folder / "terms.yaml")
    except (yaml.YAMLError, ValueError, OSError) as error:
        raise GraphturnError(f"The pack at {folder} cannot be read: {error}\nMend the file.") from error
    if not (relations or macros or terms):
        raise GraphturnError(
            f"The pack at {folder} is empty. Give it a relations.yaml, a terms.yaml or a *.jinja file."
        )
    return Pack(macros, relations, terms)


def _terms(file: Path) -> dict[str, Formula]:
    given = yaml.safe_load(file.read_text("utf-8-sig")) if file.is_file() else None
    return {
        name.casefold(): _formula(text)
        for name, text in TypeAdapter(dict[str, str]).validate_python(given or {}).items()
    }


def _formula(text: str) -> Formula:
    """It is parsed, and never run."""
    attributes = _ATTRIBUTE.findall(text)
    plain = _ATTRIBUTE.sub(lambda match: f"a{attributes.index(match[1])}", text)
    with suppress(SyntaxError):
        expression = ast.parse(plain.strip(), mode="eval").body
        has_only_numbers = re.fullmatch(r"[\d\s.+\-*/()]*", _ATTRIBUTE.sub("", text))
        if attributes and has_only_numbers and all(isinstance(node, _ARITHMETIC) for node in ast.walk(expression)):
            return Formula(expression, attributes)
    raise ValueError(
        f"{text!r} is no formula. Write one such as {{unit price}} * {{quantity}}, with + - * / and brackets."
    )


def _macro_files(folder: Traversable) -> dict[str, str]:
    found = sorted((file for file in folder.iterdir() if file.name.endswith(".jinja")), key=lambda file: file.name)
    return {str(file): file.read_text("utf-8-sig") for file in found}
