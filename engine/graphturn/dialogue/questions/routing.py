"""Decides which of an utterance's requests are questions on knowledge. The tagger knows only its own phrases."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import stems
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.dialogue.questions.understanding import understanding
from graphturn.dialogue.scene import Scene
from graphturn.understand.linking.references import Reference
from graphturn.understand.reader.judging import SURE
from graphturn.understand.requests import COURTESIES, QUESTIONS, Request

_SURE = 0.9  # of the tagger
_LONGEST_LEAD_IN = 4  # words
_SIGNALS = ("yes", "no", "unsure")
_LOOSE = (*QUESTIONS, "inform", "other", "recommend")
_OPENERS = LEXICON.auxiliaries | {"who", "what", "which", "where", "when", "how"}


def routed(requests: Sequence[Request], scene: Scene) -> list[Request]:
    """What the reader takes becomes one question, unless its clauses are questions each."""
    content = [one for one in requests if one.act not in (*COURTESIES, *_SIGNALS, "goodbye")]
    if any(one.act == "confirm" or one.act.startswith("skill:") or one.reading for one in content):
        return list(requests)
    is_one = not content[1:] or (all(_is_loose(one, scene) for one in content) and not _are_apart(content, scene))
    if not content and all(len(one.words) < 3 or one.certainty > _SURE or one.act == "introduce" for one in requests):
        return list(requests)
    if is_one and (question := _as_question(_merged(content, requests, scene), scene)):
        last = content[-1] if content else requests[-1]
        kept = (*COURTESIES, *["goodbye"] * bool(content), *(_SIGNALS if scene.state.draft else ()))
        return [question if one is last else one for one in requests if one is last or one.act in kept]
    return [(not is_one and one in content and _as_question(one, scene)) or one for one in requests]


def _merged(content: Sequence[Request], requests: Sequence[Request], scene: Scene) -> Request:
    """With all the words but the speaker's introduction, since a word that is taken for a courtesy may be none."""
    if not (content and content[0].text) or any(one.act == "introduce" for one in requests):
        text = "".join(map(max, zip(*(one.text for one in content), strict=True))) if content else ""
    else:
        text = _without_a_story(scene.said or "", requests)
    first = next((one for one in content if one.act in QUESTIONS), content[0] if content else Request("other"))
    spans = {one.span for request in content for one in request.references}
    others = [
        one for one in scene.references if one.span not in spans and one.span.form not in ("title", "speaker", "place")
    ]
    return replace(
        first,
        gist="".join(map(max, zip(*(one.gist for one in content), strict=False))),
        rejected=tuple(one for own in content for one in own.rejected),
        text=text if content else scene.said or "",
        references=(*first.references, *(one for own in content if own is not first for one in own.references)),
        cues=tuple(dict.fromkeys(cue for one in content for cue in one.cues)),
        links=tuple(one for one in others if text[one.span.start : one.span.end].strip()),
    )


def _without_a_story(said: str, requests: Sequence[Request]) -> str:
    """In "I have seen Alien. Who made Heat?", the remark was set aside, and the question has a name of its own."""
    start = min(len(one.text) - len(one.text.lstrip()) for one in requests)
    has_a_name = any(one.span.is_name and one.span.start >= start for own in requests for one in own.references)
    return said[start:].rjust(len(said)) if has_a_name and fold(said[:start])[:1] in (["i"], ["i've"]) else said


def _are_apart(content: Sequence[Request], scene: Scene) -> bool:
    """Whether each clause is a question that has a subject of its own. One about "them" only adds a column."""
    if not all(one.references and one.words and one.words[0] in _OPENERS for one in content):
        return False
    return not scene.is_open_talk or not any(
        one.span.plural is not False for own in content[1:] for one in own.references
    )


def _is_loose(request: Request, scene: Scene) -> bool:
    """Whether the tagger's act says too little to keep the request from the reader."""
    state, jargon = scene.state, scene.services.domain.jargon
    if scene.is_open_talk and not state.draft:
        if request.act in jargon.questions and request.periods and "event" in scene.knowledge.names.types:
            return False  # a calendar without people still has its days
        return request.act in (*_LOOSE, *jargon.questions, *(jargon.writes - {"undo"}))
    last = state.exchange.requests[-1].act if state.exchange and state.exchange.requests else None
    if request.act == "inform":  # it may go on with a request of the domain's
        return not state.draft and (last is None or bool(state.asked))
    return request.act in QUESTIONS or (request.act == "other" and not state.draft)


def _to_the_point(request: Request, scene: Scene) -> Request:
    """Without its story, if the whole cannot be read. The tagger knows stories only from the domain's requests."""
    left_out = len(fold(request.text)) - len(fold(request.gist))
    if scene.is_open_talk or not request.gist.strip() or not left_out:
        return request

    def kept(references: Sequence[Reference]) -> tuple[Reference, ...]:
        return tuple(one for one in references if request.gist.startswith(one.span.text, one.span.start))

    is_repaired = len(kept(request.rejected)) < len(request.rejected)
    if not (is_repaired or left_out > _LONGEST_LEAD_IN or understanding(scene, request).confidence < SURE):
        return request
    references = kept(request.references)
    places = {request.references.index(one): place for place, one in enumerate(references)}
    left = (word for word in request.words if isinstance(word, str) or word in places)
    words = tuple(word if isinstance(word, str) else places[word] for word in left)
    return replace(request, text=request.gist, words=words, references=references, links=kept(request.links))


def _as_question(request: Request, scene: Scene) -> Request | None:
    jargon, is_loose = scene.services.domain.jargon, _is_loose(request, scene)
    if request.act in QUESTIONS:
        return _to_the_point(request, scene)
    if not is_loose and (
        request.act in (*jargon.writes, "inform", "abort", "tell", "arrive", "away")
        or request.periods
        or scene.state.draft
    ):
        return None
    understood = understanding(scene, request)
    if understood.is_too_long:
        return replace(request, act="ask") if is_loose and request.words[:1] and request.words[0] in _OPENERS else None
    if not is_loose:
        roots = {root for word in fold(understood.text) for root in stems(word)}
        if not understood.outline.named_with(roots) and not any(hit.how == "exact" for hit in understood.heard.hits):
            return None
    # What is said to "Are you Ann Lee?" is likelier an answer than a question that nobody can be sure of.
    may_offer = is_loose and not (scene.state.question and scene.state.question.about_speaker)
    if not understood.asks_something or not (may_offer or understood.confidence >= SURE):
        return None
    if request.act == "chat" and understood.read.hypotheses[0].reading[0] == "all":
        return None  # a remark that names something asks for no overview
    return replace(request, act="ask", cues=request.cues if request.act == "inform" else ())
