"""The manual's code runs and prints what its comments say, and the links and paths that it names exist."""

import os
import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from graphturn import Engine

ROOT = Path(__file__).parents[2]
PAGES = (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md")))
BLOCK = re.compile(r"(?:This is `(\S+)`:\n\n)?```(\w*)\n(.*?)```", re.DOTALL)
IN_THE_CLONE = re.compile(r"(?<![\w/.])(?:engine|loaders|cypher|templates|tests|benchmarks|examples|scripts)/[\w./*-]*")


def blocks_of(page):
    return BLOCK.findall((ROOT / page).read_text("utf-8"))


@pytest.mark.slow
@pytest.mark.parametrize(
    ("page", "runnable"),
    [
        ("README.md", 2),
        ("docs/tutorial.md", 4),
        ("docs/extending.md", 2),
        ("docs/formats.md", 1),
        ("docs/queries.md", 1),
        ("docs/learning.md", 2),
        ("docs/architecture.md", 1),
    ],
)
def test_a_page_runs_as_written(page, runnable, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(tmp_path)
    for folder in ("engine", "examples"):
        (tmp_path / folder).symlink_to(ROOT / folder)
    shell = {**os.environ, "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    blocks = blocks_of(page)
    for name, _, code in blocks:
        if name and not IN_THE_CLONE.match(name):
            Path(name).write_text(code, "utf-8")
    programs = [(language, code) for name, language, code in blocks if not name and language in ("sh", "python")]
    assert len(programs) == runnable
    for language, code in programs:
        if language == "sh":
            done = subprocess.run(["sh", "-ec", code], env=shell, capture_output=True, text=True, check=False)
            assert done.returncode == 0, done.stdout + done.stderr
            assert "chat" not in code or re.search("Ridley Scott|Lindenhof", done.stdout)
        else:
            exec(code, {})
            assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


def test_the_readmes_conversation_is_the_engines():
    (shown,) = (code for _, language, code in blocks_of("README.md") if language == "text")
    lines = [line.removeprefix("you>").strip() for line in shown.splitlines()]
    with Engine.open(":memory:") as engine:
        engine.load(ROOT / "examples" / "shop")
        assert [engine.turn(said).text for said in lines[::2]] == lines[1::2]


@pytest.mark.slow
def test_a_format_that_is_added_as_the_manual_says_passes_its_test(tmp_path):
    for folder in ("loaders", "tests"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    blocks = blocks_of("docs/formats.md")
    for name, _, code in blocks:
        if name:
            (tmp_path / name).write_text(code, "utf-8")
    (entry,) = (code for _, language, code in blocks if language == "text")
    formats = tmp_path / "loaders/graphturn_loaders/formats.py"
    source = formats.read_text("utf-8").replace("from graphturn_loaders import ", "from graphturn_loaders import ini, ")
    formats.write_text(re.sub(r"(?m)^FORMATS.*\n", lambda opening: opening[0] + entry, source), "utf-8")
    command = [sys.executable, "-m", "pytest", "tests/loaders/test_ini.py", "-k", "embedded"]
    options = ["--import-mode=importlib", "-o", "pythonpath=loaders tests"]
    done = subprocess.run([*command, *options], cwd=tmp_path, capture_output=True, text=True, check=False)
    assert done.returncode == 0, done.stdout + done.stderr


def test_links_between_pages_lead_somewhere():
    for page in (*PAGES, ROOT / "CHANGELOG.md"):
        for path, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
            target = page.parent / path if path else page
            assert target.exists(), (page.name, path)
            headings = re.findall(r"^#+ (.*)", target.read_text("utf-8"), re.MULTILINE) if anchor else [""]
            anchors = [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]
            assert anchor in anchors, (page, anchor)


def test_the_readme_lists_every_page():
    listed = set(re.findall(r"\]\(docs/([\w-]+\.md)", (ROOT / "README.md").read_text("utf-8")))
    assert listed == {page.name for page in PAGES[1:]}


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_paths_that_a_page_names_exist(page):
    to_be_written = {name for name, _, _ in blocks_of(page)}
    paths = {path.rstrip("./") for path in IN_THE_CLONE.findall(page.read_text("utf-8"))} - to_be_written
    assert [path for path in paths if not any(ROOT.glob(path))] == []
