"""What the words of open talk stand for. Small talk is no place to ask which."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from rapidfuzz.fuzz import ratio

from graphturn.core.english import split_name
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Entity
from graphturn.core.talk_words import TALK
from graphturn.core.text import POSSESSIVE, fold, other_names, sign_at
from graphturn.dialogue.natures import NEIGHBOURS, Natures, gender_in, sort_called
from graphturn.dialogue.scene import Scene
from graphturn.understand.claims.short_names import short_name
from graphturn.understand.claims.terms import split_terms
from graphturn.understand.claims.vocabulary import ORDINARY, WORDS, forms
from graphturn.understand.requests import Phrase

_NEARLY, _MOST_RECENT = 89, 12
_POINTING = frozenset({"it", "its", "that", "this", "those", "these", "one", "ones", "same"}).union(
    *TALK.pronouns.values()
)


class Meant(NamedTuple):
    entities: Sequence[Entity]  # namesakes and spellings of a name; or rivals for a pronoun, the likeliest first
    is_a_name: bool

    @property
    def chosen(self) -> Sequence[Entity]:
        return self.entities if self.is_a_name else self.entities[:1]


class Things(Natures):
    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self.said: list[Entity] = []  # in this utterance so far, the last first
        self._marked: list[Phrase] = []

    def take_in(self, before: int) -> None:
        """A pronoun may also mean a name of this utterance that the listener did not mark."""
        names = (one for one in self._scene.references if one.span.is_name and one.links and not one.doubtful)
        written = (one for one in names if 0 <= one.span.start < before and not one.span.text.islower())
        unmarked = (one for one in written if not self._is_marked(one.span.start) and not one.span.is_speaker)
        self.said[:0] = reversed([one.entities[0] for one in unmarked if one.entities[0] not in self.said])

    def _is_marked(self, start: int) -> bool:
        return any(one.start <= start < one.end for one in self._marked)

    def tells(self, word: str) -> bool:
        return not (
            word in LEXICON.function_words or word in _POINTING or _is_for_a_sort(word) or forms(word) & WORDS.plain
        )

    def meant(self, phrase: Phrase) -> Meant:
        self._marked.append(phrase)
        words = [word for word in fold(phrase.text) if word != POSSESSIVE]
        is_pointing = not words or words[0] in _POINTING or set(words) <= LEXICON.articles | WORDS.kinds
        is_pointing = is_pointing or self._is_a_description(words)
        has_a_value = any(self.values([word]) and not self._is_a_calling(word) for word in words[1:])
        is_pointing = is_pointing and not (phrase.cue != "topic" and has_a_value)
        is_a_title = phrase.text[1:] != phrase.text[1:].lower() or self._is_capitalized(phrase)
        named = self._with_its_sign(phrase, self._named(phrase, words)) if is_a_title or not is_pointing else []
        is_a_name = bool(named) or not (is_pointing or self._stands_in(phrase, words))
        found = named if is_a_name else self.pointed_at(words)
        if phrase.cue == "want" and gender_in(words) and not is_a_name and not set(found) & set(self.said):
            taste = self._scene.state.visit.taste  # "another of his" is whoever has been asked for
            wanted = (one for own in taste.requirements if not own.is_avoided for one in own.values[:1])
            is_just_named = len(found) == 1 or not taste.suggested
            found = found if is_just_named else [one for one in wanted if self.nature(one) == "person"][-1:] or found
        self.said[:0] = found[:1]
        return Meant(found, is_a_name)

    def pointed_at(self, words: Sequence[str] = ()) -> list[Entity]:
        """What "it", "she" or "that author" may mean, or no word at all. The likeliest first."""
        gender, recent = gender_in(words), self.recent()
        self._knowledge.around(recent, NEIGHBOURS)  # in one read, and not one for each
        if gender or any(self._is_a_calling(word) for word in words):
            other = {"man": "woman", "woman": "man"}.get(gender or "")
            people = [one for one in recent if self.nature(one) == "person" and self.noun(one) != other]
            return people or self._maker(words, recent) or recent[: bool(gender)]
        if self._is_a_description(words):
            values = [one for one in recent if self.nature(one) == "value" and not one.value]
            return values[:1] or self._maker(words, recent)
        is_open = {"it", "its", "that", "this", "one"}.isdisjoint(words)
        fitting = [one for one in recent if self.nature(one) == "work" or (is_open and self.nature(one) == "person")]
        if any(map(sort_called, words)) or not is_open:
            fitting.sort(key=lambda one: (not (self.is_a_work(one) or one in self.said), not self.stored_kind(one)))
        fitting.sort(key=self.is_also_a_year)
        just_said = [one for one in fitting if one in self.said]
        return just_said[:1] or fitting or [one for one in recent if self.nature(one) == "value"][:1]

    def recent(self) -> list[Entity]:
        """Nearest first; within an utterance, what it was about and then what it named last."""
        mentions = [one for one in self._scene.setting.recent if one.focus != "speaker" and one.entities]
        mentions.sort(key=lambda one: (-one.id.position, one.focus is None, one.focus != "topic", -one.id.number))
        mentions.sort(key=lambda one: one.text.islower() and one.text not in _POINTING and bool(lemmas(one.text)))
        named = dict.fromkeys([*self.said, *(one.entities[0] for one in mentions)])
        return self._knowledge.visible(list(named)[:_MOST_RECENT])

    def related(self, words: str) -> set[str]:
        """The relations that these words name."""
        terms = split_terms(words)
        cues = filter(None, (self.relations.cue(terms, place) for place in range(len(terms))))
        schema, said = self._knowledge.schema, {word for word in fold(words) if not lemmas(word) and len(word) > 3}
        named = {relation for cue, _ in cues for relation in cue.relations} & schema.keys()
        return named or {name for name in schema if not said.isdisjoint(split_name(name))}

    def unrelated_head(self, words: str) -> str | None:
        """ "Opening hours" are hours, and not when something was opened."""
        *before, head = fold(words) or [""]
        is_a_noun = self.tells(head) and "NOUN" in lemmas(head) and head not in WORDS.kinds
        named = self.related(" ".join(before)) if is_a_noun else set()
        is_explained = (
            self.related(head) or self.related(words) != named or any(head in split_name(one) for one in named)
        )
        return head if named and not is_explained else None

    def _is_capitalized(self, phrase: Phrase) -> bool:
        before = (self._scene.said or "")[: phrase.start].rstrip()
        return phrase.text[:1].isupper() and before[-1:] not in ("", ".", "!", "?")

    def _stands_in(self, phrase: Phrase, words: Sequence[str]) -> bool:
        """In "already seen" or "anything similar", the marked word is no name."""
        is_common = all(map(_is_ordinary, words))
        return is_common and phrase.cue not in ("want", "avoid", "drop") and not self._is_capitalized(phrase)

    def _is_a_description(self, words: Sequence[str]) -> bool:
        """ "That genre", "the director"."""
        return (
            len(words) == 2
            and words[0] in (*_POINTING, "the")
            and not sort_called(words[1])
            and bool(self.related(words[1]))
        )

    def _is_a_calling(self, word: str) -> bool:
        return any((word,) in wording.does for wording in WORDS.relations if wording.person == "object")

    def _maker(self, words: Sequence[str], recent: Sequence[Entity]) -> list[Entity]:
        wanted, works = self.related(" ".join(words)), (one for one in recent if self.nature(one) == "work")
        return [fact.object for work in works for fact in self.facts(work) if fact.relation in wanted][:1]

    def _named(self, phrase: Phrase, words: Sequence[str]) -> list[Entity]:
        is_plain = phrase.text[1:].islower() and not self._is_capitalized(phrase)
        values = self.values(words)
        if is_plain and len(words) < 3 and self._stands_in(phrase, words) and not values:
            return []
        if not values and (people := [one for one in self._in_recent_names(words) if self.nature(one) == "person"]):
            return people
        whole, bare = self._knowledge.names.exact([fold(phrase.text), words])
        exact = [one.entity for one in whole or bare]
        if not exact and is_plain and words[1:] and phrase.cue == "seen":  # without capitals, its end is hard to tell
            exact = [one.entity for one in self._knowledge.names.exact([words[:-1]])[0]]
        if values and (is_plain or not exact or not set(exact).isdisjoint(values)):
            return values
        if phrase.cue == "want" and all(map(self.is_a_work, exact)):
            exact = (self._bearer(words) if exact else []) or exact  # "a Hitchcock" is not the film about him
        found = exact or self._in_recent_names(words) or self._linked(phrase) or self._nearly(words)
        # Someone who wants "a killer" or "help" has named no film.
        is_a_quality = (
            is_plain and all(map(lemmas, words)) and (phrase.cue == "want" or (phrase.cue == "avoid" and not words[1:]))
        )
        fitting = self._fullest_first(
            one
            for one in found
            if not is_a_quality or self.nature(one) == "value" or (words[1:] and not self.is_a_work(one))
        )
        recent = self.recent()  # else "Fury" is Fury before it is The Fury
        return sorted(
            fitting, key=lambda one: (one not in recent, one.name.islower(), fold(short_name(one.name)) != words)
        )

    def _with_its_sign(self, phrase: Phrase, found: list[Entity]) -> list[Entity]:
        """ "C++" is not C."""
        sign = sign_at(self._scene.said or "", phrase.end)
        others = other_names(phrase.text, sign, {one: [one.name] for one in found})
        return [one for one in found if one not in others]

    def values(self, words: Sequence[str]) -> list[Entity]:
        """A genre under each of its spellings: "scary movies" is Horror, horror and Horror film."""
        own = [word for word in words if word not in LEXICON.articles and not _is_for_a_sort(word)]
        bare = [[*own[:-1], form] for form in forms(own[-1])] if own else []
        moods = [name.split() for name, said in TALK.moods.items() if any("".join(one) in said for one in bare)]
        spellings = [[*one, *noun] for one in (*bare, *moods) for noun in ([], ["film"], ["fiction"], ["music"])]
        spellings += [["film", *one] for one in bare]
        found = (one.entity for named in self._knowledge.names.exact([words, *spellings]) for one in named)
        return self._fullest_first([one for one in dict.fromkeys(found) if self.nature(one) == "value"])

    def _in_recent_names(self, words: Sequence[str]) -> list[Entity]:
        return [one for one in self.recent() if set(words) <= set(fold(one.name))][:1]

    def _linked(self, phrase: Phrase) -> list[Entity]:
        own = (one for one in self._scene.references if (one.span.start, one.span.end) == (phrase.start, phrase.end))
        return [entity for one in own if one.span.is_name and not one.doubtful for entity in one.entities]

    def _nearly(self, words: Sequence[str]) -> list[Entity]:
        said = " ".join(words)
        likeness = {
            entity: max(ratio(said, " ".join(fold(short_name(label)))) for label in labels)
            for entity, labels in self._knowledge.names.candidates([words])
        }
        best = max([_NEARLY, *likeness.values()])
        return [entity for entity in likeness if likeness[entity] == best and len(said) > 5] or self._bearer(words)

    def _bearer(self, words: Sequence[str]) -> list[Entity]:
        """Of a first name, or a last."""
        rare = [[word] for word in words if not lemmas(word)]
        bearers = (one for one, _ in self._knowledge.names.candidates(rare) if set(words) <= set(fold(one.name)))
        return self._fullest_first(one for one in bearers if self.nature(one) == "person")[:1]

    def _fullest_first(self, entities: Iterable[Entity]) -> list[Entity]:
        recent = self.recent()
        return sorted(entities, key=lambda one: (one not in recent, one.name.islower(), -len(self.facts(one))))


def _is_for_a_sort(word: str) -> bool:
    return bool(forms(word) & (WORDS.droppable | {"book", "flick", "one", "stuff", "genre"})) and word != "fiction"


def _is_ordinary(word: str) -> bool:
    return word in LEXICON.function_words or "'" in word or not ORDINARY.isdisjoint(forms(word))
