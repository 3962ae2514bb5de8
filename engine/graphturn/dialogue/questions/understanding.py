"""What the reader makes of a request, with the dialogue's links and its last reading."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cached_property, partial

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.dialogue.questions.grounds import read_ahead
from graphturn.dialogue.questions.terms import terms_of
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import about
from graphturn.models.failures import needed
from graphturn.models.sentences import embed
from graphturn.understand.jargon import Jargon
from graphturn.understand.linking.references import Reference
from graphturn.understand.reader.coverage import reranked
from graphturn.understand.reader.decoding import Read
from graphturn.understand.reader.finding import GraphFinder
from graphturn.understand.reader.hearing import MOST_WORDS, Heard, Hit, heard, pointing, words_of
from graphturn.understand.reader.judging import evidence_for
from graphturn.understand.reader.meaning import Interpreter
from graphturn.understand.reader.reading import Reading, Said
from graphturn.understand.reader.repairs import repaired
from graphturn.understand.reader.spelling import respelt
from graphturn.understand.reader.weighing import Weighed, weighed
from graphturn.understand.requests import QUESTIONS, Request

_MOST_GUESSES = 8


def understanding(scene: Scene, request: Request) -> "Understanding":
    """Made once in a turn, though both the routing and the answer ask for it."""
    key = (request.spelt(), scene.state.asked, scene.state.visit.terms, scene.speaker)
    if key not in scene.understood:
        scene.understood[key] = Understanding(scene, request)
    found: Understanding = scene.understood[key]
    return found


def _asks_of_a_person(request: Request, jargon: Jargon) -> bool:
    kinds = [jargon.expected_kinds[cue] for cue in request.cues if cue in jargon.expected_kinds]
    return bool(kinds) and all("event" not in own for own in kinds)


class Understanding:
    """Each step is taken when it is first needed."""

    def __init__(self, scene: Scene, request: Request) -> None:
        self._scene, (self.text, references) = scene, request.spelt()
        self._words, services = words_of(self.text), scene.services
        self._references = {self._places(one): one for one in references if self._places(one)}
        self._is_a_question = request.act in QUESTIONS and request.certainty > 0.9  # to the tagger
        self._is_of_a_person = not scene.is_open_talk and _asks_of_a_person(request, services.domain.jargon)
        reader = services.readers.of(scene.knowledge)
        terms = terms_of(scene, reader.outline)
        self._reader = reader.with_terms(list(terms)) if terms else reader
        self.outline = self._reader.outline
        self._finder = GraphFinder(scene.knowledge.names, scene.knowledge.reader, reader.is_common)
        self.interpreter = Interpreter(
            self.outline, scene.knowledge.run, partial(embed, services.models), scene.today, self._finder.places, terms
        )

    @property
    def is_too_long(self) -> bool:
        return len(self._words) > MOST_WORDS

    @property
    def is_readable(self) -> bool:
        return bool(self._words and self.outline.items) and not self.is_too_long

    def _places(self, reference: Reference) -> range:
        span = reference.span
        own = [place for place, word in enumerate(self._words) if span.start <= word.start < span.end]
        return range(own[0], own[-1] + 1) if own else range(0)

    def reference_at(self, said: Said) -> Reference | None:
        """The linker's, for the most of these words."""
        shared = {places: len(set(places) & set(range(said.start, said.end))) for places in self._references}
        places = max(shared, key=shared.__getitem__, default=None)
        return self._references[places] if places and shared[places] else None

    @cached_property
    def heard(self) -> Heard:
        found = heard(self.text, self._finder, list(self._linked()))
        hits = tuple(hit for hit in found.hits if not self._is_passed_over(hit))
        pointing_back = {
            places: one for places, one in self._references.items() if one.span.form in ("pronoun", "ordinal")
        }
        dangling = (
            places for places, one in pointing_back.items() if not one.links and self._words[places[-1]].text == "one"
        )
        return respelt(replace(found, hits=hits, dangling=tuple(dangling)), self.outline, self._reader.is_common)

    def _linked(self) -> Iterator[Hit]:
        for places, reference in self._references.items():
            span, at = reference.span, (places.start, places.stop)
            if span.is_speaker:
                yield from [Hit(*at, self._scene.speaker, "earlier")] if self._scene.speaker else ()
            elif span.is_name:
                guesses = [link.entity for link in reference.links or reference.near][:_MOST_GUESSES]
                yield from (Hit(*at, entity, "near") for entity in guesses)
            elif not reference.several:
                meant = self._fitting([*reference.entities, *reference.fallbacks[:2]])
                yield from (Hit(*at, entity, "earlier") for entity in meant)
            elif not self._scene.state.asked:  # else "them" is the last reading's conditions
                yield from (Hit(*at, entity, "listed") for entity in reference.entities)
        # The detector looks for no pronoun in a clause that it cannot place.
        taken = {place for places in self._references for place in places}
        loose = {place for place, word in enumerate(self._words) if word.text in LEXICON.pronouns} - taken
        if any(self._words[place].text not in ("i", "me", "that", "there") for place in loose):
            hits = pointing(self.text, self._spoken_of, None, self._scene.setting.listed)
            yield from (hit for hit in hits if taken.isdisjoint(range(hit.start, hit.end)))

    @cached_property
    def _spoken_of(self) -> list[Entity]:
        recent = [one for one in self._scene.setting.recent if one.focus != "speaker"]
        answers = [one for one in recent if one.focus == "answer" and one.id.position == recent[0].id.position]
        single = answers[0].entities if len(answers) == 1 and not answers[0].entities[0].datatype else ()
        return self._scene.knowledge.visible(self._fitting(list(dict.fromkeys([*single, *self._scene.recent()]))))

    def _fitting(self, entities: list[Entity]) -> list[Entity]:
        """After "who runs the review", "their number" is no question about the review."""
        return [one for one in entities if not (self._is_of_a_person and one.scheme == "event")]

    def _is_passed_over(self, hit: Hit) -> bool:
        """The linker knows which of several alike was spoken of."""
        reference = self._references.get(range(hit.start, hit.end))
        if not (reference and reference.span.is_name and reference.links) or reference.doubtful:
            return False
        is_alike = hit.entity.type == reference.entities[0].type and (hit.entity.type or hit.how == "near")
        return bool(is_alike) and hit.entity not in reference.entities

    @cached_property
    def earlier(self) -> Reading:
        """After a reply that no query gave, it is as if its topic had been asked about."""
        if asked := self._scene.state.asked:
            return self.outline.restored(asked.reading) or ()
        is_listed = any(hit.how == "listed" for hit in self.heard.hits)
        topics = self._fitting(self._scene.recent()) if self._scene.state.exchange and not is_listed else []
        if len(topics) != 1 or not self._scene.knowledge.visible(topics):
            return ()
        return about(topics[0]).reading

    @cached_property
    def read(self) -> Read:
        heard, earlier = self.heard, self.earlier
        with self._scene.timed("understand"), needed("reader"):
            return reranked(repaired(self._reader.read(heard, earlier), heard), heard, self.outline, earlier)

    @property
    def asks_something(self) -> bool:
        return self.is_readable and self.read.probability_of("none") < (0.9 if self._is_a_question else 0.5)

    @cached_property
    def found(self) -> Weighed:
        earlier, knowledge = self._scene.state.last_query, self._scene.knowledge
        return weighed(self.read, self.heard, self.interpreter, earlier, partial(read_ahead, knowledge))

    @cached_property
    def confidence(self) -> float:
        """That the best result is what was asked for."""
        if not self.found.results:
            return 0
        doubt = asked.doubt if (asked := self._scene.state.asked) else 0
        evidence = evidence_for(self.found, self.read, self.heard, self.outline, self.earlier, doubt)
        with needed("reader"):
            return self._scene.services.readers.judge.probabilities([evidence])[0]
