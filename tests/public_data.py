"""The folder of public data sets, of which a machine may hold any or none."""

from pathlib import Path

import pytest

MANUAL = Path(__file__).parents[1] / "docs" / "testing.md"


class PublicData(type(Path())):
    """Asking it for a set that it lacks skips the test, with the manual's word on where to get that set."""

    def __truediv__(self, name):
        path = Path(self) / name
        if not path.exists():
            row = f"| `{Path(name).parts[0]}/` |"
            found = [line for line in MANUAL.read_text("utf-8").splitlines() if line.startswith(row)]
            assert found, f"{name} is missing, and docs/testing.md does not say where to get it"
            files, source = found[0].removeprefix(row).strip(" |").split(" | ")
            pytest.skip(
                f"no {path}. Put {files} there, from {source} on GitHub, or set GRAPHTURN_DATA. "
                "See docs/testing.md#public-data"
            )
        return path

    def glob(self, pattern):
        name, _, rest = pattern.partition("/")
        return (self / name).glob(rest)
