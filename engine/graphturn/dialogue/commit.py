"""One transaction for both utterances, the state and the reply's changes."""

from collections.abc import Sequence
from datetime import datetime, tzinfo

from graphturn.core.results import Change
from graphturn.dialogue.services import Domain
from graphturn.dialogue.state import State
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.database import Database, Transaction
from graphturn.store.dialogues import Authorship, DialogueStore, Head, NewUtterance
from graphturn.store.keys import Keys


class Committer:
    def __init__(self, database: Database, dialogues: DialogueStore, keys: Keys, zone: tzinfo, domain: Domain) -> None:
        self._write = domain.write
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
                    lambda writer: self._write(writer, changes, author.speaker)
                )
            self._dialogues.record_changes(transaction, head.dialogue, changes, author, now)

        self._database.transact(work)
