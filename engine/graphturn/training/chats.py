"""Turns to train the generator on, and the readers of OpenDialKG, KOMODIS and the user's own."""

import csv
import json
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Fact
from graphturn.query.subgraph import Subgraph
from graphturn_loaders.files import open_text

Triple = tuple[str, str, str]

# Rows of OpenDialKG's dialogues.csv.
TRAINING, VALIDATION, TESTING = slice(0, 1700), slice(1700, 1800), slice(1800, None)
AGENT = Entity("agent", "agent")
_PEOPLE = ("actor", "person", "writer", "director")


class Chat(NamedTuple):
    """One reply, with what came before it and the subgraph that the speaker had."""

    facts: Sequence[Fact]
    history: Sequence[str]
    reply: str


class Said(NamedTuple):
    text: str
    by_agent: bool
    path: Sequence[Triple] = ()  # the facts that the data grounds it in


def read_opendialkg(folder: Path) -> list[list[Said]]:
    dialogues = []
    with open_text(folder / "dialogues.csv") as file:
        for row in csv.DictReader(file):
            dialogue: list[Said] = []
            path: list[Triple] = []
            for item in json.loads(row["Messages"]):
                if "message" in item:
                    dialogue.append(Said(item["message"].strip(), item["sender"] == "assistant", path))
                    path = []
                elif item.get("action_id") == "kgwalk/choose_path":
                    path = _forward(item["metadata"]["path"][1])
            dialogues.append([said for said in dialogue if said.text])
    return dialogues


def _forward(triples: Iterable[Sequence[str]]) -> list[Triple]:
    """`~r` is `r` reversed. A few triples have an empty field."""
    return [
        (other, relation[1:], one) if relation.startswith("~") else (one, relation, other)
        for one, relation, other in triples
        if one.strip() and relation.strip("~ ") and other.strip()
    ]


def read_komodis(folder: Path, split: str, depth: int) -> Iterator[Chat]:
    """Each speaker has a graph of their own, with their opinions as facts whose subject is the agent."""
    dialogues, graphs = (_json(folder / f"komodis_{name}_{split}.json") for name in ("dialogues", f"graphs_d{depth}"))
    for key, dialogue in dialogues.items():
        try:
            own = [_komodis_facts(graphs[key][speaker]) for speaker in ("first_speaker", "second_speaker")]
            texts = [" ".join(text.replace("[eou]", " ").split()) for text in dialogue["dialogue"]]
        except (KeyError, TypeError, ValueError, IndexError) as error:
            raise GraphturnError(
                f"The dialogue {key!r} in {folder} has no whole graph or text ({error!r}). Fetch the files again."
            ) from error
        yield from (Chat(own[place % 2], texts[:place], text) for place, text in enumerate(texts) if text)


def _komodis_facts(graph: dict[str, Any]) -> list[Fact]:
    """The matrix has no direction: a film is the subject before a person, and a person before a value."""
    nodes = [(str(node["content"]), node["type"]) for node in graph["nodes"]]
    matrix = json.loads(graph["matrix"]) if isinstance(graph["matrix"], str) else graph["matrix"]
    entities = [Entity(name, name, "movie" if kind == "movie" else None) for name, kind in nodes]
    ranks = [0 if kind == "movie" else 1 if kind in _PEOPLE else 3 if "attitude" in kind else 2 for _, kind in nodes]
    facts = []
    for one, other in ((one, other) for one in range(len(nodes)) for other in range(len(nodes))):
        name, kind = nodes[other]
        unknown = ("-1", "age restriction") in (nodes[one], nodes[other])
        if (matrix[one][other] or matrix[other][one]) and (ranks[one], one) < (ranks[other], other) and not unknown:
            is_opinion = "attitude" in kind
            facts.append(Fact(AGENT, name, entities[one]) if is_opinion else Fact(entities[one], kind, entities[other]))
    return facts


def read_chats(path: Path) -> Iterator[Chat]:
    for number, row in _json_lines(path):
        try:
            history, reply = row.get("history", []), row["reply"]
            if not isinstance(history, list) or not all(isinstance(text, str) for text in (*history, reply)):
                raise TypeError("history and reply hold text")
            yield Chat(Subgraph.from_triples(map(tuple, row["facts"])).facts, history, reply)
        except (AttributeError, KeyError, TypeError, GraphturnError) as error:
            raise GraphturnError(
                f"{path}, line {number} is no turn ({error}). "
                'Write {"facts": [["subject", "relation", "object"]], "history": ["..."], "reply": "..."}.'
            ) from error


def write_chats(chats: Iterable[Chat], path: Path) -> None:
    rows = (
        {**chat._asdict(), "facts": [[fact.subject.name, fact.relation, fact.object.name] for fact in chat.facts]}
        for chat in chats
    )
    text = "".join(json.dumps(row) + "\n" for row in rows)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.with_suffix(".part").write_text(text, "utf-8")
    path.with_suffix(".part").replace(path)


def _json(path: Path) -> Any:
    with open_text(path) as file:
        return _parsed(file.read(), str(path))


def _json_lines(path: Path) -> Iterator[tuple[int, Any]]:
    with open_text(path) as file:
        for number, line in enumerate(file, 1):
            if line.strip():
                yield number, _parsed(line, f"{path}, line {number}")


def _parsed(text: str, place: str) -> Any:
    try:
        return json.loads(text)
    except ValueError as error:
        raise GraphturnError(f"{place} is not JSON: {error}. Mend the file.") from error
