"""Reads the scene in which an utterance arrives."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from graphturn.core.policy import Policy
from graphturn.core.results import Entity, Fact, Role
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.services import Services
from graphturn.dialogue.state import State, Visit
from graphturn.ingest.lookup import Lookup
from graphturn.query.queries import Queries
from graphturn.query.view import KnowledgeView, WholeGraph
from graphturn.query.witnesses import Witnesses
from graphturn.store.dialogues import Head
from graphturn.store.knowledge import KnowledgeReader
from graphturn.store.names.index import NameIndex
from graphturn.understand.linking.references import Setting


@dataclass(frozen=True)
class SceneReader:
    knowledge: KnowledgeReader
    names: NameIndex
    witnesses: Witnesses
    queries: Queries
    services: Services
    idle_timeout: timedelta | None
    clock: Callable[[], datetime]
    _people: dict[int, dict[str, Entity]] = field(default_factory=dict)  # by revision, of which one is kept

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
        head = self.services.dialogues.head(dialogue, turn_id)
        if head.revision != self.names.revision:
            self.names.catch_up()
        known_time = now or (head.updated and datetime.fromtimestamp(head.updated, self.knowledge.zone))
        knowledge = self.knowledge.remembering(known_time or self.clock())
        person = None if user is None else self._person(user, knowledge)
        now = known_time or datetime.fromtimestamp(0, knowledge.zone)
        state = self._state(head, now, person, keep_visit)
        listed = state.listing.entities[state.listing.page : state.listing.shown] if state.listing else ()
        recent, drafting = head.mentions_since(state.visit.since), bool(state.draft and state.draft.creates)
        setting = Setting(head.length, role, recent, listed, drafting=drafting)
        queries = self.queries.during_a_turn(knowledge)
        view = KnowledgeView(WholeGraph(knowledge, self.names, self.witnesses, self.sight(), queries, now), None)
        return Scene(head, state, setting, view, now, self.services).with_state(state)

    def _person(self, user: Entity | str, knowledge: KnowledgeReader) -> Entity:
        """Whose an address is holds until the graph changes, which saves each turn a round trip."""
        revision, lookup = self.names.revision, Lookup(self.names, knowledge)
        if isinstance(user, Entity):
            return lookup.known_person(user, "user")
        if (people := self._people.get(revision)) is None:
            self._people.clear()
            people = self._people[revision] = {}
        if user not in people:
            people[user] = lookup.known_person(user, "user")
        return people[user]

    def sight(self) -> Callable[[Fact, Entity | None], bool] | None:
        """The rule for who sees what. None where nothing can be hidden, which saves each turn the screening."""
        can_see, directory = self.services.policy.can_see, self.services.directory
        if directory and directory.hides_anything(self.names):
            return lambda fact, speaker: directory.shows(fact) and can_see(fact, speaker)
        return None if getattr(can_see, "__func__", None) is Policy.can_see else can_see

    def _state(self, head: Head, now: datetime, user: Entity | None, keep_visit: bool) -> State:
        """A long silence, or another vouched user, starts a new visit."""
        state = State.from_nodes(head.state, self.services.domain.draft_type)
        idle = (
            self.idle_timeout
            and head.updated is not None
            and now.timestamp() - head.updated > self.idle_timeout.total_seconds()
        )
        vouched = state.visit.user if keep_visit and not idle else user
        if idle or (state.visit.user and (vouched and vouched.key) != state.visit.user.key):
            state = State(Visit(since=head.length))
        return replace(state, visit=replace(state.visit, user=vouched))
