"""The errors that the engine raises."""

from graphturn_loaders.errors import GraphturnError

__all__ = ["GraphturnError", "ModelError", "QueryError", "StoreError"]


class StoreError(GraphturnError):
    """The store cannot be opened, reached or written."""


class QueryError(GraphturnError):
    """A query is not well formed, does not fit the graph, or has run out of time."""


class ModelError(GraphturnError):
    """A model cannot be found, downloaded or read."""
