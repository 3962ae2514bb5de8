"""The YAML files that come with the engine."""

from importlib.resources import files
from typing import Any

import yaml

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)  # ten times as fast, where PyYAML was built with libyaml


def shipped_yaml(name: str, package: str = "graphturn_templates") -> Any:
    return yaml.load((files(package) / name).read_bytes(), _LOADER)
