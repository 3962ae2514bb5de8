"""The code in the README and the tutorial runs, and prints what its comments say."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
BLOCK = re.compile(r"(?:`(\S+)`:\n\n)?```(csv|sh|python)\n(.*?)```", re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize(("page", "blocks"), [("README.md", 2), ("docs/tutorial.md", 5)])
def test_a_page_runs_as_written(page, blocks, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    for folder in ("engine", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    shell = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    found = BLOCK.findall((ROOT / page).read_text("utf-8"))
    assert len(found) == blocks
    for name, language, code in found:
        if language == "csv":
            Path(name).write_text(code)
        elif language == "sh":
            done = subprocess.run(["sh", "-ec", code], env=shell, capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stderr
            assert "chat" not in code or "Ridley Scott" in done.stdout
        else:
            exec(code, {})
            assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


def test_links_between_pages_lead_somewhere():
    for page in (ROOT / "README.md", ROOT / "CHANGELOG.md", *(ROOT / "docs").glob("*.md")):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else [""]
            assert anchor in [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings], (page, anchor)
