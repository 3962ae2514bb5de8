"""Finds what a reply names: entities by their full or short names, times, pronouns, and names from nowhere."""

import re
from collections.abc import Collection, Iterator, Sequence
from datetime import date, datetime, time

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.text import POSSESSIVE, is_negative, squash
from graphturn.understand.claims.pronouns import PRONOUNS, pronoun_at
from graphturn.understand.claims.short_names import AMOUNTS, MOST_WORDS, short_forms
from graphturn.understand.claims.surroundings import Surroundings
from graphturn.understand.claims.terms import Term, idiom_at, joined, split_terms
from graphturn.understand.claims.vocabulary import ORDINARY, cue_phrases
from graphturn.understand.mentions.spans import TaggedWord
from graphturn.understand.times.finding import find_times

_ALWAYS_CAPITAL = ("i", "ok", "tv", "imdb", "mr", "mrs", "ms", "dr")


class Naming:
    def __init__(self, text: str, surroundings: Surroundings, today: date) -> None:
        self._text, self._surroundings, self._today = text, surroundings, today
        self._terms = split_terms(text)
        self._uncased = text[1:].replace("I", "i").islower()

    def terms(self) -> list[Term]:
        spans = list(self._spans())
        found = self._surroundings.knowledge.all_named([self._spelt(span) for span in spans])
        exact = {
            span: own for span, entities in zip(spans, found, strict=True) if (own := self._fitting(span, entities))
        }
        sure = _longest_first([span for span in exact if self._is_sure(span, exact[span])])
        earlier = [entity for own in self._surroundings.earlier[:3] for entity in own[:8]]
        seeds = [entity for span in sure for entity in exact[span][:6]] + earlier
        facts = self._surroundings.facts([entity for entity in seeds if not entity.datatype] or seeds)
        near = list(dict.fromkeys([*seeds, *(end for fact in facts for end in (fact.subject, fact.object))]))

        said = {span: squash([term.text for term in self._terms[slice(*span)]]) for span in spans}
        short = self._by_short_form(near, set(said.values()))
        chosen = {span: exact[span] for span in sure}
        for span in spans:
            own = [entity for entity in exact.get(span, ()) if entity in near]
            is_possessive = self._terms[span[1] - 1].text == POSSESSIVE  # and so no plural
            own += [] if is_possessive else self._fitting(span, short.get(said[span], []))
            if own and (span in chosen or self._may_be_name(span, own)):
                chosen[span] = list(dict.fromkeys([*own, *chosen.get(span, ())]))
        for span in exact:
            self._terms[span[0]].names_elsewhere |= span[1] - span[0] == 1
        chosen |= self._times([entity for entity in near if isinstance(entity.value, datetime)], chosen)
        return list(self._rest(list(self._with_names(chosen))))

    def _spans(self) -> Iterator[tuple[int, int]]:
        """Runs of terms that could be a name. One may hold a mark, as "Monsters, Inc" does."""
        words = [place for place, term in enumerate(self._terms) if term.form == "word"]
        for first, start in enumerate(words):
            yield from ((start, last + 1) for last in words[first : first + MOST_WORDS])

    def _spelt(self, span: tuple[int, int]) -> str:
        return self._text[self._terms[span[0]].start : self._terms[span[1] - 1].end]

    def _fitting(self, span: tuple[int, int], entities: Sequence[Entity]) -> list[Entity]:
        """Names match whatever their punctuation, but 7.5 is not 75, and no name runs on into the next sentence."""
        spelt = self._spelt(span) if entities else ""
        marks = {term.text for term in self._terms[slice(*span)] if term.form == "mark"} if entities else set()
        negative = bool(entities) and is_negative(self._text, self._terms[span[0]].start)
        return [
            entity
            for entity in entities
            if (not isinstance(entity.value, int | float) or _is_same_number(entity, spelt, negative=negative))
            and (not marks or entity.datatype or not entity.name.replace(" ", "").isalnum() or _has_initials(spelt))
        ]

    def _is_capital(self, place: int) -> bool:
        return self._text[self._terms[place].start].isupper() and self._terms[place].text not in _ALWAYS_CAPITAL

    def _opens(self, place: int) -> bool:
        before = self._text[: self._terms[place].start].rstrip(" \t\"'“‘(*")
        return not before or before[-1] in ".!?…\n:"

    def _is_ordinary(self, place: int) -> bool:
        term = self._terms[place]
        return term.form == "mark" or term.among(ORDINARY) or term.text in PRONOUNS or term.among(cue_phrases())

    def _is_sure(self, span: tuple[int, int], entities: Sequence[Entity]) -> bool:
        is_event = span[1] - span[0] > 1 and any(entity.type == "event" for entity in entities)  # "design review"
        return is_event or self._is_name(span) or self._is_subject(span, entities)

    def _is_name(self, span: tuple[int, int]) -> bool:
        """Whether the way it is written says so. The graph may have a film called Yes, and a tag "great"."""
        places = range(*span)
        if any(self._is_capital(place) and not self._opens(place) for place in places):
            return self._is_capital(span[0]) or not self._is_ordinary(span[0])
        telling = [self._terms[place].text for place in places if not self._is_ordinary(place)]
        if len(telling) == 1 and len(places) > 1 and not self._uncased:
            return not self._is_ordinary(span[0]) and not self._terms[span[1] - 1].is_harmless
        is_plain_word = len(telling) == 1 and lemmas(telling[0]) and not self._is_capital(span[0])
        return bool(telling) and (not is_plain_word or (self._uncased and len(places) > 1))

    def _may_be_name(self, span: tuple[int, int], entities: Sequence[Entity]) -> bool:
        """For a name that is near the others in the graph, less is enough."""
        if self._is_name(span):
            return True
        if all(map(self._is_ordinary, range(*span))):
            return False
        return not self._is_ordinary(span[0]) or any(entity.name.islower() for entity in entities)

    def _is_subject(self, span: tuple[int, int], entities: Sequence[Entity]) -> bool:
        """An ordinary word is a name in "Up was directed by" and "Her is a romance", but not in "It was"."""
        spelt, after = self._spelt(span), self._terms[span[1] : span[1] + 1]
        is_subject = any(
            one.among(LEXICON.auxiliaries) or (one.among(cue_phrases()) and one.text.endswith(("s", "ed", "came")))
            for one in after
        )
        return (
            is_subject
            and spelt[0].isupper()
            and spelt
            not in ("I", "You", "We", "It", "He", "She", "They", "This", "That", "There", "Here", "Who", "What")
            and spelt in (one.name for one in entities)
        )

    def _by_short_form(self, near: Sequence[Entity], said: Collection[str]) -> dict[str, list[Entity]]:
        alone = {squash([term.text]) for place, term in enumerate(self._terms) if self._is_alone(place)}
        found: dict[str, list[Entity]] = {}
        for entity in near:
            forms, parts = short_forms(entity.name, entity.datatype)
            is_person = not alone.isdisjoint(parts) and self._surroundings.kind(entity) in ("person", None)
            for form in (*forms, *(alone.intersection(parts) if is_person else ())):
                if form in said:
                    found.setdefault(form, []).append(entity)
        return found

    def _is_alone(self, place: int) -> bool:
        """A first or a last name counts only by itself, or "Tim McGregor" would be two people who are both right."""
        beside = [near for near in (place - 1, place + 1) if 0 <= near < len(self._terms)]
        return (self._is_capital(place) or self._uncased) and not any(
            self._terms[near].form == "word"
            and self._is_capital(near)
            and not (self._opens(near) and near < place and lemmas(self._terms[near].text))
            for near in beside
        )

    def _times(
        self, moments: Sequence[Entity], names: dict[tuple[int, int], list[Entity]]
    ) -> dict[tuple[int, int], list[Entity]]:
        """Days and clock times, each with the starts and ends of events that it fits."""
        taken = {place for span, own in names.items() if not all(one.datatype for one in own) for place in range(*span)}
        words = [
            TaggedWord(term.text, term.start, term.end)
            for place, term in enumerate(self._terms)
            if term.form == "word" and place not in taken
        ]
        found, midnight = {}, datetime.combine(self._today, time())
        for said in find_times(words, self._text, midnight, awaiting=None) if moments else ():
            places = [place for place, term in enumerate(self._terms) if said.start <= term.start < said.end]
            if fitting := [moment for moment in moments if said.is_on(moment.value) or said.is_at(moment.value)]:
                found[places[0], places[-1] + 1] = fitting
        return found

    def _with_names(self, names: dict[tuple[int, int], list[Entity]]) -> Iterator[Term]:
        ends, place = dict(_longest_first(list(names))), 0
        while place < len(self._terms):
            term, end = self._terms[place], ends.get(place, place + 1)
            if place in ends:
                term = joined(self._terms[place:end], "name")
                term.entities = names[place, end]
                term.roles = self._surroundings.roles(term.entities)
                if end in ends or place in ends.values():  # beside another name
                    term.is_proper = self._surroundings.kind(term.entities[0]) in ("person", "thing")
                end += self._ends_in_its_mark(term, end)
            elif term.form == "word" and (
                any(letter.isdigit() for letter in term.text)
                or (self._is_capital(place) and not self._opens(place) and not self._is_abbreviated_cue(place))
            ):
                term.form = "stranger"
            yield term
            place = end

    def _is_abbreviated_cue(self, place: int) -> bool:
        return self._spelt((place, place + 1)).isupper() and bool(self._surroundings.relations.cue(self._terms, place))

    def _ends_in_its_mark(self, name: Term, after: int) -> bool:
        """As "Airplane!" does, where the sentence goes on."""
        if after + 1 >= len(self._terms) or self._terms[after].form != "mark":
            return False
        mark = self._text[self._terms[after].start]
        return any(entity.name.endswith(mark) for entity in name.entities) and (
            mark == ")" or not self._is_capital(after + 1)
        )

    def _rest(self, terms: list[Term]) -> Iterator[Term]:
        place = 0
        while place < len(terms):
            term, length = terms[place], 1
            if term.form == "word":
                found = (
                    idiom_at(terms, place) or pronoun_at(terms, place) or self._surroundings.relations.cue(terms, place)
                )
                term, length = found or (term, 1)
                if (
                    term.form == "cue"
                    and place
                    and self._text[terms[place - 1].end : term.start] == "-"
                    and terms[place - 1].is_entity
                ):
                    term.form = "idiom"  # "a French-language drama": the name describes what follows
                term.names_elsewhere = terms[place].names_elsewhere
            yield term
            place += length


def _longest_first(spans: Sequence[tuple[int, int]]) -> list[tuple[int, int]]:
    kept: list[tuple[int, int]] = []
    for start, end in sorted(spans, key=lambda span: (span[0] - span[1], span[0])):
        if all(end <= other[0] or other[1] <= start for other in kept):
            kept.append((start, end))
    return kept


def _is_same_number(entity: Entity, spelt: str, *, negative: bool) -> bool:
    if entity.value and negative != (entity.value < 0):
        return False
    digits = re.sub(r"[^\d.]", "", spelt)
    if size := AMOUNTS.get(spelt.split()[-1].lower()):
        return digits == f"{abs(entity.value) / size:.10g}"
    return digits == re.sub(r"[^\d.]", "", entity.name)


def _has_initials(text: str) -> bool:
    return bool(re.match(r"(\w\.\s*)+\w+$", text))
