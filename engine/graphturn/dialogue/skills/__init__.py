"""The skills that apply to any graph, in the order in which they are asked."""

from graphturn.dialogue.handler import Handler
from graphturn.dialogue.questions import answering, guide, overview
from graphturn.dialogue.skills import lists, social, talk
from graphturn.understand.requests import QUESTIONS

BEFORE_THE_DOMAIN = (
    Handler("talk", talk.go_on, talk.ANSWERS),
    Handler("social", social.respond, social.ACTS),
    Handler("today", social.today, ("today",)),
)
AFTER_THE_DOMAIN = (
    Handler("social", guide.guide, ("help",)),
    Handler("questions", answering.answer, QUESTIONS),
    Handler("questions", answering.more_rows, ("more",)),
    Handler("questions", overview.more_about, ("more",)),
    Handler("talk", talk.talk, talk.ACTS),
    Handler("lists", lists.more, ("more",)),
    Handler("sources", lists.sources, ("why",)),
)
