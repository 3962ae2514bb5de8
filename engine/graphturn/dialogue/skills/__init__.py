"""The skills that apply to any graph, in the order in which they are asked."""

from graphturn.dialogue.consulting import reading
from graphturn.dialogue.handler import Handler
from graphturn.dialogue.questions import answering, guide, overview
from graphturn.dialogue.skills import lists, social
from graphturn.dialogue.talk import lookups, remarks, suggesting
from graphturn.understand.requests import QUESTIONS

BEFORE_THE_DOMAIN = (
    Handler("questions", lookups.look_up, QUESTIONS),
    Handler("social", social.respond, social.ACTS),
    Handler("today", social.today, ("today",)),
)
AFTER_THE_DOMAIN = (
    Handler("social", guide.guide, ("help",)),
    Handler("questions", reading.answer, QUESTIONS),
    Handler("questions", reading.answer_unplaced, ("other",)),
    Handler("questions", answering.more_rows, ("more",)),
    Handler("questions", overview.more_about, ("more",)),
    Handler("talk", suggesting.suggest, ("recommend",)),
    Handler("talk", remarks.respond, ("chat",)),
    Handler("lists", lists.more, ("more",)),
    Handler("sources", lists.sources, ("why",)),
)
