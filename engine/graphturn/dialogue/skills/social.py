"""Greetings, thanks, goodbyes and other talk that needs no facts."""

from collections.abc import Iterable

from graphturn.core.voice import Voice
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene

ACTS = ("greet", "introduce", "thanks", "goodbye", "smalltalk", "yes", "no", "unsure", "repeat")


def respond(scene: Scene) -> Proposal:
    say, cues, state = scene.say, scene.request.cues, scene.state
    match scene.request.act:
        case "greet" | "introduce":
            return Proposal(say("greeting", scene.speaker and scene.speaker.name, "alone" in cues), "chat")
        case "goodbye":
            return Proposal(say("goodbye", state.draft is not None), "chat", ends_visit=True)
        case "thanks":
            return Proposal(say("welcome", "closing" in cues), "chat")
        case "repeat" if state.exchange:
            facts = [fact for fact in state.exchange.facts if scene.knowledge.holds(fact)]
            stale = len(facts) < len(state.exchange.facts) or state.draft
            return Proposal(say("cannot_repeat"), "chat") if stale else Proposal(state.exchange.text, facts=facts)
    macros = {"smalltalk": "smalltalk", "yes": "nothing_to_confirm", "no": "acknowledged", "unsure": "take_your_time"}
    return Proposal(say(macros.get(scene.request.act, "nothing_said")), "chat")


def relation_labels(relations: Iterable[str], voice: Voice) -> list[str]:
    return list(dict.fromkeys(map(voice.label, sorted(relations)[:50])))


def today(scene: Scene) -> Proposal:
    return Proposal(scene.say("today", scene.now, scene.request.period.day))
