"""One transaction for both utterances, the state and the reply's changes."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime, tzinfo
from functools import partial
from typing import Any

from graphturn.core.results import Change
from graphturn.dialogue.services import Domain
from graphturn.dialogue.state import State
from graphturn.ingest.rewriting import Editing, write_edits
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.store.database import Database, Transaction
from graphturn.store.dialogues import Authorship, DialogueStore, Head, NewUtterance
from graphturn.store.keys import Keys


@dataclass(frozen=True)
class Deed:
    """What a turn does to the knowledge: the domain's changes, or edits."""

    author: Authorship
    changes: Sequence[Change] = ()
    editing: Editing | None = None


class Committer:
    def __init__(
        self, database: Database, dialogues: DialogueStore, keys: Keys, zone: tzinfo, domain: Domain[Any]
    ) -> None:
        self._domain = domain
        self._database, self._dialogues, self._keys, self._zone = database, dialogues, keys, zone

    def commit(
        self,
        head: Head,
        token: str,
        utterances: Sequence[NewUtterance],
        state: State,
        now: datetime,
        deed: Deed | None = None,
    ) -> None:
        """Raises `StaleError`, and writes nothing, if the dialogue or what the deed assumes has changed."""
        addition = self._dialogues.addition(head, token, utterances, state.to_nodes(), now)
        if not deed:
            addition.write_alone(self._database)
            return

        def work(transaction: Transaction) -> None:
            with addition.around(transaction):
                KnowledgeWriter(transaction, self._keys, self._zone).carry_out(partial(self._write, deed))
            done = deed.editing.rewrites if deed.editing else deed.changes
            self._dialogues.record_changes(transaction, head.dialogue, done, deed.author, now)

        self._database.transact(work)

    def _write(self, deed: Deed, writer: KnowledgeWriter) -> None:
        if deed.editing:
            write_edits(writer, deed.editing, deed.author.speaker)
        else:
            self._domain.write(writer, deed.changes, deed.author.speaker)
