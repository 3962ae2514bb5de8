"""The built-in skills, in the order in which they are asked."""

from graphturn.dialogue.skill import Skill
from graphturn.skills import agenda, availability, booking, checking, directory, knowledge, lists, social, talk
from graphturn.understand.requests import WRITES

BUILT_IN = (
    Skill("talk", talk.go_on, acts=talk.ANSWERS),
    Skill("social", social.respond, acts=social.ACTS),
    Skill("questions", knowledge.refuse_negation, acts=("ask",)),
    Skill("directory", directory.look_up, acts=("ask", "describe")),
    Skill("availability", availability.locate, acts=("locate", "check")),
    Skill("directory", directory.check, acts=("check",)),
    Skill("agenda", agenda.ask_for_unclear_day, acts=("agenda", "available", "rooms", "find_time", "appointment")),
    Skill("agenda", agenda.appointment, acts=("appointment",)),
    Skill("agenda", agenda.agenda, acts=("agenda",)),
    Skill("availability", availability.available, acts=("available",)),
    Skill("availability", availability.free_rooms, acts=("rooms",)),
    Skill("availability", availability.common_time, acts=("find_time",)),
    Skill("today", agenda.today, acts=("today",)),
    Skill("calendar", booking.draft, acts=(*WRITES, "inform", "resume")),
    Skill("calendar", booking.confirm, acts=("confirm",)),
    Skill("calendar", booking.decline, acts=("decline", "abort")),
    # What the receptionist's skills leave, as on a graph without people and events, is an ordinary question.
    Skill("questions", knowledge.ask, acts=("ask", "locate", "agenda", "available", "rooms", "find_time")),
    Skill("questions", checking.check, acts=("check",)),
    Skill("questions", knowledge.describe, acts=("describe",)),
    Skill("questions", knowledge.in_common, acts=("common",)),
    Skill("questions", knowledge.compare, acts=("compare",)),
    Skill("questions", knowledge.more_about, acts=("more",)),
    Skill("talk", talk.talk, acts=talk.ACTS),
    Skill("lists", lists.more, acts=("more",)),
    Skill("sources", lists.sources, acts=("why",)),
)
