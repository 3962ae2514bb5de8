"""All examples that the reader is trained on, as the network's nodes."""

import multiprocessing
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import islice
from pathlib import Path
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from rich.progress import track

from graphturn.models.reader import word_vectors
from graphturn.models.source import ModelSource
from graphturn.models.thesaurus import load_thesaurus
from graphturn.training.reading import public, tables, variants
from graphturn.training.reading.composed import Composer
from graphturn.training.reading.examples import Example, for_later
from graphturn.training.reading.graphs import studied
from graphturn.training.reading.spider import Labeller, conversations, parts_of
from graphturn.training.reading.written import WRITTEN, lines_of
from graphturn.training.spider import databases
from graphturn.understand.reader.decoding import NameVectors
from graphturn.understand.reader.features import MOST_ITEMS, Catalogue, Nodes
from graphturn.understand.reader.hearing import MOST_WORDS
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.reading import Reading, UnreadableError, parsed
from graphturn.understand.reader.symbols import MOST_STEPS, Choices, Place

# How many wordings are made of each example of a source, and how many graphs and dialogues each is put in.
_VARIANTS = {"questions": (3, 2), "synonyms": (1, 2), "sparc": (1, 2), "cosql": (1, 2), "written": (2, 2)}
_VARIANTS |= {"tables": (2, 1)}
_COMPOSED, _TABLES = 10_000, 400  # graphs
_WIKISQL, _METAQA = 4_500, 5_000  # questions
_SHARES = 4  # into which each source is cut, for the processes


class Prepared(NamedTuple):
    source: str
    nodes: Nodes
    words: NDArray[np.float16]
    choices: tuple[int, ...]
    unknown: frozenset[int] | None


def prepare(data: Path, models: ModelSource, seed: int, *, hold_out_templates: bool = False) -> list[Prepared]:
    jobs = [
        (source, share) for source in ("written", "spider", "tables", "composed", "public") for share in range(_SHARES)
    ]
    one_share = partial(prepare_share, data, models, seed, hold_out_templates=hold_out_templates)
    with ProcessPoolExecutor(mp_context=multiprocessing.get_context("spawn")) as pool:
        done = pool.map(one_share, *zip(*jobs, strict=True))
        return [one for own in track(done, "Making examples", len(jobs)) for one in own]


def prepare_share(
    data: Path, models: ModelSource, seed: int, source: str, share: int, *, hold_out_templates: bool = False
) -> list[Prepared]:
    random = Random(f"{seed} {source} {share}")
    preparing, of_public = Preparing(models, random), partial(_public, hold_out_templates=hold_out_templates)
    sources: dict[str, Callable[[Path, int, Random], Groups]] = {
        "written": _written,
        "spider": _spider,
        "tables": _tables,
        "composed": _composed,
        "public": of_public,
    }
    return [
        one for name, examples in sources[source](data, share, random) for one in preparing.prepared(name, examples)
    ]


Groups = Iterator[tuple[str, list[Example]]]


def _written(data: Path, share: int, random: Random) -> Groups:
    commands = public.commands(data / "slurp")
    for file in sorted(WRITTEN.glob("*.txt"))[share::_SHARES]:
        with studied(file.with_suffix("")) as graph:
            yield "written", (examples := [line.example for line in lines_of(file, graph) if line.example])
            yield "renamed", list(variants.with_other_nouns(examples, random))
            yield (
                "commands",
                [Example(graph.outline, graph.heard(text), ("none",), (), None) for text in random.sample(commands, 3)],
            )


def _spider(data: Path, share: int, random: Random) -> Groups:
    asked = conversations(data / "spider")
    names = [name for name, part in parts_of(list(asked)).items() if part == "train"]
    with databases(data / "spider") as paths:
        for name in names[share::_SHARES]:
            with studied(paths[name]) as graph:
                labeller = Labeller(graph, paths[name])
                for source, own in asked[name].items():
                    yield source, [one for turns in own for one in labeller.examples(turns) if not isinstance(one, str)]


def _tables(data: Path, share: int, random: Random) -> Groups:
    """Of those with the most questions, since loading one takes longer than reading them."""
    own = sorted(tables.tables(data / "wikitablequestions", "train"), key=lambda one: -len(one["questions"]))
    for table in own[share:_TABLES:_SHARES]:
        yield "tables", tables.examples_of(table)


def _composed(data: Path, share: int, random: Random) -> Groups:
    for _ in range(_COMPOSED // _SHARES // 100):
        yield "composed", [example for _ in range(100) for example in Composer(random).examples()]


def _public(data: Path, share: int, random: Random, *, hold_out_templates: bool) -> Groups:
    if share < 2:
        yield from _in_groups("wikisql", public.wikisql(data / "wikisql", _WIKISQL // 2, random))
    elif share == 2:
        yield from _in_groups("simplequestions", public.simple_questions(data / "simplequestions", random))
    else:
        yield from _in_groups(
            "metaqa", public.metaqa(data / "metaqa", _METAQA, random, hold_out_templates=hold_out_templates)
        )


def _in_groups(source: str, examples: Iterator[Example]) -> Groups:
    while group := list(islice(examples, 500)):
        yield source, group


class Preparing:
    def __init__(self, models: ModelSource, random: Random) -> None:
        self._models, self._random = models, random
        self._catalogues: dict[Outline, Catalogue] = {}

    def prepared(self, source: str, examples: list[Example]) -> Iterator[Prepared]:
        wordings, settings = _VARIANTS.get(source, (1, 1))
        examples = [one for one in examples if 0 < len(one.heard.words) <= MOST_WORDS and _parses(one)]
        self._catalogues.clear()
        before = defaultdict(list)
        for example in (one for one in examples if one.reading[0] not in ("none", "define") and not one.unknown):
            before[example.outline].append(for_later(example.reading))
        worded = [self._worded(one, keep=wordings > 1 and not index) for one in examples for index in range(wordings)]
        vectors = word_vectors(self._models, [[word.text for word in one.heard.words] for one in worded])
        for example, words in zip(worded, vectors, strict=True):
            halved = words.astype(np.float16)
            for _ in range(settings):
                own = self._placed(source, example, before[example.outline])
                needed = [one for one in own.reading if isinstance(one, Item)]
                most = self._random.randint(MOST_ITEMS // 2, MOST_ITEMS)
                nodes = self._catalogue(own.outline).nodes(own.heard, words, own.earlier, needed, most)
                nodes = _without(nodes, own.without) if own.without in nodes.items and own.without else nodes
                if choices := _choices(nodes, own):
                    yield Prepared(source, nodes, halved, choices, own.unknown)

    def _worded(self, example: Example, *, keep: bool) -> Example:
        if keep:
            return example
        if example.reading[0] != "none" and self._random.random() < 0.07:
            example = variants.with_a_stranger(example, self._random)
        return variants.casual(example, self._random) if self._random.random() < 0.6 else example

    def _placed(self, source: str, example: Example, others: Sequence[Reading]) -> Example:
        """Now and then on a graph that lacks something, or after another question."""
        if self._random.random() < (0.2 if source in ("composed", "simplequestions") else 0.06):
            example = variants.without_an_item(example, self._random) or example
        if self._random.random() < 0.15:
            example = variants.with_idle_pronouns(example, self._random)
        points_back = any(hit.how == "earlier" for hit in example.heard.hits) and source == "composed"
        if not (example.earlier or points_back) and others and self._random.random() < 0.3:
            earlier = self._random.choice(others)
            return (
                example
                if example.without in earlier or earlier == for_later(example.reading)
                else example._replace(earlier=earlier)
            )
        return example

    def _catalogue(self, outline: Outline) -> Catalogue:
        if outline not in self._catalogues:
            self._catalogues[outline] = Catalogue(
                outline, self._models.shared(load_thesaurus), self._models.shared(NameVectors)
            )
        return self._catalogues[outline]


def _parses(example: Example) -> bool:
    try:
        parsed(example.reading)
    except UnreadableError:
        return False
    return True


def _without(nodes: Nodes, item: Item) -> Nodes:
    kept = np.arange(len(nodes.traits)) != len(nodes.words) + nodes.items.index(item)
    items = tuple(one for one in nodes.items if one != item)
    return nodes._replace(items=items, traits=nodes.traits[kept], pairs=nodes.pairs[np.ix_(kept, kept)])


def _choices(nodes: Nodes, example: Example) -> tuple[int, ...] | None:
    """None for a reading that the decoder could not write."""
    choices, place = Choices(nodes), Place()
    try:
        found = tuple(choices.of(example.reading))
    except ValueError:
        return None
    for choice in found:
        if not choices.allowed(place)[choice]:
            return None
        place = choices.after(place, choice)
    return found if len(found) <= MOST_STEPS else None


def common_words(examples: Iterable[Prepared]) -> list[str]:
    """Those that people use of many graphs, and that name nothing in most. They get an embedding of their own."""
    graphs, counts, named = defaultdict(set), Counter[str](), Counter[str]()
    for example in (one for one in examples if one.source in _VARIANTS):
        own = {word for item in example.nodes.items for word in item.words.split()}
        for word in set(example.nodes.words):
            graphs[word].add(example.nodes.items[0].label)
            counts[word] += 1
            named[word] += word in own
    return sorted(
        word for word, own in graphs.items() if len(own) >= 20 and (named[word] < counts[word] / 2 or len(own) > 100)
    )
