"""Replies to held-out OpenDialKG turns, for a judge to read: the engine's, its template's, and a small chat model's."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from graphturn.core.results import Fact
from graphturn.core.turn import Turn
from graphturn.core.voice import shipped_voice
from graphturn.models.source import ModelSource
from graphturn.training.chats import read_opendialkg
from graphturn.training.grounding import opendialkg_engine

TESTED, TUNED = slice(500, 900), slice(1800, None)  # rows of dialogues.csv
RIVAL = "HuggingFaceTB/SmolLM2-360M-Instruct"
_ORDERS = "You chat about films, books, music and sport. Reply in one to three sentences. Use only these facts: "
_AT_ONCE, _LONGEST_REPLY, _MOST_FACTS = 10, 80, 12


class Replied(NamedTuple):
    dialogue: int  # its row
    place: int
    history: list[str]
    turn: Turn

    @property
    def facts(self) -> list[Fact]:
        """Those that the reply cites, and those of its plan that it left out."""
        planned = (claim.fact for one in self.turn.candidates if one.source == "talk" for claim in one.verdict.claims)
        return list(dict.fromkeys(filter(None, [*planned, *self.turn.facts])))[:_MOST_FACTS]

    @property
    def template(self) -> str | None:
        """What would have been said in the place of a generated reply. None if the reply is no generated one."""
        candidates = self.turn.candidates
        said = [one for one in candidates if one.source == "generator" and one.score and one.text in self.turn.text]
        if not said:
            return None
        fallback = next(one for one in candidates if one.source == "talk")
        return self.turn.text.replace(max(said, key=lambda one: one.score).text, fallback.text)


def sampled_replies(folder: Path, rows: slice, count: int, models: Path | None = None) -> Iterator[Replied]:
    """Samples among the assistant's turns that the data grounds in a fact. Earlier turns are observed as they were."""
    dialogues = dict(list(enumerate(read_opendialkg(folder)))[rows])
    grounded = [
        (row, place)
        for row, dialogue in dialogues.items()
        for place, said in enumerate(dialogue)
        if place and said.by_agent and said.path and not dialogue[place - 1].by_agent
    ]
    chosen = set(Random(0).sample(grounded, min(count, len(grounded))))
    with opendialkg_engine(folder, models) as engine:
        for row, dialogue in dialogues.items():
            last = max((place for own, place in chosen if own == row), default=0)
            for place, said in enumerate(dialogue[:last], 1):
                if (row, place) in chosen:
                    turn = engine.turn(said.text, dialogue=str(row), commit=False)
                    yield Replied(row, place, [one.text for one in dialogue[:place]], turn)
                engine.observe(said.text, dialogue=str(row), role="agent" if said.by_agent else "user")


def rival_replies(source: ModelSource, turns: Sequence[Replied]) -> Iterator[str]:
    """By greedy decoding, from the facts that the engine cited and the last three utterances."""
    from transformers import AutoModelForCausalLM, AutoTokenizer

    tokenizer = AutoTokenizer.from_pretrained(RIVAL, padding_side="left")
    model = AutoModelForCausalLM.from_pretrained(RIVAL).float().to(source.device)
    for start in range(0, len(turns), _AT_ONCE):
        chats = [_messages(one) for one in turns[start : start + _AT_ONCE]]
        texts = tokenizer.apply_chat_template(chats, tokenize=False, add_generation_prompt=True)
        inputs = tokenizer(texts, padding=True, return_tensors="pt").to(source.device)
        written = model.generate(**inputs, max_new_tokens=_LONGEST_REPLY, do_sample=False)
        yield from tokenizer.batch_decode(written[:, inputs.input_ids.shape[1] :], skip_special_tokens=True)


def _messages(replied: Replied) -> list[dict[str, str]]:
    said = replied.history[-3:]
    return [
        {"role": "system", "content": _ORDERS + (shipped_voice().state(replied.facts) or "none.")},
        *({"role": "user" if (len(said) - n) % 2 else "assistant", "content": text} for n, text in enumerate(said)),
    ]
