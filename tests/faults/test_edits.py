"""Edits that meet an error, each other, or a load: each is written whole and once, or not at all."""

import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from faults.checks import assert_offices_follow_the_edits, assert_whole
from faults.counts import rounds
from graphs import graph_of
from support import PEOPLE, Chat, office_records

from graphturn import ModelError, Policy
from graphturn.dialogue.commit import Committer

MOVE = "Mark Suarez has moved to room 600"


@pytest.fixture
def engine(open_engine):
    return open_engine(learn=True)


@pytest.mark.parametrize(
    ("failing", "error"),
    [
        ("graphturn.dialogue.verifier.GraphVerifier.verify", ModelError),
        ("graphturn.ingest.writer.KnowledgeWriter.delete_facts", ZeroDivisionError),
        ("graphturn.store.dialogues.DialogueStore.record_changes", ZeroDivisionError),
    ],
)
def test_an_error_leaves_nothing_behind(wendy, failing, error):
    wendy(MOVE)
    before = graph_of(wendy.engine)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(failing, lambda *_: 1 / 0)
        with pytest.raises(error):
            wendy("yes", turn_id="once")
    assert (graph_of(wendy.engine), wendy.engine.find("600")) == (before, [])
    turn = wendy("yes", turn_id="once")
    assert turn.outcome == "changed"
    assert_offices_follow_the_edits(wendy.engine, [turn])


def test_a_policy_that_raises_allows_nothing(open_engine):
    class Broken(Policy):
        def edit_refusal(self, edit, speaker):
            raise RuntimeError("no connection")

    engine = open_engine(learn=True, policy=Broken())
    engine.load(office_records())
    chat = Chat(engine, user="Wendy Parker")
    assert ("went wrong" in chat(MOVE).text, chat("yes").edits) == (True, ())
    assert_offices_follow_the_edits(engine, [])


def test_an_edit_that_is_overtaken_before_its_commit_is_not_written(wendy, monkeypatch):
    maria, commit, first = Chat(wendy.engine, user="Maria Okafor"), Committer.commit, []
    wendy(MOVE)
    maria("Mark Suarez has moved to room 601")

    def overtaken(*arguments):
        monkeypatch.undo()
        first.append(maria("yes"))
        commit(*arguments)

    monkeypatch.setattr(Committer, "commit", overtaken)
    assert (wendy("yes").outcome, first[0].outcome) == ("refused", "changed")
    assert_offices_follow_the_edits(wendy.engine, first)


def test_of_many_who_edit_one_value_at_once_one_succeeds(office):
    speakers, barrier, done = [name for name, *_ in PEOPLE], threading.Barrier(len(PEOPLE)), []

    def edit(speaker, room):
        chat = Chat(office, user=speaker, dialogue=speaker)
        chat("never mind", f"Mark Suarez has moved to room {room}")
        barrier.wait()
        return chat("yes")

    for first in range(600, 600 + 10 * rounds(1, 5), 10):
        with ThreadPoolExecutor(len(speakers)) as pool:
            turns = list(pool.map(edit, speakers, range(first, first + 10)))
        assert sorted(turn.outcome for turn in turns) == ["changed", *["refused"] * (len(speakers) - 1)]
        done += turns
        assert_offices_follow_the_edits(office, done)
    assert_whole(office, *speakers)


@pytest.mark.parametrize("replace", [False, True])
def test_an_edit_in_the_middle_of_a_reload_stays(wendy, replace):
    done = []

    def progress(step, *_):
        if step == "entities" and not done:
            done.append(wendy("yes"))

    wendy(MOVE)
    wendy.engine.load(office_records(), source="office", replace=replace, progress=progress)
    assert done[0].outcome == "changed"
    assert_offices_follow_the_edits(wendy.engine, done)
