"""Lets the generator word a reply of open talk, and keeps those of its wordings that say just what was planned."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.results import Fact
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
    """The template, with the generator's replies beside it. One that is true but will not do scores 0."""
    generator = scene.services.generator
    # It has never seen a calendar, and a time is no name that it could copy.
    if generator and brief.facts and all(fact.subject.type != "event" for fact in brief.facts):
        with dispensable("generator"):
            return _with_alternatives(brief, generator, scene)
    return brief.template


def _with_alternatives(brief: Brief, generator: Generator, scene: Scene) -> Proposal:
    template, closing = brief.template, [plan.closing(brief.closing)] if brief.closing else []
    prompt = Prompt([*brief.moves, *brief.facts, *closing], scene.history())
    reader = claim_reader(scene, template.topics)
    proposed: dict[str, Proposal] = {}
    for decoding in DECODINGS:
        generated = generator.generate(prompt, decoding, scene.setting.position)
        for place, text in enumerate(generated.replies):
            read = reader.read(text)
            proposed.setdefault(text, _reply(brief, read, scene, place))
            if (kept := [one for one in read if one.supported]) != read and any(one.facts for one in kept):
                # Without the other sentences a pronoun may mean something else, so the rest is read anew.
                shorter = " ".join(sentence.text for sentence in kept)
                proposed.setdefault(shorter, _reply(brief, reader.read(shorter), scene, place + 1))
        if survives := any(reply.score for reply in proposed.values()):
            break
    alternatives = [replace(reply, text=text, attention=generated.attention) for text, reply in proposed.items()]
    return replace(template, score=0.0 if survives else _BEST, alternatives=alternatives, attention=generated.attention)


def _reply(brief: Brief, read: Sequence[Sentence], scene: Scene, place: int) -> Proposal:
    stated = [fact for sentence in read for fact in sentence.facts]
    left_out = brief.left_out(stated)
    score = (_BEST - _STEP * place - _FOR_A_FACT * len(left_out)) * brief.is_met_by(read, scene)
    asks = read and read[-1].is_question
    taste = brief.template.taste and replace(brief.template.taste, closing=brief.closing if asks else None)
    facts = [fact for fact in brief.template.facts if fact not in left_out or fact in brief.implied]
    facts = list(dict.fromkeys([*facts, *stated])) if score else []
    return replace(brief.template, facts=facts, score=score, is_free_text=True, taste=taste)
