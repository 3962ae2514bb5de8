"""What the parent of the forked processes holds: libraries and weights. It opens no store and runs no model."""

from importlib import import_module

from graphturn.core.inflection import lemmas
from graphturn.core.voice import shipped_voice
from graphturn.models.source import ModelSource
from graphturn.models.tagger import load_tagger

for module in ("faults.children", "graphturn.store.embedded", "graphturn.store.neo4j"):
    import_module(module)
ModelSource(wanted_device="cpu").shared(load_tagger)
lemmas("rooms")
shipped_voice()
