"""Cuts a reply's terms into sentences, clauses and phrases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.understand.claims.terms import Term
from graphturn.understand.claims.vocabulary import FEELINGS, OPINIONS, WORDS

_AUXILIARIES = LEXICON.auxiliaries | {"am", "had", "'re", "'m", "'ve", "'d", "'ll", "can", "could", "would", "will"}
_AUXILIARIES |= {"should", "may", "might", "must", "shall"}
_SUBJECTS = ("i", "you", "we", "he", "she", "it", "they", "there")
_COUNTS = {2: "two", 3: "three", 4: "four"}
_JOINING = (",", "and", "or", "nor", "plus")
_APPOSING = {"call", "name", "title", "entitle", "'s", "the", "a", "an", "such", "as", "like", "include", "(", ")"}
_DESCRIBING = _APPOSING | (OPINIONS - WORDS.comparing) | (WORDS.kinds - {"star", "feature", "work"})

Group = list[Term]  # names side by side, each of which the clause speaks of: "A, B and C"


@dataclass
class Phrase:
    """Names that belong together, as in "the 2003 drama Big Fish", and the words that lead up to them."""

    before: list[Term]
    groups: list[Group] = field(default_factory=list)
    within: list[Term] = field(default_factory=list)


@dataclass
class Clause:
    terms: list[Term]
    is_question: bool = False
    is_denied: bool = False  # by the clause before it: "it is not true that ..."

    @property
    def opening(self) -> list[Term]:
        """The words before its first name."""
        return self.terms[: next((place for place, term in enumerate(self.terms) if term.is_entity), None)]

    @property
    def is_personal(self) -> bool:
        """It speaks of the two who talk, or bids the listener do something."""
        telling = [term for term in self.opening if term.form not in ("mark", "idiom") and not term.among(WORDS.plain)]
        telling = telling[1:] if [term.text for term in telling[:1]] == ["n't"] else telling
        bids = bool(telling) and telling[0].text in WORDS.social | {"enjoy"} and telling[0].form != "cue"
        return bids or any(term.text in WORDS.speakers and term.form == "word" for term in self.opening)

    def phrases(self) -> tuple[list[Phrase], list[Term]]:
        """The phrases, and the words after the last."""
        phrases: list[Phrase] = []
        gap: list[Term] = []
        for place, term in enumerate(self.terms):
            if not term.is_entity:
                gap.append(term)
                continue
            if phrases and _continues_list(phrases[-1].groups[-1][-1], gap, self.terms[place:]):
                phrases[-1].groups[-1].append(term)
                phrases[-1].within += gap
            elif phrases and _apposes(phrases, gap, self.terms[place:]):
                phrases[-1].groups.append([term])
                phrases[-1].within += gap
            else:
                phrases.append(Phrase(gap, [[term]]))
            gap = []
        sizes = {_COUNTS.get(len(group)) for phrase in phrases for group in phrase.groups}
        for term in self.terms:
            term.form = "idiom" if term.form == "word" and term.text in sizes else term.form  # "two films, x and y"
        return phrases, gap


def sentences(terms: Sequence[Term]) -> Iterator[list[Term]]:
    sentence: list[Term] = []
    for term in terms:
        is_mark = term.form == "mark"
        if sentence or not is_mark:
            sentence.append(term)
        if sentence and is_mark and term.text in ".?" and sentence[-2].text not in LEXICON.honorifics:
            yield sentence
            sentence = []
    if sentence:
        yield sentence


def clauses(sentence: Sequence[Term]) -> list[Clause]:
    parts: list[list[Term]] = [[]]
    for place, term in enumerate(sentence):
        if parts[-1] and _opens_clause(parts[-1], sentence[place:]):
            parts.append([])
        parts[-1].append(term)

    found: list[Clause] = []
    asks = sentence[-1].text == "?"
    for part in parts:
        before = found[-1] if found else Clause([])
        lead = " ".join(term.text for term in before.terms if term.text not in ("and", "but", "so", "also", ","))
        is_told = any(lead.endswith(way) or f"{lead} {part[0].text}".endswith(way) for way in WORDS.telling)
        is_reported = bool(before.terms) and before.terms[-1].among(WORDS.reporting)
        is_news = is_reported and before.terms[-1].text == "know"  # "I didn't know that ..." denies nothing
        is_negative = any(term.among(WORDS.negations | {"doubt"}) for term in before.terms)
        is_question = not is_told and (before.is_question or _is_inverted(part, asks))
        found.append(Clause(part, is_question, is_reported and is_negative and not is_news and not is_told))
    is_tag = len(found[-1].terms) < 6 and len(found) > 1 and found[-1].is_question
    if asks and not is_tag and not any(clause.is_question for clause in found) and sentence[-2].text != "right":
        found[-1].is_question = sum(term.is_entity for term in found[-1].terms) < 2  # "x directed y?" still says so
    return found


def is_verb(term: Term) -> bool:
    if term.form not in ("word", "cue"):
        return False
    word = term.text.split()[0]
    return word in _AUXILIARIES or (term.form == "cue" and "VERB" in lemmas(word) and not word.endswith("ing"))


def _has_predicate(terms: Sequence[Term]) -> bool:
    """Whether a finite verb comes next. "Directed by" is none."""
    rest = [term for term in terms[:4] if term.text not in ("also", "too", "both", "even", "then", "later", "actually")]
    if (
        rest
        and rest[0].form == "word"
        and list(lemmas(rest[0].text)) == ["VERB"]
        and rest[0].text not in lemmas(rest[0].text)["VERB"]
    ):
        return not rest[0].text.endswith(("ing", "ed"))
    if not rest or not is_verb(rest[0]):
        return False
    inflected = rest[0].text.split()[0] not in lemmas(rest[0].text.split()[0]).get("VERB", ())
    return rest[0].text in _AUXILIARIES or (inflected and [term.text for term in rest[1:2]] != ["by"])


def _starts_with_subject(terms: Sequence[Term]) -> bool:
    is_lead_in = terms and (terms[0].text in ("the", "also", "then", "yes") or terms[0].text.endswith("ly"))
    terms = terms[1:] if is_lead_in and terms[0].form == "word" else terms
    if not terms:
        return False
    if terms[0].form != "name" and (terms[0].text in _SUBJECTS or terms[0].text in ("its", "his", "her", "their")):
        return True
    return terms[0].is_entity and (_has_predicate(terms[1:]) or [term.text for term in terms[1:2]] == ["'s"])


def _opens_clause(so_far: Sequence[Term], rest: Sequence[Term]) -> bool:
    term, last = rest[0], so_far[-1]
    if term.form == "mark" and term.text == ";":
        return True
    if term.form == "word" and term.text in WORDS.parting:
        return (
            _starts_with_subject(rest[1:])
            or _is_inverted(rest[1:], False)
            or term.text == "if"
            or [one.text for one in rest[1:3]] == ["do", "n't"]
        )
    if (
        term.text in _AUXILIARIES
        and [one.text for one in rest[1:2]] == ["you"]
        and any(one.is_entity for one in so_far)
    ):
        return not any(one.text in WORDS.asking for one in so_far[:2])
    is_whole = any(map(is_verb, so_far)) or any(one.text in WORDS.speakers or one.text == "'s" for one in so_far)
    if last.form == "mark" and last.text == ",":
        if not any(one.is_entity or one.form == "cue" for one in so_far):
            return True  # "No, ...", "Of course, ..."
        if _is_inverted(rest, rest[-1].text == "?") and term.text not in ("who", "which", "is", "was", "has"):
            return True
        if term.text in WORDS.social and so_far[0].text == "if":
            return True
        has_subject = any(one.is_entity or one.text in WORDS.speakers for one in so_far[:3])
        if is_whole and has_subject and _starts_with_subject(rest):
            return True
    if term.form == "word" and term.text == "and":
        following = [one.text for one in rest[1:3]]
        is_plain = following[:1] == ["what"] or (
            following[:1] in (["it"], ["he"], ["she"]) and following[1:] in (["'s"], ["is"])
        )
        return is_plain or (is_whole and (_starts_with_subject(rest[1:]) or _is_inverted(rest[1:], False)))
    if last.among(WORDS.reporting) and last.text != "known" and term.text not in WORDS.asking:
        return any(is_verb(one) or one.text == "'s" for one in rest) and term.text not in ("of", "about", "to")
    # "If you liked that you will love ..." has no mark between its clauses.
    return term.form == "word" and term.text in ("i", "you") and is_whole and so_far[0].text == "if" and len(so_far) > 2


def _is_inverted(terms: Sequence[Term], asks: bool) -> bool:
    words = [term.text for term in terms if term.text not in ("and", "but", "so", "or", "well", "also", "n't", ",")][:2]
    if len(words) < 2 or terms[0].form == "name":
        return False
    if words in (["how", "about"], ["what", "about"]) or (words[0] in _AUXILIARIES and words[1] == "you"):
        return True
    return asks and (words[0] in _AUXILIARIES or words[0] in WORDS.asking - {"if"})


def _continues_list(last: Term, gap: Sequence[Term], rest: Sequence[Term]) -> bool:
    words = [term.text for term in gap if term.text not in ("the", "a", "an", "also", "both")]
    if words[-3:] == ["as", "well", "as"]:
        words[-3:] = ["and"]
    if not words or any(word not in _JOINING for word in words) or last.is_value != rest[0].is_value:
        return False
    if words != [","]:
        return True
    # With a comma alone, "Munich, Germany" is no list.
    goes_on = [term.text for term in rest[1:] if not term.is_entity and term.text != ","][:1] in (["and"], ["or"])
    describes = len(rest) > 1 and (rest[1].text == "'s" or any(term.text in ("a", "an") for term in gap))
    return (goes_on or bool(last.roles & rest[0].roles)) and not describes and not _has_predicate(rest[1:])


def _apposes(phrases: Sequence[Phrase], gap: Sequence[Term], rest: Sequence[Term]) -> bool:
    last, words = phrases[-1].groups[-1][-1], [term.text for term in gap]
    if not gap and last.form == "name" and last.is_proper and rest[0].is_proper:
        return False
    if last.form == "pronoun" and last.text not in ("his", "her", "their"):
        return False
    if words[:1] == [","]:
        is_explained = len(phrases) == 1 and any(term.form == "cue" for term in phrases[0].before)
        if is_explained or _has_predicate(rest[1:]) or any(one.text == "'s" or one.form == "cue" for one in rest[1:2]):
            return False
        gap = gap[1:]
    is_copula = words[:1] == ["'s"] and not LEXICON.articles.isdisjoint(words[1:2])
    is_finite = (
        any(term.among(FEELINGS | {"include"}) and term.text.endswith(("s", "ed")) for term in gap) or "calls" in words
    )
    return (
        not is_copula
        and not is_finite
        and all(term.text in _APPOSING or term.form == "idiom" or term.among(_DESCRIBING) for term in gap)
    )
