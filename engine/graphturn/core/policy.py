"""The host's say in what a speaker may change and see."""

from graphturn.core.results import Change, Edit, Entity, Event, Fact


class Policy:
    """Subclass it, and override what you need. By itself it adds nothing to the engine's own rules."""

    def refusal(self, change: Change, speaker: Entity) -> str | None:
        """A reason to refuse the change, which the speaker hears; None allows it."""
        return None

    def edit_refusal(self, edit: Edit, speaker: Entity) -> str | None:
        """A reason to refuse an edit of a fact, which the speaker hears; None allows it."""
        return None

    def acts_as_organizer(self, event: Event, speaker: Entity) -> bool:
        """True gives the speaker the organizer's rights over this event, as for an assistant."""
        return False

    def can_see(self, fact: Fact, speaker: Entity | None) -> bool:
        """False hides the fact. `speaker` is None while nobody has said who they are."""
        return True
