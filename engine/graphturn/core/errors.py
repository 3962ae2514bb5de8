"""The errors that the engine raises."""

from graphturn_loaders.errors import GraphturnError

__all__ = ["GraphturnError", "ModelError", "StoreError"]


class StoreError(GraphturnError):
    """The store cannot be opened, reached or written."""


class ModelError(GraphturnError):
    """A model cannot be found, downloaded or read."""
