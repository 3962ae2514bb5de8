"""Only `make lowest` runs this: where the resolver had to pass a lower bound over, nothing tests that bound."""

from importlib.metadata import version

import pytest
from packaging.version import Version
from release.test_declared import REQUIREMENTS


@pytest.mark.parametrize("requirement", REQUIREMENTS, ids=str)
def test_the_lower_bound_is_what_is_installed(requirement):
    (bound,) = (clause.version for clause in requirement.specifier if clause.operator in (">=", "=="))
    assert Version(version(requirement.name)) == Version(bound)
