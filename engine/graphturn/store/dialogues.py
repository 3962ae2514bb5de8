"""Reads and appends to dialogues: utterances, mentions, links, acts and state."""

import json
import math
import sys
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from itertools import groupby
from typing import NamedTuple

from graphturn.core.results import Act, Change, Entity, Link, Mention, Result, Role, Utterance, codec
from graphturn.core.turn import Turn
from graphturn.store.database import FORMAT_VERSION, Database, Row, Transaction
from graphturn.store.keys import Keys, entity_of
from graphturn.store.recall import recall
from graphturn.store.rewrites import EDIT, Rewrite, body_of, rewrite_of

_WRITES = ("add_utterance", "add_next", "add_mention", "add_link", "add_coref", "add_act", "add_citation")
_STATE_WRITES = ("add_state", "set_state", "delete_state")
_MOST_CITATIONS = 30  # the stored turn holds every fact; the edges are for looking at
_ERASED_AT_ONCE = 50


class StaleError(Exception):
    """What a turn read has changed since, so the turn must be computed again."""


class MentionId(NamedTuple):
    position: int  # of its utterance
    number: int


@dataclass(frozen=True)
class PastMention:
    """A stored mention as a later turn reads it."""

    id: MentionId
    role: Role
    text: str
    entities: tuple[Entity, ...]
    distance: int  # edges from the dialogue's last utterance to its entities
    kind: str | None = None
    focus: str | None = None  # topic, answer or speaker
    chained: bool = False


@dataclass(frozen=True)
class Head:
    """Where a dialogue stood when a turn read it, with its last sixteen utterances."""

    dialogue: str
    token: str = ""
    length: int = 0
    updated: float | None = None
    state: Mapping[str, str] = field(default_factory=dict)  # JSON, by kind
    texts: Mapping[int, str] = field(default_factory=dict)  # by position, oldest first
    mentions: Sequence[PastMention] = ()  # the linked ones, nearest first
    repeated: Turn | None = None  # the stored turn that has the new one's id
    revision: int | None = None  # of the knowledge, where reading it along saves a round trip

    def texts_since(self, position: int) -> list[str]:
        return [text for place, text in self.texts.items() if place >= position]

    def mentions_since(self, position: int) -> list[PastMention]:
        return [mention for mention in self.mentions if mention.id.position >= position]


@dataclass(frozen=True)
class NewMention:
    """A mention with what only the store keeps of it."""

    mention: Mention
    kind: str | None = None
    focus: str | None = None
    antecedents: tuple[MentionId, ...] = ()


@dataclass(frozen=True)
class NewUtterance:
    role: Role
    text: str
    mentions: Sequence[NewMention] = ()
    alternatives: Sequence[str] = ()
    acts: Sequence[Act] = ()
    turn: Turn | None = None
    turn_id: str | None = None


@dataclass(frozen=True)
class Authorship:
    """Who asked for a turn's changes, in which utterance, and which earlier ones they reverse."""

    speaker: Entity
    position: int
    undoes: int | None = None


@dataclass(frozen=True)
class Addition:
    """What a turn adds to a dialogue. It raises `StaleError` if another has been added since its head was read."""

    claim: Row
    rows: Mapping[str, Sequence[Row]]  # by query

    def write_alone(self, database: Database) -> None:
        if not database.write_if("claim_dialogue", self.claim, **self.rows):
            raise StaleError

    @contextmanager
    def around(self, transaction: Transaction) -> Iterator[None]:
        """Locks the dialogue before the other work, and writes after it, so that links to new entities hold."""
        if not transaction.run("claim_dialogue", **self.claim):
            raise StaleError
        yield
        transaction.write(**self.rows)


class Summary(NamedTuple):
    dialogue: str
    length: int
    updated: datetime


@dataclass(frozen=True)
class Line(Result):
    """An utterance, with the turn that made it if it is a reply of the engine's."""

    utterance: Utterance
    turn: Turn | None


class DialogueStore:
    def __init__(self, database: Database, keys: Keys, zone: tzinfo) -> None:
        self._database, self._keys, self._zone = database, keys, zone

    def head(self, dialogue: str, turn_id: str = "") -> Head:
        row = recall(self._database, self._keys, dialogue, turn_id)
        if row["head"] is None:
            return Head(dialogue, revision=row.get("revision"))
        if turn_id and turn_id == row["head"] and not row["turns"]:
            raise StaleError  # Neo4j shows a commit's nodes a moment before its index entries
        recent = sorted(row["utterances"], key=lambda utterance: utterance["position"])
        return Head(
            dialogue,
            row["head"],
            row["length"],
            row["updated"],
            {part["kind"]: part["body"] for part in row["state"]},
            {utterance["position"]: utterance["text"] for utterance in recent},
            [mention for utterance in reversed(recent) for mention in _past_mentions(utterance)],
            next((_turn(stored, turn_id) for stored in row["turns"]), None),
            row.get("revision"),
        )

    def history(self, dialogue: str) -> list[Utterance]:
        utterances = []
        rows = self._database.run("utterances", key=self._keys.within(dialogue))
        for _, group in groupby(rows, lambda row: row["position"]):
            own = list(group)
            mentions = tuple(
                _mention(list(links)) for number, links in groupby(own, lambda row: row["number"]) if number is not None
            )
            said, alternatives = datetime.fromtimestamp(own[0]["said"], self._zone), json.loads(own[0]["alternatives"])
            utterances.append(Utterance(own[0]["text"], own[0]["role"], mentions, said, tuple(alternatives)))
        return utterances

    def turns(self, dialogue: str) -> list[Turn]:
        return list(self._turns(dialogue).values())

    def transcript(self, dialogue: str) -> list[Line]:
        history, turns = self.history(dialogue), self._turns(dialogue)
        return [Line(utterance, turns.get(position)) for position, utterance in enumerate(history)]

    def _turns(self, dialogue: str) -> dict[int, Turn]:
        rows = self._database.run("turns", key=self._keys.within(dialogue))
        return {row["position"]: _turn(row["turn"], row["turn_id"]) for row in rows if row["turn"]}

    def latest(self, cap: int, before: float = sys.float_info.max) -> list[Summary]:
        """The dialogues whose last utterance came before a time, the most recent first."""
        rows = self._database.run("dialogues", namespace=self._keys.namespace, before=before, cap=cap)
        return [Summary(row["id"], row["length"], datetime.fromtimestamp(row["updated"], self._zone)) for row in rows]

    def last_changes(self, dialogue: str, speaker: Entity) -> tuple[int, list[Change]] | None:
        """The speaker's last deed with the position that asked for it, if that was a change to the calendar."""
        rows = [row for row in self._last_deed(dialogue, speaker) if not self._is_edit(row)]
        return (rows[0]["position"], [codec(Change).validate_json(row["body"]) for row in rows]) if rows else None

    def last_rewrites(self, dialogue: str, speaker: Entity) -> tuple[int, list[Rewrite]] | None:
        """The same, if it was an edit."""
        rows = list(filter(self._is_edit, self._last_deed(dialogue, speaker)))
        return (rows[0]["position"], list(map(rewrite_of, rows))) if rows else None

    def _last_deed(self, dialogue: str, speaker: Entity) -> list[Row]:
        """The records of the speaker's newest turn that wrote, and was neither undone nor an undoing."""
        rows = self._database.run("changes_by", key=self._keys.within(dialogue), speaker=self._keys.entity(speaker))
        undone = {row["undoes"] for row in rows}
        open_rows = [row for row in rows if row["undoes"] is None and row["position"] not in undone]
        return [row for row in open_rows if row["position"] == open_rows[0]["position"]]

    def _is_edit(self, row: Row) -> bool:
        return bool(row["key"].startswith(self._keys.within(EDIT, "")))

    def forget(self, dialogue: str) -> None:
        self._erase([dialogue], math.inf)

    def forget_before(self, epoch_seconds: float) -> int:
        """Erases the dialogues that have been silent since before a time, and counts them."""
        erased = 0
        while silent := self.latest(_ERASED_AT_ONCE, float(epoch_seconds)):
            erased += self._erase([one.dialogue for one in silent], epoch_seconds)
        return erased

    def _erase(self, dialogues: Sequence[str], before: float) -> int:
        rows = [{"key": self._keys.within(dialogue)} for dialogue in sorted(dialogues)]

        def work(transaction: Transaction) -> int:
            # A dialogue may have had a turn since it was listed.
            held = zip(rows, transaction.run_each("hold_dialogue", rows), strict=True)
            silent = [row for row, found in held if found and found[0]["updated"] < before]
            transaction.write(forget=silent)
            return len(silent)

        return self._database.transact(work)

    def addition(
        self, head: Head, token: str, utterances: Sequence[NewUtterance], state: Mapping[str, str], now: datetime
    ) -> Addition:
        # Always the same queries in the same order, so that Neo4j plans the whole write once.
        rows: dict[str, list[Row]] = {name: [] for name in (*_WRITES, *_STATE_WRITES)}
        dialogue = self._keys.within(head.dialogue)
        for position, utterance in enumerate(utterances, head.length):
            for name, added in self._utterance_rows(head.dialogue, position, utterance, now).items():
                rows[name] += added
        for kind in sorted({*state, *head.state}):
            if state.get(kind) != head.state.get(kind):
                name = "delete_state" if kind not in state else "set_state" if kind in head.state else "add_state"
                key = self._keys.within(kind, head.dialogue)
                rows[name].append({"dialogue": dialogue, "key": key, "kind": kind, "body": state.get(kind, "")})
        claim = {"key": dialogue, "namespace": self._keys.namespace, "id": head.dialogue, "updated": now.timestamp()}
        claim |= {"read_head": head.token, "read_length": head.length}
        return Addition({**claim, "head": token, "length": head.length + len(utterances)}, rows)

    def record_changes(
        self,
        transaction: Transaction,
        dialogue: str,
        changes: Sequence[Change | Rewrite],
        author: Authorship,
        now: datetime,
    ) -> None:
        shared = {
            "utterance": self._keys.within(author.position, dialogue),
            "speaker": self._keys.entity(author.speaker),
            "made": now.timestamp(),
            "undoes": author.undoes,
        }
        transaction.write(add_change=[{**self._change_row(one), **shared} for one in changes])

    def _change_row(self, one: Change | Rewrite) -> Row:
        keys = self._keys
        if isinstance(one, Rewrite):
            return {"key": keys.within(EDIT, one.id), "event": keys.entity(one.subject), "body": body_of(one)}
        return {"key": keys.within(one.id), "event": keys.entity(one.event.entity), "body": json.dumps(one.to_dict())}

    def _utterance_rows(
        self, dialogue: str, position: int, utterance: NewUtterance, now: datetime
    ) -> dict[str, list[Row]]:
        keys, turn = self._keys, utterance.turn
        key = keys.within(position, dialogue)
        rows: dict[str, list[Row]] = defaultdict(list)
        rows["add_utterance"].append(
            {
                "dialogue": keys.within(dialogue),
                "key": key,
                "position": position,
                "role": utterance.role,
                "text": utterance.text,
                "alternatives": json.dumps(list(utterance.alternatives)),
                "said": now.timestamp(),
                "turn_id": utterance.turn_id,
                "turn": json.dumps({"version": FORMAT_VERSION, "turn": turn.to_dict()}) if turn else None,
            }
        )
        if position:
            rows["add_next"].append({"key": keys.within(position - 1, dialogue), "other": key})
        for number, new in enumerate(utterance.mentions):
            own, mention = keys.within(position, number, dialogue), new.mention
            span = {"text": mention.text, "from_char": mention.start, "to_char": mention.end}
            rows["add_mention"].append(
                {"utterance": key, "key": own, "number": number, "kind": new.kind, "focus": new.focus, **span}
            )
            rows["add_link"] += [
                {"key": own, "other": keys.entity(link.entity), "probability": link.probability}
                for link in mention.links
            ]
            rows["add_coref"] += [{"key": own, "other": keys.within(*earlier, dialogue)} for earlier in new.antecedents]
        rows["add_act"] += [
            {
                "utterance": key,
                "key": keys.within(position, number, dialogue),
                "name": act.name,
                "arguments": json.dumps(act.arguments),
            }
            for number, act in enumerate(utterance.acts)
        ]
        cited = dict.fromkeys(
            keys.entity(end) for fact in (turn.facts if turn else ()) for end in (fact.subject, fact.object)
        )
        rows["add_citation"] += [{"key": key, "other": other} for other in list(cited)[:_MOST_CITATIONS]]
        return rows


def _past_mentions(utterance: Row) -> Iterator[PastMention]:
    links = sorted(utterance["links"], key=lambda link: (link["mention"]["number"], link["entity"]["key"]))
    for mention, own in groupby(links, lambda link: link["mention"]):
        yield PastMention(
            MentionId(utterance["position"], mention["number"]),
            utterance["role"],
            mention["text"],
            tuple(entity_of(link["entity"]) for link in own if not link["entity"]["retired"]),
            utterance["distance"],
            mention["kind"],
            mention["focus"],
            bool(mention["chained"]),
        )


def _turn(stored: str, turn_id: str) -> Turn:
    turn: Turn = codec(Turn).validate_python({**json.loads(stored)["turn"], "id": turn_id})
    return turn


def _mention(rows: list[Row]) -> Mention:
    links = tuple(Link(entity_of(row["entity"]), row["probability"]) for row in rows if row["entity"])
    return Mention(rows[0]["mentioned"], rows[0]["from_char"], rows[0]["to_char"], links)
