"""Generated dialogues for the linker, with a recogniser's errors, short names, strangers and pronouns."""

from collections.abc import Sequence
from datetime import date
from random import Random
from typing import Any

from faker import Faker

from graphturn.core.text import fold
from graphturn.training.grammar import pick_wording
from graphturn.training.labelled import LabelledDialogue, LabelledMention, LabelledUtterance
from graphturn.training.mishearing import Mishearing
from graphturn.training.organizations import GROUPS, ROOMS, event_name, generate_organization
from graphturn_loaders.records import FactRecord

_ASKING = {
    "person": "(where is @ 's office|i'm looking for @|can you invite @|is @ available"
    "|what is the number of @|i meant @|@)",
    "event": "(when is [the] @|who is organising [the] @|where is a meeting called @|cancel the @|add me to @)",
    "speaker": "[hello] (my name is|i am|this is) @",
    "group": "(who is in the @|i need someone from the @|invite two members of the @)",
    "room": "(book the @|is the @ free|let's take the @)",
    "thing": "(who directed @|when did @ come out|tell me about @|what genre is @|what did @ direct|i meant @)",
}
_FRAMES = {"group": "(@ group|@ group|@|@ team)", "room": "(@|@ conference room|@ room|@ meeting room)"}
_POINTING = {
    "person": [
        ("what is @ phone number", "(his|her|their)"),
        ("can you invite @", "(him|her)"),
        ("is @ free", "(he|she)"),
    ],
    "event": [("who is organising @", "(it|the meeting|that meeting|this event|that)"), ("when does @ start", "it")],
    "group": [("who works in @", "(this group|the group|that team)")],
    "room": [("please book @", "(that room|the room|it)")],
}


class DialogueWriter:
    def __init__(self, random: Random) -> None:
        self._random, self._mishearing, self._faker = random, Mishearing(random), Faker("en_US")
        self._faker.seed_instance(random.random())

    def about_organization(self, exchanges: int = 16) -> LabelledDialogue:
        random = self._random
        data = generate_organization(random.randrange(1 << 30), date(2027, 3, 1))
        names = {
            kind: [one["name"] for one in data[section]]
            for kind, section in (("person", "people"), ("event", "events"))
        }
        names |= {"group": data["groups"], "room": data["rooms"]}
        utterances: list[LabelledUtterance] = []
        spoken: list[tuple[str, str]] = []
        for name in (random.choice(names["person"]), self._stranger("person", names["person"])):
            utterances += self._exchange("speaker", name, [name] if name in names["person"] else [], "Hello!")
        for _ in range(exchanges):
            kind = random.choices(list(names), [5, 3, 1.2, 0.8])[0]
            roll = random.random()
            if roll < 0.13:
                stranger = self._stranger(kind, names[kind])
                utterances += self._exchange(
                    kind, stranger, None if stranger in names[kind] else [], "Sorry, I can't find that."
                )
                spoken.clear()
                continue
            if roll < 0.33 and spoken:
                # Mostly the last thing of its kind; people do sometimes point further back.
                kind, name = spoken[-1] if random.random() < 0.8 else random.choice(spoken[-3:])
                phrase, pointer = random.choice(_POINTING[kind])
                said = pick_wording(pointer, random)
                utterances.append(_utterance(phrase.replace("@", said), said, [name]))
            else:
                kind, name = (
                    random.choice(spoken[-3:]) if roll < 0.45 and spoken else (kind, random.choice(names[kind]))
                )
                utterances += self._exchange(kind, self._shortened(kind, name), [name], None)
            spoken.append((kind, name))
            utterances += self._reply(kind, name, data, spoken)
        return LabelledDialogue(knowledge=data, utterances=utterances)

    def about_films(self, films: Sequence[str], people: Sequence[str], size: int, questions: int) -> LabelledDialogue:
        """A large graph without types, in which a near match is more often another thing."""
        random = self._random
        held, directors = random.sample(films, size), random.sample(people, size)
        known = {*held, *directors}
        utterances = []
        for _ in range(questions):
            kind = random.choice(["thing", "thing", "person"])
            absent = random.random() < 0.15
            name = random.choice((films if absent else held) if kind == "thing" else (people if absent else directors))
            said = self._shortened(kind, name) if kind == "person" and random.random() < 0.3 else name
            utterances += self._exchange("thing", said, [name] if name in known else [], "I see.")
        records = [FactRecord(film, "directed_by", person) for film, person in zip(held, directors, strict=True)]
        return LabelledDialogue(knowledge=records, utterances=utterances)

    def _stranger(self, kind: str, names: Sequence[str]) -> str:
        random, faker = self._random, self._faker
        if kind == "person":
            known = random.choice(names).split()
            return str(
                random.choice(
                    [
                        faker.name(),
                        faker.first_name(),
                        f"{faker.first_name()} {faker.last_name()}",
                        f"{known[0]} {faker.last_name()}",
                        f"{faker.first_name()} {known[-1]}",
                    ]
                )
            )
        return event_name(random) if kind == "event" else random.choice(GROUPS if kind == "group" else ROOMS)

    def _shortened(self, kind: str, name: str) -> str:
        words, roll = name.split(), self._random.random()
        if kind == "person" and roll < 0.18:
            return words[0] if roll < 0.13 else words[-1]
        if kind == "event" and roll < 0.15:
            return self._random.choice([words[0], f"{words[0]} meeting", " ".join(words[:-1])])
        return name

    def _exchange(self, kind: str, name: str, targets: list[str] | None, reply: str | None) -> list[LabelledUtterance]:
        random, words = self._random, fold(name) or ["x"]
        misheard = random.random() < 0.5
        hearings = [self._mishearing.name(words) if misheard else words]
        if misheard and kind != "thing" and random.random() < 0.25:
            hearings = [self._mishearing.garbled(hearings[0])]
        for _ in range(random.choice([0, 0, 2, 4])):
            hearings.append(random.choices([hearings[0], words, self._mishearing.name(words)], [5, 1, 3])[0])
        frame, phrase = (
            pick_wording(_FRAMES.get(kind, "@"), random),
            pick_wording(_ASKING[kind], random).replace(" 's", "'s"),
        )
        said = [frame.replace("@", " ".join(hearing).replace(" 's", "'s")) for hearing in hearings]
        utterance = LabelledUtterance(
            text=[phrase.replace("@", one) for one in said], mentions=[LabelledMention(text=said[0], targets=targets)]
        )
        return [utterance, *([LabelledUtterance(text=reply, role="agent")] if reply else [])]

    def _reply(
        self, kind: str, name: str, data: dict[str, Any], spoken: list[tuple[str, str]]
    ) -> list[LabelledUtterance]:
        random = self._random
        if kind == "group" and random.random() < 0.6:
            members = [person["name"] for person in data["people"] if person["group"] == name][: random.randint(2, 3)]
            listed = LabelledUtterance(
                text=f"{' and '.join(members)} are free.",
                role="agent",
                mentions=[LabelledMention(text=one, targets=[one]) for one in members],
            )
            spoken.clear()
            return [
                listed,
                _utterance("yes please invite them", "them", members),
                LabelledUtterance(text="Done.", role="agent"),
            ]
        if kind == "event" and random.random() < 0.5:
            name = next(event["organizer"] for event in data["events"] if event["name"] == name)
            spoken.append(("person", name))
            return [_utterance(f"It is organized by {name}.", name, [name], "agent")]
        said = name.split()[0] if kind == "person" and random.random() < 0.3 else name
        return [_utterance(f"All right, I found {said}.", said, [name], "agent")]


def _utterance(text: str, mention: str, targets: list[str], role: Any = "user") -> LabelledUtterance:
    return LabelledUtterance(text=text, role=role, mentions=[LabelledMention(text=mention, targets=targets)])
