"""A question with many answers names a few, and is exact about all."""

import pytest
from support import FILMS, Chat, names

from graphturn import Policy
from graphturn.ingest import hubs
from graphturn.query import view


@pytest.fixture
def prolific(engine, monkeypatch):
    monkeypatch.setattr(hubs, "HUB_ABOVE", 100)
    monkeypatch.setattr(view, "MOST_FOLLOWED", 200)
    duels = [(f"Duel {number}", "directed_by", "Ridley Scott") for number in range(2_498)]
    years = [
        (f"Duel {number}", "release_year", 2020 if number == 1_777 else 1900 + number % 70) for number in range(2_498)
    ]
    engine.add([*FILMS, *duels, *years, *((film, "starred_actors", "Ann Lee") for film, _, _ in duels[:212])])
    return engine


def test_a_list_names_a_few_and_goes_on(prolific):
    chat = Chat(prolific)
    first, more = chat("which films did Ridley Scott direct"), chat("more")
    assert (len(first.answers), first.table.total, first.text[-14:]) == (2_502, 2_502, "and 2496 more.")
    assert {fact.subject for fact in first.facts} == set(first.answers[:6])
    assert (more.answers, more.text[-20:]) == (first.answers[6:12], "There are 2490 more.")
    assert names(chat("how many").answers) == ["2502"]
    assert names(chat("the newest").answers) == ["Duel 1777"]


def test_filters_and_second_hops_go_through_all(prolific):
    turn = prolific.turn("which films did Ridley Scott direct after 1990")
    assert names(turn.answers) == ["Duel 1777", "Gladiator", "Matchstick Men"]
    assert len(Chat(prolific)("which films share an actor with Duel 7").answers) == 211


def test_an_overview_says_how_many_there_are(prolific):
    assert "at least 2502" in prolific.turn("tell me about Ridley Scott").text


def test_hidden_facts_are_not_counted(prolific, open_engine):
    class NoDuels(Policy):
        def can_see(self, fact, speaker):
            return not fact.subject.name.startswith("Duel")

    assert names(open_engine(policy=NoDuels()).turn("how many films did Ridley Scott direct").answers) == ["4"]
