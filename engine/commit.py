"""Stage 8: one transaction for both utterances, the state and the reply's changes."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from graphturn.calendar.rules import obstacle
from graphturn.dialogue.introductions import GUEST
from graphturn.dialogue.state import State
from graphturn.knowledge.writer import KnowledgeWriter
from graphturn.results import Change
from graphturn.store.database import Database, Transaction
from graphturn.store.dialogues import Authorship, DialogueStore, Head, NewUtterance, StaleError
from graphturn.store.keys import Keys

DIALOGUE_SOURCE = "dialogue"


class Committer:
    def __init__(self, database: Database, dialogues: DialogueStore, keys: Keys, zone: tzinfo) -> None:
        self._database, self._dialogues, self._keys, self._zone = database, dialogues, keys, zone

    def commit(
        self,
        head: Head,
        token: str,
        utterances: Sequence[NewUtterance],
        state: State,
        now: datetime,
        changes: Sequence[Change] = (),
        author: Authorship | None = None,
    ) -> None:
        """Raises `StaleError`, and writes nothing, if the dialogue or what the changes assume has changed."""
        addition = self._dialogues.addition(head, token, utterances, state.to_nodes(), now)
        if not author:
            addition.write_alone(self._database)
            return

        def work(transaction: Transaction) -> None:
            with addition.around(transaction):
                KnowledgeWriter(transaction, self._keys, self._zone).carry_out(
                    lambda writer: _apply(writer, changes, author)
                )
            self._dialogues.record_changes(transaction, head.dialogue, changes, author, now)

        self._database.transact(work)


def _apply(writer: KnowledgeWriter, changes: Sequence[Change], author: Authorship) -> None:
    if obstacle(changes, writer.read):
        raise StaleError
    people = {author.speaker, *(person for change in changes for person in change.event.attendees)}
    writer.put_entities([person.to_record() for person in people if person.scheme == GUEST])
    nodes = writer.read.nodes([writer.read.keys.entity(change.event.entity) for change in changes])
    digests = {node["id"]: node.get("digest") for node in nodes.values()}
    writer.put_events(
        [(change.after, digests.get(change.after.id)) for change in changes if change.after], DIALOGUE_SOURCE
    )
    writer.retire([change.event.entity for change in changes if change.after is None])
