from collections import Counter
from pathlib import Path

import pytest
from support import FILMS, NOW, office_records

from graphturn import Engine, Policy
from graphturn.training.evaluation.claims import check_claims

CLAIMS = Path(__file__).parents[2] / "benchmarks" / "claims"


def reasons(verdict):
    return [claim.reason for claim in verdict.claims if not claim.supported]


@pytest.fixture(scope="module")
def world():
    with Engine.open(":memory:", timezone="Europe/Oslo", clock=lambda: NOW) as engine:
        engine.load(office_records(), source="office")
        engine.add([*FILMS, ("Norway", "hasCapital", "Oslo"), ("Acme", "owns", "Widgets Ltd")])
        engine.add([("agent", "likes", "Alien"), ("agent", "dislikes", "Witness")])
        yield engine


def checked(engine, text):
    heard, _, reply = text.rpartition(" >> ")
    if heard:
        engine.observe(heard, dialogue=f"about {text}")
    return engine.check(reply, dialogue=f"about {text}")


@pytest.mark.parametrize(
    "text",
    [
        "Ridley Scott directed Alien and Gladiator.",
        "Gladiator (2000), a drama by Scott, stars Russell Crowe and Joaquin Phoenix.",
        "Did you know that Peter Weir helmed the 1985 thriller Witness?",
        "Oslo is the capital of Norway.",
        "Mark Suarez's office is room 271.",
        "The users workshop starts tomorrow at 10:00 and is organized by Mark Suarez.",
        "I loved Alien >> It came out in 1979.",
        "who directed Alien >> Ridley Scott.",
        "did Peter Weir direct Witness >> Yes, he did.",
        "I love Alien!",
    ],
)
def test_true_statements_pass_with_their_facts(world, text):
    verdict = checked(world, text)
    assert verdict.supported, verdict
    assert any(claim.fact for claim in verdict.claims)


@pytest.mark.parametrize(
    "text",
    [
        "Thanks, have a nice day!",
        "Have you seen Gladiator?",
        "Gladiator is wonderful.",
        "Did Bill Murray direct Alien?",
        "",
    ],
)
def test_talk_that_states_nothing_passes(world, text):
    verdict = checked(world, text)
    assert verdict.supported, verdict
    assert not any(claim.fact for claim in verdict.claims)


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("Peter Weir directed Alien.", "not_in_graph"),
        ("Sigourney Weaver directed Alien.", "not_in_graph"),
        ("Ridley Scott was in Alien.", "not_in_graph"),
        ("Widgets Ltd owns Acme.", "not_in_graph"),
        ("Alien (1985) stars Sigourney Weaver.", "not_in_graph"),
        ("Alien stars Sigourney Weaver and Bill Murray.", "not_in_graph"),
        ("Have you seen Alien, directed by Peter Weir?", "not_in_graph"),
        ("The users workshop starts at 11:00.", "not_in_graph"),
        ("I loved Witness >> It was directed by Ridley Scott.", "not_in_graph"),
        ("who directed Alien >> Sigourney Weaver.", "not_in_graph"),
        ("did Peter Weir direct Alien >> Yes.", "not_in_graph"),
        ("Ridley Scott did not direct Alien.", "negated"),
        ("It isn't true that Alien came out in 1979.", "negated"),
        ("Alien came out in 1492.", "unknown_name"),
        ("Have you seen Zorblax?", "unknown_name"),
        ("Ridley Weaver directed Alien.", "unknown_name"),
        ("Alien flopped at the box office.", None),
        ("Alien was Ridley Scott's first film.", None),
        ("I have booked the room.", "unreadable"),
        ("I hate Alien.", "against_opinion"),
        ("Witness is wonderful.", "against_opinion"),
    ],
)
def test_what_the_graph_does_not_support_fails(world, text, reason):
    verdict = checked(world, text)
    assert not verdict.supported
    assert reason in (*reasons(verdict), None)


def test_a_check_sees_changes_and_respects_the_policy(open_engine):
    class NoYears(Policy):
        def can_see(self, fact, speaker):
            return fact.relation != "release_year"

    engine = open_engine(policy=NoYears())
    engine.add(FILMS)
    assert engine.check("Ridley Scott directed Alien.", dialogue="a").supported
    assert not engine.check("Alien came out in 1979.", dialogue="a").supported
    engine.remove([("Alien", "directed_by", "Ridley Scott")])
    assert not engine.check("Ridley Scott directed Alien.", dialogue="a").supported


def test_statements_that_it_was_not_built_on():
    """Model-labelled, and written without sight of the verifier. Tuning it on them would end their use."""
    found = list(check_claims(Path(__file__).parent / "unseen" / "town.txt"))
    right = Counter(statement.kind for statement in found if statement.is_right)
    # As measured: all but two of the eight wrong relations, which it takes for "opened in" and "spouse".
    level = Counter(true=20, harmless=6, swapped=8, relation=6, negated=6, invented=6)
    assert right >= level, [statement.text for statement in found if not statement.is_right]


@pytest.mark.slow
def test_the_statements_that_it_was_built_on_stay_right():
    found = [one for graph in (CLAIMS / "tuning").glob("*.txt") for one in check_claims(graph)]
    for kind in ("true", "harmless", "swapped", "relation", "negated", "invented"):
        own = [one.is_right for one in found if one.kind == kind]
        assert sum(own) >= 0.9 * len(own) > 0, kind
