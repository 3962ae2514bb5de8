"""This code against release 0.1.0: one turn, and a server under load. No question is asked twice."""

import uuid
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from dataclasses import replace
from statistics import mean

from loading import verdict

from speed.builds import Client, Talker
from speed.factual import QUESTIONS
from speed.films import Films
from speed.growth import Visitor, ratio, warmed
from speed.places import Places
from speed.timing import interleave

_CLIENTS, _TURNS_A_BURST, _BURSTS = 16, 10, 5
_LEAST = {"embedded": 2.5, "neo4j": 1.5}
_OTHER_QUESTIONS = ["who directed The Martian", "who is Nora Lindqvist's manager", "what do we have tomorrow"]


def factual_turn(places: Places, store: str) -> bool:
    films, builds = places.films(), places.builds().items()
    with ExitStack() as stack:
        visitors = {
            name: warmed(Visitor(stack.enter_context(build.talking(places.anew(store, build, films.file))), films))
            for name, build in builds
        }
        on_films = ratio(visitors, places.options.rounds)
    with ExitStack() as stack:
        works = {
            name: _asking(stack.enter_context(build.talking(places.anew(store, build, None)))) for name, build in builds
        }
        ours, released = interleave(works, len(QUESTIONS))
    ratios = {f"{places.options.facts[0]:,} facts": on_films, "the demo": released.median / ours.median}
    return False not in [
        verdict(f"{store}: a factual turn on {graph}, 0.1.0 / this", value, least=_LEAST[store])
        for graph, value in ratios.items()
    ]


def _asking(talker: Talker) -> Callable[[int], object]:
    for text in _OTHER_QUESTIONS:
        talker.turn(text, uuid.uuid4().hex)
    return lambda number: talker.turn(QUESTIONS[number][0], uuid.uuid4().hex)


def throughput(places: Places, store: str) -> bool:
    films = places.films()
    with ExitStack() as stack:
        pool = stack.enter_context(ThreadPoolExecutor(_CLIENTS))
        crowds = {
            name: _crowd(stack.enter_context(build.serving(places.anew(store, build, films.file))), films)
            for name, build in places.builds().items()
        }

        def burst(visitors: list[Visitor]) -> Callable[[int], object]:
            return lambda _: list(pool.map(lambda visitor: [visitor() for _ in range(_TURNS_A_BURST)], visitors))

        bursts = {name: burst(visitors) for name, visitors in crowds.items()}
        for work in bursts.values():
            work(0)
        timings = interleave(bursts, _BURSTS)
    rates = [_CLIENTS * _TURNS_A_BURST * _BURSTS / sum(own.seconds) for own in timings]
    for (name, visitors), rate in zip(crowds.items(), rates, strict=True):
        print(f"  {name}: {rate:.0f} turns a second, {mean(mean(one.right) for one in visitors):.0%} right")
    return verdict(f"{store}: turns a second from {_CLIENTS} clients, this / 0.1.0", rates[0] / rates[1], least=2.5)


def _crowd(client: Client, films: Films) -> list[Visitor]:
    return [Visitor(client, replace(films, questions=films.questions[own::_CLIENTS])) for own in range(_CLIENTS)]
