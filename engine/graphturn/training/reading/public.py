"""Examples from WikiSQL, SimpleQuestions and MetaQA, and from commands that ask nothing of a graph."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from random import Random

from graphturn.core.lexicon import LEXICON
from graphturn.training.metaqa import template_paths, training_questions
from graphturn.training.reading.examples import Example
from graphturn.training.reading.sketches import Edge, Sketch, chain
from graphturn.training.spider import records_in
from graphturn.understand.reader.hearing import words_of
from graphturn.understand.reader.reading import UnreadableError

_SELECT = re.compile(r"SELECT (?:(COUNT|MAX|MIN|SUM|AVG) )?(\S+)(?: WHERE (.*))? ;")
_TEST = re.compile(r'(\S+) ([=<>]) "?(var\d)"?')
# Its crowd workers often said one aggregate for another, so a question counts only where its words agree.
_CUES = {
    "COUNT": ("count", "how many (times|different|entries)|count of"),
    "MAX": ("max", "highest|maximum|largest|greatest|latest"),
    "MIN": ("min", "lowest|minimum|smallest|fewest|earliest"),
    "SUM": ("sum", r"sum of|total(?! number)"),
    "AVG": ("average", "average|mean"),
}
_ANY_CUE = re.compile("|".join([*(cue for _, cue in _CUES.values()), "total number|number of|most|least"]))
_MOST_A_RELATION = 20
_METAQA = {"directed_by": "person", "written_by": "person", "starred_actors": "person", "release_year": "year"}
_METAQA |= {
    "in_language": "language",
    "has_tags": "tag",
    "has_genre": "genre",
    "has_imdb_votes": "fame",
    "has_imdb_rating": "verdict",
}


def wikisql(folder: Path, count: int, random: Random) -> Iterator[Example]:
    tables = defaultdict(list)
    for record in records_in(folder / "train.jsonl.gz"):
        if select := _SELECT.fullmatch(record["query"]):
            tests = [
                (name, operator, record["values"].get(value, ""))
                for name, operator, value in _TEST.findall(select[3] or "")
            ]
            tables[record["table"]].append((record["question"].strip(), select[1], select[2], tests))
    asked = [(table, question) for table, own in tables.items() for question in own]
    for table, (text, aggregate, column, tests) in random.sample(asked, count):
        function, cue = _CUES.get(aggregate, ("", ""))
        if not re.search(cue, text.lower()) or (not aggregate and _ANY_CUE.search(text.lower())):
            continue
        types = {one[2]: "number" if one[1] and one[1] != "COUNT" else "text" for one in tables[table]}
        types |= {
            name: "number" if value.replace(".", "").isdecimal() else "text"
            for one in tables[table]
            for name, _, value in one[3]
        }
        edges = {name: Edge("row", _heading(name), type_) for name, type_ in types.items()}
        sketch = Sketch(list(edges.values()), True, random)
        items = {name: sketch.items[edge] for name, edge in edges.items()}
        for name, operator, value in tests:
            sketch.know(value, items[name].ends if operator == "=" else set())
        ordered = sorted(tests, key=lambda test: text.lower().find(test[2].lower()))
        where = " and ".join(f'{items[name]!r} {operator} "{value}"' for name, operator, value in ordered)
        head = "count {row}" if aggregate == "COUNT" else f"{function} {items[column]!r}"
        with suppress(UnreadableError):
            yield sketch.example(text.replace("~", " "), f"{head} {'where ' * bool(where)}{where}")


def _heading(column: str) -> str:
    return " ".join(re.sub(r"[^a-z0-9]", " ", column.lower()).split()) or "number"


def simple_questions(folder: Path, random: Random) -> Iterator[Example]:
    """The subject is not marked. It is taken as the longest run of words that the relation's other questions lack."""
    by_relation, by_topic = defaultdict(list), defaultdict(set)
    for record in records_in(folder / "questions.jsonl.gz"):
        by_relation[record["relation"]].append(record["question"].replace('"', "").replace("~", ""))
    for relation in by_relation:
        by_topic[relation.split("/")[1]].add(relation)
    everywhere = Counter(
        word for texts in by_relation.values() for word in {one.text for text in texts for one in words_of(text)}
    )
    for relation, texts in by_relation.items():
        usual = Counter(word for text in texts for word in {one.text for one in words_of(text)})
        plain = {word for word, count in usual.items() if count > max(1, len(texts) / 60) or everywhere[word] > 60}
        for text in random.sample(texts, min(len(texts), _MOST_A_RELATION)) if len(texts) > 3 else ():
            if subject := _longest_run(text, plain):
                near = sorted(by_topic[relation.split("/")[1]])
                others = [*random.sample(near, min(len(near), 7)), *random.sample(sorted(by_relation), 2)]
                edges = {
                    one.rpartition("/")[2]: Edge(one.rpartition("/")[0], one.rpartition("/")[2], "text")
                    for one in (*others, relation)
                }
                sketch = Sketch(random.sample(list(edges.values()), len(edges)), False, random)
                item = sketch.items[edge := edges[relation.rpartition("/")[2]]]
                sketch.know(subject, sketch.names.pop(sketch.name(edge.subject))[0] | item.starts)
                with suppress(UnreadableError):
                    yield sketch.example(text, f'{item!r} where it = "{subject}"')


def _longest_run(text: str, plain: set[str]) -> str | None:
    words = words_of(text)
    rare = [place for place, word in enumerate(words) if word.text not in plain]
    if not rare or any(word.text in plain - LEXICON.function_words for word in words[rare[0] : rare[-1]]):
        return None
    return text[words[rare[0]].start : words[rare[-1]].end] if rare[0] else None


def metaqa(folder: Path, count: int, random: Random, *, hold_out_templates: bool) -> Iterator[Example]:
    questions = training_questions(folder, hold_out_templates=hold_out_templates)
    by_template = defaultdict(list)
    for question in questions:
        by_template[question.template].append(question)
    # Those with few answers, since their paths are quick to walk.
    paths = template_paths(
        folder,
        [one for own in by_template.values() for one in sorted(own, key=lambda one: abs(len(one.answers) - 3))[:3]],
    )
    templates = sorted(paths)
    for index in range(count):
        question = random.choice(by_template[templates[index % len(templates)]])
        edges = {name: Edge("film", name, target) for name, target in _METAQA.items()}
        sketch = Sketch(list(edges.values()), False, random)
        sketch.add_kind("film", [sketch.items[edges["directed_by"]]])
        steps = [(sketch.items[edges[name]], forward) for name, forward in paths[question.template]]
        first, forward = paths[question.template][0]
        made = sketch.name("film") if forward else sketch.name(_METAQA[first], steps[0][0])
        sketch.know(question.topic, sketch.names.pop(made)[0], "exact")
        with suppress(UnreadableError):
            yield sketch.example(question.text, chain(steps, "it", question.topic))


def commands(folder: Path) -> list[str]:
    """Spoken ones that ask nothing of any graph."""
    records = records_in(folder / "utterances.jsonl.gz")
    return [one["sentence"] for one in records if not re.search("qa|query|recommend|quirky|recipe", one["intent"])]
