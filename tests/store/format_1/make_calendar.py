"""Made the archive beside it, with the first release. It stands for what users have, so it is never made again."""

import sys
import tempfile
from pathlib import Path

HERE = Path(__file__).parent

if __name__ == "__main__":
    sys.path.append(str(HERE.parents[1]))
    from calendar_files import CY, HOUR, PEOPLE, WEEKLY, event, save
    from support import NOW

    from graphturn import Engine

    events = [
        event("single@example.org", *HOUR, *PEOPLE, "LOCATION:Harbour Clinic", title="dismissal talk"),
        event("series@example.org", *WEEKLY, *PEOPLE, title="dismissal plan"),
        event("private@example.org", *HOUR, *PEOPLE, f"ATTENDEE;{CY}", "CLASS:PRIVATE"),
        event("private-series@example.org", *WEEKLY, *PEOPLE, "CLASS:PRIVATE"),
    ]
    engine = Engine.open(":memory:", timezone="Europe/Oslo", clock=lambda: NOW)
    with engine, tempfile.TemporaryDirectory() as folder:
        engine.load(save(Path(folder) / "a.ics", *events))
        engine.export(HERE / "calendar.jsonl")
