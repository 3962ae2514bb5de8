"""What is said where no reading can be trusted. None of it is `answered`."""

from collections.abc import Iterable
from dataclasses import replace
from itertools import groupby
from math import exp

from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Link, Option
from graphturn.dialogue.questions.binding import with_open_names
from graphturn.dialogue.questions.overview import unknown
from graphturn.dialogue.questions.phrasing import Phrasing, noun_of
from graphturn.dialogue.questions.understanding import Understanding
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Question
from graphturn.query.tables import literal_entity
from graphturn.understand.linking.references import Reference
from graphturn.understand.mentions.spans import Span
from graphturn.understand.reader import grammar
from graphturn.understand.reader.coverage import left_out, placed_words, used_words
from graphturn.understand.reader.judging import looseness, may_be_a_kind
from graphturn.understand.reader.outline import UNKNOWN, Item
from graphturn.understand.reader.reading import Reading, Said, Select, parsed
from graphturn.understand.reader.strangeness import uses
from graphturn.understand.reader.weighing import Result
from graphturn.understand.requests import Request

_RIVAL, _LIKELY = 0.12, 0.75  # probabilities: of a second reading that is offered; of one that is taken without a judge
_DOUBTED, _SURELY_UNKNOWN = 0.05, 0.8  # how likely a word is to be one that the graph cannot honour
_PLAINLY_NO_VALUE = 0.9  # the probability of a reading that passes over an everyday word
_MOST_OFFERED = 8
_PLAIN = LEXICON.question_words | LEXICON.prepositions | LEXICON.pronouns.keys()


def unused_unknown(understood: Understanding, result: Result) -> list[int]:
    """The words that the graph cannot honour, and that the reading leaves out."""
    return _unknown(understood, result.hypothesis.reading)


def left_over(understood: Understanding, result: Result) -> list[int]:
    """The words that no judge may wave through, since each would change the answer."""
    left = left_out(result.hypothesis.reading, understood.heard, understood.outline, understood.earlier)
    sure = (place for place in unused_unknown(understood, result) if understood.read.unknown[place] > _SURELY_UNKNOWN)
    sure = (place for place in sure if not may_be_a_kind(place, understood.heard, result.hypothesis.reading))
    # A tag or a grade may be any word, as "screenplay" and "hard" are. The reader has seen that it is a value.
    is_meant_otherwise = exp(result.hypothesis.score - result.hypothesis.gain) > _PLAINLY_NO_VALUE
    unused = [*left.binding, *left.own_values * (not is_meant_otherwise)]
    return sorted({*sure, *(place for places in unused for place in places)})


def _unknown(understood: Understanding, reading: Reading) -> list[int]:
    used = placed_words(reading, understood.heard)
    return [place for place, chance in enumerate(understood.read.unknown) if chance > 0.5 and place not in used]


def _phrases(understood: Understanding, places: Iterable[int]) -> list[str]:
    runs = ([place for _, place in run] for _, run in groupby(enumerate(sorted(places)), lambda one: one[1] - one[0]))
    return list(dict.fromkeys(understood.heard.said(run[0], run[-1] + 1).text for run in runs))


def _unplaced(understood: Understanding, reading: Reading) -> list[str]:
    """The words that are marked as unknown, or else the one that is likeliest to be."""
    items = [one for one in reading if isinstance(one, Item) and one != UNKNOWN]
    loose = looseness(understood.read, understood.heard, used_words(reading), items)
    likeliest = sorted(
        (one for one in loose if loose[one] > 0.3 and understood.heard.words[one].text not in _PLAIN),
        key=lambda one: -understood.read.unknown[one],
    )
    doubted = [
        one
        for one in likeliest[:1]
        if UNKNOWN in reading or understood.read.unknown[one] > _DOUBTED or not understood.read.is_common[one]
    ]
    return _phrases(understood, _unknown(understood, reading) or doubted)


def words(understood: Understanding) -> str:
    """That stand for what the graph lacks."""
    assert understood.found.lack
    return " ".join(_unplaced(understood, understood.found.lack.reading))


def with_unknown_name_open(scene: Scene, understood: Understanding) -> Request | None:
    """The reading with a reference for the value that could not be placed, if the dialogue can do anything about it."""
    lack, error = understood.found.lack, understood.found.unknown_value
    if not (lack and error) or error.said.start < 0 or _unknown(understood, lack.reading):
        return None
    said, hits = error.said, understood.heard.hits
    reference = understood.reference_at(said)
    is_pronoun = said.text.lower() in LEXICON.pronouns or (reference and not reference.span.is_name)
    named = [hit.entity for hit in hits if hit[:2] == (said.start, said.end) and hit.how == "exact"]
    if is_pronoun:
        pronoun, entry = LEXICON.pronouns.get(said.text.lower()), _entry_kind(scene, lack.reading, error.item)
        kind = reference.span.kind if reference else pronoun.kind if pronoun else None
        span = Span(said.text, -1, -1, "pronoun", entry if kind in (None, "thing") else kind)
        is_speaker = bool(pronoun.speaker if pronoun else reference and reference.span.is_speaker)
        reference = Reference(replace(span, is_speaker=is_speaker))
    elif named and lack.probability >= _LIKELY and not (error.item and error.item.is_measure):
        reference = Reference(Span(said.text, -1, -1), tuple(Link(one, 1.0) for one in named[:1]))
    elif not (reference and reference.near and not reference.links):
        return None
    bound = understood.interpreter.bound(lack.reading, understood.heard)
    tokens = (0 if token == said else own for token, own in zip(lack.reading, bound, strict=True))
    return Request(scene.request.act, references=(reference,), reading=tuple(tokens))


def _entry_kind(scene: Scene, reading: Reading, item: Item | None) -> str | None:
    """What sort of thing the pronoun would have to be."""
    first = item or next((one for one in reading if isinstance(one, Item)), None)
    entry = first and scene.services.voice.entry(first.name)
    return (entry.object if item else entry.subject) if entry else first.owner if first and not item else None


def lacking(scene: Scene, understood: Understanding) -> Proposal:
    lack, error = understood.found.lack, understood.found.unknown_value
    assert lack
    if error and any(
        hit[:2] == (error.said.start, error.said.end) and hit.how == "exact" for hit in understood.heard.hits
    ):
        return Proposal(scene.say("unplaced", []), "not_understood")  # the graph has it, but not there
    if error:
        item = error.item if error.item and error.item.sort not in ("kind", "term") else None
        label = item and noun_of(item, scene.services.voice)
        text = scene.say("no_such_value" if label else "not_found", error.said.text, *filter(None, [label]))
        return Proposal(text, "unknown", unread=[error.said.text])
    phrases, bound = _unplaced(understood, lack.reading), understood.interpreter.bound(lack.reading, understood.heard)
    if topic := next((entity for one in bound if isinstance(one, Said) for entity in one.entities), None):
        return unknown(scene, topic, said=phrases)
    kind = next(
        (one.owner or one.name for one in lack.reading if isinstance(one, Item) and (one.owner or one.sort == "kind")),
        None,
    )
    own = [one for one in understood.outline.items if one.sort == "relation" and (not kind or one.owner == kind)]
    kinds = [] if kind else [one.name for one in understood.outline.items if one.sort == "kind"]
    known = list(dict.fromkeys(scene.services.voice.label(one.name) for one in own[:_MOST_OFFERED]))
    is_definable = may_be_a_sum(understood, lack.reading) and len(phrases) == 1
    return Proposal(scene.say("lacking", phrases, kind, kinds, known, is_definable), "unknown", unread=phrases)


def may_be_a_sum(understood: Understanding, lack: Reading) -> bool:
    """Whether what the graph lacks might be worked out from its numbers, as revenue can."""
    before = lack[: lack.index(UNKNOWN)] if UNKNOWN in lack else ()
    is_measured = bool(before) and before[-1] in (*grammar.ORDERS, "sum")
    return is_measured and sum(one.is_measure for one in understood.outline.items) > 1


def offer(scene: Scene, understood: Understanding, request: Request) -> Proposal:
    """Puts the best reading, which `request` would carry out, in plain English, with its rival if it has one."""
    best, *others = understood.found.results
    phrases = _phrases(understood, unused_unknown(understood, best))
    rivals = [one for one in others[:1] if one.probability >= _RIVAL and one.table.rows and not phrases]
    labels = list(dict.fromkeys(_in_english(scene, understood, one) for one in (best, *rivals)))
    requests = (request, *(with_open_names(scene, understood, one) for one in rivals))[: len(labels)]
    left = [] if labels[1:] else left_over(understood, best)  # the rival may use them
    unplaced = [] if phrases else _phrases(understood, left) or _loose(understood, best)
    text = scene.say("offered", labels, phrases, unplaced)
    options = tuple(Option(label, literal_entity(label)) for label in labels)
    question = Question("choice" if labels[1:] else "confirmation", text, options, requests[:1], readings=requests)
    return Proposal(text, "asked", question=question, unread=phrases or unplaced)


def _loose(understood: Understanding, result: Result) -> list[str]:
    reading = result.hypothesis.reading
    loose = looseness(
        understood.read, understood.heard, used_words(reading), [one for one in reading if isinstance(one, Item)]
    )
    own, unknown = uses(reading, understood.heard, understood.read.usage), understood.read.unknown
    doubted = [one for one in loose if unknown[one] > _DOUBTED or (one in own and own[one].strangeness > 0)]
    return _phrases(understood, (one for one in doubted if loose[one] > 0.5))


def _in_english(scene: Scene, understood: Understanding, result: Result) -> str:
    select = parsed(result.meaning.reading)
    assert isinstance(select, Select)
    return Phrasing(select, understood.outline, scene.services.voice).asked()


def not_understood(scene: Scene, understood: Understanding) -> Proposal | None:
    """None for words that touch nothing in the graph, which may be noise."""
    found = understood.found
    if found.is_too_slow:
        return Proposal(scene.say("too_slow"), "unknown")
    if not any(hit.how != "near" for hit in understood.heard.hits) and not understood.read.names_an_item:
        return None
    reading = found.results[0].hypothesis.reading if found.results else understood.read.hypotheses[0].reading
    phrases = _unplaced(understood, reading)
    return Proposal(scene.say("unplaced", phrases), "not_understood", unread=phrases)
