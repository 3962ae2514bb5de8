"""The details of an edit that a yes may repeat."""

from dataclasses import dataclass

from graphturn.core.english import split_name
from graphturn.core.results import Edit
from graphturn.dialogue.agreement import Names, Particulars, name_words, names_of
from graphturn.dialogue.state import EditDraft


def particulars_of(draft: EditDraft) -> Particulars:
    """Of several edits no detail may be repeated: to name one of them is to leave out the others."""
    kinds = {"edit" if edit.after else "retract" for edit in draft.edits}
    shared = frozenset(kinds if len(kinds) == 1 else ()) | frozenset(["undo"] if draft.action == "undo" else ())
    return _OfOneEdit(shared, edit=draft.edits[0]) if len(draft.edits) == 1 else Particulars(shared)


@dataclass(frozen=True, kw_only=True)
class _OfOneEdit(Particulars):
    edit: Edit

    def names(self) -> Names:
        """A value counts only whole, since a part of it may be a correction."""
        fact = self.edit.fact
        names = names_of([fact.subject], "@owner") | {tuple(split_name(fact.relation)): ("@attribute", fact.subject)}
        if self.edit.after and (value := name_words(fact.object)):
            names[value] = ("@value", fact.object)
        return names
