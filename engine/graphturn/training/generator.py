"""Trains the generator through `accelerate`: on a CPU, one GPU, several, or several machines."""

from collections.abc import Mapping, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field, fields, replace
from hashlib import sha256
from math import exp, inf
from pathlib import Path
from random import Random
from typing import Any

import torch
from accelerate import Accelerator
from rich.progress import track
from torch import Tensor

from graphturn.core.errors import GraphturnError
from graphturn.models.files import GPT2
from graphturn.models.source import ModelSource
from graphturn.reply.generator.generator import HISTORY
from graphturn.reply.generator.masks import Layout, Sample, build_sample, collate
from graphturn.reply.generator.model import GeneratorModel
from graphturn.training.chats import Chat
from graphturn.training.loop import batches_of_like_length

_LONGEST_REPLY = 400  # characters
_RATE_FOR_ALL_WEIGHTS = 5e-5
_TOKENS_AT_ONCE = {"cpu": 400, "cuda": 16_000}  # on a CPU, what still fits its caches


@dataclass(frozen=True)
class Recipe:
    base: str = GPT2
    layout: Layout = field(default_factory=lambda: Layout("series", masked=True, shared_positions=False))
    rank: int = 16  # 0 trains all weights
    rate: float = 8e-4
    batch: int = 8
    epochs: int = 4
    positions: int = 256
    history: int | None = HISTORY  # utterances
    shuffled: bool = False  # the graph's items, whose order otherwise helps to tell whose fact is which
    next_sentence: bool = False
    dropout: bool = False
    validate_every: int = 150  # steps
    patience: int = 3  # validations without a lower perplexity


PAPER = Recipe(
    layout=Layout("series", masked=True, shared_positions=False),
    rank=0,
    rate=6.25e-6,
    batch=32,
    epochs=10,
    history=None,
    shuffled=True,
    next_sentence=True,
    dropout=True,
)


def recipe_for(options: Mapping[str, Any]) -> Recipe:
    """The preset, with each option that was given."""
    preset = PAPER if options["preset"] == "paper" else Recipe()
    given = {one.name: options[one.name] for one in fields(Recipe) if options.get(one.name) is not None}
    for name in ("rate", "batch", "epochs", "validate_every", "rank"):
        if given.get(name, 1) < 0 or (given.get(name) == 0 and name != "rank"):
            raise GraphturnError(f"--{name.replace('_', '-')} is {given[name]}. Pass a number above 0.")
    if given.get("rank") == 0:
        given.setdefault("rate", min(preset.rate, _RATE_FOR_ALL_WEIGHTS))
    shared = preset.layout.shared_positions if options["shared_positions"] is None else options["shared_positions"]
    return replace(preset, layout=Layout.of(options["encoding"] or "series", options["mask"], shared), **given)


@dataclass
class Progress:
    step: int = 0
    best: float = inf
    stale: int = 0


def sample_of(model: GeneratorModel, chat: Chat, recipe: Recipe, random: Random | None) -> Sample:
    """Where the graph alone is too long, its last facts are left out, and not the whole turn."""
    history, reply = chat.history[-recipe.history if recipe.history else 0 :], chat.reply[:_LONGEST_REPLY]
    facts, random = chat.facts, random if recipe.shuffled else None
    while True:
        try:
            return build_sample(facts, model.tokens, model.layout, history, reply, random, limit=recipe.positions)
        except GraphturnError:
            if not facts:
                raise
            facts = facts[: len(facts) * 4 // 5]


@torch.inference_mode()
def perplexity(model: GeneratorModel, chats: Sequence[Chat], recipe: Recipe) -> float:
    """Over the replies' tokens, the one that ends a reply included."""
    random = Random(0)
    samples = sorted((sample_of(model, chat, recipe, random) for chat in chats), key=lambda one: len(one.words))
    model.eval()
    losses = [model(collate(samples[start : start + 4], model.tokens))[0] for start in range(0, len(samples), 4)]
    return exp(torch.cat(losses).mean().item())


class Trainer:
    """Keeps the weights of the lowest perplexity in `out`, and a checkpoint beside it from which a rerun goes on."""

    def __init__(self, source: ModelSource, recipe: Recipe, out: Path, seed: int = 0) -> None:
        self._recipe, self._out, self._seed = recipe, out, seed
        self._accelerator = Accelerator(cpu=source.device == "cpu", device_placement=False)
        self._device = _own_device(source.device, self._accelerator)
        torch.manual_seed(seed)
        self.model = GeneratorModel(source, recipe.base, recipe.layout)
        if recipe.rank:
            self.model.add_adapter(recipe.rank)
        self.model.next_sentence.requires_grad_(recipe.next_sentence)
        self.model.to(self._device)
        self._trained = {name: value for name, value in self.model.named_parameters() if value.requires_grad}
        optimizer = torch.optim.AdamW(self._trained.values(), lr=recipe.rate, weight_decay=0.01)
        self._shared, self._optimizer = self._accelerator.prepare(self.model, optimizer)

    def one_process_first(self) -> AbstractContextManager[None]:
        """On each machine, so that one process prepares the data and the others read it."""
        first: AbstractContextManager[None] = self._accelerator.local_main_process_first()
        return first

    def train(self, chats: Sequence[Chat], validation: Sequence[Chat], *, until: int | None = None) -> float:
        """Returns the lowest perplexity. `until` stops after that step, as an interruption would."""
        recipe, accelerator = self._recipe, self._accelerator
        batches = self._batches(chats)
        if not batches or not validation:
            raise GraphturnError(f"{len(chats)} turns are too few to train and validate on. Give more.")
        run = sha256(repr((recipe, self._seed, chats)).encode()).hexdigest()
        progress = self._resume(run)
        accelerator.print(f"{len(chats):,} turns, {len(batches):,} steps, {accelerator.num_processes} processes")
        steps = range(progress.step, len(batches[:until]))
        for step in track(steps, "Training the generator", disable=not accelerator.is_main_process):
            if progress.stale >= recipe.patience:
                break
            warm_up = max(1, len(batches) // 20) if recipe.rank else 1
            for group in self._optimizer.param_groups:
                group["lr"] = recipe.rate * min((step + 1) / warm_up, 1 - step / len(batches))
            self._step(batches[step], chats, Random(f"{self._seed} {step} {accelerator.process_index}"), step)
            progress.step = step + 1
            if progress.step % recipe.validate_every == 0 or progress.step == len(batches):
                self._validate(validation, progress, len(batches))
                self._checkpoint(run, progress)
        accelerator.wait_for_everyone()
        return progress.best

    def _batches(self, chats: Sequence[Chat]) -> list[list[Chat]]:
        random, recipe = Random(self._seed), self._recipe
        lengths = {id(chat): len(sample_of(self.model, chat, recipe, None).words) for chat in chats}
        return [
            batch
            for _ in range(recipe.epochs)
            for batch in batches_of_like_length(chats, recipe.batch, lambda chat: lengths[id(chat)], random)
            if len(batch) >= self._accelerator.num_processes
        ]

    def _step(self, batch: Sequence[Chat], chats: Sequence[Chat], random: Random, step: int) -> None:
        """Each process takes its share of the batch, so the gradient does not depend on how many there are."""
        recipe, accelerator, model = self._recipe, self._accelerator, self.model
        shuffle = Random(f"{self._seed} {step}")
        samples = [sample_of(model, chat, recipe, shuffle) for chat in batch]
        replies = sum(len(sample.words) - sample.reply_start for sample in samples)
        own = list(zip(batch, samples, strict=True))[accelerator.process_index :: accelerator.num_processes]
        at_once = max(1, _TOKENS_AT_ONCE.get(self._device.type, 2_000) // max(len(one.words) for one in samples))
        model.train(recipe.dropout)
        for start in range(0, len(own), at_once):
            part = own[start : start + at_once]
            false = [
                sample_of(model, chat._replace(reply=random.choice(chats).reply), recipe, random)
                for chat, _ in (part if recipe.next_sentence else ())
            ]
            with nullcontext() if start + at_once >= len(own) else accelerator.no_sync(self._shared):
                losses, scores = self._shared(collate([*(one for _, one in part), *false], model.tokens), len(part))
                loss = losses.sum() / replies
                if false:
                    loss = 2 * loss + _next_sentence_loss(scores) / len(batch)
                accelerator.backward(loss * accelerator.num_processes)
        accelerator.clip_grad_norm_(self._trained.values(), 1.0)
        self._optimizer.step()
        self._optimizer.zero_grad()

    def _validate(self, validation: Sequence[Chat], progress: Progress, steps: int) -> None:
        own = torch.tensor(perplexity(self.model, validation, self._recipe), device=self._device)
        found = self._accelerator.reduce(own, "mean").item()  # all processes must stop at the same step
        self._accelerator.print(f"step {progress.step} of {steps}: perplexity {found:.2f}", flush=True)
        progress.stale = 0 if found < progress.best else progress.stale + 1
        progress.best = min(found, progress.best)
        if not progress.stale and self._accelerator.is_main_process:
            self.model.save(self._out)

    def _checkpoint(self, run: str, progress: Progress) -> None:
        if self._accelerator.is_local_main_process:
            state = {"weights": self._trained, "optimizer": self._optimizer.state_dict(), "progress": vars(progress)}
            self._out.parent.mkdir(parents=True, exist_ok=True)
            torch.save({"run": run, **state}, self._out.with_suffix(".part"))
            self._out.with_suffix(".part").replace(self._out.with_suffix(".checkpoint"))

    def _resume(self, run: str) -> Progress:
        path = self._out.with_suffix(".checkpoint")
        if not path.exists():
            return Progress()
        state: dict[str, Any] = torch.load(path, map_location="cpu", weights_only=True)
        if state["run"] != run:
            raise GraphturnError(f"{path} is of a run with other data or settings. Delete it, or pass another --out.")
        self.model.load_state_dict(state["weights"], strict=False)
        self._optimizer.load_state_dict(state["optimizer"])
        self._accelerator.print(f"Going on from step {state['progress']['step']}.")
        return Progress(**state["progress"])


def _own_device(named: str, accelerator: Accelerator) -> torch.device:
    """`accelerate` deals a card to each of several processes, and would give a lone one the first card."""
    device = torch.device(named)
    if accelerator.num_processes == 1:
        return device
    if device.index is not None:
        raise GraphturnError(
            f"--device {named} is one card, but each of the {accelerator.num_processes} processes takes its own. "
            "Leave it out, and choose the cards with `accelerate launch --gpu_ids`."
        )
    dealt: torch.device = accelerator.device
    return dealt


def _next_sentence_loss(scores: Tensor) -> Tensor:
    """The first half of the scores are of true replies, and the second of another turn's."""
    return -scores.view(2, -1).log_softmax(0)[0].sum()
