"""What the forked processes do. Each takes a function to report with, and the arguments that name a store."""

import itertools
import os
import resource
from contextlib import nullcontext
from datetime import timedelta
from pathlib import Path

from graphs import batch, films
from support import NOW

from graphturn import Engine, GraphturnError
from graphturn.dialogue.commit import Committer
from graphturn.store import embedded
from graphturn.store.neo4j import Neo4jDatabase

FILMS_LOADED, BATCH = 900, 300
SERIES = 7  # occurrences


def opened(place, **settings):
    return Engine.open(**place, timezone="Europe/Oslo", clock=lambda: NOW, device="cpu", learn=True, **settings)


def booking(number, title="planning"):
    """Each number has an hour of its own."""
    day = NOW + timedelta(days=7 * (1 + number // 8))
    hour = ("8am", "9am", "10am", "11am", "1pm", "2pm", "3pm", "4pm")[number % 8]
    return f"book Alpha on {day.day} {day:%B} at {hour} for an hour and call it {title}"


def scripted_turn(engine, number):
    """The turns of one long dialogue, in which every third makes a booking."""
    text = (booking(number // 3), "yes", "where is Mark's office")[number % 3]
    return engine.turn(text, dialogue="long", user="Wendy Parker", turn_id=str(number))


def series_turn(engine, number):
    """The turns of one long dialogue, in which every second books a series. Each has a week of its own."""
    day = NOW + timedelta(weeks=1 + number // 2)
    text = f'book "planning" in Alpha daily at 9 from {day.day} {day:%B %Y}, {SERIES} times'
    return engine.turn((text, "yes")[number % 2], dialogue="long", user="Wendy Parker", turn_id=str(number))


def editing_turn(engine, number):
    """The turns of one long dialogue, in which every third moves Mark to the next room."""
    text = (f"Mark Suarez has moved to room {600 + number // 3}", "yes", "where is Mark's office")[number % 3]
    return engine.turn(text, dialogue="long", user="Wendy Parker", turn_id=str(number))


def take_turns(report, place, first, script=scripted_turn):
    commit = Committer.commit

    def announced(*arguments, **settings):
        report("committing")
        commit(*arguments, **settings)

    Committer.commit = announced
    engine = opened(place)
    for number in itertools.count(first):
        report(script(engine, number))


def load_films(report, place):
    """In small batches, on the paths that large ones take."""
    embedded.EmbeddedDatabase.batch_size = Neo4jDatabase.batch_size = BATCH
    embedded._COPY_ABOVE = BATCH // 2
    report("opening")
    with opened(place) as engine:
        engine.load([batch(films(range(FILMS_LOADED)))], progress=lambda step, done, total: report(step))
        report("loaded")


def visit(engine, speaker, colleague, rounds, barrier):
    """Asks about a colleague, and races the other visitors for one room and for a place in one dialogue."""
    turns = []
    try:
        for number in range(rounds):
            script = [f"where is {colleague}'s office", "what is their phone number", booking(number), "yes"]
            for text in [*script, "never mind"]:
                if text == "yes":
                    barrier.wait(300)
                turns.append((text, engine.turn(text, dialogue=speaker, user=speaker)))
            engine.turn(f"where is {speaker}'s office", dialogue="shared", turn_id=f"{speaker} {number}")
            engine.turn("hello", dialogue="repeated", turn_id=str(number))
    except BaseException:
        barrier.abort()
        raise
    return turns


def visit_alone(report, place, *arguments):
    with opened(place) as engine:
        report(visit(engine, *arguments))


def outcome_of(call):
    try:
        return call()
    except GraphturnError as error:
        return error


def limit_files(size):
    """No file may grow beyond `size`, as on a full disk. None lifts the limit."""
    _, most = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (most if size is None else size, most))


def book_on_a_full_disk(report, place, room, recovers):
    with opened(place) as engine:
        scripted_turn(engine, 0)
        limit_files(Path(f"{place['store']}.wal").stat().st_size + room)
        for _ in range(2):
            report(outcome_of(lambda: scripted_turn(engine, 1)))
        report(len(engine.turns("long")))
        if recovers:
            limit_files(None)
            report(scripted_turn(engine, 1))
            os._exit(0)  # what was acknowledged must be there without a tidy close


def load_on_a_full_disk(report, place, size):
    limit_files(size)
    report(outcome_of(lambda: load_films(lambda step: None, place)))


def add_and_die(report, place, count):
    """Leaves a log with one transaction for each fact, and reports where each ends."""
    engine = opened(place)
    for number in range(count):
        engine.add([(f"sequel {number}", "genre", "Drama")])
        report(Path(f"{place['store']}.wal").stat().st_size)
    os._exit(0)


def add_without_a_seal(report, place, dies):
    """As the first release does, which hands the file to LadybugDB as it is."""
    embedded.unsealed, embedded.seal = nullcontext, lambda store: None
    with opened(place) as engine:
        engine.add([("sequel", "genre", "Drama")])
        if dies:
            os._exit(0)


def read_and_add(report, place):
    def use():
        with opened(place) as engine:
            count = len(engine.facts("Drama"))
            engine.add([("one more", "genre", "Drama")])
            return count

    report(outcome_of(use))
