"""Tries a call to Neo4j again while its failure may pass.

The driver's own retries pause for a second and then double that, so a deadlock costs a second and a wait of 30 can
take 60. They also repeat a batch that is too large, unchanged. No documented option alters either.
"""

import logging
import random
import time
from collections.abc import Callable

from neo4j.exceptions import ConnectionAcquisitionTimeoutError, DriverError, Neo4jError

from graphturn.store.database import T

log = logging.getLogger("graphturn")

_FIRST_PAUSE, _LONGEST_PAUSE = 0.05, 2.0  # seconds
_jitter = random.Random()  # two transactions that met in a deadlock must not come back together


def lacks_memory(error: Exception) -> bool:
    """Whether a limit refused the transaction: its own, that of all together, or the heap's."""
    return isinstance(error, Neo4jError) and error.code.endswith(("OutOfMemoryError", "TransactionMemoryLimit"))


def retried(attempt: Callable[[], T], seconds: float, *, divisible: bool = False) -> T:
    """Gives up `seconds` after the first failure. What is `divisible` does not wait for memory."""
    deadline, pause = None, _FIRST_PAUSE
    while True:
        try:
            return attempt()
        except (DriverError, Neo4jError) as error:
            if not _may_pass(error) or (divisible and lacks_memory(error)):
                raise
            deadline = deadline or time.monotonic() + seconds
            if (left := deadline - time.monotonic()) <= 0:
                raise
            log.info("Neo4j gave %s; trying again for %.0f s", type(error).__name__, left)
        time.sleep(min(pause * _jitter.uniform(0.5, 1), left))
        pause = min(2 * pause, _LONGEST_PAUSE)


def _may_pass(error: DriverError | Neo4jError) -> bool:
    """A server that is stalled takes a connection, and then does not answer."""
    return error.is_retryable() or isinstance(error, ConnectionAcquisitionTimeoutError)
