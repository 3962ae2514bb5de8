"""`graphturn train`."""

import argparse
from dataclasses import replace
from pathlib import Path
from random import Random

from graphturn.apps.cli.common import AddCommand, add_data_option, add_model_options, data_file, training_extra
from graphturn.core import arguments
from graphturn.models.source import ModelSource
from graphturn.models.usage import save_usage
from graphturn.reply.generator.masks import ENCODINGS

FILMS = "freebase/films.nq.gz"


def register(add_command: AddCommand) -> None:
    parser = add_command("train", help="train a model; use the result with --models")
    models = parser.add_subparsers(required=True, dest="model")

    linker = models.add_parser("linker", help="the classifier that links mentions")
    linker.add_argument("dialogues", nargs="*", type=Path, help="labelled dialogues of your own, as .jsonl")
    linker.add_argument("--generated", type=int, default=110, help="how many organizations to generate (default: 110)")
    linker.add_argument("--classifier", choices=["mlp", "logistic"], default="mlp")

    tagger = models.add_parser("tagger", help="the tagger of names, acts and cues")
    tagger.add_argument("--examples", type=int, default=140_000)

    listener = models.add_parser("listener", help="the tagger of likes, wishes and other open talk")
    listener.add_argument("--examples", type=int, default=80_000)

    reader = models.add_parser("reader", help="the reader of questions as queries, and then its judge")
    reader.add_argument("--minutes", type=float, default=240, help="how long to train (default: 240)")
    reader.add_argument("--casual", type=Path, help="a folder of graphs with questions, to fit the judge to as well")
    for one in (tagger, reader):
        one.add_argument(
            "--hold-out-templates", action="store_true", help="leave out three in ten of MetaQA's templates"
        )

    thesaurus = models.add_parser("thesaurus", help="the table of related words that the reader uses")
    thesaurus.add_argument("wordnet", type=Path, help="the folder of WordNet 3's data.noun and index.noun")

    estimator = models.add_parser("estimator", help="the scorer of facts")

    ranker = models.add_parser("ranker", help="the response ranker")
    ranker.add_argument("dialogues", nargs="*", type=Path, help="dialogues of your own, as .jsonl")
    ranker.add_argument("--preset", choices=["default", "paper"], default="default")
    ranker.add_argument("--base", help="a BERT model's name (default: sentence-transformers/all-MiniLM-L6-v2)")
    ranker.add_argument("--loss", choices=["pointwise", "pairwise", "listwise"])
    ranker.add_argument("--negatives", choices=["random", "similar", "mixed"])
    ranker.add_argument("--epochs", type=int)
    for one in (ranker, reader, tagger, listener):
        one.add_argument(
            "--further", action="store_true", help="start from the weights in use, not from the base model"
        )

    generator = _generator_parser(models.add_parser("generator", help="the generator of open conversation"))

    for one, run in (
        (generator, _generator),
        (linker, _linker),
        (tagger, _tagger),
        (listener, _listener),
        (reader, _reader),
        (thesaurus, _thesaurus),
        (estimator, _estimator),
        (ranker, _ranker),
    ):
        one.add_argument("--out", type=Path, default=Path("models"), help="the folder to write to (default: models)")
        if one not in (thesaurus, estimator):
            one.add_argument("--seed", type=int, default=0)
        add_data_option(one)
        add_model_options(one, device=one not in (linker, reader, thesaurus, estimator))
        one.set_defaults(run=_run, train=run, device=None)


def _generator_parser(parser: argparse.ArgumentParser) -> argparse.ArgumentParser:
    add = parser.add_argument
    add("turns", nargs="?", type=Path, help="turns of your own as .jsonl, or a folder of KOMODIS or OpenDialKG")
    add("--preset", choices=["default", "paper"], default="default")
    add("--base", help="a GPT-2 model's name (default: openai-community/gpt2)")
    add("--encoding", choices=ENCODINGS)
    add("--mask", action=argparse.BooleanOptionalAction, help="graph tokens see only their neighbours")
    add("--shared-positions", action=argparse.BooleanOptionalAction, help="with a graph block that attends both ways")
    add("--depth", type=int, choices=range(3), help="of the subgraphs of KOMODIS or OpenDialKG")
    add("--rank", type=int, help="of the adapter; 0 trains all weights")
    add("--next-sentence", action=argparse.BooleanOptionalAction, help="add the next-sentence loss")
    add("--epochs", type=int)
    add("--batch", type=int)
    add("--rate", type=float, help="the learning rate")
    add("--validate-every", type=int, metavar="STEPS", help="and write a checkpoint")
    return parser


def _run(options: argparse.Namespace) -> None:
    out = options.out / f"{options.model}.safetensors"
    with training_extra():
        options.train(options, ModelSource(arguments.folder(options.models), options.device), out)
    print(f"Wrote {out}. Use it with --models {options.out}, or Engine.open(models={str(options.out)!r}).")


def _linker(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.labelled import read_labelled
    from graphturn.training.linker import fit_classifier, gather, generated_dialogues

    films = Path(options.data) / FILMS
    dialogues = [dialogue for path in options.dialogues for dialogue in read_labelled(path)]
    dialogues += generated_dialogues(options.generated, films if films.exists() else None, options.seed)
    fit_classifier(gather(dialogues, source.folder), kind=options.classifier, seed=options.seed).save(out)


def _tagger(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.metaqa import training_questions
    from graphturn.training.tagger import train_tagger

    questions = training_questions(data_file(options, "metaqa"), hold_out_templates=options.hold_out_templates)
    templates = sorted({question.template for question in questions})
    data, start = data_file(options, "smcalflow").parent, source.weights("tagger") if options.further else None
    train_tagger(source, data, out, templates=templates, examples=options.examples, seed=options.seed, start=start)


def _listener(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.tagger import train_listener

    data, start = data_file(options, "redial").parent, source.weights("listener") if options.further else None
    train_listener(source, data, out, examples=options.examples, seed=options.seed, start=start)


def _reader(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.evaluation.reading import Examiner, all_cases
    from graphturn.training.reader import train_reader
    from graphturn.training.reader_judge import count_usage, fit_reader_judge
    from graphturn.training.reading.corpus import prepare

    data, start = data_file(options, "spider").parent, source.weights("reader") if options.further else None
    examples = prepare(data, source, options.seed, hold_out_templates=options.hold_out_templates)
    train_reader(examples, source, out, minutes=options.minutes, seed=options.seed, start=start)
    save_usage(count_usage(examples), out.with_stem("reader_usage"))
    cases = all_cases(data, Examiner(out.parent, without_a_judge=True), "tune", options.casual)
    fit_reader_judge(list(cases)).save(out.with_stem("reader_judge"))


def _thesaurus(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.thesaurus import build_thesaurus

    build_thesaurus(options.wordnet, out)


def _estimator(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.estimator import fit_estimator, training_turns

    fit_estimator(list(training_turns(data_file(options, "redial").parent, source.folder))).save(out)


def _ranker(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.training.labelled import read_labelled
    from graphturn.training.ranker import recipe_for, train_ranker
    from graphturn.training.ranker_stages import TRAINING_TEXT, train_further, train_in_stages
    from graphturn.training.ranking_data import from_dialogues, from_text

    changes = {name: getattr(options, name) for name in ("base", "loss", "negatives", "epochs")}
    recipe = recipe_for(options.preset, **changes)
    if not (options.dialogues or options.further or options.preset == "paper"):
        train_in_stages(source, data_file(options, "kvret").parent, out, recipe, options.seed)
        return
    examples = [one for path in options.dialogues for one in from_dialogues(read_labelled(path), source)]
    if not options.dialogues:
        examples += from_text(data_file(options, TRAINING_TEXT))
    (train_further if options.further else train_ranker)(source, examples, out, recipe, options.seed)


def _generator(options: argparse.Namespace, source: ModelSource, out: Path) -> None:
    from graphturn.reply.generator.phrasebook import write_phrasebook
    from graphturn.training.generator import Trainer, recipe_for
    from graphturn.training.generator_data import given_turns
    from graphturn.training.talking.turns import drawn_turns, written_replies

    recipe = recipe_for(vars(options))
    # The shipped turns get other names in each pass, so all passes are drawn at once.
    trainer = Trainer(source, recipe if options.turns else replace(recipe, epochs=1), out, options.seed)
    with trainer.one_process_first():
        if options.turns:
            depth = 1 if options.preset == "paper" and options.depth is None else options.depth
            chats, validation = given_turns(source, options.turns, depth or 0, out.parent, options.seed)
        else:
            chats, validation = drawn_turns(data_file(options, "redial").parent, recipe.epochs, Random(options.seed))
    trainer.train(chats, validation)
    # A few turns of one's own would make a phrasebook that refuses nearly everything.
    write_phrasebook(out, [] if options.turns else written_replies())
