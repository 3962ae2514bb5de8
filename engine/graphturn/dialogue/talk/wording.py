"""Lets the models word a reply of open talk, and keeps those of their wordings that say just what was planned."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from graphturn.core.results import Attention, Fact
from graphturn.dialogue.consulting import SOURCE, voice
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.talk.brief import Brief
from graphturn.dialogue.verifier import claim_reader
from graphturn.models.failures import dispensable
from graphturn.reply.generator import plan
from graphturn.reply.generator.generator import DECODINGS, Generator, Prompt
from graphturn.understand.claims.reading import Sentence
from graphturn.understand.requests import Request

_BEST, _STEP, _FOR_A_FACT = 0.9, 0.04, 0.12
_STANCES = {"like": "likes", "dislike": "dislikes", "seen": "has seen", "unseen": "has not seen"}


def stances(request: Request) -> list[Fact]:
    marked = zip(request.phrases, request.references, strict=False)
    return [
        Fact(plan.USER, _STANCES[one.cue], own.entities[0]) for one, own in marked if one.cue in _STANCES and own.links
    ]


def worded(brief: Brief, scene: Scene) -> Proposal:
    """The template, with the models' replies beside it. One that is true but will not do scores 0."""
    generator = scene.services.generator
    # The generator has never seen a calendar, and a time is no name that it could copy.
    if not ((generator or scene.chat) and brief.facts) or any(fact.subject.type == "event" for fact in brief.facts):
        return brief.template
    wordings, attention = _Wordings(brief, scene), None
    if scene.chat and (text := voice.wording(brief, scene)):
        wordings.add(text, SOURCE, is_allowed=partial(voice.is_small_talk, brief=brief))
    if generator:
        with dispensable("generator"):
            attention = _generate(wordings, brief, generator, scene)
    if not wordings.replies:
        return brief.template
    score = 0.0 if wordings.will_do else _BEST
    return replace(brief.template, score=score, alternatives=list(wordings.replies.values()), attention=attention)


class _Wordings:
    def __init__(self, brief: Brief, scene: Scene) -> None:
        self._brief, self._scene, self._reader = brief, scene, claim_reader(scene, brief.template.topics)
        self.replies: dict[str, Proposal] = {}

    @property
    def will_do(self) -> bool:
        return any(reply.score for reply in self.replies.values())

    def add(
        self,
        text: str,
        source: str,
        place: int = 0,
        attention: Attention | None = None,
        is_allowed: Callable[[str], bool] = lambda sentence: True,
    ) -> None:
        """As it is, and without the sentences that cannot be said."""

        def propose(text: str, read: Sequence[Sentence], place: int) -> None:
            reply = _reply(self._brief, read, self._scene, place)
            score = reply.score * all(is_allowed(one.text) for one in read)
            self.replies.setdefault(text, replace(reply, text=text, score=score, source=source, attention=attention))

        read = self._reader.read(text)
        propose(text, read, place)
        kept = [one for one in read if one.supported and is_allowed(one.text)]
        if kept != read and any(one.facts for one in kept):
            # Without the other sentences a pronoun may mean something else, so the rest is read anew.
            shorter = " ".join(sentence.text for sentence in kept)
            propose(shorter, self._reader.read(shorter), place + 1)


def _generate(wordings: _Wordings, brief: Brief, generator: Generator, scene: Scene) -> Attention | None:
    """Until a wording will do."""
    prompt, attention = Prompt([*brief.moves, *brief.facts, *brief.closing_move], scene.history()), None
    for decoding in DECODINGS:
        if wordings.will_do:
            break
        replies, attention, is_idiomatic = generator.generate(prompt, decoding, scene.setting.position)
        for place, text in enumerate(replies):
            wordings.add(text, "generator", place, attention, is_idiomatic)
    return attention


def _reply(brief: Brief, read: Sequence[Sentence], scene: Scene, place: int) -> Proposal:
    stated = [fact for sentence in read for fact in sentence.facts]
    left_out = brief.left_out(stated)
    score = (_BEST - _STEP * place - _FOR_A_FACT * len(left_out)) * brief.is_met_by(read, scene)
    asks = read and read[-1].is_question
    taste = brief.template.taste and replace(brief.template.taste, closing=brief.closing if asks else None)
    facts = [fact for fact in brief.template.facts if fact not in left_out or fact in brief.implied]
    facts = list(dict.fromkeys([*facts, *stated])) if score else []
    return replace(brief.template, facts=facts, score=score, is_free_text=True, taste=taste)
