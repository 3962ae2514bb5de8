"""Keeps what an utterance says of likes, dislikes and wishes."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import plain_name
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.talk_words import TALK
from graphturn.core.text import POSSESSIVE, fold
from graphturn.core.tree import ITSELF, Hop, Query
from graphturn.dialogue.natures import sort_called
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Requirement, Taste
from graphturn.dialogue.talk.limits import (
    dating_relation,
    is_a_period,
    limited,
    merit_relation,
    newest_year,
    sides,
    within,
    year_of,
)
from graphturn.dialogue.talk.requirements import having, of_a_kind
from graphturn.dialogue.talk.things import Meant, Things
from graphturn.understand.claims.vocabulary import OPINIONS, forms
from graphturn.understand.listening import Clause
from graphturn.understand.requests import Phrase

_MOST_LIKED, _MOST_PASSED, _MOST_REQUIRED = 6, 100, 16
_A_WHILE = 10  # years
_OF_THINGS = ("like", "dislike", "seen", "unseen", "similar", "want", "avoid", "topic")


class Noting:
    """Goes through one utterance's clauses in order."""

    def __init__(self, scene: Scene, things: Things) -> None:
        self._scene, self._things, self._position = scene, things, scene.setting.position
        self.taste: Taste = scene.state.visit.taste
        self.meant: dict[Phrase, Meant] = {}
        self.implied: dict[Clause, Meant] = {}  # what a question is about, if it does not say
        self.unread: list[Phrase] = []  # wishes and likings that the graph cannot honour

    def note(self, clause: Clause) -> None:
        self._things.take_in(before=clause.start)
        if clause.act in ("ask", "claim"):
            self.implied[clause] = Meant(self._things.pointed_at(), is_a_name=False)
        for phrase in clause.marked(*_OF_THINGS):
            self.meant[phrase] = self._things.meant(phrase)
        if clause.act in ("wish", "works"):
            self._note_kind(clause)
        if clause.act in ("wish", "works", "remark"):
            for phrase in clause.phrases:
                self._note(phrase, clause)

    def take_up(self, query: Query | None) -> None:
        """A search may start from a list that was asked for."""
        if query and query.where and query.columns == (ITSELF,) and not (query.entities or query.limit):
            hops = tuple({part.relation for part in query.within() if isinstance(part, Hop)})
            listed = Requirement(str(query), Query(where=query.where), hops, self._position - 1, is_soft=True)
            self._keep([listed, *self.taste.requirements])
            self.taste = replace(self.taste, kind=self.taste.kind or query.kind or "")

    def pass_over(self, works: Sequence[Entity]) -> None:
        self.taste = passing(self.taste, works)

    def _note_kind(self, clause: Clause) -> None:
        words = [word for phrase in clause.marked("kind") for word in fold(phrase.text)]
        kind = next((word for word in reversed(words) if TALK.anything.isdisjoint(forms(word))), "")
        if kind and not of_a_kind(self._scene, kind) and (values := self._things.values([kind])):
            self._note_value(values, replace(clause.marked("kind")[-1], cue="want"), clause)  # "any good fiction?"
            return
        said = replace(clause.marked("kind")[-1], cue="want") if kind else None
        if said and said.text.istitle() and not lemmas(kind) and (meant := self._things.meant(said)).entities:
            self._note_value(meant.chosen, said, clause)  # "any Hitchcock recommendations?"
            return
        before = self.taste.kind
        if kind and before and (sort_called(kind) or forms(kind)) != (sort_called(before) or forms(before)):
            self._keep([one for one in self.taste.requirements if one.is_avoided or one.position == self._position])
        self.taste = replace(self.taste, kind=kind or before)

    def _note(self, phrase: Phrase, clause: Clause) -> None:
        match phrase.cue:
            case "want" | "avoid" if is_a_period(phrase.text):
                self._note_limit(phrase, clause)
            case "avoid" | "dislike" if self._only_qualifies(phrase, clause):
                pass
            case "like" | "dislike" | "seen" | "similar" | "want" | "avoid":
                self._note_thing(phrase, clause)
            case "limit":
                self._note_limit(phrase, clause)
            case "newer" | "older" if not clause.marked("limit"):
                self._note_age(phrase, clause)
            case "best" if any(self._things.tells(word) and word not in OPINIONS for word in fold(phrase.text)):
                self.unread += (
                    [] if merit_relation(self._scene, TALK.limits["rating"] | TALK.limits["fame"]) else [phrase]
                )
            case "same" | "different":
                self._note_sharing(phrase, clause)
            case "drop":
                self._note_drop(phrase, clause)

    def _only_qualifies(self, phrase: Phrase, clause: Clause) -> bool:
        """ "Not his comedies" does not rule him out, nor "no horror comedies" the horror that was asked for."""
        is_possessive = fold(phrase.text)[-1:] in ([POSSESSIVE], ["his"], ["her"], ["their"])
        is_wanted = not self._wanted().isdisjoint(self.meant[phrase].chosen)
        return (is_possessive or is_wanted) and any(one.start == phrase.end + 1 for one in clause.marked(phrase.cue))

    def _wanted(self) -> set[Entity]:
        return {value for one in self.taste.requirements if not one.is_avoided for value in one.values}

    def _note_drop(self, phrase: Phrase, clause: Clause) -> None:
        """Years that were never asked for cannot be dropped, so they are what is wanted."""
        things = self._things
        values, words, relations = things.meant(phrase).chosen, set(fold(phrase.text)), things.related(phrase.text)
        limit = None if values else limited(self._scene, things, phrase.text, "", is_denied=False)
        earlier = (one for one in self.taste.requirements if one.position < self._position)
        named = [
            one for one in earlier if _is_named(one, values, words, relations | set(limit.relations if limit else ()))
        ]
        self._keep([one for one in self.taste.requirements if one not in named])
        if limit and not named and not clause.marked("limit"):
            self._require(limit, phrase, clause)

    def _note_thing(self, phrase: Phrase, clause: Clause) -> None:
        meant, is_a_name = self.meant[phrase].chosen, self.meant[phrase].is_a_name
        if phrase.cue == "seen" and not is_a_name:  # "seen big" may name a film, and it costs little to leave it out
            self.pass_over([one.entity for one in self._scene.knowledge.names.exact([fold(phrase.text)])[0]])
        if not is_a_name and (
            not meant or any(self.meant[one].is_a_name for one in clause.marked(phrase.cue) if phrase.cue == "similar")
        ):
            return
        if not meant:
            self._note_parts(phrase, clause)
        elif self._is_an_item(meant[0], phrase, clause):
            self._note_item(meant, phrase)
        elif phrase.cue != "seen":
            self._note_value(meant, phrase, clause)

    def _note_item(self, meant: Sequence[Entity], phrase: Phrase) -> None:
        if not phrase.text and meant[0] in self.taste.disliked:
            return
        self._keep([one for one in self.taste.requirements if one.is_avoided or meant[0] not in one.values])
        self.pass_over(meant)
        is_liked, is_disliked = phrase.cue in ("like", "similar", "want"), phrase.cue in ("dislike", "avoid")
        liked = (*(one for one in self.taste.liked if one not in meant), *meant[:is_liked])
        kept = (one for one in self.taste.disliked if one not in meant or phrase.cue == "seen")
        disliked = (*kept, *(meant if is_disliked else ()))
        self.taste = replace(self.taste, liked=liked[-_MOST_LIKED:], disliked=disliked[-_MOST_PASSED:])

    def _is_an_item(self, entity: Entity, phrase: Phrase, clause: Clause) -> bool:
        """One of the things that are suggested, and not what they have. A person is, in "authors like her"."""
        nature, kinds = self._things.nature(entity), clause.marked("kind")
        if nature == "person":
            called = [word for one in kinds for word in fold(one.text) if TALK.anything.isdisjoint(forms(word))]
            return phrase.cue == "similar" and bool(called) and not any(map(sort_called, called))
        is_had = any(fact.object == entity for fact in self._things.facts(entity)) and not self._things.is_a_work(
            entity
        )
        return nature == "work" and not (is_had and phrase.cue in ("want", "avoid"))  # as a band or a region is

    def _note_parts(self, phrase: Phrase, clause: Clause) -> None:
        """A "romantic comedy" is both, where the graph has no such genre. A "dark comedy" is a comedy, at least."""
        things, words, is_wanted = self._things, fold(phrase.text), phrase.cue in ("want", "like", "similar")
        opposite = next((name for name, said in TALK.opposites.items() if "".join(words) in said), None)
        if opposite and (values := things.values([opposite])):
            self._note_value(values, replace(phrase, cue="avoid" if is_wanted else "want", text=opposite), clause)
            return
        words = [part for word in words for part in TALK.blends.get(word.removesuffix("s"), [word])]
        found = {word: things.values([word]) for word in words if things.tells(word)}
        found = {word: values for word, values in found.items() if values or word not in OPINIONS}
        if phrase.text[1:] != phrase.text[1:].lower() or not any(found.values()):
            self.unread += [phrase] * (bool(found) and phrase.cue != "seen")
            return
        wanted = self._wanted()
        for word, values in found.items():
            if not values:
                self.unread += [replace(phrase, text=word)]
            elif is_wanted or wanted.isdisjoint(values):
                self._note_value(values, replace(phrase, text=word), clause)

    def _note_limit(self, phrase: Phrase, clause: Clause) -> None:
        said = self._scene.said or ""
        start = max(
            [clause.start, *(one.end for one in clause.phrases if one.end <= phrase.start and one.cue != "role")]
        )
        before = fold(said[start : phrase.start].rpartition(",")[2])
        is_denied = phrase.cue == "avoid" or not TALK.limits["negating"].isdisjoint(before)
        new = limited(self._scene, self._things, phrase.text, self.taste.kind, is_denied=is_denied)
        if new and not new.is_avoided:  # it takes the place of an earlier bound on the same side
            earlier = (one for one in self.taste.requirements if not one.is_avoided)
            rivals = [one for one in earlier if one.relations == new.relations and sides(one) & sides(new)]
            self._keep([one for one in self.taste.requirements if one not in rivals])
        self._require(new, phrase, clause)

    def _note_value(self, values: Sequence[Entity], phrase: Phrase, clause: Clause) -> None:
        kept, name = self.taste.requirements, values[0].name
        is_their_word = phrase.text.islower() and set(fold(phrase.text)) & set(fold(name))
        said = phrase.text if is_their_word and self._things.nature(values[0]) != "person" else name
        last = kept[-1] if kept and self._goes_on_with(phrase, kept[-1]) else None
        is_avoided = last.is_avoided if last else phrase.cue in ("dislike", "avoid")
        if last and not is_avoided:
            values, said = [*last.values, *values], f"{last.said} or {said}"
        relations = set() if phrase.cue == "dislike" else self._role(phrase, clause, values)
        new = having(self._things, values, said, relations, self._position, is_avoided=is_avoided)
        self._keep([one for one in kept if set(one.values).isdisjoint(values)])
        self._require(replace(new, is_soft=phrase.cue == "like" and not is_avoided), phrase, clause)

    def _goes_on_with(self, phrase: Phrase, last: Requirement) -> bool:
        """After an "or", it is wanted if the last one was, and ruled out if that was."""
        words = fold((self._scene.said or "")[: phrase.start])
        before = [word for word in words if word not in (*LEXICON.articles, *TALK.anything, "maybe")]
        is_next = last.position == self._position or (len(before) == 1 and last.is_avoided)
        return before[-1:] in (["or"], ["nor"]) and is_next and bool(last.values)

    def _role(self, phrase: Phrase, clause: Clause, values: Sequence[Entity]) -> set[str]:
        """By the nearest word for one. A preposition only chooses among the ties that there are."""
        wanted, things = clause.marked("want", "avoid", "like"), self._things
        roles = [
            one for one in clause.marked("role") if min(wanted or [phrase], key=lambda own: _gap(own, one)) == phrase
        ]
        has = {fact.relation for value in values for fact in things.facts(value)}
        if named := things.related(" ".join(one.text for one in roles)):
            credits = {name for name in named if any(plain_name(name) in one.has for one in TALK.sorts.values())}
            return (named & has) or (
                credits if things.nature(values[0]) == "person" and phrase.cue != "like" else set()
            )
        link = fold((self._scene.said or "")[: phrase.start])[-1:]
        # "A film from him" is not about where he is from.
        inward = {fact.relation for value in values for fact in things.facts(value) if fact.object == value}
        return things.relations.linked_by(link[0]) & inward if link and phrase.cue == "want" else set()

    def _note_age(self, phrase: Phrase, clause: Clause) -> None:
        """Than the last suggestion, if there is one."""
        relation, is_newer = dating_relation(self._scene), phrase.cue == "newer"
        last = self.taste.suggested[:1] or self.taste.liked[-1:] * (phrase.text.endswith("er") or "more" in phrase.text)
        year = next((year_of(self._things.facts(one), relation) for one in last), None)
        scene = self._scene
        edge = year or (newest_year(scene) - _A_WHILE if is_newer else scene.today.year - 3 * _A_WHILE)
        # A year's difference meets the wish, but ten are what was hoped for.
        for gap in (1, _A_WHILE) if year else (0,):
            limit = within(scene, (edge + gap, None) if is_newer else (None, edge - gap), phrase.text)
            self._require(limit and replace(limit, is_soft=gap > 1), phrase, clause)

    def _note_sharing(self, phrase: Phrase, clause: Clause) -> None:
        relations, works = self._things.related(phrase.text), self._things.pointed_at(["it"])[:1]
        facts = [one for work in works for one in self._things.facts(work) if one.relation in relations]
        values = [fact.object for fact in facts if fact.subject in works]
        values = values or [
            one for one in self._things.pointed_at(["that", *fold(phrase.text)])[:1] if one not in works
        ]
        before = fold((self._scene.said or "")[clause.start : phrase.end])[-4:]
        is_other = phrase.cue == "different" and not {"different", "another", "other", "new", "not"}.isdisjoint(before)
        self.pass_over(works)
        self._keep([one for one in self.taste.requirements if one.is_avoided or relations.isdisjoint(one.relations)])
        new = (
            having(self._things, values, values[0].name, relations, self._position, is_avoided=is_other)
            if values
            else None
        )
        self._require(new, phrase, clause)

    def _require(self, new: Requirement | None, phrase: Phrase, clause: Clause) -> None:
        if not new:
            self.unread.append(phrase)
            return
        replaces = clause.marked("instead") and not (new.is_avoided or clause.marked("avoid", "drop"))

        def stays(old: Requirement) -> bool:
            is_rival = not old.is_avoided and not set(old.relations).isdisjoint(new.relations)
            return not (replaces and is_rival and old.position < self._position)

        self._keep([*filter(stays, self.taste.requirements), new])

    def _keep(self, requirements: Sequence[Requirement]) -> None:
        self.taste = replace(self.taste, requirements=tuple(requirements[-_MOST_REQUIRED:]))


def passing(taste: Taste, works: Sequence[Entity]) -> Taste:
    return replace(taste, passed=tuple(dict.fromkeys([*taste.passed, *works]))[-_MOST_PASSED:])


def _gap(one: Phrase, other: Phrase) -> int:
    return max(one.start - other.end, other.start - one.end)


def _is_named(one: Requirement, values: Sequence[Entity], words: set[str], relations: set[str]) -> bool:
    if values and not set(one.values).isdisjoint(values):
        return True
    return not relations.isdisjoint(one.relations) or (not one.values and not words.isdisjoint(fold(one.said)))
