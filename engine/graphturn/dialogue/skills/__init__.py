"""The skills that apply to any graph, in the order in which they are asked."""

from graphturn.dialogue.handler import Handler
from graphturn.dialogue.questions.answering import answer
from graphturn.dialogue.skills import checking, knowledge, lists, social, talk

BEFORE_THE_DOMAIN = (
    Handler("talk", talk.go_on, talk.ANSWERS),
    Handler("social", social.respond, social.ACTS),
    Handler("today", social.today, ("today",)),
    Handler("questions", knowledge.refuse_negation, ("ask",)),
)
AFTER_THE_DOMAIN = (
    Handler("social", social.help_with_graph, ("help",)),
    Handler("questions", answer, ("ask",)),
    Handler("questions", checking.check, ("check",)),
    Handler("questions", knowledge.describe, ("describe",)),
    Handler("questions", knowledge.in_common, ("common",)),
    Handler("questions", knowledge.compare, ("compare",)),
    Handler("questions", knowledge.more_about, ("more",)),
    Handler("talk", talk.talk, talk.ACTS),
    Handler("lists", lists.more, ("more",)),
    Handler("sources", lists.sources, ("why",)),
)
