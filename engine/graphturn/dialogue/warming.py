"""Loads the models before a turn needs them."""

from datetime import datetime

from graphturn.dialogue.pipeline import Pipeline
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.generator import Prompt
from graphturn.understand.listening import listen


def warm_up(pipeline: Pipeline, now: datetime) -> None:
    """A dry turn, and then each model that a turn runs only at need."""
    services, subgraph = pipeline.services, Subgraph.from_triples([("Alien", "directed_by", "Ridley Scott")])
    dialogue = services.new_id()
    pipeline.turn(["who directed it tomorrow"], dialogue, now, None, dialogue, commit=False)
    scene = pipeline.scene(dialogue, now)
    services.readers.warm_up(scene.knowledge)
    listen("hello", None, scene.knowledge.names, services.models)
    services.estimator.select(subgraph, {}, ["hello"])
    pipeline.check("it sparkles", scene)
    if pipeline.ranker:
        pipeline.rank(["hello"], scene)
    if services.generator:
        services.generator.generate(Prompt(subgraph.facts, ["hello"]), "beam", 0)
