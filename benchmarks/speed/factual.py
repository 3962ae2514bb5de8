"""A factual turn on the demo's graph: against a small language model, and in round trips to Neo4j."""

import logging
import re
import uuid
from collections.abc import Callable
from contextlib import ExitStack
from datetime import UTC, datetime
from io import StringIO
from pathlib import Path
from random import Random

from loading import verdict

from graphturn import Engine, Subgraph, Turn
from graphturn.models.files import base_model
from speed.places import Places
from speed.timing import interleave

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
# The question, the entity that it is about, and what a right reply holds.
QUESTIONS = [line.split("\t") for line in (Path(__file__).parent / "questions.tsv").read_text("utf-8").splitlines()]

_FACTS, _LONGEST_REPLY = 8, 32
_LEAST = {"embedded": 100, "neo4j": 20}
_NOW = datetime(2027, 3, 2, 8, 30, tzinfo=UTC)


def _prompt(engine: Engine, question: str, topic: str, answer: str) -> str:
    """The nearest facts, in random order. The one that answers is always among them."""
    near = engine.subgraph([topic], depth=3).facts
    needed = next(fact for fact in near if answer in fact.subject.name or answer in fact.object.name)
    facts = [needed, *(fact for fact in near if fact != needed)][:_FACTS]
    Random(0).shuffle(facts)
    listed = "\n".join(Subgraph.from_triples([fact]).verbalize() for fact in facts)
    return f"Answer the question in one sentence, from these facts.\n{listed}\nQuestion: {question}"


def _language_model(prompts: list[str]) -> Callable[[int], str]:
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer

    folder = base_model(MODEL)
    tokenizer = AutoTokenizer.from_pretrained(folder)
    model = AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)

    def reply(number: int) -> str:
        chat = [{"role": "user", "content": prompts[number]}]
        given = tokenizer.apply_chat_template(chat, add_generation_prompt=True, return_tensors="pt", return_dict=True)
        with torch.inference_mode():
            (tokens,) = model.generate(**given, max_new_tokens=_LONGEST_REPLY, do_sample=False)
        return tokenizer.decode(tokens[given["input_ids"].shape[1] :], skip_special_tokens=True)

    return reply


def _asking(engine: Engine, user: str | None = None) -> Callable[[int], Turn]:
    return lambda number: engine.turn(QUESTIONS[number][0], dialogue=uuid.uuid4().hex, now=_NOW, user=user)


def against_language_model(places: Places, stores: list[str]) -> bool:
    with ExitStack() as stack:
        engines = {store: stack.enter_context(Engine.open(**places.demo(store))) for store in stores}
        works = {store: _asking(engine) for store, engine in engines.items()}
        for work in works.values():
            for number in range(len(QUESTIONS)):
                work(number)
        model = _language_model([_prompt(engines[stores[0]], *row) for row in QUESTIONS])
        model(0)
        timings = interleave({MODEL: model, **works}, len(QUESTIONS))
    right = []
    for title, own in zip([MODEL, *stores], timings, strict=True):
        replies = zip(QUESTIONS, (getattr(reply, "text", reply) for reply in own.results), strict=True)
        wrong = [f"\n    {text}: {reply!r}" for (text, _, answer), reply in replies if not _holds(reply, answer)]
        right.append(len(QUESTIONS) - len(wrong))
        print(f"  {title}: {right[-1]} of {len(QUESTIONS)} right{''.join(wrong)}")
    met = []
    for store, own, count in zip(stores, timings[1:], right[1:], strict=True):
        faster = timings[0].median / own.median
        met.append(verdict(f"{store}: language model / a factual turn", faster, least=_LEAST[store]))
        met.append(verdict(f"{store}: right answers more than the language model", count - right[0], least=1))
    return all(met)


def _holds(reply: str, answer: str) -> bool:
    return bool(re.search(rf"\b{re.escape(answer)}(th)?\b", reply, re.IGNORECASE))


def round_trips(places: Places, store: str) -> bool:
    """The driver logs each Bolt message. It has waited wherever one of the server's follows one of its own."""
    if store != "neo4j":
        return True
    logger, counts = logging.getLogger("neo4j"), []
    with Engine.open(**places.demo(store)) as engine:
        ask, level = _asking(engine, "Nora Lindqvist"), logger.level
        ask(0)
        logger.setLevel(logging.DEBUG)
        for number in range(len(QUESTIONS)):
            logger.addHandler(handler := logging.StreamHandler(log := StringIO()))
            ask(number)
            logger.removeHandler(handler)
            counts.append("".join(re.findall(r"\]  ([CS]): ", log.getvalue())).count("CS"))
        logger.setLevel(level)
    print(f"  for each question: {' '.join(map(str, counts))}")
    return verdict("neo4j: most round trips in a factual turn", max(counts), most=6)
