"""`graphturn evaluate`. Each command prints the figures of docs/results.md."""

import argparse
import json
from collections import Counter
from itertools import islice, zip_longest
from pathlib import Path
from random import Random
from statistics import mean

from graphturn.apps.cli.common import (
    AddCommand,
    add_chat_options,
    add_data_option,
    add_model_options,
    chat_model_of,
    data_file,
    printable,
    training_extra,
)
from graphturn.core import arguments
from graphturn.models.source import ModelSource

_DEV = "graphwoz/dev.json"


def register(add_command: AddCommand) -> None:
    parser = add_command("evaluate", help="measure the engine")
    parts = parser.add_subparsers(required=True, metavar="PART")

    linker = parts.add_parser("linker", help="link F1 on labelled dialogues")
    linker.add_argument("dialogues", nargs="?", type=Path, help="labelled dialogues (default: GraphWOZ dev)")
    linker.add_argument("--paper", action="store_true", help="also train and score the rows of the paper's Table 1")

    receptionist = parts.add_parser("receptionist", help="tasks of a simulated visitor")
    receptionist.add_argument("--tasks", type=int, default=500)
    receptionist.add_argument("--speech", choices=["clean", "noisy"], help="default: both")
    receptionist.add_argument("--seed", type=int, default=0)

    replay = parts.add_parser("replay", help="values that GraphWOZ's wizard stated")

    desk = parts.add_parser("desk", help="written conversations at a front desk")
    desk.add_argument("folders", nargs="+", type=Path, help="each with an organization and conversations.yaml")

    requests = parts.add_parser("requests", help="people's own requests to book, and their questions, from SMCalFlow")
    requests.add_argument("--part", choices=["tuning", "test"], default="tuning")

    metaqa = parts.add_parser("metaqa", help="Hits@1 and topic linking on MetaQA dev")
    metaqa.add_argument("--questions", type=int, default=1000, help="for each number of hops (default: 1000)")
    metaqa.add_argument(
        "--held-out-templates", action="store_true", help="for a reader trained with --hold-out-templates"
    )

    questions = parts.add_parser("questions", help="one-hop questions on graphs of your own")
    questions.add_argument("graphs", nargs="+", type=Path, help="NAME.txt, with NAME.questions.tsv beside it")

    reader = parts.add_parser("reader", help="the reader, on databases and tables that it was not trained on")
    reader.add_argument("--part", choices=["tune", "test"], default="tune")
    reader.add_argument("--casual", type=Path, help="also a folder of graphs, each with NAME.questions.tsv beside it")

    chat = parts.add_parser("chat", help="a sample of Spider's questions, with a chat model as the second reader")
    chat.add_argument("--part", choices=["tune", "test"], default="tune")
    chat.add_argument("--questions", type=int, default=150, help="default: %(default)s")
    add_chat_options(chat)

    sql = parts.add_parser("sql", help="Spider's SQL as queries, against SQLite's rows")
    sql.add_argument("--store", default=":memory:", help="or a neo4j:// address, which gets a namespace a database")

    keys = parts.add_parser("keys", help="the keys that are found in Spider's databases as CSV files")

    estimator = parts.add_parser("estimator", help="recall of the labelled fact on OpenDialKG")

    ranker = parts.add_parser("ranker", help="the true reply among ten, on GraphWOZ dev")
    ranker.add_argument("--paper", action="store_true", help="the rows of the paper's Table 2 instead")
    ranker.add_argument("--epochs", type=int, default=3, help="for --paper (default: 3)")

    encodings = parts.add_parser("encodings", help="tokens and perplexity of each encoding of a subgraph")
    encodings.add_argument("--turns", type=int, default=320, help="to train each on (default: 320)")

    claims = parts.add_parser("check", help="true and false statements about graphs of your own")
    claims.add_argument("graphs", nargs="+", type=Path, help="NAME.txt, with NAME.claims.tsv beside it")

    talk = parts.add_parser("generator", help="print replies to held-out OpenDialKG turns, to be judged by reading")
    talk.add_argument("--turns", type=int, default=200)
    talk.add_argument("--validation", action="store_true", help="use the dialogues that tuning may look at")
    talk.add_argument("--rival", action="store_true", help="also SmolLM2-360M-Instruct's, from the same facts")

    seekers = parts.add_parser("seekers", help="written conversations of people who look for a film")
    seekers.add_argument("scripts", type=Path, help="such as benchmarks/talk/seekers.yaml")

    runs = {linker: _linker, receptionist: _receptionist, replay: _replay, metaqa: _metaqa, questions: _questions}
    runs |= {estimator: _estimator, ranker: _ranker, encodings: _encodings, claims: _claims, talk: _talk}
    runs |= {sql: _sql, keys: _keys, reader: _reader, requests: _requests, desk: _desk, seekers: _seekers}
    runs |= {chat: _chat}
    for one, run in runs.items():
        if one not in (estimator, ranker, encodings, talk):
            one.add_argument("--errors", action="store_true", help="print the cases that went wrong")
        add_data_option(one)
        add_model_options(one, device=one in (ranker, encodings))
        one.set_defaults(run=_run, evaluate=run, errors=False, device=None)


def _run(options: argparse.Namespace) -> None:
    with training_extra():
        errors = options.evaluate(options, ModelSource(arguments.folder(options.models), options.device))
    if options.errors:
        print(printable("\n".join(errors)))


def _linker(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.linking import calibration_error, paper_rows, score_linking
    from graphturn.training.evaluation.measures import f1
    from graphturn.training.labelled import read_labelled
    from graphturn.training.linker import gather, generated_dialogues

    dialogues, errors = read_labelled(options.dialogues or data_file(options, _DEV)), []
    print("Linker | Precision | Recall | F1 (95% interval)")
    for name, decide in paper_rows(gather(generated_dialogues(50, None), source.folder)) if options.paper else ():
        print(
            f"{name} | {f1(score_linking(dialogues, given=True, decide=decide, models=source.folder).user)}", flush=True
        )
    for name, given in (("mentions given", True), ("raw transcripts", False)):
        scores = score_linking(dialogues, given=given, models=source.folder)
        print(f"User, {name} | {f1(scores.user)}\nAgent, {name} | {f1(scores.agent)}")
        print(f"Calibration error, {name}: {calibration_error(scores.links):.3f}", flush=True)
        errors += scores.errors
    return errors


def _receptionist(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.visitor import simulate

    errors = []
    for speech in [options.speech] if options.speech else ["clean", "noisy"]:
        attempts = list(simulate(options.tasks, noisy=speech == "noisy", seed=options.seed, models=source.folder))
        print(
            f"{speech}: {mean(one.succeeded for one in attempts):.1%} of {len(attempts)} tasks succeeded, "
            f"{mean(one.succeeded and not one.restated for one in attempts):.1%} without asking again; "
            f"{sum(one.unconfirmed_writes for one in attempts)} unconfirmed writes",
            flush=True,
        )
        errors += [
            "\n".join([f"## {one.kind}", *one.transcript])
            for one in attempts
            if not one.succeeded or one.unconfirmed_writes
        ]
    return errors


def _desk(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.desk import hold_conversations

    held = [one for folder in options.folders for one in hold_conversations(folder, source.folder)]
    print(f"{sum(not one.faults for one in held)} of {len(held)} conversations ended right")
    print(f"{sum(one.wrote_wrongly for one in held)} had a wrong write")
    print(
        f"{sum(one.wrong_and_sure for one in held)} of {sum(one.replies for one in held)} replies were wrong and sure"
    )
    return [one.transcript for one in held if one.faults]


def _requests(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.calflow import conversations
    from graphturn.training.evaluation.requests import measure

    figures, errors = measure(
        conversations(data_file(options, "smcalflow/dialogues.jsonl.gz"), options.part), source.folder
    )
    print(*figures, sep="\n")
    return errors


def _reader(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.reading import Examiner, all_cases, report

    cases = list(all_cases(data_file(options, "spider").parent, Examiner(source.folder), options.part, options.casual))
    print(*report(cases), sep="\n")
    return [" | ".join(case[:3]) for case in cases if case.is_answered and not case.is_right]


def _chat(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.reading import Examiner, report, sampled_cases

    examiner = Examiner(source.folder, chat_model=chat_model_of(options))
    cases = list(sampled_cases(data_file(options, "spider"), examiner, options.part, options.questions))
    print(*report(cases), sep="\n")
    return [" | ".join(case[:3]) for case in cases if not case.is_right]


def _sql(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.sql import RIGHT, score_spider

    outcomes = list(score_spider(data_file(options, "spider"), options.store))
    for cause, count in Counter(outcome.cause for outcome in outcomes).most_common():
        print(f"{count:,} of {len(outcomes):,} ({count / len(outcomes):.1%}): {cause}")
    return [" | ".join(outcome) for outcome in dict.fromkeys(outcomes) if outcome.cause != RIGHT]


def _keys(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.keys import keys_of
    from graphturn.training.spider import databases

    with databases(data_file(options, "spider")) as paths:
        keys = {name: keys_of(path) for name, path in paths.items()}
    missed = [f"missed: {name}: {key}" for name, own in keys.items() for key in sorted(own.satisfied - own.found)]
    others = [f"not declared: {name}: {key}" for name, own in keys.items() for key in sorted(own.found - own.declared)]
    satisfied, found = sum(len(own.satisfied) for own in keys.values()), sum(len(own.found) for own in keys.values())
    print(f"{satisfied - len(missed)} of {satisfied} declared keys that the data satisfies are found")
    print(f"{found - len(others)} of {found} found keys are declared")
    return [*missed, *others]


def _replay(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.replay import replay
    from graphturn.training.labelled import read_labelled

    cases = list(replay(read_labelled(data_file(options, _DEV)), source.folder))
    print(
        f"{sum(case.stated for case in cases)} of {len(cases)} values stated "
        f"({mean(case.stated for case in cases):.1%})"
    )
    return [" | ".join(case[:4]) for case in cases if not case.stated]


def _metaqa(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.questions import ask_metaqa, sample_metaqa

    folder = data_file(options, "metaqa")
    questions = sample_metaqa(folder, options.questions, held_out_templates=options.held_out_templates)
    scored = list(ask_metaqa(folder / "kb.txt", questions, source.folder))
    for name, hops in (("1 hop", (1,)), ("2 hops", (2,)), ("3 hops", (3,)), ("all", (1, 2, 3))):
        own = [one for one in scored if one.question.hops in hops]
        print(
            f"{name}: Hits@1 {mean(one.hit for one in own):.1%} of {len(own)}; topic linked "
            f"{mean(one.question.topic in one.linked for one in own):.1%}, "
            f"{mean(len(one.linked) for one in own):.2f} links a question"
        )
    return [f"{one.question.text} | {one.linked} | {one.turn.text[:120]}" for one in scored if not one.hit]


def _questions(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.questions import ask_domain

    errors = []
    for graph in options.graphs:
        asked = [
            (text, wanted, turn, {one.name for one in turn.answers} == wanted)
            for text, wanted, turn in ask_domain(graph, source.folder)
        ]
        answerable, not_so = (
            [right for _, wanted, _, right in asked if bool(wanted) == kind] for kind in (True, False)
        )
        print(
            f"{graph.stem}: {sum(answerable)} of {len(answerable)} answered right; "
            f"{sum(not_so)} of {len(not_so)} unanswerable got no answer"
        )
        errors += [f"{text} | {sorted(wanted)} | {turn.text}" for text, wanted, turn, right in asked if not right]
    return errors


def _estimator(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.reply.estimator import load_estimator
    from graphturn.training.estimator import recalls, tested_turns

    turns = list(tested_turns(data_file(options, "opendialkg"), source.folder))
    print(
        f"{len(turns)} turns; the subgraph holds the labelled fact in {mean(any(turn.labelled) for turn in turns):.0%}"
    )
    print("Method | Recall at 1 | at 5 | at 25")
    for name, values in recalls(turns, source.shared(load_estimator)).items():
        print(" | ".join([name, *(f"{value:.2f}" for value in values)]))
    return []


def _ranker(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.models.ranker import load_ranker
    from graphturn.training.evaluation.ranking import RankScores, paper_table, score_ranker
    from graphturn.training.labelled import read_labelled
    from graphturn.training.ranker import Recipe
    from graphturn.training.ranker_stages import TRAINING_TEXT
    from graphturn.training.ranking_data import from_dialogues, from_text

    examples = list(from_dialogues(read_labelled(data_file(options, _DEV)), source))
    print("Ranker | R10@1 | R10@2 | MRR | True over swapped")
    if options.paper:
        extra, recipe = (
            list(from_text(data_file(options, TRAINING_TEXT))),
            Recipe(negatives="random", epochs=options.epochs),
        )
        for name, scores in paper_table(source, examples, extra, recipe):
            print(f"{name} | {scores}", flush=True)
        return []
    print(f"In use, on {len(examples)} turns | {score_ranker(load_ranker(source), examples, RankScores())}")
    return []


def _encodings(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.models.files import GPT2
    from graphturn.models.prepared import TOKENIZER
    from graphturn.reply.generator.masks import ENCODINGS
    from graphturn.reply.generator.tokens import read_tokens
    from graphturn.training.chats import TESTING, TRAINING, read_opendialkg
    from graphturn.training.evaluation.encodings import mean_tokens, perplexities
    from graphturn.training.grounding import around, labelled_chats, opendialkg_engine

    folder, tokens = data_file(options, "opendialkg"), read_tokens(source.base(GPT2) / TOKENIZER)
    dialogues = read_opendialkg(folder)
    paths = [path for own in dialogues[:100] if (path := [triple for said in own for triple in said.path])]
    with opendialkg_engine(folder, source.folder, source.device) as engine:
        print(" | ".join(["Depth", "Facts", *ENCODINGS]))
        for depth in range(3):
            subgraphs = [around(engine, path, depth) for path in paths]
            sizes = [mean(len(one.facts) for one in subgraphs), *(mean_tokens(subgraphs, tokens, e) for e in ENCODINGS)]
            print(" | ".join([str(depth), *(f"{size:.0f}" for size in sizes)]), flush=True)
        chats, tested = (
            list(islice(labelled_chats(engine, dialogues[rows], 1, 5, Random(0)), count))
            for rows, count in ((TRAINING, options.turns), (TESTING, 120))
        )
    for layout, perplexity in perplexities(source, chats, tested):
        print(f"{layout} | {perplexity:.2f}", flush=True)
    return []


def _claims(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.claims import ACCEPTED, REJECTED, check_claims

    by_graph = {graph.stem: list(check_claims(graph, source.folder)) for graph in options.graphs}
    checked = [one for own in by_graph.values() for one in own]
    print(" | ".join(["Judged right", *ACCEPTED, *REJECTED]))
    for name, own in (by_graph | {"all": checked}).items():
        kinds = ([one.is_right for one in own if one.kind == kind] for kind in (*ACCEPTED, *REJECTED))
        print(" | ".join([name, *(f"{sum(rights)} of {len(rights)}" for rights in kinds)]))
    return [
        f"{one.kind} | {one.context} | {one.text} | {[claim.fact or claim.reason for claim in one.verdict.claims]}"
        for one in checked
        if not one.is_right
    ]


def _talk(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.conversation import TESTED, TUNED, rival_replies, sampled_replies

    rows = TUNED if options.validation else TESTED
    replies = list(sampled_replies(data_file(options, "opendialkg"), rows, options.turns, source.folder))
    for one, rival in zip_longest(replies, rival_replies(source, replies) if options.rival else ()):
        said = {"row": one.dialogue, "turn": one.place, "history": one.history[-3:], "reply": one.turn.text}
        others = {"template": one.template, "rival": rival, "facts": list(map(repr, one.facts))}
        print(json.dumps(said | others), flush=True)
    return []


def _seekers(options: argparse.Namespace, source: ModelSource) -> list[str]:
    from graphturn.training.evaluation.seeking import seek_films

    sought = list(seek_films(options.scripts, data_file(options, "tables/movies.csv"), source.folder))
    print(f"{sum(not one.faults for one in sought)} of {len(sought)} end with a film that meets all that was said")
    return [
        "\n".join(
            [
                ", ".join(one.faults),
                *(f"> {said}\n{turn.text}" for said, turn in zip(one.seeker.turns, one.replies, strict=True)),
            ]
        )
        for one in sought
        if one.faults
    ]
