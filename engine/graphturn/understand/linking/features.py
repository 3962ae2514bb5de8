"""Features of a mention and a candidate entity."""

from collections import Counter
from collections.abc import Sequence
from math import log10

from rapidfuzz.distance import Indel, JaroWinkler, Levenshtein

from graphturn.core.lexicon import LEXICON
from graphturn.core.text import POSSESSIVE, fold, squash
from graphturn.models.classifier import Features
from graphturn.store.names.index import Named
from graphturn.store.names.likeness import likeness
from graphturn.understand.linking.references import fits
from graphturn.understand.mentions.spans import Span

NO_PATH = 10  # the paper's stand-in for an infinite distance

PAPER_STRING = (
    *("equal", "levenshtein", "jaro_winkler", "substring"),
    *("levenshtein_share", "jaro_winkler_share", "substring_share", "token_difference", "token_union"),
)
PAPER_GRAPH = ("graph",)
LIKENESS = ("same", "letters", "sounds", "said_covered", "name_covered", "weakest_word", "whole_words", "likeness")
FEATURES: tuple[str, ...] = (
    *PAPER_STRING,
    *PAPER_GRAPH,
    *LIKENESS,
    *("likeness_as_heard", "said_words", "name_words", "said_letters", "kind_fit", "margin", "rivals", "recent"),
    *("facts_near", "graph_size", "is_reference", "antecedent_share", "is_plural", "is_own_name"),
)


def paper_features(mention: str, name: str) -> Features:
    mention, name = mention.lower(), name.lower()[:200]
    blocks = Indel.opcodes(mention, name).as_matching_blocks()
    distances = {
        "levenshtein": Levenshtein.distance(mention, name),
        "jaro_winkler": JaroWinkler.distance(mention, name),
        "substring": max(block.size for block in blocks),
    }
    said, named = set(mention.split()), set(name.split())
    shares = {f"{feature}_share": value / max(len(mention), 1) for feature, value in distances.items()}
    return {
        "equal": mention == name,
        **distances,
        **shares,
        "token_difference": len(said - named),
        "token_union": len(said | named),
    }


def cores(text: str) -> tuple[list[list[str]], str | None]:
    """The mention's words, also without what only frames a name ("the Alpha conference room"), and the frame's kind."""
    words = fold(text)
    core, kind = words[:-1] if words[-1:] == [POSSESSIVE] else list(words), None
    forms = [words, list(core)]
    while (
        len(core) > 1 and core[0] in LEXICON.determiners | LEXICON.articles | LEXICON.honorifics | LEXICON.naming_words
    ):
        core = core[1:]
    forms.append(core)
    for size in (2, 1):
        for frame, rest in ((core[-size:], core[:-size]), (core[:size], core[size:])):
            if (
                rest
                and not kind
                and " ".join(rest) not in LEXICON.nouns
                and (kind := LEXICON.nouns.get(" ".join(frame)))
            ):
                forms.append(rest[1:] if len(rest) > 1 and rest[0] in LEXICON.naming_words else rest)
    return [form for place, form in enumerate(forms) if form and form not in forms[:place]], kind


def name_features(span: Span, candidates: Sequence[Named], graph_size: int) -> list[Features]:
    """String features, and how each candidate stands against the others. Graph features are added by the linker."""
    heard, frame = cores(span.text)
    also_heard = [form for text in span.hearings for form in cores(text)[0][-1:]]
    labels = [[fold(label) for label in one.labels] for one in candidates]
    counts = Counter(word for name in {tuple(own[0]) for own in labels} for word in set(name))
    weights = {word: count**-0.5 for word, count in counts.items()}
    rows = []
    for named, own in zip(candidates, labels, strict=True):
        first, best = (
            max(
                ((likeness(form, label, weights), form) for form in forms for label in own),
                key=lambda pair: pair[0].likeness,
                default=None,
            )
            for forms in (heard, also_heard)
        )
        if first is None:
            return []
        if best is None or best[0].likeness < first[0].likeness:
            best = first
        fit = fits(frame or span.kind, named.entity.type)
        rows.append(
            paper_features(span.text, named.entity.name)
            | best[0]._asdict()
            | {
                "likeness_as_heard": first[0].likeness,
                "said_words": min(len(best[1]), 4),
                "name_words": min(len(own[0]), 4),
                "said_letters": min(len(squash(best[1])), 20),
                "kind_fit": 0 if fit is None or (span.kind == "thing" and not frame) else 1 if fit else -1,
                "is_own_name": span.form == "speaker",
                "graph_size": min(log10(graph_size + 1), 5),
            }
        )
    standing = [row["likeness"] + 0.05 * row["kind_fit"] for row in rows]
    for row, own_standing, own in zip(rows, standing, labels, strict=True):
        others = [value for value, theirs in zip(standing, labels, strict=True) if theirs[0] != own[0]]
        row["margin"] = min(own_standing - max(others, default=0.0), 0.5)
        row["rivals"] = min(sum(value > own_standing - 0.07 for value in others), 6)
    return rows
