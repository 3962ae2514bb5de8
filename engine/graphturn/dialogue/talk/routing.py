"""Decides whether an utterance goes by the listener's reading. A question that stands alone is the reader's first."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.dialogue.follow_ups import Route, as_tagged, interpret
from graphturn.dialogue.questions.understanding import understanding
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import State
from graphturn.dialogue.talk.intents import remark, requests_of
from graphturn.dialogue.talk.listened import LIKELY, TALKING, Listened, is_searching
from graphturn.dialogue.talk.lookups import PLAIN
from graphturn.dialogue.teaching.history import RECALL
from graphturn.models.failures import dispensable
from graphturn.understand.listening import listen
from graphturn.understand.reader.judging import SURE
from graphturn.understand.requests import COURTESIES, QUESTIONS, Request


def as_meant(requests: Sequence[Request], scene: Scene, route: Route = as_tagged) -> tuple[list[Request], State]:
    """The requests to carry out, and the state with what the utterance says of the speaker and their taste."""
    heard, pending, said = _listened(requests, scene), scene.state.question, scene.said or ""
    if not heard or (any(one.act == "tell" for one in requests) and not heard.is_a_wish):
        return interpret(requests, scene, said, route)
    if pending and (heard.is_a_wish or (heard.content and not pending.text)):
        scene, pending = replace(scene, state=replace(scene.state, question=None)), None  # the speaker has gone on
    leads, own = _leads(heard), [one for one in requests if not _is_a_false_introduction(one, heard)]
    read, state = interpret(own, scene, said, as_tagged if leads else route)
    if pending and not state.question:
        return read, state
    if talk := requests_of(heard) if leads else _in_place_of(read, heard, state):
        social = [one for one in read if one.act == "introduce" or (one.act == "goodbye" and "goodbye" in heard.acts)]
        return [*social, *talk], replace(state, visit=replace(state.visit, taste=heard.noted.taste), question=None)
    return read, state


def _listened(requests: Sequence[Request], scene: Scene) -> Listened | None:
    if _is_for_others(requests, scene):
        return None
    is_first = scene.setting.position == scene.state.visit.since
    after = "suggested" if is_searching(scene) else None if is_first else "answered"
    with dispensable("listener"), scene.timed("understand"):
        return Listened(scene, listen(scene.said or "", after, scene.knowledge.names, scene.services.models))
    return None


def _is_for_others(requests: Sequence[Request], scene: Scene) -> bool:
    """Whether the utterance is a change's, a host's skill's, a list's or the desk's."""
    state, acts, jargon = scene.state, {request.act for request in requests}, scene.services.domain.jargon
    if state.draft or (state.question and state.question.about_speaker) or not scene.knowledge.schema:
        return True
    if any(act.startswith("skill:") or act in ("confirm", "undo", RECALL) for act in acts):
        return True
    if "more" in acts and state.listing and state.listing.shown < len(state.listing.entities):
        return True
    is_invited = bool(acts & {"chat", "recommend"}) or is_searching(scene)
    return not scene.is_open_talk and not (is_invited and acts.isdisjoint(jargon.writes | jargon.questions))


def _leads(heard: Listened) -> bool:
    """Whether the reader, given all of the utterance, could only go wrong."""
    searching = is_searching(heard.scene)
    if [one.act for one in heard.content] == ["wish"]:
        return searching or (heard.is_a_wish and not heard.noted.unread)
    talks = any(one.act in TALKING and (one.certainty > LIKELY or searching) for one in heard.content)
    return talks or bool(heard.answer) or heard.turns_down


def _is_a_false_introduction(request: Request, heard: Listened) -> bool:
    """ "I'm a fan of Ann Lee" gives no name of the speaker's."""
    if request.act != "introduce":
        return False
    span, marked = request.references[0].span, (phrase for clause in heard.content for phrase in clause.phrases)
    return any(one.start < span.end and span.start < one.end for one in marked)


def _in_place_of(read: Sequence[Request], heard: Listened, state: State) -> list[Request]:
    """The listener's requests, if they are better than what the tagger and the reader made of the utterance."""
    scene, acts = heard.scene, {one.act for one in read}
    jargon, types = scene.services.domain.jargon, scene.knowledge.names.types
    if jargon.creates in acts and types.isdisjoint(("event", "room")) and "other" not in heard.acts:
        return [remark(heard)]  # without a calendar, "we're watching it on Friday" books nothing
    if not heard.content or (acts & jargon.questions and "event" in types) or _is_read(read, heard, state):
        return []
    own = requests_of(heard)
    return own if any(PLAIN in one.cues or one.act in ("chat", "recommend") for one in own) else []


def _is_read(read: Sequence[Request], heard: Listened, state: State) -> bool:
    asked = [one for one in read if one.act in QUESTIONS]
    if _is_no_query(heard) or (not state.asked and _leans_on_the_talk(asked, heard)):
        return False
    if not asked:
        is_social = any(one.act in ("more", "why", "help", "repeat") for one in read if one.act not in COURTESIES)
        return is_social and heard.content[-1].act != "know"
    understood = [understanding(heard.scene.with_state(state), one) for one in asked if not one.reading]
    return all(one.is_readable and one.asks_something and one.confidence >= SURE for one in understood)


def _is_no_query(heard: Listened) -> bool:
    """ "What else did she write" leaves out all that has come up, and "do you know her" asks for no overview."""
    last = heard.content[-1]
    words = heard.words(last)
    is_loose = last.act == "know" and (words[0] in ("do", "have", "are") or words[-1] == "about")
    return is_loose or (last.act == "works" and bool(last.marked("other")))


def _leans_on_the_talk(asked: Sequence[Request], heard: Listened) -> bool:
    """The reader resolves a pronoun or a gap by its last reading, which open talk does not leave."""
    last = heard.content[-1]
    if any(one.links[1:] and not (one.several or one.span.is_name) for own in asked for one in own.references):
        return True
    topics = [one.text.lower() for one in last.marked("topic")]
    has_a_gap = last.act == "ask" and last.marked("role") and (not topics or last.marked("other"))
    return bool(heard.scene.state.exchange and (has_a_gap or not {"it", "that", "this"}.isdisjoint(topics)))
