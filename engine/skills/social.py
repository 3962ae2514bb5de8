"""Greetings, thanks, goodbyes and other talk that needs no facts."""

from graphturn.dialogue.chatter import has_calendar
from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Proposal

ACTS = ("greet", "introduce", "thanks", "goodbye", "smalltalk", "help", "yes", "no", "unsure", "repeat")


def respond(context: Context) -> Proposal:
    say, cues, state = context.say, context.request.cues, context.state
    match context.request.act:
        case "greet" | "introduce":
            return Proposal(say("greeting", context.speaker and context.speaker.name, "alone" in cues), "chat")
        case "goodbye":
            return Proposal(say("goodbye", state.task is not None), "chat", ends_visit=True)
        case "thanks":
            return Proposal(say("welcome", "closing" in cues), "chat")
        case "help":
            schema = context.knowledge.schema
            labels = list(dict.fromkeys(map(context.services.voice.label, sorted(schema)[:50])))
            return Proposal(say("help", has_calendar(schema), labels), "chat")
        case "repeat" if state.topic:
            facts = [fact for fact in state.topic.facts if context.knowledge.holds(fact)]
            stale = len(facts) < len(state.topic.facts) or state.task
            return Proposal(say("cannot_repeat"), "chat") if stale else Proposal(state.topic.text, facts=facts)
    macros = {"smalltalk": "smalltalk", "yes": "nothing_to_confirm", "no": "acknowledged", "unsure": "take_your_time"}
    return Proposal(say(macros.get(context.request.act, "nothing_said")), "chat")
