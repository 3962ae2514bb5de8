"""What becomes of an exception in a model, or in a stage that the user passed."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager

from graphturn.core.errors import GraphturnError, ModelError, StoreError

log = logging.getLogger("graphturn")


@contextmanager
def needed(stage: str) -> Iterator[None]:
    """Turns an exception into a `ModelError`. No model runs after a write, so nothing has been written."""
    try:
        yield
    except GraphturnError:
        raise
    except Exception as error:
        raise ModelError(
            f"The {stage} failed with {error!r:.300}. Nothing was written, so the call can be made again."
        ) from error


@contextmanager
def dispensable(stage: str) -> Iterator[None]:
    """Logs an exception and goes on after the block, for a stage that only improves a reply."""
    try:
        yield
    except StoreError:
        raise
    except Exception as error:
        log.warning("The turn goes on without the %s", stage, exc_info=error)
