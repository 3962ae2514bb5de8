#!/usr/bin/env bash
# Prints the folder of PostgreSQL's server programs, for the tests that load a database by its URL.
# If there is none, it installs Debian's package where it runs as root.
set -euo pipefail

found() {
  local initdb
  for initdb in "$(command -v initdb || true)" /usr/lib/postgresql/*/bin/initdb; do
    [ -x "$initdb" ] && dirname "$initdb" && return
  done
  return 1
}

from_apt() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || return 1
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends postgresql >&2
  found
}

found || from_apt || { echo "PostgreSQL is missing. Install it, with initdb on the PATH." >&2; exit 1; }
