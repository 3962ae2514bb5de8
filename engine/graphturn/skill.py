"""A host's own skills, and the handlers that they are to the dialogue."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from datetime import date, datetime
from functools import partial
from typing import Any

from graphturn.core.errors import GraphturnError
from graphturn.core.results import Entity, Fact
from graphturn.dialogue.asking import ask_entity, ask_for, ask_who, meant
from graphturn.dialogue.handler import Handler
from graphturn.dialogue.replies import Impasse, Proposal, Reply
from graphturn.dialogue.scene import Scene
from graphturn.query.view import KnowledgeView
from graphturn.reception.jargon import ACTS as RECEPTION_ACTS
from graphturn.understand.linking.references import Reference, fits
from graphturn.understand.requests import ACTS, kind_of

_ACTS = ACTS | RECEPTION_ACTS
_ENTITY_KINDS = ("person", "event", "room", "group", "entity")
_SINGLE_KINDS = ("date", "time", "duration", "title")  # a request gives one value of each
_KINDS = (*_ENTITY_KINDS, "speaker", *_SINGLE_KINDS)


class Knowledge:
    """The graph, as the speaker may see it."""

    def __init__(self, view: KnowledgeView) -> None:
        self._view = view

    def facts(self, entity: Entity, relation: str | None = None) -> list[Fact]:
        """The facts that have the entity as subject."""
        return self._view.facts(entity, relation)


@dataclass(frozen=True)
class Context:
    """What a skill's `run` is given."""

    values: Mapping[str, Any]  # what the skill `needs`, by name
    speaker: Entity | None
    now: datetime
    knowledge: Knowledge

    @property
    def today(self) -> date:
        return self.now.date()


@dataclass(frozen=True)
class Skill:
    """`run` returns a `Reply`, the values for `template`, or None to leave the request to other skills.

    It may run twice for one turn, and runs in a dry run too, so it should not act on the world itself.
    """

    name: str
    run: Callable[[Context], Reply | Mapping[str, Any] | None]
    examples: Sequence[str] = ()
    needs: Mapping[str, str] = field(default_factory=dict)  # a value's name, and its kind
    template: str | None = None
    acts: Sequence[str] = ()  # built-in acts that it answers as well

    def __post_init__(self) -> None:
        if isinstance(self.examples, str) or not (self.examples or self.acts):
            raise GraphturnError(f"The skill {self.name!r} would never run. Give it a list of example phrases.")
        if isinstance(self.acts, str) or not _ACTS.issuperset(self.acts):
            raise GraphturnError(
                f"The acts of the skill {self.name!r} are {self.acts!r}. Pass a list of: {', '.join(sorted(_ACTS))}."
            )
        for name, kind in self.needs.items():
            if kind in _SINGLE_KINDS and list(self.needs.values()).count(kind) > 1:
                raise GraphturnError(f"The skill {self.name!r} needs two values of the kind {kind!r}. Keep one.")
            if kind not in _KINDS:
                raise GraphturnError(
                    f"The skill {self.name!r} needs {name!r} as {kind!r}. Use one of: {', '.join(_KINDS)}."
                )

    @property
    def own_act(self) -> str:
        """The act of a request that its examples matched."""
        return f"skill:{self.name}"


def handler_of(skill: Skill) -> Handler:
    return Handler(skill.name, partial(_run, skill), (skill.own_act, *skill.acts))


def _run(skill: Skill, scene: Scene) -> Proposal | None:
    if isinstance(needed := _gather(skill, scene), Impasse):
        return needed
    result = skill.run(Context(needed, scene.speaker, scene.now, Knowledge(scene.knowledge)))
    if result is None:
        return None
    if isinstance(result, Reply):
        return Proposal(**vars(result))
    values = {**needed, **result}
    given = [item for value in result.values() for item in (value if isinstance(value, list | tuple) else [value])]
    return Proposal(
        scene.services.voice.render(skill.template or "{{ text }}", today=scene.today, **values),
        facts=[item for item in given if isinstance(item, Fact)],
        answers=[item for item in given if isinstance(item, Entity)],
        topics=[value for name, value in needed.items() if skill.needs[name] in _ENTITY_KINDS],
    )


def _gather(skill: Skill, scene: Scene) -> dict[str, Any] | Impasse:
    request, values = scene.request, dict[str, Any]()
    unused = list(request.references)
    for name, kind in skill.needs.items():
        if kind in _ENTITY_KINDS:
            values[name] = _entity(scene, kind, unused)
        elif kind == "speaker":
            values[name] = scene.speaker or ask_who(scene)
        else:
            said = {"date": request.period.day, "time": request.period.clock, "duration": request.duration}
            value = said.get(kind, request.title)
            values[name] = value or ask_for(scene, kind, scene.say("ask_value", name, kind))  # type: ignore[arg-type]
        if isinstance(impasse := values[name], Impasse):
            return impasse
    return values


def _entity(scene: Scene, kind: str, unused: list[Reference]) -> Entity | Impasse:
    wanted = None if kind == "entity" else kind
    fitting = [
        one
        for one in unused
        if fits(wanted, kind_of(one)) is not False and (kind == "person" or not one.span.is_speaker)
    ]
    reference = min(fitting, key=lambda one: (not one.links, one.span.is_speaker, not one.span.is_name), default=None)
    if reference is None:
        return ask_entity(scene, wanted)
    unused.remove(reference)
    found = meant(scene, replace(reference, several=False))
    return found if isinstance(found, Impasse) else found[0]
