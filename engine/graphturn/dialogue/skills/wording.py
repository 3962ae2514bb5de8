"""Lets the generator word a reply of open conversation, and keeps those of its wordings that will do."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import reduce

from graphturn.core.english import relation_words
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Fact
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.models.failures import dispensable
from graphturn.reply.generator.generator import DECODINGS, Generator, Prompt
from graphturn.understand.claims.reading import ClaimReader, Sentence
from graphturn.understand.claims.short_names import short_name

_BEST, _STEP = 0.9, 0.05
_BROKEN, _FINITE, _ACTIVE, _IF_KNOWN = (
    re.compile(LEXICON.talk.generated[name], re.IGNORECASE) for name in ("broken", "finite", "active", "if_known")
)


@dataclass(frozen=True)
class Brief:
    """What a reply is to do."""

    template: Proposal
    facts: Sequence[Fact]  # for the generator to choose among
    cited: Callable[[str, list[Fact]], Sequence[Fact]]  # given a text and what it states: its facts, if it will do
    opening: str = ""  # a sentence that it starts from
    required: str = ""  # a name that it must say
    is_familiar: bool = False  # the user knows the work, so "have you seen it?" would be odd


def worded(brief: Brief, reader: ClaimReader, scene: Scene) -> Proposal:
    """The template, with the generator's replies beside it. One that is true but will not do scores 0."""
    generator = scene.services.generator
    # It has never seen a calendar, and a time is no name that it could copy.
    if generator and all(fact.subject.type != "event" for fact in brief.facts):
        with dispensable("generator"):
            return _with_alternatives(brief, generator, reader, scene)
    return brief.template


def _with_alternatives(brief: Brief, generator: Generator, reader: ClaimReader, scene: Scene) -> Proposal:
    template = brief.template
    opinions = [fact for fact in scene.opinions() if fact.object in template.topics][:1]
    prompt = Prompt([*brief.facts, *opinions], scene.history(), brief.opening, brief.required)
    proposed: dict[str, Proposal] = {}
    for decoding in DECODINGS:
        generated = generator.generate(prompt, decoding, scene.setting.position)
        for place, text in enumerate(generated.replies):
            read = reader.read(text)
            kept = [sentence for sentence in read if sentence.supported and _fits(sentence, read, brief, reader)]
            proposed.setdefault(text, _reply(brief, text, read if kept == read else (), place))
            if kept != read and any(sentence.facts for sentence in kept):
                # Without the other sentences a pronoun may mean something else, so the rest is read anew.
                shorter = " ".join(sentence.text for sentence in kept)
                proposed.setdefault(shorter, _reply(brief, shorter, reader.read(shorter), place + 1))
        if survives := any(reply.score for reply in proposed.values()):
            break
    alternatives = [replace(reply, attention=generated.attention) for reply in proposed.values()]
    return replace(template, score=0.0 if survives else _BEST, alternatives=alternatives, attention=generated.attention)


def _fits(sentence: Sentence, read: Sequence[Sentence], brief: Brief, reader: ClaimReader) -> bool:
    about = next((fact.subject for one in reversed(read) for fact in one.facts), brief.facts[0].subject)
    is_known = brief.is_familiar and about in brief.template.topics
    is_needless = is_known and sentence.is_question and _IF_KNOWN.search(sentence.text)
    return _is_english(sentence) and not is_needless and reader.is_apt(sentence, about)


def _is_english(sentence: Sentence) -> bool:
    """GPT-2 is apt to copy its input as it stands: "Alien directed by Ridley Scott", "Norway capital Oslo"."""
    text = sentence.text
    if text[-1] not in ("?" if sentence.is_question else ".!"):
        return False
    rest = reduce(lambda left, entity: left.replace(short_name(entity.name), "@"), sentence.named, text).lower()
    has_verb = _FINITE.search(rest) or (_ACTIVE.search(rest) and " by " not in rest)
    names = (relation_words(fact.relation) for fact in sentence.facts)
    is_copied = "@, @." in rest or any(f"{lead} {one.noun} @" in rest for one in names for lead in ("@", "and", "has"))
    return not _BROKEN.search(rest) and not is_copied and bool(has_verb or not sentence.facts)


def _reply(brief: Brief, text: str, read: Sequence[Sentence], place: int) -> Proposal:
    stated = [fact for sentence in read for fact in sentence.facts]
    is_sound = all(sentence.supported for sentence in read) and len(set(stated)) == len(stated)
    facts = brief.cited(text, stated) if stated and is_sound else ()
    return replace(
        brief.template, text=text, facts=facts, score=(_BEST - _STEP * place) * bool(facts), is_free_text=True
    )
