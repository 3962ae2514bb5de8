"""The state that an utterance leaves when the engine only listens."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Option
from graphturn.dialogue.replies import listing_of
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Exchange, Question, State, Visit
from graphturn.dialogue.talk.routing import as_meant
from graphturn.understand.linking.references import Reference
from graphturn.understand.requests import WITHOUT_CONTENT, Request


def observed_state(requests: Sequence[Request], references: Sequence[Reference], scene: Scene, text: str) -> State:
    if scene.setting.role == "agent":
        return _after_agent(references, scene.state, text)
    position = scene.setting.position
    requests, state = as_meant(requests, replace(scene, references=references))
    state = scene.with_state(state).state
    if any(request.act == "goodbye" for request in requests):
        return State(Visit(since=position))  # the goodbye itself still awaits a reply
    if content := tuple(request for request in requests if request.act not in WITHOUT_CONTENT):
        return replace(state, question=None, exchange=Exchange(position, content, answered=False))
    return state


def _after_agent(references: Sequence[Reference], state: State, text: str) -> State:
    """A person's reply either answers the open request, or asks back, in which case a yes resumes the request."""
    exchange = state.exchange
    named = list(
        dict.fromkeys(
            entity for one in references if one.span.is_name and one.span.form == "name" for entity in one.entities
        )
    )
    alike = [entity for entity in named if entity.type == named[-1].type]
    state = replace(state, listing=listing_of(alike, shown=len(alike))) if len(alike) > 1 else state
    if not exchange or exchange.answered:
        return replace(state, question=None)
    if "?" not in text or not exchange.requests:
        return replace(state, question=None, exchange=replace(exchange, answered=True, text=text))
    asked = exchange.requests[0]
    unsure = next(
        (place for place, one in enumerate(asked.references) if one.span.is_name and (one.doubtful or not one.links)),
        None,
    )
    # The question is the person's, so it has no text for the engine to ask again.
    options = (
        (Option(named[0].name, named[0]),) if len(named) == 1 and (unsure is not None or not asked.references) else ()
    )
    return replace(
        state, question=Question("confirmation" if named else "repeat", "", options, exchange.requests, unsure)
    )
