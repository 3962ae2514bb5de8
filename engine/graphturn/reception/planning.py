"""What is at hand while a draft is turned into exact changes."""

from collections.abc import Collection, Sequence
from datetime import datetime, timedelta

from graphturn.core.results import Awaiting, Change, Entity, Event
from graphturn.dialogue.asking import ask_for
from graphturn.dialogue.replies import Impasse
from graphturn.dialogue.scene import Scene
from graphturn.reception.draft import EventDraft, Quota
from graphturn.reception.rules import same
from graphturn.reception.schedule import USUAL_LENGTH, Length, Schedule

_LONGEST = timedelta(days=366)


class Planning:
    def __init__(self, draft: EventDraft, speaker: Entity, scene: Scene, moving: Collection[str] = ()) -> None:
        """`moving` has the ids of the events whose present times do not count."""
        self.draft, self.speaker, self.scene = draft, speaker, scene
        self.schedule = Schedule(scene.knowledge.reader, moving)
        # A room is never booked twice, whoever may see its bookings.
        self.bookings = Schedule(scene.knowledge.unfiltered, moving)
        self.bookings.planned = self.schedule.planned
        self.changes: list[Change] = []
        self.notes: list[str] = []  # what the speaker should hear before the read-back

    def change(self, before: Event | None, after: Event | None) -> None:
        if not same(before, after):
            self.changes.append(Change(self.scene.services.new_id(), before, after))

    def note(self, macro: str, *arguments: object) -> None:
        self.notes.append(self.scene.say(macro, *arguments))

    def ask(self, awaiting: Awaiting, macro: str, *arguments: object, because: str = "") -> Impasse:
        return ask_for(self.scene, awaiting, f"{because} {self.scene.say(macro, *arguments)}".strip())

    def ask_when(self, awaiting: Awaiting = "date", *, because: str = "") -> Impasse:
        return self.ask(awaiting, "ask_date", not self.draft.creates, because=because)

    def odd_length(self, length: Length) -> Impasse | None:
        if timedelta(minutes=1) <= length.span <= _LONGEST:
            return None
        return self.ask("duration", "ask_duration", USUAL_LENGTH, because=self.scene.say("odd_length"))

    def members(self, quota: Quota) -> list[Entity]:
        facts = (fact for group in quota.groups for fact in self.scene.knowledge.members(group))
        return list(dict.fromkeys(fact.subject for fact in facts))

    def from_groups(
        self, taken: Sequence[Entity], start: datetime, end: datetime, *, note: bool = False
    ) -> tuple[list[Entity], bool]:
        """The members to invite, free ones first, and whether all of those are free."""
        chosen: list[Entity] = []
        all_free = True
        for quota in self.draft.quotas:
            pool = [one for one in self.members(quota) if one not in (*taken, *chosen, *self.draft.unwanted)]
            free = self.schedule.free(pool, start, end)
            picks = sorted(pool, key=lambda person: person not in free)[: quota.count or None]
            if note and len(picks) < max(quota.count, 1):
                self.note("too_few", quota.groups, len(picks))
            all_free &= set(picks) <= set(free)
            chosen += picks
        return chosen, all_free
