"""Answers a question of one to three hops, with its filters."""

from collections.abc import Sequence
from dataclasses import replace
from math import exp

from graphturn.dialogue.context import Context
from graphturn.dialogue.replies import Reply, listing_of
from graphturn.lexicon import LEXICON, Measure
from graphturn.link.references import Reference
from graphturn.names.schema import Step
from graphturn.questions.matching import ACCEPT
from graphturn.questions.narrowing import Narrowed, extreme, next_to, within
from graphturn.questions.parsing import Parsed, is_number_in_limit, kinds_named, masked, measure_in, parse, topics_first
from graphturn.questions.paths import Path, Walker, plausible
from graphturn.results import Entity, Fact
from graphturn.wording.relations import split_name

_SHORT_CHAIN, _MOST_OFFERED, _MOST_NAMESAKES = 4, 6, 20
_LONGEST_FRAGMENT = 6


def unknown(context: Context, entity: Entity, relation: str | None = None) -> Reply:
    """Says that the graph lacks it, and offers what it has."""
    voice = context.services.voice
    (found,) = context.knowledge.around([entity], 200)
    own = [fact for fact in found.facts if fact.subject == entity] or found.facts
    known = dict.fromkeys(voice.label(fact.relation, fact.subject) for fact in own if fact.relation != relation)
    label = relation and voice.noun(relation, entity)
    text = context.say("unknown", entity, label, list(known)[:_MOST_OFFERED])
    return Reply(text, "unknown", topics=[entity])


class Answering:
    def __init__(self, context: Context) -> None:
        self._context, self._request = context, context.request

    def answer(self) -> Reply | None:
        request, context = self._request, self._context
        places = [place for place in topics_first(request.references) if not is_number_in_limit(request, place)]
        places = [place for place in places if not request.references[place].span.is_speaker] or places
        if not places:
            return self._without_topic()
        for place in places[1:]:
            if request.references[place].span.kind == "person":
                context.entities(request.references[place])
        misses = []
        for place in [places[0], *(one for one in places[1:] if request.references[one].links)]:
            others = [request.references[one] for one in places if one != place and request.references[one].links]
            others = [one for one in others if one.span.is_name or one.span.kind == "person"]
            reply = self._about(request.references[place], masked(request, {place: "x"}), others)
            if reply.outcome != "unknown":
                return reply
            misses.append(reply)
        return misses[0]

    def _without_topic(self) -> Reply | None:
        """ "And the director?" is about what was last spoken of; "which is the longest?" about the whole graph."""
        context, words = self._context, masked(self._request, {})
        parsed, measure = parse(words), measure_in(words, comparative=False)
        if parsed.limits or measure:
            listed = context.state.listing if not LEXICON.thing_nouns.isdisjoint(words) else None
            return self._narrowed_reply(
                None, list(listed.entities) if listed else None, parsed, measure and measure[0], ()
            )
        recent = context.recent()
        if recent and len(words) <= _LONGEST_FRAGMENT:
            question = " ".join(word for word in words if word not in ("and", "about"))
            if path := Walker(context, f"{question} of x").follow(recent[:1]):
                return self._reply(path, path.answers, ())
        return None

    def _about(self, reference: Reference, words: list[str], others: Sequence[Reference]) -> Reply:
        context = self._context
        candidates = context.entities(reference)
        parsed, measure = parse(words), self._superlative(words)
        if measure:
            parsed.question = " ".join(word for word in parsed.question.split() if word not in measure[1])
        values: list[Sequence[Entity]] = [one.entities for one in others if not self._in_limits(one, parsed)]
        narrowing = bool(parsed.limits or measure or values)
        if reference.several and narrowing:  # "which of them came out after 2000"
            listed = context.state.listing
            everything = listed.entities if listed and set(candidates) <= set(listed.entities) else candidates
            return self._narrowed_reply(None, list(everything), parsed, measure and measure[0], values)
        walker = Walker(context, parsed.question)
        asked, path = walker.readings, self._path(reference, candidates, walker)
        values += self._kinds(path, candidates, others)
        generic = LEXICON.function_words | LEXICON.question_words | {"x", *LEXICON.nouns, *LEXICON.plural_nouns}
        unnamed = generic.issuperset(parsed.question.split()) or not any(plausible(one.hops[-1]) for one in asked[:1])
        if path is None and (narrowing or values) and unnamed:
            path = self._widest_path(candidates)
        if path is None:
            best, logit = asked[0].hops[0][0] if asked else (None, ACCEPT)
            return unknown(
                context, candidates[0], best.relation if best and best.forward and logit > ACCEPT + 1 else None
            )
        if narrowing or values:
            return self._narrowed_reply(path, path.answers, parsed, measure and measure[0], values)
        reply = self._reply(path, path.answers, ())
        if others_too := walker.rivals(path):
            unsure = [
                replace(self._reply(one, one.answers, ()), score=0.99 / (1 + exp(-one.score)))
                for one in (path, *others_too)
            ]
            return replace(unsure[0], alternatives=unsure[1:])
        return reply

    @staticmethod
    def _in_limits(reference: Reference, parsed: Parsed) -> bool:
        return any(entity.value == limit.number for entity in reference.entities for limit in parsed.limits)

    def _superlative(self, words: Sequence[str]) -> tuple[Measure, list[str]] | None:
        """Not where the word is part of a relation's name, as in `highest_point` or `first_flight`."""
        measure = measure_in(words, comparative=False)
        if measure and any(measure[1][0] in split_name(relation) for relation in self._context.knowledge.schema):
            return None
        if measure and self._request.act != "compare":
            place = words.index(measure[1][0])
            return measure if place and words[place - 1] in ("the", "'s") else None
        return measure

    def _path(self, reference: Reference, candidates: Sequence[Entity], walker: Walker) -> Path | None:
        """Asks "which?" only where several of the candidates have the asked relation."""
        if reference.several:
            return walker.follow(candidates)
        paths = list(filter(None, (walker.follow([entity]) for entity in candidates[:_MOST_NAMESAKES])))
        best = max(paths, key=lambda path: path.score, default=None)
        tied = [path for path in paths if best and path.steps == best.steps]
        if len(tied) > 1:
            raise self._context.ask_which([path.starts[0] for path in tied], reference)
        return best or next(filter(None, (walker.follow([entity]) for entity in reference.fallbacks[:3])), None)

    def _kinds(
        self, path: Path | None, topics: Sequence[Entity], others: Sequence[Reference]
    ) -> list[Sequence[Entity]]:
        """Values that a plural noun names, provided that the answers are the kind of thing that has them."""
        knowledge = self._context.knowledge
        spelt = {
            word[:5]
            for step in (path.steps if path else ())
            for name in (step.relation, *self._context.services.voice.aliases(step.relation))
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
        (found,) = self._context.knowledge.around(candidates[:1], 2_000)
        steps: dict[Step, list[Fact]] = {}
        for fact in found.facts:
            steps.setdefault(Step(fact.relation, fact.subject == candidates[0]), []).append(fact)
        step = max(steps, key=lambda one: len(steps[one]), default=None)
        return Path((candidates[0],), (step,), (tuple(steps[step]),), ACCEPT, found.cut) if step else None

    def _narrowed_reply(
        self,
        path: Path | None,
        entities: list[Entity] | None,
        parsed: Parsed,
        measure: Measure | None,
        values: Sequence[Sequence[Entity]],
    ) -> Reply:
        context, reasons = self._context, list[Fact]()
        for own in values:
            entities, facts = next_to(context, entities or [], own)
            reasons += facts
        if parsed.limits:
            narrowed: Narrowed | None = within(context, entities, parsed.limits)
            if narrowed is None:
                return Reply(context.say("cannot_compare", ()), "unknown")
            entities, reasons = narrowed.entities, reasons + narrowed.facts
        topics = path.starts if path else ()
        if entities == []:
            return Reply(context.say("none_match"), "unknown", topics=topics)
        if measure:
            compared = extreme(context, entities, measure)
            if compared is None:
                return Reply(context.say("cannot_compare", ()), "unknown", topics=topics)
            winners = compared[0]
            facts = [
                *(path.facts_to(winners) if path else ()),
                *(fact for fact in compared[1] if fact.subject in winners),
            ]
            return Reply(
                context.say("chosen", winners, context.state_facts(facts)), facts=facts, answers=winners, topics=topics
            )
        answers = entities or []
        reasons = [fact for fact in reasons if fact.subject in answers or fact.object in answers]
        if path:
            return self._reply(path, answers, reasons)
        text = context.say("found", answers, context.state_facts(reasons[:1]), False)
        return Reply(
            self._counted(text, answers, False), facts=reasons, answers=answers, listing=listing_of(answers, reasons)
        )

    def _reply(self, path: Path, answers: list[Entity], reasons: Sequence[Fact]) -> Reply:
        context = self._context
        if not LEXICON.others.isdisjoint(self._request.words) and len(path.steps) == 1:
            spoken = {entity for mention in context.setting.recent for entity in mention.entities}
            answers = [answer for answer in answers if answer not in spoken]
            if not answers:
                return Reply(context.say("nothing_else"), "unknown", topics=path.starts)
        facts = path.facts_to(answers)
        order = {answer: place for place, answer in enumerate(answers)}
        if len(path.steps) == 1:
            facts.sort(key=lambda fact: order[fact.object if path.steps[0].forward else fact.subject])
            about = None if path.steps[0].forward else path.starts[0]
            text = context.state_facts(facts, about) if len(path.starts) == 1 else context.state_facts(facts[:8])
            text += " " + context.say("more_than_listed") if path.cut else ""
        else:
            chain = facts if len(facts) <= _SHORT_CHAIN else path.chain_to(answers[0])
            statement = context.state_facts(chain, path.starts[0])
            text = (
                context.say("chosen", answers, statement)
                if chain is facts
                else context.say("found", answers, statement, path.cut)
            )
        listing = listing_of(answers, facts) if len(answers) > 1 else None
        return Reply(
            self._counted(text, answers, path.cut),
            facts=[*facts, *reasons],
            answers=answers,
            topics=path.starts,
            listing=listing,
        )

    def _counted(self, text: str, answers: Sequence[Entity], cut: bool) -> str:
        """ "How many" counts the answers, unless the answer is itself the number asked for."""
        said = " ".join(masked(self._request, {}))
        counting = any(phrase in said for phrase in LEXICON.counting_phrases)
        if not counting or (len(answers) == 1 and answers[0].name[0].isdigit()):
            return text
        return self._context.say("count", len(answers), cut, text)
