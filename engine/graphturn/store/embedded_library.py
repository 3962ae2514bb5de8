"""LadybugDB's native library. Its wheels need OpenSSL 3, and do not bring it."""

import sys

from graphturn.core.errors import StoreError

_OPENSSL = {
    "darwin": "brew install openssl@3",
    "win32": "choco install openssl.light; Python finds its DLLs in System32 or beside python.exe, and not on PATH",
}
_OPENSSL_ON_LINUX = "apt install libssl3, or dnf install openssl-libs"


def require_library() -> None:
    """LadybugDB loads it only when a file is opened, where the failure would pass for the file's."""
    try:
        import ladybug

        ladybug.Database.get_version()
    except (ImportError, OSError, RuntimeError) as error:
        # Its message begins with a fallback that its wheels never have.
        cause = str(error).rpartition("failed to load: ")[2].partition(" Ladybug needs")[0]
        raise StoreError(
            f"The embedded store needs LadybugDB's library, which cannot be loaded: {cause.rstrip('.')}. "
            f"Install OpenSSL 3 ({_OPENSSL.get(sys.platform, _OPENSSL_ON_LINUX)}), and start again. "
            "If you have that, reinstall graphturn with its dependencies. A Neo4j store does without this library."
        ) from error
