"""What the machine lacks is named, and never taken for damage to the store."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import ladybug
import pytest

from graphturn import Engine

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they rely on Linux's loader and limits")

USE = """
import sys
from graphturn import Engine, StoreError
{prelude}
try:
    with Engine.open(**{place!r}) as engine:
        engine.load([])
        engine.add([("Alien", "genre", "Horror")])
        print(len(engine.facts("Alien")))
except StoreError as error:
    print(error)
"""


def use(place, prelude):
    code = USE.format(place=place, prelude=prelude)
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.strip()


@pytest.fixture(scope="module")
def without_openssl(tmp_path_factory):
    """Puts first a copy of LadybugDB that asks the loader for an OpenSSL which no machine has."""
    folder = tmp_path_factory.mktemp("packages")
    (library,) = shutil.copytree(Path(ladybug.__file__).parent, folder / "ladybug").glob("_lbug.*.so")
    library.write_bytes(library.read_bytes().replace(b"libssl.so.3\0", b"libssl.so.Z\0"))
    return f"sys.path.insert(0, {os.fspath(folder)!r})"


@pytest.fixture
def store(tmp_path):
    Engine.open(tmp_path / "kept.graph").close()
    return tmp_path / "kept.graph"


@pytest.mark.slow
def test_a_missing_openssl_is_named(store, without_openssl):
    before = store.read_bytes()
    message = use({"store": str(store)}, without_openssl)
    assert "libssl.so.Z: cannot open" in message and "Install OpenSSL 3 (apt install libssl3" in message
    assert not any(blame in message for blame in ("backup", "damaged", store.name, "LBUG_C_API"))
    assert store.read_bytes() == before


def test_neo4j_needs_no_openssl_3(neo4j_place, without_openssl):
    assert use(neo4j_place, without_openssl) == "1"


@pytest.mark.slow
def test_a_limit_on_address_space_is_named(store):
    before = store.read_bytes()
    message = use({"store": str(store)}, "import resource; resource.setrlimit(resource.RLIMIT_AS, (1 << 35, 1 << 35))")
    assert "128 GB of address space" in message and "backup" not in message
    assert store.read_bytes() == before
