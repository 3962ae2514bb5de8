"""Finds the speaker's own events by some words of their titles. The linker gives only a few of a name's bearers."""

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.dialogue.scene import Scene
from graphturn.reception.jargon import WRITES
from graphturn.store.knowledge import CalendarEntry
from graphturn.understand.linking.references import Reference

_ANY_EVENT = frozenset(
    {"meeting", "event", "appointment", "booking", "session", "talk", "discussion", "series", "one", "all", "them"}
)
_IDLE = {*LEXICON.function_words, *LEXICON.determiners, *LEXICON.pronouns, "next", "same", "other", "previous"}


def telling_words(text: str) -> frozenset[str]:
    """Without those that any event may be called: of "my dentist appointment", that leaves "dentist"."""
    return _words(text) - _ANY_EVENT - set(LEXICON.ordinals) - LEXICON.number_words


def has_words(title: str, words: frozenset[str]) -> bool:
    return words <= _words(title)


def own_events_called(scene: Scene, reference: Reference) -> list[CalendarEntry]:
    """The speaker's coming events that the name fits. None where its links are the better guess."""
    request, speaker, said = scene.request, scene.speaker, _words(reference.span.text)
    is_personal = "next" in request.cues or "my" in (*request.words, *fold(reference.span.text))
    if (
        not (speaker and reference.span.is_name and said - _ANY_EVENT)
        or request.act == "join"
        or _is_settled(reference)
    ):
        return []
    if not is_personal and request.act not in WRITES and reference.links:
        return []
    coming = [one.entity for one in scene.knowledge.unfiltered.glimpses([speaker], scene.now, None)]
    titles = {name: _words(name) for name in {entity.name for entity in coming}}
    is_whole_name = any(_words(entity.name) == said for entity in reference.entities)
    # The whole title is best, then one that has all of the words, and then one that has the telling ones.
    fits = [] if "next" in request.cues else [{name for name, words in titles.items() if words == said}]
    for wanted in (said, said - _ANY_EVENT) if is_personal or not is_whole_name else ():
        fits.append({name for name, words in titles.items() if wanted <= words})
    for names in fits:
        entries = scene.knowledge.entries([entity for entity in coming if entity.name in names])
        if own := [entry for entry in entries if speaker in entry.event.attendees]:
            return own
    return []


def _is_settled(reference: Reference) -> bool:
    """As it is once the speaker has chosen."""
    return reference.several or [link.probability for link in reference.links] == [1]


def singulars(text: str) -> list[str]:
    """Its words, folded. One that the dictionary lacks loses a final "s"."""
    return [
        lemmas(word).get("NOUN", (word,))[0] if lemmas(word) else word.removesuffix("s") or word for word in fold(text)
    ]


def _words(text: str) -> frozenset[str]:
    return frozenset(singulars(" ".join(word for word in fold(text) if word not in _IDLE)))
