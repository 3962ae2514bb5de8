"""Carries out an utterance's requests one by one: skills propose, the graph verifies, and the best reply is kept."""

import logging
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace

from graphturn.core.errors import ModelError, StoreError
from graphturn.core.results import Candidate, Entity, Outcome
from graphturn.dialogue.agreement import opens_with_a_yes
from graphturn.dialogue.handler import Handler
from graphturn.dialogue.questions.routing import routed
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Exchange, Question, State, Visit, mark_of
from graphturn.dialogue.talk.routing import as_meant
from graphturn.dialogue.teaching.sorting import OWN_ACTS, sorted_out
from graphturn.dialogue.triage import only_answers, plan_requests, with_consent
from graphturn.dialogue.verifier import Verifier
from graphturn.models.failures import dispensable, needed
from graphturn.understand.linking.references import Reference, fits
from graphturn.understand.mentions.spans import Span
from graphturn.understand.requests import WITHOUT_CONTENT, Request

log = logging.getLogger("graphturn")

Rank = Callable[[Sequence[Proposal]], Sequence[float]]

# The outcome of a turn with several replies is the first of these that one of them has.
_OUTCOMES: tuple[Outcome, ...] = ("changed", "refused", "not_understood", "asked", "answered", "unknown", "chat")
_MOST_KEPT_FACTS, _MOST_TOLD, _SURE = 12, 150, 0.8
_GOOD_ENOUGH = 0.02  # to the ranker; a generated reply below that gives way to the template


@dataclass
class Response:
    """The replies to one utterance, and the state that they leave."""

    state: State
    speaker: Entity | None
    requests: list[Request] = field(default_factory=list)
    replies: list[Proposal] = field(default_factory=list)
    candidates: list[Candidate] = field(default_factory=list)
    failure: Proposal | None = None  # what was said for a skill that raised

    @property
    def text(self) -> str:
        return " ".join(dict.fromkeys(reply.text for reply in self.replies if reply.text))

    @property
    def outcome(self) -> Outcome:
        return min((reply.outcome for reply in self.replies), key=_OUTCOMES.index)


class Manager:
    def __init__(self, skills: Sequence[Handler], verifier: Verifier) -> None:
        self._skills, self.verifier = skills, verifier

    def respond(
        self, requests: Sequence[Request], scene: Scene, text: str, rank: Rank | None, *, is_late: bool = False
    ) -> Response:
        """With `is_late`, the speaker has not seen the question that is open, or saw one that no longer is."""
        position, domain = scene.setting.position, scene.services.domain
        requests = with_consent(requests, scene.state, text, scene.today, domain)
        if is_late and only_answers(requests):
            return self._closed(self._too_late(requests, scene), position)
        requests = sorted_out(requests, scene)
        state = replace(scene.state, question=None) if is_late else scene.state
        requests, state = as_meant(requests, replace(scene, state=state), _routed)
        scene = scene.with_state(state)
        state = scene.state
        unanswered, writes = state.question, _writes(scene)
        queue = plan_requests(requests, state, writes)
        response = Response(state, scene.speaker)
        while queue:
            request = _relinked(queue.pop(0), response.replies)
            if request.act == "goodbye" and any(reply.question for reply in response.replies):
                continue
            if request.act in ("greet", "introduce") and not queue:
                request = replace(request, cues=() if state.draft else ("alone",))
            before = response.state.draft
            reply = self._carry_out(request, scene, response, rank)
            if _is_stray(request, reply, response, writes):
                del response.replies[-1], response.requests[-1]
            elif reply.question and reply.question.requests:
                # Only changes wait for the speaker's name; a question in the same breath is answered now.
                waiting = tuple(
                    one
                    for one in queue
                    if one.act not in WITHOUT_CONTENT
                    and (one.act not in ("ask", "describe") or not reply.question.about_speaker)
                )
                asked = replace(reply.question, requests=(*reply.question.requests, *waiting))
                response.replies[-1] = replace(reply, question=asked)
                queue = [one for one in queue if one.act not in WITHOUT_CONTENT and one not in waiting]
            if reply.ends_draft and before and request.act in ("confirm", "decline"):
                queue[:0] = before.queue
        # The same holds for a scrap that came before the request.
        for place in reversed(range(len(response.replies) - 1)):
            if _is_stray(response.requests[place], response.replies[place], response, writes):
                del response.replies[place], response.requests[place]
        self._return_to_open_matters(unanswered, scene, response)
        if response.failure and any(reply.writes for reply in response.replies):
            # It says that nothing was changed, so the whole utterance counts as not said.
            return replace(response, state=scene.state, replies=[response.failure])
        return self._closed(response, position)

    def _too_late(self, requests: Sequence[Request], scene: Scene) -> Response:
        """Says that the answer had no effect, and puts the question that is open, if one is."""
        pending, said = scene.state.question, [one for one in requests if one.act != "confirm"] or [Request("yes")]
        response = Response(scene.state, scene.speaker, said, [Proposal(scene.say("answer_is_late"), "refused")])
        if pending and pending.text and pending.requests:
            response.replies.append(Proposal(pending.text, "asked", question=pending))
        elif scene.state.draft:
            self._carry_out(Request("resume"), scene, response, None)
            response.requests.pop()
        return response

    def _carry_out(self, request: Request, scene: Scene, response: Response, rank: Rank | None) -> Proposal:
        scene = replace(scene, request=request, state=response.state)
        proposed = self._propose(scene, response)
        with needed("verifier"):
            verdicts = [self.verifier.verify(reply, scene) for _, reply in proposed]
        scores = [reply.score for _, reply in proposed]
        alive = [place for place, verdict in enumerate(verdicts) if verdict.supported]
        rivals = [place for place in alive if scores[place]]
        is_open = len(rivals) > 1 or any(proposed[place][1].is_free_text for place in rivals)
        if rank and is_open and all(scores[place] < 1 for place in rivals):
            with dispensable("ranker"):  # the skills' own scores then decide
                for place, score in zip(rivals, rank([proposed[place][1] for place in rivals]), strict=True):
                    scores[place] *= _weight(score) if proposed[place][1].is_free_text else score
        response.candidates += [
            Candidate(reply.text, score, verdict, name)
            for (name, reply), score, verdict in zip(proposed, scores, verdicts, strict=True)
        ]
        if alive:
            reply = _with_dropped_draft(proposed[max(alive, key=scores.__getitem__)][1], scene)
        else:
            reply = Proposal(scene.say("unsupported"), "unknown") if proposed else Proposal("", "not_understood")
        response.requests.append(request)
        response.replies.append(reply)
        draft = None if reply.ends_draft else reply.draft or response.state.draft
        state = replace(response.state, draft=draft, listing=reply.listing or response.state.listing)
        is_aside = (
            request.act in (*WITHOUT_CONTENT, "more", "resume") or reply.outcome == "not_understood" or reply.term
        )
        state = replace(state, asked=reply.asked or (state.asked if is_aside else None))
        visit = replace(state.visit, taste=reply.taste or state.visit.taste)
        response.state = replace(state, visit=visit.with_term(reply.term) if reply.term else visit)
        return reply

    def _propose(self, scene: Scene, response: Response) -> list[tuple[str, Proposal]]:
        """Skills are asked in order until one is sure."""
        proposed = []
        for skill in self._skills:
            if scene.request.act not in skill.acts or not skill.applies(scene):
                continue
            try:
                reply = skill.run(scene)
            except (StoreError, ModelError):
                raise
            except Exception:
                log.exception("The skill %s failed", skill.name)
                reply = response.failure = Proposal(scene.say("failed"), "not_understood")
            if reply:
                proposed += [(one.source or skill.name, one) for one in (reply, *reply.alternatives)]
                is_settled = any(one.source for one in (reply, *reply.alternatives))
                if is_settled or (reply.score >= 1 and not reply.alternatives):
                    break
        return proposed

    def _return_to_open_matters(self, unanswered: Question | None, scene: Scene, response: Response) -> None:
        """A side question keeps the draft, and noise keeps the question."""
        replies, state, writes = response.replies, response.state, _writes(scene)
        noise = all(
            reply.outcome == "not_understood" and not reply.text for reply in replies if reply.outcome != "chat"
        )
        noise = noise and any(reply.outcome == "not_understood" for reply in replies)
        pause = all(request.act in ("unsure", "repeat", "yes") for request in response.requests)
        again: Proposal | None = None
        if any(request.act == "no" for request in response.requests) or not (unanswered and unanswered.text):
            unanswered = None
        if any(reply.question or reply.ends_visit or reply.ends_draft for reply in replies):
            return
        if (
            unanswered
            and unanswered.requests
            and (noise or pause or any(one.act in writes for one in unanswered.requests))
        ):
            again = Proposal(unanswered.text, "asked", question=unanswered)
        elif state.draft:
            self._carry_out(Request("resume"), scene, response, None)
            response.requests.pop()
            again = replies.pop()
        if noise:
            text = scene.say("not_understood", again and again.text)
            replies[-1] = replace(
                again or Proposal("", question=Question("repeat")), text=text, outcome="not_understood"
            )
        elif again and pause:
            replies[:] = [again]
        elif again and again.question and again.question.is_read_back and not opens_with_a_yes(scene.said or ""):
            # After a side answer, "ok" may only acknowledge that answer; so it must not count as a yes.
            replies.append(Proposal(scene.say("draft_waits"), "chat"))
        elif again:
            replies.append(replace(again, text=scene.say("back_to_draft", again.text), outcome="chat"))

    @staticmethod
    def _closed(response: Response, position: int) -> Response:
        # Only the last question is put, and it comes last.
        asking = [reply for reply in response.replies if reply.question]
        response.replies = [*(reply for reply in response.replies if not reply.question), *asking[-1:]]
        state = replace(response.state, question=asking[-1].question if asking else None)
        if stated := [fact for reply in response.replies for fact in reply.facts[:_MOST_KEPT_FACTS]]:
            marks = (mark_of(one) for fact in stated for one in (fact, fact.subject))
            told = tuple(dict.fromkeys([*marks, *state.visit.told]))[:_MOST_TOLD]
            state = replace(state, visit=replace(state.visit, told=told))
        content = [request for request in response.requests if request.act not in WITHOUT_CONTENT]
        if content:
            earlier = state.exchange.requests if state.exchange and content[0].act == "more" else tuple(content)
            facts = [fact for reply in response.replies for fact in reply.facts][:_MOST_KEPT_FACTS]
            offer = next((reply.offer for reply in response.replies if reply.offer), None)
            state = replace(state, exchange=Exchange(position, earlier, response.text, tuple(facts), offer))
        if any(reply.ends_visit for reply in response.replies):
            state = State(Visit(since=position + 2))
        response.state = state
        return response


def _weight(ranked: float) -> float:
    """The generator's own order says about as much as the ranker's does."""
    return (1 + ranked) / 2 if ranked >= _GOOD_ENOUGH else 0


def _writes(scene: Scene) -> frozenset[str]:
    return scene.services.domain.jargon.writes | {"tell"}


def _routed(requests: Sequence[Request], scene: Scene) -> list[Request]:
    """The reader would take a statement for a question."""
    return list(requests) if any(one.act in OWN_ACTS for one in requests) else routed(requests, scene)


def _with_dropped_draft(reply: Proposal, scene: Scene) -> Proposal:
    """There is one draft at a time, and a handler knows only those of its own kind."""
    if reply.draft and scene.state.draft and type(reply.draft) is not type(scene.state.draft):
        return replace(reply, text=f"{scene.say('draft_dropped')} {reply.text}")
    return reply


def _is_stray(request: Request, reply: Proposal, response: Response, writes: frozenset[str]) -> bool:
    """Words that lead nowhere, beside a request that was met, were most likely part of that request."""
    lost = reply.outcome in ("unknown", "not_understood") or (reply.question and reply.question.awaiting == "entity")
    met = [one for one in response.replies if one is not reply and one.outcome in ("answered", "asked", "changed")]
    vague = not any(one.span.is_name for one in request.references) or request.certainty < _SURE
    return bool(
        lost and met and vague and reply is not response.failure and not request.cues and request.act not in writes
    )


def _relinked(request: Request, earlier: Sequence[Proposal]) -> Request:
    """In "who runs it and what is his number", the pronoun means an answer that linking could not know yet."""
    topics = earlier[-1].topics if earlier else ()
    if topics and request.act == "ask" and request.cues and not request.references:  # "where is it, and at what time"
        return request.with_reference(None, Reference(Span("", -1, -1)).settled(topics))
    answers: Sequence[Entity] = next((reply.answers for reply in reversed(earlier) if reply.answers), ())
    if not answers or answers[0].datatype:
        return request

    def relinked(reference: Reference) -> Reference:
        span = reference.span
        if (
            span.is_name
            or span.is_speaker
            or span.form in ("ordinal", "other")
            or fits(span.kind, answers[0].type) is False
        ):
            return reference
        personal = span.kind == "person" or (span.plural is not False and answers[0].type in ("person", "event"))
        if not personal and reference.links:
            return replace(reference, fallbacks=(*answers[:1], *reference.fallbacks))
        settled = reference.settled(answers)
        return replace(
            settled, several=settled.several and span.plural is not False, fallbacks=reference.entities, antecedents=()
        )

    return replace(request, references=tuple(map(relinked, request.references)))
