"""What a turn reads before its first stage: the dialogue, the speaker, and the knowledge that they may see."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime, timedelta

from graphturn.dialogue.context import Services
from graphturn.dialogue.introductions import speaker_of
from graphturn.dialogue.state import State, Visit
from graphturn.knowledge.lookup import Lookup
from graphturn.link.references import Setting
from graphturn.names.index import NameIndex
from graphturn.policy import Policy
from graphturn.results import Entity, Fact, Role
from graphturn.retrieve.view import KnowledgeView, WholeGraph
from graphturn.retrieve.witnesses import Witnesses
from graphturn.store.dialogues import DialogueStore, Head
from graphturn.store.knowledge import KnowledgeReader

_HISTORY_READ, _SEEDS = 6, 8


@dataclass(frozen=True)
class Scene:
    """The dialogue as a new utterance finds it."""

    head: Head
    state: State
    setting: Setting
    knowledge: KnowledgeView
    now: datetime
    question_lapsed: bool  # the last reply asked something, and its visit has ended since

    def spoken_by(self, speaker: Entity | None) -> "Scene":
        setting = replace(self.setting, speaker=speaker)
        return replace(self, setting=setting, knowledge=self.knowledge.as_seen_by(speaker))

    def history(self, said: str | None = None) -> list[str]:
        since = max(self.state.visit.since, self.head.length - _HISTORY_READ)
        return [*self.head.texts_since(since), *filter(None, [said])]

    def mentioned(self, named: Sequence[Entity] = ()) -> dict[Entity, int]:
        """Nearest first, each with its distance from the newest utterance, which names `named` if not stored yet."""
        mentioned = dict.fromkeys(named, 2)
        for mention in self.setting.recent:
            for entity in mention.entities:
                mentioned.setdefault(entity, mention.distance + bool(named))
        return dict(list(mentioned.items())[:_SEEDS])


@dataclass(frozen=True)
class SceneReader:
    knowledge: KnowledgeReader
    names: NameIndex
    witnesses: Witnesses
    dialogues: DialogueStore
    services: Services
    idle_timeout: timedelta | None

    def __call__(
        self,
        dialogue: str,
        now: datetime | None,
        user: Entity | str | None = None,
        *,
        role: Role = "user",
        keep_visit: bool = False,
        turn_id: str = "",
    ) -> Scene:
        """Without `now`, no time has passed. With `keep_visit`, whoever was vouched for still is."""
        head = self.dialogues.head(dialogue, turn_id)
        if head.revision != self.names.revision:
            self.names.catch_up()
        knowledge = self.knowledge.remembering()
        person = None if user is None else Lookup(self.names, knowledge).known_person(user, "user")
        now = now or datetime.fromtimestamp(head.updated or 0, knowledge.zone)
        state = self._state(head, now, person, keep_visit)
        visit, listing = state.visit, state.listing
        speaker = visit.user or (speaker_of(visit.speaker) if self.services.hears_names else None)
        listed = listing.entities[listing.page : listing.shown] if listing else ()
        drafting = state.task is not None and state.task.action == "book"
        setting = Setting(head.length, role, head.mentions_since(visit.since), listed, speaker, drafting)
        view = KnowledgeView(WholeGraph(knowledge, self.names, self.witnesses, self._sight()), speaker)
        return Scene(head, state, setting, view, now, "question" in head.state and not state.question)

    def _sight(self) -> Callable[[Fact, Entity | None], bool] | None:
        """The rule for who sees what. None where nothing can be hidden, which saves each turn the screening."""
        can_see, directory = self.services.policy.can_see, self.services.directory
        if directory and directory.hides_anything(self.names):
            return lambda fact, speaker: directory.shows(fact) and can_see(fact, speaker)
        return None if getattr(can_see, "__func__", None) is Policy.can_see else can_see

    def _state(self, head: Head, now: datetime, user: Entity | None, keep_visit: bool) -> State:
        """A long silence, or another vouched user, starts a new visit."""
        state = State.from_nodes(head.state)
        idle = (
            self.idle_timeout
            and head.updated is not None
            and now.timestamp() - head.updated > self.idle_timeout.total_seconds()
        )
        vouched = state.visit.user if keep_visit and not idle else user
        if idle or (state.visit.user and (vouched and vouched.key) != state.visit.user.key):
            state = State(Visit(since=head.length))
        return replace(state, visit=replace(state.visit, user=vouched))
