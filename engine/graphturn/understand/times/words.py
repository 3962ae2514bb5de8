"""The words of times.yaml."""

from typing import Any

from graphturn.core.shipped import shipped_yaml

WORDS: dict[str, Any] = shipped_yaml("common/times.yaml")
CONTEXT: dict[str, frozenset[str]] = {name: frozenset(words) for name, words in WORDS["context"].items()}
