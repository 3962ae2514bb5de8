from datetime import UTC, datetime
from random import Random

import pytest

from graphturn import Change, Entity, Event, GraphturnError, Turn
from graphturn.training.calflow import conversations
from graphturn.training.evaluation.writes import Writes
from graphturn.training.tagging.labels import punctuated
from graphturn.training.tagging.spoken import read_line, spoken_lines


def test_a_line_gives_each_word_its_labels():
    words, awaiting = read_line("?date [ask] <phone:number> for <old:{person:Ann}>, [none] no [ask] {person:Bo Lund}")
    assert awaiting == "date"
    assert [tuple(word) for word in words] == [
        ("number", "outside", "none", "ask", "start", "phone", ""),
        ("for", "outside", "none", "ask", "same", "none", ""),
        ("ann", "begin", "person", "ask", "same", "old", ","),
        ("no", "outside", "none", "none", "same", "none", ""),
        ("bo", "begin", "person", "ask", "same", "none", ""),
        ("lund", "inside", "person", "ask", "same", "none", ""),
    ]
    assert [word.turn for word in read_line("[ask] who [+ask] when").words] == ["start", "start"]


@pytest.mark.parametrize("line", ["[ask] <phone:number", "[ask] {person:Ann", "[ask] number>"])
def test_a_stray_bracket_is_refused(line):
    with pytest.raises(GraphturnError, match="stray bracket"):
        read_line(line)


def test_punctuation_changes_no_label():
    random = Random(0)
    for line in list(spoken_lines())[::20]:
        words = read_line(line).words
        assert [word[:-1] for word in punctuated(words, random)] == [word[:-1] for word in words]


def test_the_parts_of_smcalflow_make_up_the_whole(data):
    path = data / "smcalflow" / "dialogues.jsonl.gz"
    assert [len(conversations(path, part)) for part in ("test", "tuning", "training")] == [366, 366, 1097]


def test_writes_are_judged_by_what_is_left_of_them():
    ann = Entity("ann", "Ann", "person")
    event = Event("e", "golf", *(datetime(2027, 3, 7, hour, tzinfo=UTC) for hour in (8, 9)), None, ann, (ann,))
    writes = Writes()
    writes.add(Turn("", "changed", changes=(Change("1", None, event),)))
    assert writes.against([{"book": "2027-03-07T08:00", "title": "Golf", "room": [], "people": []}]) == ([], [])
    for wrong in ({"book": "2027-03-07T09:00"}, {"book": "2027-03-07T08:00", "count": 2}):
        lacking, unwanted = writes.against([wrong])
        assert (lacking, len(unwanted)) == ([wrong], 1)
    writes.add(Turn("", "changed", changes=(Change("2", event, None),)))
    assert writes.against([]) == ([], [])
