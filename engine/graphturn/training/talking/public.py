"""Turns from ReDial, the Schema-Guided dialogues on media, and DART. Only tidy replies that keep to their facts.

Their plans have verbs of their own, so that they teach wordings of facts and not the manner of a reply.
"""

import gzip
import json
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import pairwise
from pathlib import Path
from typing import Any

from graphturn.query.subgraph import Subgraph
from graphturn.training.chats import Chat, Said, Triple

_TIDY = re.compile(r"[A-Z@][^\"();]{15,140}[.!?]")
_PROPER = re.compile(r"(?<![.!?] )(?<!^)\b(?!I\b)[A-Z0-9]")
_FILM, _YEAR = re.compile(r"@(\d+)"), re.compile(r"\s*\(\d{4}\)\s*$")
_WORKS = {"movie_name": "film", "title": "film", "song_name": "song"}
_ASKS: Triple = ("agent", "asks", "anything")


def json_lines(path: Path) -> Iterator[Any]:
    with gzip.open(path, "rt", encoding="utf-8") as file:
        yield from map(json.loads, file)


def credits_by_title(data: Path) -> dict[str, list[Triple]]:
    """The directors and actors of Freebase's films."""
    with gzip.open(data / "freebase" / "films.nq.gz", "rt", encoding="utf-8") as file:
        text = file.read()
    names = dict(re.findall(r'^(\S+) <name> "([^"\\]+)"', text, re.MULTILINE))
    actors = dict(re.findall(r"^(\S+) </film/performance/actor> (\S+)", text, re.MULTILINE))
    found: dict[str, list[Triple]] = defaultdict(list)
    for film, relation, other in re.findall(r"^(\S+) </film/film/(\w+)> (\S+)", text, re.MULTILINE):
        if film in names and (person := names.get(actors.get(other, other))):
            found[names[film]].append((names[film], relation, person))
    return found


def _titles(dialogue: dict[str, Any]) -> dict[str, str]:
    return {key: _YEAR.sub("", title or "").strip() for key, title in dict(dialogue["movieMentions"]).items()}


def _spelt(text: str, titles: dict[str, str]) -> str:
    return re.sub(r" (?=[.,!?])", "", _FILM.sub(lambda key: titles.get(key[1], ""), " ".join(text.split())))


def redial_dialogues(data: Path) -> Iterator[tuple[list[Said], list[str]]]:
    """Each with the titles that it names."""
    for dialogue in json_lines(data / "redial" / "dialogues.jsonl.gz"):
        titles, agent = _titles(dialogue), dialogue["respondentWorkerId"]
        said = (Said(_spelt(one["text"], titles), one["senderWorkerId"] == agent) for one in dialogue["messages"])
        yield [one for one in said if one.text], list(titles.values())


def redial(data: Path) -> Iterator[Chat]:
    """The recommender's suggestions, which mostly come with praise."""
    credits = credits_by_title(data)
    for dialogue in json_lines(data / "redial" / "dialogues.jsonl.gz"):
        titles, forms = _titles(dialogue), dict(dialogue["respondentQuestions"])
        for said, reply in pairwise(dialogue["messages"]):
            keys, text = _FILM.findall(reply["text"]), _spelt(reply["text"], titles)
            is_a_reply = said["senderWorkerId"] != reply["senderWorkerId"] == dialogue["respondentWorkerId"]
            if not is_a_reply or not keys or not all(forms.get(key, {}).get("suggested") for key in keys):
                continue
            films = [titles[key] for key in keys]
            plan = [("agent", relation, film) for relation in ("mentions film", "praises") for film in films]
            stated = [fact for film in films for fact in credits.get(film, ()) if fact[2] in text]
            if all(film in credits for film in films):
                yield from _kept([*plan, *stated], [_spelt(said["text"], titles)], text)


def sgd_media(data: Path) -> Iterator[Chat]:
    """Offers of a film or a song, with the values that they state."""
    for dialogue in json_lines(data / "sgd-media" / "dialogues.jsonl.gz"):
        for said, reply in pairwise(dialogue["turns"]):
            offered = {slot: values for act, slot, values in reply["acts"] if act == "OFFER"}
            slot = next((slot for slot in offered if slot in _WORKS), None)
            if slot and len(offered) == len(reply["acts"]):
                works = offered.pop(slot)
                facts = [(works[0], relation, value) for relation, values in offered.items() for value in values]
                plan = [("agent", f"mentions {_WORKS[slot]}", work) for work in works]
                yield from _kept([*plan, *facts], [said["text"]], reply["text"])


def dart(data: Path) -> Iterator[Chat]:
    for row in json_lines(data / "dart" / "texts.jsonl.gz"):
        facts = [(subject, relation, other) for subject, relation, other in row["triples"]]
        if len(facts) <= 4 and all(part.strip() for fact in facts for part in fact) and "[" not in facts[0][0]:
            yield from _kept([("agent", "mentions thing", facts[0][0]), *facts], [], (row["text"] or "").strip())


def _kept(facts: Sequence[Triple], history: Sequence[str], reply: str) -> Iterator[Chat]:
    rest = reply
    for name in sorted({name for fact in facts for name in fact[::2]}, key=len, reverse=True):
        rest = rest.replace(name, "@")
    if _TIDY.fullmatch(rest) and not _PROPER.search(rest) and " i " not in rest and facts[0][2] in reply:
        yield Chat(Subgraph.from_triples([*facts, *[_ASKS] * ("?" in rest)]).facts, history, reply)
