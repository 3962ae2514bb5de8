"""Finds the names of a reading that only the speaker can settle: guesses, and namesakes that give different answers."""

from dataclasses import replace

from graphturn.core.errors import QueryError
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity, Link
from graphturn.core.text import fold
from graphturn.dialogue.questions.understanding import Understanding
from graphturn.dialogue.scene import Scene
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.reader import grammar
from graphturn.understand.reader.meaning import kept
from graphturn.understand.reader.reading import Said, Token, UnreadableError
from graphturn.understand.reader.weighing import Result
from graphturn.understand.requests import Request

_MOST_TRIED = 8


def with_open_names(scene: Scene, understood: Understanding, result: Result) -> Request:
    """The reading as a request, with a reference in the place of each such name."""
    tokens: list[Token | int] = list(kept(result.meaning.reading))
    references: list[Reference] = []
    for index, (said, bound) in enumerate(zip(result.hypothesis.reading, result.meaning.reading, strict=True)):
        if not (isinstance(said, Said) and isinstance(bound, Said) and said.start >= 0 and bound.entities):
            continue
        if reference := _guess(understood, said, bound) or _tie(scene, understood, result, index):
            tokens[index] = len(references)
            references.append(reference)
    return Request(scene.request.act, references=tuple(references), reading=tuple(tokens))


def _guess(understood: Understanding, said: Said, bound: Said) -> Reference | None:
    """The linker's doubt stands, unless the words are a name letter for letter."""
    reference, hits = understood.reference_at(said), understood.heard.hits
    telling = {
        place
        for place in range(said.start, said.end)
        if understood.heard.words[place].text not in LEXICON.function_words
    }
    if not reference or any(hit.how == "exact" and telling.issubset(range(hit.start, hit.end)) for hit in hits):
        return None
    if any(said.text.lower() == f"{word}s" for entity in bound.entities for word in fold(entity.name)[:1]):
        return None  # "gretas pets"
    guessed = {link.entity for link in (*reference.links, *reference.near)}
    if guessed.isdisjoint(bound.entities):
        return None
    if not reference.span.is_name:
        return reference if reference.links[1:] and not reference.several else None
    return reference if reference.doubtful or not reference.links else None


def _tie(scene: Scene, understood: Understanding, result: Result, index: int) -> Reference | None:
    reading = result.meaning.reading
    bound, said = reading[index], result.hypothesis.reading[index]
    assert isinstance(bound, Said) and isinstance(said, Said)
    if len(bound.entities) < 2 or any(hit.how == "listed" and hit.start == said.start for hit in understood.heard.hits):
        return None
    are_namesakes = len({entity.name.casefold() for entity in bound.entities}) == 1
    if are_namesakes and any(token in (*grammar.AGGREGATES, *grammar.ORDERS) for token in reading):
        return None  # as the rows of one team in a table of results

    def rows_of(entity: Entity) -> frozenset[object]:
        own = (*reading[:index], replace(bound, entities=(entity,)), *reading[index + 1 :])
        try:
            meaning = understood.interpreter.restored(own, scene.state.last_query)
            return frozenset(
                filter(any, (row[: meaning.asked] for row in understood.interpreter.run(meaning.query).rows))
            )
        except (UnreadableError, QueryError):
            return frozenset()

    tied = list(bound.entities)
    # A yes for one namesake is none for another, whichever are tried.
    if len(tied) <= _MOST_TRIED and (reading[0] != "whether" or are_namesakes):
        answers = {entity: rows_of(entity) for entity in tied}
        tied = [entity for entity in tied if answers[entity]]
        if len({answers[entity] for entity in tied}) < 2:
            return None
    if are_namesakes and len({entity.name for entity in tied}) == len(tied):
        return None  # a genre and a tag, which differ only in case
    return Reference(Span(said.text, -1, -1), tuple(Link(entity, 1 / len(tied)) for entity in tied))
