"""Examples for the ranker: a context with its true reply, swapped names, and wrong replies."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, timedelta
from pathlib import Path
from random import Random

from faker import Faker
from faker.providers.person.en_US import Provider

from graphturn.engine import Engine
from graphturn.models.source import ModelSource
from graphturn.query.subgraph import sentences
from graphturn.training.labelled import LabelledDialogue
from graphturn.training.organizations import GROUPS, ROOMS, event_name, generate_organization

_PHONE, _EMAIL, _CLOCK = r"\+[\d ]{6,}\d", r"[\w.-]+@[\w.-]*\w", r"\b\d\d?(?=:\d\d| o'clock)"
_TWO_CAPITALS = re.compile(r"\b([A-Z][a-z]+) (?=([A-Z][a-z]+)\b)")
_EVENT = re.compile(r"\b[Tt]he ([\w-]+ (?:workshop|seminar|discussion|status update|(?:team|project) meeting))")
_RETRIEVED = 0.85  # the estimator misses some of what a reply names


@dataclass(frozen=True)
class Example:
    dialogue: str
    facts: tuple[str, ...]
    history: tuple[str, ...]
    reply: str
    names: tuple[tuple[str, str], ...] = ()  # the organization's names, each with its kind
    corpus: str = "desk"  # its wrong replies are those of other dialogues in the same one
    wrong: tuple[str, ...] = ()  # or else these


def held_out(examples: Sequence[Example], every: int, first: int = 0) -> tuple[list[Example], list[Example]]:
    """Splits by dialogue: what to train on, and every nth dialogue to test on."""
    tested = set(list(dict.fromkeys(example.dialogue for example in examples))[first::every])
    return [one for one in examples if one.dialogue not in tested], [one for one in examples if one.dialogue in tested]


def from_dialogues(dialogues: Sequence[LabelledDialogue], source: ModelSource) -> Iterator[Example]:
    """The facts are the estimator's, around what the engine itself linked, just as `Engine.rank` finds them."""
    for number, dialogue in enumerate(dialogues):
        with Engine.open(
            ":memory:", models=source.folder, device=source.device, idle_timeout=None, timezone="UTC"
        ) as engine:
            engine.load(dialogue.loadable())
            pipeline = engine._pipeline
            kinds = ("person", "event", "group", "room", "office")
            names = tuple(dict.fromkeys((one.name, kind) for kind in kinds for one in pipeline.knowledge.of_type(kind)))
            for utterance in dialogue.utterances:
                if utterance.role == "agent":
                    scene = pipeline.scene("d", None, keep_visit=True)
                    history = scene.history()
                    facts = sentences(scene.relevant_facts(), pipeline.services.voice)
                    yield Example(dialogue.id or str(number), tuple(facts), tuple(history), utterance.best, names)
                engine.observe(utterance.text, dialogue="d", role=utterance.role, now=utterance.time)


def from_text(path: Path) -> Iterator[Example]:
    """GraphWOZ's training dialogues, of which only the text is to be had."""
    dialogues = (json.loads(line)["turns"] for line in path.read_text("utf-8").splitlines())
    return from_exchanges("train", ([(turn["user_asr"], turn["wizard_response"]) for turn in own] for own in dialogues))


def from_exchanges(name: str, dialogues: Iterable[Sequence[tuple[str, object]]]) -> Iterator[Example]:
    random = Random(0)
    for number, exchanges in enumerate(dialogues):
        history = []
        for said, reply in exchanges:
            history.append(said)
            if isinstance(reply, str) and reply.strip():
                yield _with_facts(Example(f"{name} {number}", (), tuple(history[-6:]), reply), random)
                history.append(reply)


def _with_facts(example: Example, random: Random) -> Example:
    """Stands in for the missing graph, with facts about what the text names.

    With no facts at all, most examples would teach that a name from nowhere is fine.
    """
    text = " ".join([*example.history, example.reply])
    people = [f"{first} {last}" for first, last in _TWO_CAPITALS.findall(text) if first in Provider.first_names]
    named = {
        "person": people,
        "event": _EVENT.findall(text),
        "group": re.findall(r"\b([A-Z][a-z]+) group", text),
        "office": re.findall(r"\b[1-7]\d\d\b", text),
    }
    names = tuple(dict.fromkeys((name, kind) for kind, own in named.items() for name in own))
    subject = people[-1] if people else "Someone"
    facts = [
        {
            "person": f"{name} is in the {random.choice(GROUPS)} group.",
            "event": f"{subject} is attending the {name}.",
            "group": f"{subject} is in the {name} group.",
            "office": f"{subject}'s office is room {name}.",
        }[kind]
        for name, kind in names
        if random.random() < _RETRIEVED
    ]
    for label, pattern in (("phone number", _PHONE), ("e-mail address", _EMAIL)):
        facts += [f"{subject}'s {label} is {value}." for value in dict.fromkeys(re.findall(pattern, text))]
    random.shuffle(facts)
    # A real subgraph holds much that the dialogue never comes to, and a goodbye begins a new visit.
    for fact in _beside_the_point(people[-2:], random):
        facts.insert(random.randint(0, len(facts) + 4), fact)
    history = example.history[-1:] if random.random() < 0.08 else example.history
    return replace(example, facts=tuple(facts), history=history, names=names)


def _beside_the_point(people: Sequence[str], random: Random) -> list[str]:
    facts = []
    for name in dict.fromkeys(people):
        event, hour = event_name(random), random.randint(8, 16)
        day = f"{date(2022, 3, 1) + timedelta(random.randrange(60)):%A %d %B %Y}"
        facts += [
            f"{name}'s phone number is +47{random.randrange(10**7, 10**8)}.",
            f"{name}'s e-mail address is {name.lower().replace(' ', '.')}@company.email.",
            f"{name}'s office is room {random.randint(100, 399)}.",
            f"{name} is in the {random.choice(GROUPS)} group.",
            f"{name} is attending the {event}.",
            f"The {event_name(random)} is organized by {name}.",
            f"The {event} starts on {day} at {hour}:{random.choice(['00', '30'])}.",
            f"The {event} is in {random.choice(ROOMS)}.",
        ]
    return random.sample(facts, len(facts) * 3 // 4)


def generated(count: int, random: Random) -> Iterator[Example]:
    """A question about one of several stated facts. The wizard's replies are too few to teach which answers."""
    for number in range(count):
        if number % 20 == 0:
            data = generate_organization(random.randrange(1 << 30), date(2027, 3, 1))
            names = (
                *((one["name"], "person") for one in data["people"]),
                *((one["office"], "office") for one in data["people"]),
            )
            names += (*((name, "group") for name in data["groups"]), *((name, "room") for name in data["rooms"]))
        event, person, other = random.choice(data["events"]), *random.sample(data["people"], 2)
        rows = [*_about_event(event), *_about_person(person), *_about_person(other)[: random.randint(0, 4)]]
        random.shuffle(rows)
        rows = rows[: random.randint(3, 9)]
        _, questions, replies = random.choice(rows)
        opening = random.choice(["", "", "Sure! ", "Okay. ", "Hi! "])
        yield Example(
            "generated",
            tuple(row[0] for row in rows),
            (random.choice(questions),),
            opening + random.choice(replies),
            names,
        )


Row = tuple[str, list[str], list[str]]  # a fact's sentence, questions for it, and replies


def _about_person(person: dict[str, str]) -> list[Row]:
    name, first = person["name"], person["name"].split()[0]
    values = {"office": f"room {person['office']}", "phone number": person["phone"], "e-mail address": person["email"]}
    rows = [
        (
            f"{name}'s {label} is {value}.",
            [f"what is {name}'s {label}", f"can I have the {label} of {name}"],
            [
                f"{name}'s {label} is {value}.",
                f"{first}'s {label} is {value}",
                f"It is {value}.",
                f"Their {label} is {value}.",
            ],
        )
        for label, value in values.items()
    ]
    group = f"{name} is in the {person['group']} group."
    return [
        *rows,
        (
            group,
            [f"which group is {name} in", f"where does {name} work"],
            [group, f"{first} works in {person['group']}."],
        ),
    ]


def _about_event(event: dict[str, str]) -> list[Row]:
    name, organizer, room, clock = (
        event["name"],
        event["organizer"],
        event["location"],
        event["start_time"][:5].lstrip("0"),
    )
    day, guest = date.fromisoformat(event["date"]), event["attendees"][-1]
    return [
        (
            f"The {name} is organized by {organizer}.",
            [f"who is organising the {name}"],
            [f"The {name} is organized by {organizer}.", f"{organizer} is the organizer of that meeting."],
        ),
        (
            f"The {name} is in {room}.",
            [f"where is the {name}"],
            [f"It is in the {room} conference room.", f"The {name} is in {room}."],
        ),
        (
            f"The {name} starts on {day:%A} {day.day} {day:%B %Y} at {clock}.",
            [f"when is the {name}"],
            [f"The {name} is at {clock} on {day:%B} {day.day}.", f"It starts at {clock}."],
        ),
        (
            f"{guest} is attending the {name}.",
            [f"who is coming to the {name}"],
            [f"{guest} is attending.", f"{guest} will be there."],
        ),
    ]


class Swapper:
    def __init__(self, random: Random) -> None:
        self._random, self._faker = random, Faker("en_US")
        self._faker.seed_instance(random.random())

    def renamed(self, example: Example) -> Example:
        """The paper's augmentation: other names throughout, so that the reply is still right."""
        text = " ".join([*example.facts, *example.history, example.reply]).lower()
        swaps: dict[str, str] = {}
        for name, kind in example.names:
            if name.lower() in text or (
                kind == "person" and re.search(rf"\b{re.escape(name.split()[0].lower())}\b", text)
            ):
                new = self._fresh(kind)
                swaps[name.lower()] = new
                if kind == "person":
                    swaps |= {
                        old: part
                        for old, part in zip(name.lower().split(), new.split(), strict=False)
                        if old not in swaps
                    }
        if not swaps:
            return example
        pattern = re.compile(rf"\b({'|'.join(map(re.escape, sorted(swaps, key=len, reverse=True)))})\b", re.IGNORECASE)

        def swap(text: str) -> str:
            return pattern.sub(lambda found: swaps[found[0].lower()], text)

        names = tuple((swaps.get(name.lower(), name), kind) for name, kind in example.names)
        return replace(
            example,
            facts=tuple(map(swap, example.facts)),
            history=tuple(map(swap, example.history)),
            reply=swap(example.reply),
            names=names,
        )

    def _fresh(self, kind: str) -> str:
        random = self._random
        if kind == "person":
            return f"{self._faker.first_name()} {self._faker.last_name()}"
        return {"event": event_name(random), "group": random.choice(GROUPS), "room": random.choice(ROOMS)}.get(
            kind
        ) or str(random.randint(100, 799))

    def one_value_wrong(self, example: Example, *, from_context: bool = False) -> str | None:
        """The true reply with one value that the context supports swapped for another of its kind."""
        random, reply = self._random, example.reply
        context = " ".join([*example.facts, *example.history]).lower()
        options: list[tuple[str, str]] = []
        for name, kind in example.names:
            if re.search(rf"\b{re.escape(name)}\b", reply) and name.lower() in context:
                others = [other for other, its in example.names if its == kind and other not in reply]
                near = [other for other in others if other.lower() in context] if from_context else []
                options += [(name, random.choice(near or others))] if others else []
        for found in re.findall(_PHONE, reply):
            options += [(found, f"+47{random.randrange(10**7, 10**8)}")] * (found.replace(" ", "") in context)
        for found in re.findall(_EMAIL, reply):
            options += [(found, f"{self._fresh('person').lower().replace(' ', '.')}@{found.partition('@')[2]}")] * (
                found in context
            )
        for found in re.findall(_CLOCK, reply):
            if re.search(rf"\b({int(found)}|{int(found) + 12}):", context):
                options.append(
                    (found, random.choice([hour for hour in map(str, range(1, 13)) if int(hour) != int(found) % 12]))
                )
        if not options:
            return None
        old, new = random.choice(options)
        return re.sub(rf"(?<![\w]){re.escape(old)}(?![\w])", new, reply, count=1)
