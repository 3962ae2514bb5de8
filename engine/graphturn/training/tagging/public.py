"""People's utterances from public data, with the labels that their programs, intents and slots imply."""

import gzip
import json
import re
import zipfile
from collections.abc import Iterator, Sequence
from datetime import datetime
from importlib.resources import files
from pathlib import Path

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold, split_words
from graphturn.models.tagger import stops_after
from graphturn.training.calflow import calls, conversations, parse
from graphturn.training.tagging.labels import ANY, NONE, OR, Example, Tagged, named
from graphturn.training.tagging.spoken import read_line, spoken_lines
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.finding import find_times

Names = Sequence[tuple[str, str]]  # a kind, and the words

_ON_EVENTS = "agenda|ask|check|describe|available|find_time|away"
_ON_FACTS = "ask|check|describe|other"
_CHANGING = "move|rename|invite|uninvite|inform"
# The first function that a program holds decides.
_CALFLOW_ACTS = (
    ("FenceMultiAction|Choose|Confirm|Revise|NewClobber|EventAttendance|FenceAttendee|FenceReminder", None),
    ("CreateCommit|FenceRecurring", "book"),
    ("DeleteCommit", "cancel"),
    ("UpdateCommit", _CHANGING),
    (r"Weather|WillRain|WillSnow|FenceGibberish|Is(?:Sunny|Windy|Cloudy|Hot|Cold)\b", "other"),
    (r"Place\.|PlaceHas|FindPlace|FenceTrivia|Person\.|FindManager|FindReports|FindTeam|PersonFrom", _ON_FACTS),
    ("FindEvent|FindNumNextEvent|FindLastEvent|IsFree|IsBusy|RecipientAvailability", _ON_EVENTS),
)
_CALFLOW_KINDS = {"Event.subject_?": "title", "PersonName.apply": "person", "LocationKeyphrase.apply": "place|room"}
_OF_A_PLAIN_BOOKING = re.compile(r"ShowAs|showAs|AttendeeType|FindEvent|FindManager|FindTeam|FindReports|Event\.end \(")
_SLURP_ACTS = {"calendar_set": "book", "calendar_remove": "cancel", "calendar_query": _ON_EVENTS}
_SLURP_SCENARIOS = dict.fromkeys(("qa", "lists", "news", "cooking", "transport", "email"), _ON_FACTS)
_SLURP_SCENARIOS |= dict.fromkeys(("weather", "play", "iot", "alarm", "audio", "social", "takeaway"), "other")
_SLOT_KINDS = {"event_name": "title", "event": "title", "person": "person", "place_name": "place"}
_SLOT_KINDS |= {"business_name": "place", "event_location": "place"}
_SGD_ACTS = {"AddEvent": "book", "GetEvents": _ON_EVENTS, "GetAvailableTime": _ON_EVENTS}
_OPENING = re.compile(r"\s*(?:\S+ ){0,2}\S+?[,.!]+\s")  # perhaps a greeting, a yes or thanks
_LONGEST_ANSWER = 4  # words
_COURTEOUS = {"ok", "okay", "yes", "yeah", "no", "good", "great", "thanks", "hi", "hey", "hello"}
_CLOSING = {"please", "thanks", "thank"}
_NOW = datetime(2027, 3, 2).astimezone()


def smcalflow(data: Path) -> Iterator[Example]:
    for conversation in conversations(data / "smcalflow" / "dialogues.jsonl.gz", "training"):
        for turn, (user, program, _) in enumerate(conversation):
            act = next((act for found, act in _CALFLOW_ACTS if re.search(found, program)), None)
            # The program of a short answer holds the whole request that it completes.
            if act and (len(user.split()) > _LONGEST_ANSWER or not turn):
                is_plain = act == "book" and not _OF_A_PLAIN_BOOKING.search(program)
                yield _example(user, act, list(_calflow_names(program, act)), is_whole=is_plain)


def _calflow_names(program: str, act: str) -> Iterator[tuple[str, str]]:
    for call in calls(parse(program)):
        if call and isinstance(call[0], str) and (kind := _CALFLOW_KINDS.get(call[0])):
            for inner in calls(call):
                for text in (one for one in inner if isinstance(one, str) and one.startswith('"')):
                    is_found = kind == "title" and inner[0] == "?~="
                    yield "event" if is_found else "title|event" if kind == "title" and act != "book" else kind, text


def slurp(data: Path) -> Iterator[Example]:
    with gzip.open(data / "slurp" / "utterances.jsonl.gz", "rt", encoding="utf-8") as file:
        for one in map(json.loads, file):
            if act := _SLURP_ACTS.get(one["intent"]) or _SLURP_SCENARIOS.get(one["intent"].split("_")[0]):
                slots = re.findall(r"\[(\w+) : ([^]]+)\]", one["sentence_annotation"])
                yield _example(one["sentence"], act, _slot_names(slots, act))


def kvret(data: Path) -> Iterator[Example]:
    """The opening turns. One on the schedule books where it gives a day and a time, and asks for nothing."""
    with zipfile.ZipFile(data / "kvret" / "convlab_data.zip") as archive:
        dialogues = json.loads(archive.read("data/dialogues.json"))
    for dialogue in (one for one in dialogues if one["turns"]):
        turn = dialogue["turns"][0]
        slots = [(one["slot"], one["value"]) for one in turn["dialogue_acts"]["non-categorical"]]
        if "schedule" not in dialogue["domains"]:
            yield _example(turn["utterance"], "other" if "weather" in dialogue["domains"] else _ON_FACTS, ())
        elif turn["dialogue_acts"]["binary"]:
            yield _example(turn["utterance"], _ON_EVENTS, _slot_names(slots, _ON_EVENTS))
        elif {"date", "time"} <= dict(slots).keys():
            yield _example(turn["utterance"], "book", _slot_names(slots, "book"))


def sgd(data: Path) -> Iterator[Example]:
    """The turns that only state an intent, with its values."""
    for line in (data / "sgd-calendar" / "calendar_only.jsonl").read_text("utf-8").splitlines():
        for turn in json.loads(line)["turns"]:
            frame, text = turn["frames"][0], turn["utterance"]
            if {action["act"] for action in frame["actions"]} - {"INFORM"} == {"INFORM_INTENT"}:
                slots = [(one["slot"], text[one["start"] : one["exclusive_end"]]) for one in frame["slots"]]
                act = _SGD_ACTS[frame["state"]["active_intent"]]
                yield _example(text, act, _slot_names(slots, act))


def graphwoz(data: Path) -> Iterator[Example]:
    """Its training dialogues. The labels are kept without the text, with an x in place of each word."""
    lines = (data / "graphwoz" / "train_turns.jsonl").read_text("utf-8").splitlines()
    dialogues = [json.loads(line)["turns"] for line in lines]
    for line in spoken_lines(".labels"):
        dialogue, turn, marked = line.split(" ", 2)
        labels, awaiting = read_line(marked)
        said = fold(dialogues[int(dialogue)][int(turn)]["user_asr"])
        yield Example([one._replace(word=word) for one, word in zip(labels, said, strict=True)], awaiting)


def questions() -> Iterator[Example]:
    """The reader's questions on tables, which change nothing, whatever their words."""
    acts = "ask|check|describe|compare|common|inform|more"
    for file in sorted((files("graphturn.training") / "written").iterdir(), key=str):
        if file.name.endswith(".txt") and not file.name.startswith("desk"):
            for line in file.read_text("utf-8").splitlines():
                if " => " in line and re.search(r"=> .*\{", line):
                    said = fold(line.split(" => ")[0])
                    yield Example(
                        [Tagged(word, ANY, ANY, acts + "|none" * (n < 3), ANY, ANY) for n, word in enumerate(said)]
                    )


def _slot_names(slots: Sequence[tuple[str, str]], act: str) -> Names:
    kinds = _SLOT_KINDS if act == "book" else _SLOT_KINDS | {"event_name": "event", "event": "event"}
    return [(kinds[slot], text) for slot, text in slots if slot in kinds]


def _example(text: str, act: str, names: Names, *, is_whole: bool = False) -> Example:
    """`is_whole`: the source accounts for every word, so the others are no names and have no cue."""
    plain = split_words(text)
    rest = ("outside", NONE, act, "same", "none|a_room|soon|any|time") if is_whole else (ANY, ANY, act, "same", ANY)
    words = [Tagged(word.text, *rest, stop) for word, stop in zip(plain, stops_after(text, plain), strict=True)]
    visible = [TaggedWord(*word, act="book") for word in plain]
    for kind, name in sorted(names, key=lambda one: one[0] != "title"):
        own = fold(name)
        first = next((n for n in range(len(plain)) if [word.word for word in words[n : n + len(own)]] == own), None)
        if first is not None and words[first].kind in (NONE, ANY) and LEXICON.nouns.get(" ".join(own)) != "event":
            words[first : first + len(own)] = named(words[first : first + len(own)], kind)
    cue = "time" if act in ("book", _ON_EVENTS) else "old" if act == "cancel" else OR.join(["time", "old"])
    for span in find_times(visible, text, _NOW, awaiting=None) if act not in ("other", _ON_FACTS) else ():
        for place, word in enumerate(plain):
            if span.start <= word.start < span.end and words[place].kind in (NONE, ANY) and not span.unclear:
                words[place] = words[place]._replace(name="outside", kind=NONE, cue=cue)
    return Example(_with_open_ends(words, len(fold(opening[0])) if (opening := _OPENING.match(text)) else 0))


def _with_open_ends(words: Sequence[Tagged], opening: int) -> list[Tagged]:
    """The source's act is the whole utterance's, and says nothing of the courtesies around the request."""
    opening = opening or sum(word.word in _COURTEOUS for word in words[:1])
    closing = next((n for n in range(max(len(words) - 2, 1), len(words)) if words[n].word in _CLOSING), len(words))
    return [
        word._replace(act=ANY, turn=ANY)
        if place < opening or place >= closing
        else word._replace(turn="same" if place > opening else ANY if opening else "start")
        for place, word in enumerate(words)
    ]
