"""Answers a question if its reading can be trusted. Otherwise it asks, or says what it could not place."""

from dataclasses import replace

from graphturn.core.errors import QueryError
from graphturn.dialogue.asking import meant
from graphturn.dialogue.questions import declining
from graphturn.dialogue.questions.binding import with_open_names
from graphturn.dialogue.questions.reporting import report
from graphturn.dialogue.questions.seconding import of_the_one_meant, seconded
from graphturn.dialogue.questions.telling import Telling
from graphturn.dialogue.questions.terms import defining
from graphturn.dialogue.questions.understanding import Understanding, understanding
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Asked
from graphturn.understand.reader.decoding import Hypothesis
from graphturn.understand.reader.hearing import MOST_WORDS
from graphturn.understand.reader.judging import SURE
from graphturn.understand.reader.meaning import kept
from graphturn.understand.reader.reading import Reading, Said, UnreadableError
from graphturn.understand.reader.weighing import Result
from graphturn.understand.requests import Request

_WORTH_ASKING = 0.2  # the least confidence at which a reading is offered


def answer(scene: Scene) -> Proposal | None:
    understood = understanding(scene, scene.request)
    if scene.request.reading:
        return _carried_out(scene, understood)
    if understood.is_too_long:
        return Proposal(scene.say("too_long", MOST_WORDS), "not_understood")
    if not understood.outline.items:
        return Proposal(scene.say("help", False, []), "unknown")
    for reference in scene.request.references if scene.setting.listed else ():
        is_beyond = reference.span.form == "ordinal" and reference.span.text.endswith("one") and not reference.links
        if is_beyond and isinstance(impasse := meant(scene, reference), Impasse):
            return replace(impasse, asked=scene.state.asked)
    return _as_read(scene, understood) if understood.asks_something else None


def _as_read(scene: Scene, understood: Understanding) -> Proposal | None:
    if understood.read.hypotheses[0].reading[0] == "define":
        return _defined(scene, understood)
    if plain := of_the_one_meant(scene, understood):
        return _carried_out(replace(scene, request=plain), understood)
    found = understood.found
    if found.results and understood.confidence < SURE and (agreed := seconded(scene, understood)):
        return _told(scene, understood, agreed, with_open_names(scene, understood, agreed))
    if found.lack and _needs_what_is_lacking(understood, found.lack):
        reply = _lacking(scene, understood)
        bound = understood.interpreter.bound(found.lack.reading, understood.heard)
        return replace(reply, asked=reply.asked or Asked(bound, unknown=declining.words(understood)))
    if not found.results:
        return declining.not_understood(scene, understood)
    best = found.results[0]
    request, doubt = with_open_names(scene, understood, best), round(1 - best.probability, 1)
    unknown, left_over = declining.unused_unknown(understood, best), declining.left_over(understood, best)
    is_guess = any(one.doubtful or not one.links for one in request.references)  # then its name is asked about
    is_vague = not any(isinstance(one, Said) for one in best.meaning.reading) and best.probability < 2 * found.lacking
    if not (unknown or is_guess) and understood.confidence < (SURE if is_vague else _WORTH_ASKING):
        return declining.not_understood(scene, understood)
    if left_over or understood.confidence < (_WORTH_ASKING if is_guess else SURE):
        return replace(
            declining.offer(scene, understood, request), asked=Asked(kept(best.meaning.reading), doubt=doubt)
        )
    return _told(scene, understood, best, request, doubt)


def _told(scene: Scene, understood: Understanding, result: Result, request: Request, doubt: float = 0) -> Proposal:
    """`request` holds the reading's names that are still open."""
    if request.references:
        return _carried_out(replace(scene, request=request), understood)
    return Telling(scene, understood.interpreter, result.meaning, result.table).reply(doubt)


def _needs_what_is_lacking(understood: Understanding, lack: Hypothesis) -> bool:
    """Readings that put some attribute in the place of an unknown word are guesses, and count for little."""
    found = understood.found
    if found.lacking > max([found.invalid, *(one.probability for one in found.results)]):
        return True
    if found.results and declining.may_be_a_sum(understood, lack.reading) and understood.confidence < SURE:
        return bool(declining.unused_unknown(understood, found.results[0]))
    guesses = (one for one in found.results[:1] if len(one.hypothesis.reading) == len(lack.reading))
    return any(declining.unused_unknown(understood, one) for one in guesses) and understood.confidence < _WORTH_ASKING


def more_rows(scene: Scene) -> Proposal | None:
    """The query is run again, so that no row is told that has gone or been hidden since."""
    if not ((asked := scene.state.asked) and asked.query and asked.shown):
        return None
    interpreter = understanding(scene, Request("more")).interpreter
    try:
        if not asked.reading:
            return report(scene, asked.query, asked.shown)
        meaning = interpreter.restored(asked.reading, asked.query)
        return Telling(scene, interpreter, meaning, interpreter.run(asked.query)).more(asked.shown)
    except (UnreadableError, QueryError):
        return Proposal(scene.say("cannot_repeat"), "unknown")


def _carried_out(scene: Scene, understood: Understanding) -> Proposal:
    """A reading that has been chosen, once each of its names is settled."""
    request, interpreter = scene.request, understood.interpreter
    saids = [Said(one.span.text or "that") for one in request.references]

    def reading() -> Reading:
        return tuple(saids[token] if isinstance(token, int) else token for token in request.reading)

    for index, reference in enumerate(request.references):
        if isinstance(entities := meant(scene, reference), Impasse):
            return replace(entities, asked=Asked(reading()))
        saids[index] = Said(entities[0].name, entities=tuple(entities))
    try:
        meaning = interpreter.restored(reading(), scene.state.last_query)
        table = interpreter.run(meaning.query)
    except (UnreadableError, QueryError):
        return Proposal(scene.say("unsupported"), "unknown")
    return Telling(scene, interpreter, meaning, table).reply()


def _lacking(scene: Scene, understood: Understanding) -> Proposal:
    """A pronoun that points nowhere is asked about, and a name in a place where it never stands gets its plain no."""
    request = declining.with_unknown_name_open(scene, understood)
    return (
        _carried_out(replace(scene, request=request), understood) if request else declining.lacking(scene, understood)
    )


def _defined(scene: Scene, understood: Understanding) -> Proposal:
    """The question that lacked the term is then answered."""
    reply, asked = (
        defining(scene, understood.read.hypotheses, understood.heard, understood.interpreter),
        scene.state.asked,
    )
    if not (reply.term and asked and asked.unknown.casefold() == reply.term.name):
        return reply
    visit = scene.state.visit.with_term(reply.term)
    scene = replace(scene, state=replace(scene.state, visit=visit))
    understood = understanding(scene, Request("ask"))
    (term,) = (item for item in understood.interpreter.terms if item.name == reply.term.name)
    request = Request("ask", reading=tuple(term if repr(one) == "{?}" else one for one in asked.reading))
    answered = _carried_out(replace(scene, request=request), understood)
    return replace(answered, text=f"{reply.text} {answered.text}", term=reply.term)
