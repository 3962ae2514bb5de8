"""A small fictive organization and a few film facts, for `graphturn demo`."""

from collections.abc import Iterator
from datetime import date, timedelta
from importlib.resources import as_file, files

from graphturn.core.shipped import shipped_yaml
from graphturn_loaders import Record, read
from graphturn_loaders.organization import organization_records

SCRIPT = [
    "Hi, I'm Nora Lindqvist. Who is organizing the budget review?",
    "where is his office",
    "what is Amara Okofor's phone number",
    "book half an hour with her tomorrow at 2",
    "call it launch plan",
    "yes",
    "who directed Alien",
    "what else did he direct",
    "when did the second one come out",
    "how do you know",
    "I loved Alien",
    "recommend something like it",
    "thanks, that's all",
]


def demo_records(today: date) -> Iterator[Record]:
    """The meetings lie around `today`."""
    data = shipped_yaml("office.yaml", __name__)
    for event in data["events"]:
        event["date"] = (today + timedelta(event.pop("days_ahead"))).isoformat()
    yield from organization_records(data)
    with as_file(files(__name__) / "films.txt") as path:
        yield from read(path)
