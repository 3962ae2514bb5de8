"""Reads the mapping that a user gives for a table or a graph."""

from collections.abc import Mapping
from os import PathLike
from pathlib import Path
from typing import Any

from graphturn_loaders.errors import GraphturnError
from graphturn_loaders.files import open_text


def read_mapping(value: str | PathLike[str] | Mapping[str, Any] | None) -> dict[str, Any]:
    """`value` is a YAML or JSON file, or what one would hold. Each reader checks the keys that it knows."""
    if value is None or isinstance(value, Mapping):
        return dict(value or {})
    import yaml

    path = Path(value).expanduser()
    with open_text(path) as file:
        try:
            held = yaml.safe_load(file.read().expandtabs(2))  # JSON may be indented by tabs, YAML may not
        except (yaml.YAMLError, RecursionError, ValueError) as error:
            reason = " ".join(str(error).replace('in "<unicode string>", ', "at ").split())
            raise GraphturnError(f"The mapping {path} is not YAML or JSON: {reason:.200}. Mend the file.") from error
    if not isinstance(held, dict | None):
        raise GraphturnError(f"The mapping {path} holds {held!r:.60}. Write keys and values, such as `name: Title`.")
    return held or {}
