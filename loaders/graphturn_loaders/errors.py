"""The root error. It lives here because the loaders raise it and import nothing from the engine."""


class GraphturnError(Exception):
    """Something that the caller can put right. The message names the value, the place and the remedy."""
