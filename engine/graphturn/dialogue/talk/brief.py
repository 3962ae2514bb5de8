"""What a reply of open talk is to do. A wording may be true, and still not do it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Fact
from graphturn.core.talk_words import TALK
from graphturn.core.text import fold
from graphturn.dialogue.natures import Natures, sort_called
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.reply.generator import plan
from graphturn.reply.generator.generator import as_spoken
from graphturn.understand.claims.reading import Sentence
from graphturn.understand.claims.short_names import short_name
from graphturn.understand.claims.terms import split_terms
from graphturn.understand.claims.vocabulary import WORDS, forms

_LIKEWISE = frozenset({"also", "too", "both", "another", "well", "same", "again"})
_SUBJECTS = frozenset({"he", "she", "it", "they", "they're"})
_OF_SEVERAL = frozenset({"either", "both"})
_LEAST_TOLD = 2  # facts, where none is needed above the others


@dataclass(frozen=True)
class Brief:
    template: Proposal
    moves: Sequence[Fact]
    facts: Sequence[Fact]  # to be stated
    closing: plan.Closing | None = None
    needed: Sequence[Fact] = ()  # the reasons for a suggestion
    implied: Sequence[Fact] = ()  # of the work that it is like, for which an "also" may stand

    @property
    def closing_move(self) -> list[Fact]:
        return [plan.closing(self.closing)] if self.closing else []

    def left_out(self, stated: Sequence[Fact]) -> list[Fact]:
        told = set(map(_ends, stated))
        return [fact for fact in self.facts if _ends(fact) not in told]

    def is_met_by(self, read: Sequence[Sentence], scene: Scene) -> bool:
        text = " ".join(sentence.text for sentence in read)
        names = sorted(plan.names_in(as_spoken([*self.moves, *self.facts])), key=len, reverse=True)
        times = Counter[str]()
        for name in names:
            times[name], text = text.count(name), text.replace(name, "@")
        suggested = [
            short_name(move.object.name) for move in self.moves if move.relation.startswith(("suggests", "lists"))
        ]
        return (
            all(sentence.supported for sentence in read)
            and all(times[name] for name in suggested)
            and self._is_not_circular(read, times)
            and self._tells_enough(read, set(fold(text)), times)
            and not any(map(_stutters, read))
            and self._credits_no_work(read)
            and self._asks_only_its_own(read)
            and not (len(suggested) < 2 and _asks_about_several(read))
            and not _answers_unasked(read, scene.said or "")
            and self._keeps_to_its_view(read)
            and not _claims_to_have_seen(read, scene.said or "")
            and self._calls_things_what_they_are(fold(text), scene)
        )

    def _tells_enough(self, read: Sequence[Sentence], words: set[str], times: Counter[str]) -> bool:
        left_out = self.left_out([fact for sentence in read for fact in sentence.facts])
        is_likened = not _LIKEWISE.isdisjoint(words) or any(times[short_name(one.subject.name)] for one in self.implied)
        if self.needed:
            return set(self.needed).isdisjoint(left_out) and (is_likened or not self.implied)
        return len(self.facts) - len(left_out) >= min(_LEAST_TOLD, len(self.facts))

    def _is_not_circular(self, read: Sequence[Sentence], times: Counter[str]) -> bool:
        """As "x is by y, who also made x" is, or "he plays for x" where x is he."""
        topics = [short_name(one.name) for one in self.template.topics]
        befores = (sentence.text.partition(name)[0] for sentence in read for name in topics if name in sentence.text)
        is_its_own_object = not self.needed and any(_SUBJECTS.intersection(fold(before)[:2]) for before in befores)
        is_said_twice = any(
            count > 1 and one.text.count(name) >= count for name, count in times.items() for one in read
        )
        return not (is_its_own_object or is_said_twice) and all(
            count <= 1 + (name not in topics) for name, count in times.items()
        )

    def _credits_no_work(self, read: Sequence[Sentence]) -> bool:
        makers = {short_name(fact.object.name) for fact in self.facts}
        works = {short_name(fact.subject.name) for fact in self.facts} - makers
        return not any(f" by {name}" in sentence.text for name in works for sentence in read)

    def _asks_only_its_own(self, read: Sequence[Sentence]) -> bool:
        """The engine must know what a yes would be to."""
        asked = [one for one in read if one.is_question and not (one.named and one is not read[-1])]
        if not asked:
            return True
        words = {form for word in fold(asked[0].text) for form in forms(word)}
        fitting = (name for name, own in TALK.closings.items() if not own.isdisjoint(words))
        return asked == [read[-1]] and next(fitting, None) == self.closing

    def _keeps_to_its_view(self, read: Sequence[Sentence]) -> bool:
        """To "do you like it?", an "I do" is a view."""
        if not any(
            move.relation in ("has no view of", "dislikes") and move.subject == plan.AGENT for move in self.moves
        ):
            return True
        return any(term.among(WORDS.negations | WORDS.disliking) for term in split_terms(read[0].text))

    def _calls_things_what_they_are(self, words: Sequence[str], scene: Scene) -> bool:
        """The verifier lets a film be read, and anything be called a city."""
        natures, said = Natures(scene), fold(scene.said or "")
        ends = {end for fact in self.facts for end in (fact.subject, fact.object) if not end.datatype}
        known = [*said, *filter(None, map(natures.sort, ends))]
        known += [
            word
            for fact in (*self.moves, *self.facts)
            for word in fold(f"{fact.relation} {fact.object.name}".replace("_", " "))
        ]
        fitting = {form for word in known for form in forms(word)}
        fitting |= {word for name in filter(None, map(sort_called, known)) for word in TALK.sorts[name].suits}
        telling = TALK.nouns.union(*(sort.suits for sort in TALK.sorts.values()))
        return all(own & fitting or not own & telling for own in map(forms, words))


def _claims_to_have_seen(read: Sequence[Sentence], said: str) -> bool:
    is_asked = "you" in fold(said) and not {"seen", "see", "watched", "read"}.isdisjoint(fold(said))
    return (
        is_asked
        and "have" in fold(read[0].text)[:3]
        and not any(one.among(WORDS.negations) for one in split_terms(read[0].text))
    )


def _asks_about_several(read: Sequence[Sentence]) -> bool:
    return any(one.is_question and not _OF_SEVERAL.isdisjoint(fold(one.text)) for one in read)


def _answers_unasked(read: Sequence[Sentence], said: str) -> bool:
    """An "I do" opens the reply to a question with a "you"."""
    words = (fold(sentence.text) for sentence in read["you" in fold(said) :])
    return any(own[-2:-1] == ["i"] and own[-1] in LEXICON.auxiliaries and len(own) < 4 for own in words)


def _stutters(sentence: Sentence) -> bool:
    """As "he directed x and directed y" does."""
    verbs = [word for word in sentence.text.split() if word.islower() and word.endswith("ed")]
    return any(f" and {verb} " in sentence.text and verbs.count(verb) > 1 for verb in verbs)


def _ends(fact: Fact) -> tuple[str, str]:
    """A genre and a tag of one name are one thing to say."""
    return fact.subject.name.casefold(), fact.object.name.casefold()
