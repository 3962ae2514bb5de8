"""Random values for the slots of example phrases."""

import gzip
import re
from collections.abc import Sequence
from pathlib import Path
from random import Random

from faker import Faker

from graphturn.training import organizations
from graphturn.training.domains import Question, QuestionWriter, load_domains
from graphturn.training.grammar import Piece, pick_wording
from graphturn.training.mishearing import common_words

NAME_SLOTS = ("person", "event", "room", "group", "thing", "title", "speaker")

_WEEKDAY = "(monday|tuesday|wednesday|thursday|friday|saturday|sunday)"
_MONTH = "(january|february|march|april|may|june|july|august|september|october|november|december)"
_DATE = f"({_MONTH} (2nd|3|15th|21|first)|[the] (1st|4th|12th|23rd) [of {_MONTH}]|(5|17|30) {_MONTH})"
_HOUR = "(1|2|3|4|5|8|9|10|11|12)"
_SPOKEN_HOUR = "(one|two|three|four|five|eight|nine|ten|eleven|twelve)"
_PATTERNS = {
    "day": f"(today|today|tomorrow|tomorrow|tomorrow|{_WEEKDAY}|{_WEEKDAY}|(next|this) {_WEEKDAY}|{_DATE})",
    "on_day": f"(today|today|tomorrow|tomorrow|[on] {_WEEKDAY}|next {_WEEKDAY}|on {_DATE}|the day after tomorrow)",
    "time": f"({_HOUR}|{_HOUR}|{_HOUR}:(00|15|30|45)|{_HOUR}[:30] (am|pm)|{_HOUR}(am|pm)|{_HOUR} o'clock|(13|14|16):30"
    f"|{_SPOKEN_HOUR} [thirty|o'clock|pm]|noon|(half past|quarter past|quarter to) ({_HOUR}|{_SPOKEN_HOUR}))",
    "duration": "((15|20|30|45|90|thirty|twenty) (minutes|min)|half an hour|an hour|(one|1) hour|(two|2|3) hours"
    "|an hour and a half|a half hour)",
    "length": "((15|30|45|thirty) minute|half hour|half an hour|hour|one hour|(two|2) hour)",
}
_TITLES = (
    "({word} {word}|{word}|{word} {word} {word}|{word} (and|for|with|of) {word}|"
    "({word}|budget|design|sprint|team|weekly|"
    "project|product|q3|sales|hiring) (review|planning|sync|kickoff|meeting|catch up|lunch|demo|standup|retro|training|"
    "interview|follow up|check in|party|briefing|call|session|update)|lunch|coffee|one on one|standup|board meeting)"
)
_THINGS = (
    "({word}|{word} {word}|[the] {word} of {word}|the {word} {word}|{word} {number}|{number}|{word} {word} {word})"
)


def read_film_names(path: Path) -> tuple[list[str], list[str]]:
    """The names of films and of people in Freebase's film N-Quads."""
    with gzip.open(path, "rt", encoding="utf-8") as file:
        text = file.read()
    films = set(re.findall(r"^(\S+) <type> </film/film>", text, re.MULTILINE))
    names = re.findall(r'^(\S+) <name> "([^"\\]+)"', text, re.MULTILINE)
    return [name for key, name in names if key in films], [name for key, name in names if key not in films]


class SlotValues:
    def __init__(self, random: Random, films: list[str], film_people: list[str], templates: Sequence[str] = ()) -> None:
        """`templates` are more questions, each with {x} for its topic."""
        self._templates = templates
        self._random, self._films, self._film_people = random, films, film_people
        self._faker = Faker(["en_US", "en_IN", "no_NO", "de_DE", "es_ES"])
        self._faker.seed_instance(random.random())
        self._questions = QuestionWriter(random)

    def __call__(self, slot: str) -> list[Piece]:
        if slot == "question" and self._templates and self._random.random() < 0.3:
            before, after = self._random.choice(self._templates).split("{x}")
            return [Piece(before), *self(self._random.choice(["thing", "thing", "person"])), Piece(after)]
        if slot in ("question", "list_question", "noun_phrase", "check"):
            return self._with_names(self._question(slot))
        if slot == "office":
            number = self._random.choice(["{number}", "{number}", "(two|three|five) (seventy|oh four|twenty one)"])
            return [Piece(self._pattern(number), "room")]
        return [Piece(self._text(slot), slot if slot in NAME_SLOTS else None, "time" if slot in _PATTERNS else None)]

    def _text(self, slot: str) -> str:
        random, roll = self._random, self._random.random()
        match slot:
            case "person" | "speaker":
                faker = self._faker["en_US"] if random.random() < 0.7 else self._faker
                if roll < 0.25:
                    return str(faker.first_name() if roll < 0.2 else faker.last_name())
                return random.choice(self._film_people) if roll > 0.8 else f"{faker.first_name()} {faker.last_name()}"
            case "event" | "title":
                return organizations.event_name(random) if roll < 0.55 else self._pattern(_TITLES)
            case "room":
                return random.choice(organizations.ROOMS if roll < 0.7 else common_words()[500:])
            case "group":
                return random.choice(organizations.GROUPS) if roll < 0.7 else self._pattern("{word} [{word}]")
            case "thing":
                if roll < 0.6:
                    return random.choice(self._films)
                if roll < 0.7:
                    return str(random.choice([self._faker.city, self._faker["en_US"].country, self._faker.company])())
                return self._pattern(_THINGS)
            case "word":
                return random.choice(common_words()[150:])
            case "year":
                return str(random.randint(1920, 2030))
            case "number":
                return str(random.randint(1, 800))
        return pick_wording(_PATTERNS[slot], random)

    def _pattern(self, phrase: str) -> str:
        return re.sub(r"\{(\w+)\}", lambda slot: self._text(slot[1]), pick_wording(phrase, self._random))

    def _question(self, slot: str) -> Question:
        domains = load_domains()
        domain = domains["films" if self._random.random() < 0.3 else self._random.choice(list(domains))]
        if slot == "check":
            return self._questions.check(domain)
        if slot == "noun_phrase":
            return self._questions.description(domain)
        return self._questions.question(domain, self._random.choice([1, 1, 1, 2, 2, 3]) if slot == "question" else 1)

    def _with_names(self, question: Question) -> list[Piece]:
        kinds = {"{x}": question.hops[0].source, "{y}": question.hops[-1].target}
        pieces = []
        for part in re.split(r"(\{[xy]\})", question.text):
            if part not in kinds:
                pieces.append(Piece(part))
            elif self._random.random() < 0.15:
                pieces.append(Piece(pick_wording("(it|it|he|she|him|them|that|the second one)", self._random)))
            elif kinds[part] in ("year", "date", "number"):
                pieces.append(Piece(self._text("number" if kinds[part] == "number" else "year"), "thing"))
            else:
                pieces += self("person" if kinds[part] == "person" else "thing")
        return pieces
