#!/usr/bin/env bash
# Prints the path of a Chromium for the browser tests: CHROMIUM, or an installed one.
# Failing that it installs one: Debian's package if it runs as root there, and else Playwright's own build.
set -euo pipefail

python=${PYTHON:-python3}

found() {
  local name
  for name in chromium chromium-browser google-chrome "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome"; do
    # Ubuntu has a command of this name that only tells one to install a snap.
    "$name" --version >/dev/null 2>&1 && command -v "$name" && return
  done
  return 1
}

from_apt() {
  [ "$(id -u)" = 0 ] && command -v apt-get >/dev/null || return 1
  apt-get update -qq >&2
  DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends chromium fonts-dejavu-core >&2
  found
}

from_playwright() {
  "$python" -m playwright install chromium >&2 || return 1
  "$python" -c 'from playwright.sync_api import sync_playwright
with sync_playwright() as playwright: print(playwright.chromium.executable_path)'
}

if [ -n "${CHROMIUM:-}" ]; then
  command -v "$CHROMIUM" || { echo "CHROMIUM is $CHROMIUM, which cannot be run." >&2; exit 1; }
else
  found || from_apt || from_playwright || { echo "Chromium is missing. Install it, or set CHROMIUM." >&2; exit 1; }
fi
