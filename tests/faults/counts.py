"""How many rounds a fault gets: a few, or with GRAPHTURN_FAULTS=full, as `make faults` sets it, the full count."""

import os

FULL = os.environ.get("GRAPHTURN_FAULTS") == "full"


def rounds(few, full):
    return full if FULL else few
