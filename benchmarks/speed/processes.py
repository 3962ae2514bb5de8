"""What the plain install takes, what a process pays to start, and what it holds after a long run."""

import subprocess
import sys
import tempfile
import uuid
import venv
from collections.abc import Callable
from pathlib import Path

from loading import ROOT, verdict

from speed.builds import Build, Place
from speed.films import Question
from speed.growth import Visitor
from speed.places import Places
from speed.timing import Timings, interleave

_OPEN_TALK = ["I loved {}", "recommend something like it", "I saw {} last night", "it was great"]


def install(places: Places, stores: list[str]) -> bool:
    with tempfile.TemporaryDirectory() as folder:
        venv.create(folder, with_pip=True, symlinks=True)
        subprocess.run([Path(folder, "bin", "pip"), "install", "--quiet", ROOT], check=True)
        files = [path for path in Path(folder).rglob("*") if path.is_file() and not path.is_symlink()]
        megabytes = sum(file.stat().st_size for file in files) / 1e6
        if has_torch := any(Path(folder).glob("lib/*/site-packages/torch")):
            print("A plain install has torch  MISSED")
    return verdict("megabytes of a new environment after `pip install .`", megabytes, most=600) and not has_torch


def first_reply(places: Places, stores: list[str]) -> bool:
    """Each process is timed until it has ended."""
    works = {"the import": lambda _: subprocess.run([sys.executable, "-c", "import sentence_transformers"], check=True)}
    works |= {store: _starting(places.small(store), places.films().questions[0]) for store in stores}
    for work in works.values():
        work(0)  # prepares the models, and reads every file once
    importing, *replies = interleave(works, places.options.starts)
    return False not in [
        verdict(f"{store}: first reply / import sentence_transformers", own.median / importing.median, most=0.25)
        for store, own in zip(stores, replies, strict=True)
    ]


def _starting(place: Place, question: Question) -> Callable[[int], None]:
    def start(_: int) -> None:
        with Build().talking(place) as talker:
            assert question.answer in talker.turn(question.text, uuid.uuid4().hex).text

    return start


def memory(places: Places, store: str) -> bool:
    turns, films, megabytes = places.options.turns, places.films(), []
    with Build().talking(places.small(store)) as talker:
        visitor = Visitor(talker, films)
        for tenth in range(1, 11):
            timings = Timings()
            for _ in range(turns // 10):
                timings.add(visitor)
            megabytes.append(talker.megabytes)
            print(f"  after {tenth * turns // 10:,} turns, {megabytes[-1]:.0f} MB: {timings}", flush=True)
        for film in films.film_of.values():
            dialogue = uuid.uuid4().hex
            for wording in _OPEN_TALK:
                print(f"  {talker.turn(wording.format(film), dialogue).text}")
        after_talk = talker.megabytes
    return False not in [
        verdict(
            f"{store}: memory after {turns:,} turns / after {turns // 10:,}", megabytes[-1] / megabytes[0], most=1.1
        ),
        verdict(f"{store}: most megabytes after factual turns", max(megabytes), most=450),
        verdict(f"{store}: megabytes after open talk too", after_talk, most=900),
    ]
