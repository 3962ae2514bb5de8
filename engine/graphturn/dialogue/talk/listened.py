"""What the listener heard in one utterance, and where the talk stands."""

from collections.abc import Sequence
from functools import cached_property, lru_cache

from graphturn.core.english import plain_name, stems
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Link
from graphturn.core.text import fold
from graphturn.dialogue.natures import sort_called
from graphturn.dialogue.questions.understanding import Understanding
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.talk.tastes import Noting
from graphturn.dialogue.talk.things import Things
from graphturn.understand.claims.vocabulary import HARMLESS, WORDS, forms
from graphturn.understand.linking.references import Reference
from graphturn.understand.listening import Clause
from graphturn.understand.mentions.spans import Span
from graphturn.understand.reader.reading import Said
from graphturn.understand.requests import QUESTIONS, Phrase, Request

ASKING, TALKING = ("ask", "claim", "works", "know"), ("remark", "wish", "opinion", "accept")
STANCES = ("like", "dislike", "seen", "unseen")
POSSIBLE, LIKELY, CERTAIN = 0.45, 0.6, 0.7  # of a clause's act
_MOST_ASIDES = 4


class Listened:
    def __init__(self, scene: Scene, clauses: Sequence[Clause]) -> None:
        self.scene, self.things, self.taste = scene, Things(scene), scene.state.visit.taste
        content = [one for one in clauses if one.act in (*ASKING, *TALKING, "why")]
        self.content = [one for one in content if one.certainty > (POSSIBLE if _is_filled(one) else LIKELY)] or content
        self.acts = {one.act for one in clauses}
        self.is_a_wish = any(one.act == "wish" and one.certainty > CERTAIN for one in content)

    @cached_property
    def noted(self) -> Noting:
        noting = Noting(self.scene, self.things)
        for clause in self.content:
            noting.note(clause)
        return noting

    @property
    def answer(self) -> str | None:
        """A yes or a no to what the last reply of open talk asked."""
        is_open = self.taste.closing and self.taste.replied_at == self.scene.setting.position - 2
        return next((act for act in ("no", "yes") if act in self.acts), None) if is_open else None

    @property
    def turns_down(self) -> bool:
        """Whether it is a bare no to a suggestion."""
        is_bare = "no" in self.acts and self.acts.isdisjoint({"thanks", "goodbye"}) and not self.content
        return is_bare and bool(self.taste.suggested) and is_searching(self.scene) and not self.answer

    def words(self, clause: Clause) -> list[str]:
        return fold((self.scene.said or "")[clause.start : clause.end])

    def request(self, act: str, phrases: Sequence[Phrase], *cues: str) -> Request:
        """With a reference for each phrase. A question keeps a pronoun's rivals, since only one of them may fit it."""
        references = []
        for phrase in phrases:
            meant = self.noted.meant[phrase]
            span = Span(phrase.text, phrase.start, phrase.end, "name" if meant.is_a_name else "pronoun")
            entities = meant.entities if act in QUESTIONS else meant.chosen
            references.append(Reference(span, tuple(Link(entity, 1 / len(entities)) for entity in entities)))
        return Request(act, tuple(range(len(references))), tuple(references), cues, phrases=tuple(phrases))

    def is_misread(self, understood: Understanding) -> bool:
        """Whether the reader took an everyday word, such as "help", for a title, where the listener did not."""
        marked = {
            word for clause in self.content for one in clause.phrases for word in fold(one.text) if one.cue != "role"
        }
        heard, best = understood.heard, understood.found.results[0]
        used = {(one.start, one.end) for one in best.hypothesis.reading if isinstance(one, Said)}
        hits = (hit for hit in heard.hits if hit[:2] in used and hit.how in ("exact", "near"))
        words = ((heard.said(hit.start, hit.end).text, hit.entity) for hit in hits)
        return any(
            word.islower() and lemmas(word) and word not in marked and self.things.is_a_work(one) for word, one in words
        )

    def passes_over_a_relation(self, clause: Clause) -> bool:
        """Whether a word without a mark begins the name of a relation, and of none that the marked words name."""
        marked = {word for one in clause.phrases for word in fold(one.text)}
        own = self.things.related(" ".join(one.text for one in clause.marked("role")))
        plain = [word for word in self.words(clause) if word not in marked and not sort_called(word)]
        roots = {root for word in plain for root in stems(word)}
        named = {name for name in self.scene.knowledge.schema if not roots.isdisjoint(_first_stems(name))}
        return bool(named) and named.isdisjoint(own)

    def is_a_thing(self, phrase: Phrase) -> bool:
        """A work or a person that the graph knows, and no genre."""
        return any(self.things.nature(one) != "value" for one in self.noted.meant[phrase].chosen)


def is_searching(scene: Scene) -> bool:
    """A search outlasts a few questions about its suggestion."""
    taste = scene.state.visit.taste
    replies = (scene.setting.position - (taste.replied_at or 0)) // 2
    return bool(taste.suggested and replies <= _MOST_ASIDES) or (taste.is_seeking and replies <= 2)


def may_matter(word: str) -> bool:
    """Whether a word that was left over could change what is asked for."""
    is_a_measure = word.lower() in (*LEXICON.more, *LEXICON.less, *LEXICON.exclusive_words, "many", "than")
    return is_a_measure or forms(word.lower()).isdisjoint(HARMLESS | WORDS.social)


def _is_filled(clause: Clause) -> bool:
    """Whether it has the marks that such a clause needs, which makes up for doubt about its act."""
    has_topics = len(clause.marked("topic")) > (clause.act != "know")
    asks = clause.act == "ask" and any(one.text.lower().startswith("wh") for one in clause.marked("role"))
    return has_topics or asks or bool(clause.marked("want", "avoid", "similar", "limit", *STANCES))


@lru_cache(4096)
def _first_stems(relation: str) -> frozenset[str]:
    words = (word for word in fold(plain_name(relation)) if word not in LEXICON.function_words)
    return frozenset(stems(word)) if (word := next(words, None)) else frozenset()
