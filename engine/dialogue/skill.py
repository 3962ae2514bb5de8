"""Skills. The built-in ones and a user's own are the same type."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Interruption, Proposal, Reply
from graphturn.errors import GraphturnError
from graphturn.link.references import Reference, fits
from graphturn.results import Entity, Fact
from graphturn.understand.requests import ACTS, kind_of

_ENTITY_KINDS = ("person", "event", "room", "group", "entity")
_SINGLE_KINDS = ("date", "time", "duration", "title")  # a request gives one value of each
_KINDS = (*_ENTITY_KINDS, "speaker", *_SINGLE_KINDS)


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
        if isinstance(self.acts, str) or not ACTS.issuperset(self.acts):
            raise GraphturnError(
                f"The acts of the skill {self.name!r} are {self.acts!r}. Pass a list of: {', '.join(sorted(ACTS))}."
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


def propose(skill: Skill, context: Context) -> Proposal | None:
    try:
        context = replace(context, values=_gather(skill, context))
        result = skill.run(context)
    except Interruption as interruption:
        return interruption.reply
    if result is None or isinstance(result, Proposal):
        return result
    if isinstance(result, Reply):
        return Proposal(**vars(result))
    values = {**context.values, **result}
    given = [item for value in result.values() for item in (value if isinstance(value, list | tuple) else [value])]
    return Proposal(
        context.services.voice.render(skill.template or "{{ text }}", today=context.today, **values),
        facts=[item for item in given if isinstance(item, Fact)],
        answers=[item for item in given if isinstance(item, Entity)],
        topics=[value for name, value in context.values.items() if skill.needs[name] in _ENTITY_KINDS],
    )


def _gather(skill: Skill, context: Context) -> dict[str, Any]:
    request, values = context.request, dict[str, Any]()
    unused = list(request.references)
    for name, kind in skill.needs.items():
        if kind in _ENTITY_KINDS:
            values[name] = _entity(context, kind, unused)
        elif kind == "speaker":
            values[name] = context.identified_speaker()
        else:
            said = {"date": request.period.day, "time": request.period.clock, "duration": request.duration}
            if not (value := said.get(kind, request.title)):
                raise context.ask(kind, context.say("ask_value", name, kind))  # type: ignore[arg-type]
            values[name] = value
    return values


def _entity(context: Context, kind: str, unused: list[Reference]) -> Entity:
    wanted = None if kind == "entity" else kind
    fitting = [
        one
        for one in unused
        if fits(wanted, kind_of(one)) is not False and (kind == "person" or not one.span.is_speaker)
    ]
    reference = min(fitting, key=lambda one: (not one.links, one.span.is_speaker, not one.span.is_name), default=None)
    if reference is None:
        raise context.ask_entity(wanted)
    unused.remove(reference)
    return context.meant(replace(reference, several=False) if reference.several else reference)[0]
