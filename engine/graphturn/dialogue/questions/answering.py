"""Answers a question of one to three hops, with its filters."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp

from graphturn.core.english import split_name
from graphturn.core.lexicon import LEXICON, Measure
from graphturn.core.results import Entity
from graphturn.core.schema import Step
from graphturn.core.text import fold
from graphturn.dialogue.asking import all_meant, ask_which, joined, possibly_meant
from graphturn.dialogue.questions.narrowing import next_to, whole_list
from graphturn.dialogue.questions.paths import Move, Path, Walker, plausible
from graphturn.dialogue.questions.replying import narrowed_reply, path_reply, unanswered
from graphturn.dialogue.questions.topics import topic_places, with_value_as_topic
from graphturn.dialogue.replies import Impasse, Proposal
from graphturn.dialogue.scene import Scene
from graphturn.understand.linking.references import Reference
from graphturn.understand.matching import ACCEPT
from graphturn.understand.parsing import Parsed, kinds_named, masked, measure_in, parse

_MOST_NAMESAKES, _LONGEST_FRAGMENT = 20, 6
_NAMING_NO_RELATION = LEXICON.function_words | LEXICON.question_words | {"x", *LEXICON.nouns, *LEXICON.plural_nouns}


def answer(scene: Scene) -> Proposal | None:
    match Answering(scene).answer():
        case None | Impasse() | Proposal(outcome="unknown") as missed:
            return _about_a_value(scene) or missed
        case reply:
            return reply


def settles(reply: Proposal | None) -> bool:
    """Whether no other reading of the question need be tried."""
    return isinstance(reply, Impasse) or (reply is not None and reply.outcome == "answered")


def _about_a_value(scene: Scene) -> Proposal | None:
    if any(one.links and not one.doubtful and one.span.is_name for one in scene.request.references):
        return None
    requests = with_value_as_topic(scene.request, scene.knowledge)
    replies = (Answering(replace(scene, request=request)).answer() for request in requests)
    return next(filter(settles, replies), None)


class Answering:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._request = scene, scene.request

    def answer(self) -> Proposal | None:
        request, scene = self._request, self._scene
        places = [place for place in topic_places(request) if not self._is_relation(request.references[place])]
        if not places:
            return self._without_topic()
        people = [request.references[place] for place in places[1:] if request.references[place].span.kind == "person"]
        if isinstance(unclear := joined(possibly_meant(scene, person) for person in people), Impasse):
            return unclear
        misses = []
        for place in [places[0], *(one for one in places[1:] if request.references[one].links)]:
            others = [request.references[one] for one in places if one != place and request.references[one].links]
            others = [one for one in others if one.span.is_name or one.span.kind == "person"]
            reply = self._about(request.references[place], masked(request, {place: "x"}), others)
            if isinstance(reply, Impasse) or reply.outcome != "unknown":
                return reply
            misses.append(reply)
        return self._about_each(places) or misses[0]

    def _walker(self, question: str) -> Walker:
        return Walker(self._scene.knowledge, self._scene.services, question)

    def _is_relation(self, reference: Reference) -> bool:
        """The tagger may take "winter" for a name, in "the lowest winter temperature"."""
        span = reference.span
        if reference.links or span.form != "name" or not span.text.islower():
            return False
        said = set(masked(self._request, {}))
        return any(set(fold(span.text)) <= set(split_name(name)) <= said for name in self._scene.knowledge.schema)

    def _about_each(self, places: Sequence[int]) -> Proposal | None:
        """ "The capital of Norway and Sweden", where nothing is of both, asks about each."""
        request = self._request
        first, last = (pick(map(request.words.index, places)) for pick in (min, max))
        between = {word for word in request.words[first:last] if isinstance(word, str)} - LEXICON.articles
        if between != {"and"} or "both" in request.words or not all(request.references[one].links for one in places):
            return None
        entities = all_meant(self._scene, [request.references[place] for place in sorted(places)])
        if isinstance(entities, Impasse):
            return entities
        merged = replace(request, words=(*request.words[:first], places[0], *request.words[last + 1 :]))
        path = self._walker(" ".join(masked(merged, {places[0]: "x"}))).follow(entities)
        return path_reply(self._scene, path, path.answers) if path and path.steps[0].forward else None

    def _without_topic(self) -> Proposal | None:
        """ "And the director?" is about what was last spoken of; "which is the longest?" about the whole graph."""
        scene, words, listing = self._scene, masked(self._request, {}), self._scene.state.listing
        parsed, measure = parse(words), measure_in(words, comparative=False)
        if parsed.limits or measure:
            entities = whole_list(scene, listing) if listing and not LEXICON.thing_nouns.isdisjoint(words) else None
            if isinstance(entities, Impasse):
                return entities
            return narrowed_reply(scene, None, entities, parsed.limits, measure and measure[0])
        if listing and words[:2] == ["how", "many"] and (_NAMING_NO_RELATION | LEXICON.light_words).issuperset(words):
            last = scene.state.exchange.facts if scene.state.exchange else ()
            if last and set(listing.entities).isdisjoint(end for fact in last for end in (fact.subject, fact.object)):
                return None  # the talk has left that list
            return Proposal(scene.say("count", listing.total, False, ""), answers=listing.entities)
        recent = scene.recent()
        if recent and len(words) <= _LONGEST_FRAGMENT:
            question = " ".join(word for word in words if word not in ("and", "about"))
            if path := self._walker(f"{question} of x").follow(recent[:1]):
                return path_reply(scene, path, path.answers)
        return None

    def _about(self, reference: Reference, words: list[str], others: Sequence[Reference]) -> Proposal:
        scene = self._scene
        if isinstance(candidates := possibly_meant(scene, reference), Impasse):
            return candidates
        parsed, measure = parse(words), self._superlative(words)
        if measure and not others and (stated := self._stated_extreme(candidates, parsed)):
            return stated
        if measure:
            parsed.question = " ".join(word for word in parsed.question.split() if word not in measure[1])
        values: list[Sequence[Entity]] = [one.entities for one in others if not self._in_limits(one, parsed)]
        narrowing = bool(parsed.limits or measure or values)
        if reference.several and narrowing:  # "which of them came out after 2000"
            listed = scene.state.listing
            everything = whole_list(scene, listed) if listed and set(candidates) <= set(listed.entities) else candidates
            if isinstance(everything, Impasse):
                return everything
            return narrowed_reply(scene, None, list(everything), parsed.limits, measure and measure[0], values)
        if values and len(candidates) > 1 and not reference.several:  # the namesake that has to do with the value
            if isinstance(beside := next_to(scene, candidates[:_MOST_NAMESAKES], values[0]), Impasse):
                return beside
            candidates = beside.entities or candidates
        walker = self._walker(parsed.question)
        asked, path = walker.readings, self._path(reference, candidates, walker)
        if isinstance(path, Impasse):
            return path
        values += self._kinds(path, candidates, others)
        bare = _NAMING_NO_RELATION.issuperset(parsed.question.split())
        if path is None and (narrowing or values) and (bare or not any(plausible(one.hops[-1]) for one in asked[:1])):
            path = self._widest_path(candidates)
        elif path is None and bare and not scene.knowledge.facts(candidates[0]):
            path = self._widest_path(candidates)  # "list the thrillers"
        if path is None:
            return unanswered(scene, candidates[0], asked[0].hops[0] if asked else ())
        if narrowing or values:
            reply = narrowed_reply(scene, path, path.answers, parsed.limits, measure and measure[0], values)
            missed = reply.outcome == "unknown" and not isinstance(reply, Impasse)
            if missed and (other := self._path_without(others, path, parsed.question)):
                return narrowed_reply(scene, other, other.answers, parsed.limits, measure and measure[0], values)
            return reply
        if rivals := walker.rivals(path):
            unsure = [
                replace(path_reply(scene, one, one.answers), score=0.99 / (1 + exp(-one.score)))
                for one in (path, *rivals)
            ]
            return replace(unsure[0], alternatives=unsure[1:])
        return path_reply(scene, path, path.answers)

    def _path_without(self, filters: Sequence[Reference], tried: Path, question: str) -> Path | None:
        """A filter's words can mislead: "who did x play in Alien" sounds like a question about what x played in."""
        shorter = question
        for one in filters:
            for preposition in sorted(LEXICON.prepositions):
                shorter = f"{shorter} ".replace(f" {preposition} {' '.join(fold(one.span.text))} ", " ")[:-1]
        path = self._walker(shorter).follow(tried.starts) if shorter != question else None
        return path if path and path.steps != tried.steps else None

    def _stated_extreme(self, candidates: Sequence[Entity], parsed: Parsed) -> Proposal | None:
        """ "The biggest group that it seats" compares nothing where the graph states that number itself."""
        path = None if parsed.limits else self._walker(parsed.question).follow(candidates[:1])
        if path and len(candidates) == len(path.steps) == len(path.answers) == 1 and path.answers[0].datatype:
            return path_reply(self._scene, path, path.answers)
        return None

    @staticmethod
    def _in_limits(reference: Reference, parsed: Parsed) -> bool:
        return any(entity.value == limit.number for entity in reference.entities for limit in parsed.limits)

    def _superlative(self, words: Sequence[str]) -> tuple[Measure, list[str]] | None:
        """Not where the word is part of a relation's name, as in `highest_point` or `first_flight`."""
        measure = measure_in(words, comparative=False)
        if measure and any(measure[1][0] in split_name(relation) for relation in self._scene.knowledge.schema):
            return None
        if measure and self._request.act != "compare":
            place = words.index(measure[1][0])
            return measure if place and words[place - 1] in ("the", "'s") else None
        return measure

    def _path(self, reference: Reference, candidates: Sequence[Entity], walker: Walker) -> Path | Impasse | None:
        """Asks "which?" only where several of the candidates have the asked relation."""
        if reference.several:
            return walker.follow(candidates)
        paths = list(filter(None, (walker.follow([entity]) for entity in candidates[:_MOST_NAMESAKES])))
        best = max(paths, key=lambda path: path.score, default=None)
        tied = [path for path in paths if best and path.steps == best.steps]
        if len(tied) > 1:
            return ask_which(self._scene, [path.starts[0] for path in tied], reference)
        return best or next(filter(None, (walker.follow([entity]) for entity in reference.fallbacks[:3])), None)

    def _kinds(
        self, path: Path | None, topics: Sequence[Entity], others: Sequence[Reference]
    ) -> list[Sequence[Entity]]:
        """Values that a plural noun names, provided that the answers are the kind of thing that has them."""
        knowledge = self._scene.knowledge
        spelt = {
            word[:5]
            for step in (path.steps if path else ())
            for name in (step.relation, *self._scene.services.voice.aliases(step.relation))
            for word in split_name(name)
        }
        taken = {entity for one in others for entity in one.entities} | set(topics)
        kinds: list[Sequence[Entity]] = []
        for noun in kinds_named(self._request):
            values = [] if noun[:5] in spelt else [one for one in knowledge.named(noun) if one not in taken]
            held_by = (
                {fact.relation for fact in knowledge.follow(values, None, outgoing=False, cap=20).facts}
                if values
                else set()
            )
            if held_by and (
                path is None
                or any(f.relation in held_by for f in knowledge.follow(path.answers[:5], None, outgoing=True).facts)
            ):
                kinds.append(values)
        return kinds

    def _widest_path(self, candidates: Sequence[Entity]) -> Path | None:
        """ "His comedies" names no relation: it means the one that he has the most of."""
        (found,) = self._scene.knowledge.around(candidates[:1], 2_000)
        steps: dict[Step, list[Move]] = {}
        for fact in found.facts:
            forward = fact.subject == candidates[0]
            steps.setdefault(Step(fact.relation, forward), []).append(Move.along(fact, forward=forward))
        step = max(steps, key=lambda one: len(steps[one]), default=None)
        return Path((candidates[0],), (step,), (tuple(steps[step]),), ACCEPT, found.cut) if step else None
