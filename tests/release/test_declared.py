"""What the package and its set-up recipes declare is true. `make lowest` runs this on the oldest dependencies too."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import metadata, packages_distributions
from itertools import chain
from pathlib import Path

from packaging.requirements import Requirement
from packaging.specifiers import SpecifierSet
from packaging.utils import canonicalize_name

ROOT = Path(__file__).parents[2]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
EXTRAS = PROJECT["optional-dependencies"]
REQUIREMENTS = [
    requirement
    for requirement in map(Requirement, chain(PROJECT["dependencies"], *map(EXTRAS.get, sorted({*EXTRAS} - {"dev"}))))
    if requirement.name != "graphturn"
]


def imported_modules():
    for path in (path for folder in ("engine", "loaders", "cypher") for path in (ROOT / folder).rglob("*.py")):
        for node in ast.walk(ast.parse(path.read_text("utf-8"))):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            elif isinstance(node, ast.ImportFrom) and not node.level:
                yield node.module


def test_each_library_that_is_imported_is_required_with_a_lower_bound():
    bounded = {
        canonicalize_name(requirement.name)
        for requirement in REQUIREMENTS
        if any(clause.operator in (">=", "==") for clause in requirement.specifier)
    }
    libraries = {module.partition(".")[0] for module in imported_modules() if not module.startswith("graphturn")}
    libraries -= {*sys.stdlib_module_names, "compression"}  # which is among them from Python 3.14
    providers = packages_distributions()
    assert {name for name in libraries if bounded.isdisjoint(map(canonicalize_name, providers[name]))} == set()


def test_each_python_that_is_allowed_can_have_the_embedded_store():
    pythons = SpecifierSet(PROJECT["requires-python"]).filter(f"3.{minor}" for minor in range(30))
    stores = SpecifierSet(metadata("ladybug")["Requires-Python"])
    assert [python for python in pythons if python not in stores] == []


def test_the_compose_recipe_makes_private_secrets_without_a_slash_and_keeps_them(tmp_path):
    (recipe,) = re.findall(r"```\n(.*)\ndocker compose up -d\n", (ROOT / "docs" / "neo4j.md").read_text("utf-8"))
    written = set()
    for _ in range(2):
        subprocess.run(["sh", "-ec", recipe], cwd=tmp_path, check=True)
        written.add((tmp_path / ".env").read_text())
    (secrets,) = written
    assert re.fullmatch(r"NEO4J_PASSWORD=([0-9a-f]{48})\nGRAPHTURN_TOKEN=(?!\1)[0-9a-f]{48}\n", secrets)
    assert (tmp_path / ".env").stat().st_mode & 0o077 == 0
