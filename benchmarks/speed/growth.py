"""Whether a turn slows as the graph, an entity, the dialogue or the number of dialogues grows."""

import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from statistics import mean

from loading import verdict

from graphturn import Engine, Turn
from speed.builds import Client, Place, Reply, Talker
from speed.films import FILMS_OF_ORDINARY, HUB, ORDINARY, Films
from speed.places import Places
from speed.timing import interleave

_WARMING, _TURNS_A_DIALOGUE, _EARLY, _LATE = 30, 10, 5, 200
_ABOUT_A_DIRECTOR = [
    "where was {director} born",
    "who directed {film}",
    "did {director} direct {film}",
    "which films did {director} direct",
    "how many films did {director} direct",
    "tell me about {director}",
]


class Visitor:
    """Asks a new question at each call, and notes whether the answer was right."""

    def __init__(
        self, engine: Engine | Talker | Client, films: Films, turns_a_dialogue: int = _TURNS_A_DIALOGUE
    ) -> None:
        self._engine, self._questions, self._length = engine, films.asking(), turns_a_dialogue
        self._name, self.right = uuid.uuid4().hex, list[bool]()

    def __call__(self, _: int = 0) -> Turn | Reply:
        text, answer = next(self._questions)
        turn = self._engine.turn(text, dialogue=f"{self._name}-{len(self.right) // self._length}")
        self.right.append(answer in turn.text)
        return turn

    def until(self, turn: int) -> None:
        """Asks until the next turn is this one of its dialogue."""
        while len(self.right) % self._length != turn - 1:
            self()


def warmed(visitor: Visitor) -> Visitor:
    for _ in range(_WARMING):
        visitor()
    return visitor


@contextmanager
def _visiting(place: Place, films: Films) -> Iterator[Visitor]:
    with Engine.open(**place) as engine:
        yield warmed(Visitor(engine, films))


def ratio(visitors: dict[str, Visitor], rounds: int, before: Callable[[int], None] = lambda _: None) -> float:
    """Of the second to the first."""
    first, second = interleave(visitors, rounds, before)
    print("  right: " + " and ".join(f"{mean(visitor.right):.0%}" for visitor in visitors.values()))
    return second.median / first.median


def graph_size(places: Places, store: str) -> bool:
    few, many = (f"{facts:,} facts" for facts in places.options.facts)
    with (
        _visiting(places.small(store), places.films()) as small,
        _visiting(places.large(store), places.films(large=True)) as large,
    ):
        return verdict(f"{store}: {many} / {few}", ratio({few: small, many: large}, places.options.rounds), most=2)


def crowd(places: Places, store: str) -> bool:
    many = f"{places.options.dialogues:,} dialogues"
    with (
        _visiting(places.quiet(store), places.films()) as quiet,
        _visiting(places.crowded(store), places.films()) as crowded,
    ):
        slower = ratio({"no other dialogues": quiet, many: crowded}, places.options.rounds)
    return verdict(f"{store}: {many} / none", slower, most=1.3)


def dialogue_length(places: Places, store: str) -> bool:
    rounds = places.options.rounds
    with Engine.open(**places.small(store)) as engine:
        early, late = (Visitor(engine, places.films(), length) for length in (_EARLY, _LATE + rounds))
        late.until(_LATE)
        slower = ratio({f"turn {_EARLY}": early, f"turn {_LATE} on": late}, rounds, lambda _: early.until(_EARLY))
    return verdict(f"{store}: turn {_LATE} / turn {_EARLY}", slower, most=1.3)


def hub(places: Places, store: str) -> bool:
    films, edges, ratios = places.films(large=True), places.options.hub, []
    with Engine.open(**places.large(store)) as engine:

        def asking(wording: str, director: str) -> Callable[[int], Turn]:
            text = wording.format(director=director, film=films.film_of[director])
            engine.turn(text, dialogue=uuid.uuid4().hex)
            return lambda _: engine.turn(text, dialogue=uuid.uuid4().hex)

        for wording in _ABOUT_A_DIRECTOR:
            print(f" {wording}")
            works = {f"{FILMS_OF_ORDINARY} films": asking(wording, ORDINARY), f"{edges:,} films": asking(wording, HUB)}
            ordinary, large = interleave(works, max(places.options.rounds // 4, 1))
            print(f"  {large.results[0].text}")
            if {ordinary.results[0].outcome, large.results[0].outcome} != {"answered"}:
                return verdict(f"{store}: share of the questions about a hub that were answered", 0, least=1)
            ratios.append(large.median / ordinary.median)
    print("  ratios: " + ", ".join(f"{one:.2f}" for one in ratios))
    return verdict(f"{store}: {edges:,} edges / an ordinary entity, worst question", max(ratios), most=3)
