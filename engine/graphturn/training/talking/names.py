"""Names to put in the place of those that the written examples have."""

from pathlib import Path
from random import Random

from faker import Faker

from graphturn.training.mishearing import common_words
from graphturn.training.slots import read_film_names

_LONGEST = 28  # letters; a longer name only costs time


class Names:
    def __init__(self, data: Path, random: Random) -> None:
        titles, people = read_film_names(data / "freebase" / "films.nq.gz")
        self._titles = [name for name in titles if _is_plain(name)]
        self._people = [name for name in people if _is_plain(name) and " " in name]
        self._random, self._faker = random, Faker("en_US")
        self._faker.seed_instance(random.random())

    def title(self) -> str:
        return self._random.choice(self._titles)

    def person(self) -> str:
        if self._random.random() < 0.5:
            return self._random.choice(self._people)
        return f"{self._faker.first_name()} {self._faker.last_name()}"

    def other(self) -> str:
        """As a team, a firm or a product might be called."""
        word, place, family = (
            self._random.choice(common_words()[600:]).title(),
            self._faker.city(),
            self._faker.last_name(),
        )
        return self._random.choice([place, f"{place} {word}s", f"{family} {word}", f"{word} {family}", family, word])

    def year(self) -> str:
        return str(self._random.randint(1930, 2026))


def _is_plain(name: str) -> bool:
    return len(name) <= _LONGEST and name.isascii() and name[:1].isupper() and not set(name) & set('"()/|')
