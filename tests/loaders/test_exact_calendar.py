"""What is loaded from a calendar that Outlook wrote is exactly what the file says."""

import re
from datetime import datetime

from support import OSLO


def stated(text):
    """Each event of this file lasts whole days, has a place, and invites nobody."""
    for block in re.findall(r"BEGIN:VEVENT\n(.*?)END:VEVENT", text.replace("\n ", ""), re.DOTALL):
        fields = dict(re.findall(r"^([A-Z-]+)[^:\n]*:(.*)$", block, re.MULTILINE))
        title = " ".join(fields["SUMMARY"].replace("\\", "").split())
        yield fields["UID"], title, "location", fields["LOCATION"]
        for relation, name in (("start", "DTSTART"), ("end", "DTEND")):
            midnight = datetime.strptime(fields[name], "%Y%m%d").replace(tzinfo=OSLO)
            yield fields["UID"], title, relation, midnight.isoformat()


def test_the_facts_are_those_of_the_file(engine, data, tmp_path):
    path = data / "calendars" / "outlook-holidays.ics"
    wanted = sorted(stated(path.read_text("utf-8")))
    report = engine.load(path)
    facts = [fact for event in engine.events() for fact in engine.facts(event.entity)]
    assert len(wanted) == 3 * 159
    assert sorted((one.subject.id, one.subject.name, one.relation, one.object.name) for one in facts) == wanted
    assert (report.skipped, report.warnings, report.entities) == ((), (), 159 + 1)
    engine.export(tmp_path / "all.tsv")
    stored = (tmp_path / "all.tsv").read_text("utf-8").splitlines()[1:]
    assert sorted(stored) == sorted("\t".join(fact[1:]) for fact in wanted)
