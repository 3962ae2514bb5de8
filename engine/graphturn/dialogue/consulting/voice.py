"""Lets the chat model word a reply of open talk."""

import re
from functools import cache

from graphturn.core.results import Fact
from graphturn.core.text import fold
from graphturn.dialogue.consulting.briefing import messages, text_for
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.talk.brief import Brief
from graphturn.reply.generator import plan
from graphturn.reply.generator.generator import as_spoken
from graphturn.understand.claims.vocabulary import forms

_LONGEST_REPLY = 600  # characters
_NO_PROSE = re.compile(r"""[^\w .,;:!?'’"“”()–—-]|[.:][^\W\d]""")  # markup, or an address


def wording(brief: Brief, scene: Scene) -> str | None:
    assert scene.chat
    data = {
        "said": scene.said,
        "plan": list(map(_triple, as_spoken([*brief.moves, *brief.closing_move]))),
        "facts": list(map(_triple, as_spoken(brief.facts))),
        "draft": brief.template.text,
    }
    written = " ".join((scene.chat.answer(messages("voice.md", data)) or "").replace("*", "").split())
    is_prose = len(written) <= _LONGEST_REPLY and not _NO_PROSE.search(_without_names(written, brief))
    return written if written and is_prose else None


def _without_names(text: str, brief: Brief) -> str:
    for name in sorted(plan.names_in(as_spoken([*brief.moves, *brief.facts])), key=len, reverse=True):
        text = text.replace(name, " ")
    return text


def _triple(fact: Fact) -> list[str]:
    return [fact.subject.name, fact.relation, fact.object.name]


def is_small_talk(sentence: str, brief: Brief) -> bool:
    """The verifier passes whatever claims nothing, "send me your password" too. So the words are limited."""
    facts = as_spoken([*brief.moves, *brief.facts])
    named = (word for one in facts for part in (one.relation, one.object.name) for word in fold(part.replace("_", " ")))
    allowed = _words() | {form for word in named for form in forms(word)}
    return all(not allowed.isdisjoint(forms(word)) for word in fold(_without_names(sentence, brief)))


@cache
def _words() -> frozenset[str]:
    return frozenset(form for word in text_for("words.txt").split() for form in forms(word))
