"""Decides whether an utterance goes by the listener's reading. A question that stands alone is the reader's first."""

import re
from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import is_plural
from graphturn.core.text import fold
from graphturn.dialogue.follow_ups import Route, as_tagged, interpret
from graphturn.dialogue.questions import declining
from graphturn.dialogue.questions.understanding import Understanding, understanding
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import State
from graphturn.dialogue.talk.intents import remark, requests_of
from graphturn.dialogue.talk.listened import LIKELY, TALKING, Listened, is_searching
from graphturn.dialogue.talk.lookups import PLAIN
from graphturn.dialogue.teaching.history import RECALL
from graphturn.models.failures import dispensable
from graphturn.understand.listening import listen
from graphturn.understand.reader.hearing import MOST_WORDS
from graphturn.understand.reader.judging import SURE
from graphturn.understand.requests import COURTESIES, QUESTIONS, Request

_GIVING_A_NAME = re.compile(
    r"\b(i['’]?m|i am|name is|name['’]s|this is|it['’]s) (?!an? |the |not |so |really )\w", re.IGNORECASE
)


def as_meant(requests: Sequence[Request], scene: Scene, route: Route = as_tagged) -> tuple[list[Request], State]:
    """The requests to carry out, and the state with what the utterance says of the speaker and their taste."""
    heard, pending, said = _listened(requests, scene), scene.state.question, scene.said or ""
    if not heard or (any(one.act == "tell" for one in requests) and not heard.is_a_wish):
        return interpret(requests, scene, said, route)
    if pending and (heard.is_a_wish or (heard.content and not pending.text)):
        scene, pending = replace(scene, state=replace(scene.state, question=None)), None  # the speaker has gone on
    leads, own = _leads(requests, heard), [one for one in requests if not _is_a_false_introduction(one, heard)]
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
        clauses = listen(scene.said or "", after, scene.knowledge.names, scene.services.models)
        heard = Listened(scene, clauses)
        # A clause that is too long for the reader gets its refusal.
        return heard if all(len(heard.words(one)) <= MOST_WORDS for one in clauses) else None
    return None


def _is_for_others(requests: Sequence[Request], scene: Scene) -> bool:
    """Whether the utterance is a change's, a host's skill's, a list's or the desk's."""
    state, acts, jargon = scene.state, {request.act for request in requests}, scene.services.domain.jargon
    if state.draft or (state.question and state.question.about_speaker) or not scene.knowledge.schema:
        return True
    if any(act.startswith("skill:") or act in ("confirm", "undo", RECALL) for act in acts):
        return True
    if "introduce" in acts and acts <= COURTESIES and _GIVING_A_NAME.search(scene.said or ""):
        return True
    if "more" in acts and state.listing and state.listing.shown < len(state.listing.entities):
        is_fresh = bool(state.asked) or set(state.visit.taste.suggested) <= set(state.listing.entities)
        is_bare = len(fold(scene.said or "")) < 3  # unlike "it's no good, tell me another"
        return not is_searching(scene) or (is_fresh and is_bare)
    is_invited = bool(acts & {"chat", "recommend"}) or is_searching(scene)
    return not scene.is_open_talk and not (is_invited and acts.isdisjoint(jargon.writes | jargon.questions))


def _leads(requests: Sequence[Request], heard: Listened) -> bool:
    """Whether the reader, given all of the utterance, could only go wrong."""
    searching = is_searching(heard.scene)
    if [one.act for one in heard.content] == ["wish"]:
        is_open = searching or (heard.is_a_wish and not heard.noted.unread)
        return is_open and not _may_be_a_query(requests, heard, is_searching=searching)
    talks = any(one.act in TALKING and (one.certainty > LIKELY or searching) for one in heard.content)
    return talks or bool(heard.answer) or heard.turns_down


def _may_be_a_query(requests: Sequence[Request], heard: Listened, *, is_searching: bool) -> bool:
    """A bare "movies with Meg Ryan" asks for the list, and "what about Sweden" goes on with the last question."""
    (wish,), follows = heard.content, bool(heard.scene.state.asked)
    if any(one.act == "recommend" for one in requests) or wish.marked("best", "other"):
        return False
    if is_searching:
        return follows and heard.words(wish)[0] == "and" and all(map(heard.is_a_thing, heard.noted.meant))
    is_bare = any(one.start == wish.start and is_plural(one.text.lower()) for one in wish.marked("kind"))
    is_asked = follows and any(one.act in ("inform", *QUESTIONS) for one in requests)
    return is_bare or is_asked or heard.passes_over_a_relation(wish)


def _is_a_false_introduction(request: Request, heard: Listened) -> bool:
    """ "I'm a fan of Ann Lee" gives no name of the speaker's."""
    if request.act != "introduce":
        return False
    span, marked = request.references[0].span, (phrase for clause in heard.content for phrase in clause.phrases)
    is_given = _GIVING_A_NAME.search((heard.scene.said or "")[: span.start + 1])
    return not is_given and any(one.start < span.end and span.start < one.end for one in marked)


def _in_place_of(read: Sequence[Request], heard: Listened, state: State) -> list[Request]:
    """The listener's requests, if they are better than what the tagger and the reader made of the utterance."""
    scene, acts = heard.scene, {one.act for one in read}
    jargon, types = scene.services.domain.jargon, scene.knowledge.names.types
    if jargon.creates in acts and types.isdisjoint(("event", "room")) and "other" not in heard.acts:
        return [remark(heard)]  # without a calendar, "we're watching it on Friday" books nothing
    if not heard.content or (acts & jargon.questions and "event" in types) or _is_read(read, heard, state):
        return []
    own = requests_of(heard)
    if any("lists" in one.cues and one.unread for one in own):
        return []  # the reader offers what is left of such a question, and waits for a yes
    if state.asked and any(one.links[1:] and not one.span.is_name for request in own for one in request.references):
        return []  # and it asks which of its answers a pronoun means
    return own if any(PLAIN in one.cues or one.act in ("chat", "recommend") for one in own) else []


def _is_read(read: Sequence[Request], heard: Listened, state: State) -> bool:
    asked = [one for one in read if one.act in QUESTIONS]
    if _is_no_query(heard) or (not state.asked and _leans_on_the_talk(asked, heard)):
        return False
    if not asked:
        acts, names = {one.act for one in read}, (one.is_a_name and one.entities for one in heard.noted.meant.values())
        return bool(acts & {"why", "help", "repeat"} or ("more" in acts and state.asked)) and not any(names)
    if sum(one.act not in (*COURTESIES, "yes", "no", "goodbye") for one in read) > len(heard.content):
        return False  # the tagger has made a request of a remark
    understood = [understanding(heard.scene.with_state(state), one) for one in asked if not one.reading]
    is_sure = all(one.is_readable and one.asks_something and one.confidence >= SURE for one in understood)
    return is_sure and not any(heard.is_misread(one) or _is_worse(one, heard) for one in understood)


def _is_worse(understood: Understanding, heard: Listened) -> bool:
    """A small word that is left over is no reason to ask back, and plain triples seldom say what is a book."""
    best, last = understood.found.results[0], heard.content[-1]
    if last.act == "know" and last.phrases:
        return bool(declining.left_over(understood, best))
    if last.act != "works" or best.table.rows or last.marked("limit"):
        return False  # before `noted`, which reads the facts of all that was spoken of
    return not any(one.type for meant in heard.noted.meant.values() for one in meant.entities)


def _is_no_query(heard: Listened) -> bool:
    """ "Do you know her" and "what is it about" ask for no overview."""
    last = heard.content[-1]
    words = heard.words(last)
    return last.act == "know" and bool(last.phrases) and (words[0] in ("do", "have", "are") or words[-1] == "about")


def _leans_on_the_talk(asked: Sequence[Request], heard: Listened) -> bool:
    """The reader resolves a pronoun or a gap by its last reading, which open talk does not leave."""
    last = heard.content[-1]
    if any(one.links[1:] and not (one.several or one.span.is_name) for own in asked for one in own.references):
        return True
    topics = [one.text.lower() for one in last.marked("topic")]
    has_a_gap = last.marked("other") or (last.act == "ask" and last.marked("role") and not topics)
    return bool(heard.scene.state.exchange and (has_a_gap or not {"it", "that", "this"}.isdisjoint(topics)))
