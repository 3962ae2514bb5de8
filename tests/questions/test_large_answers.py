"""A question whose answers are too many to read gets a sample, and their number."""

import pytest
from support import FILMS, Chat, names

from graphturn import Policy
from graphturn.ingest import hubs
from graphturn.query import view


@pytest.fixture
def prolific(engine, monkeypatch):
    monkeypatch.setattr(hubs, "HUB_ABOVE", 100)
    monkeypatch.setattr(view, "MOST_FOLLOWED", 200)
    engine.add([*FILMS, *((f"Duel {number}", "directed_by", "Ridley Scott") for number in range(296))])
    return engine


def test_a_list_names_a_few_and_goes_on(prolific):
    chat = Chat(prolific)
    first, more = chat("which films did Ridley Scott direct"), chat("more")
    assert first.text.endswith("In all, I know of at least 300.")
    assert len(first.answers) == len(first.facts) == view.SAMPLE
    assert all(name in first.text for name in names(first.answers[:6]))
    assert (more.answers, more.text[-19:]) == (first.answers[6:12], "There are 288 more.")


@pytest.mark.parametrize("text", ["how many films did Ridley Scott direct", "tell me about Ridley Scott"])
def test_the_number_is_of_all_and_not_of_the_sample(prolific, text):
    assert "at least 300" in prolific.turn(text).text


def test_a_sample_is_never_filtered_as_if_it_were_all(prolific):
    turn = prolific.turn("which films did Ridley Scott direct after 1990")
    assert (turn.outcome, turn.answers) == ("unknown", ())
    assert "too many" in turn.text


def test_hidden_facts_are_not_counted(prolific, open_engine):
    class NoDuels(Policy):
        def can_see(self, fact, speaker):
            return not fact.subject.name.startswith("Duel")

    assert open_engine(policy=NoDuels()).turn("how many films did Ridley Scott direct").text.startswith("I know of 4.")
