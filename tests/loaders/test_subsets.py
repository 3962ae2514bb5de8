import tracemalloc

import pytest
from dump_support import Held, write
from support import FILMS, office_records

from graphturn import GraphturnError
from graphturn.loaders import EntityRecord, EventRecord, FactRecord, Subset
from graphturn_loaders.selection import select


@pytest.fixture
def films(tmp_path):
    return write(tmp_path, "films.txt", "".join("|".join(fact) + "\n" for fact in FILMS))


@pytest.fixture
def imdb(data):
    return data / "imdb" / "joinable"


def subjects(held):
    return {subject for subject, _, _ in held.facts}


def rows(path):
    return [line.split("\t") for line in path.read_text("utf-8").splitlines()[1:]]


def test_by_relation(films):
    held = Held(films, subset=Subset(relations=["Directed By", "editor"]))
    assert held.facts == {fact for fact in FILMS if fact[1] == "directed_by"}
    assert any("no relation 'editor'" in text for text in held.notices)


def test_by_year(films):
    held = Held(films, subset=Subset(years=(1980, 1984)))
    assert held.facts == {fact for fact in FILMS if fact[0] in ("Blade Runner", "Ghostbusters")}


@pytest.mark.parametrize(
    ("hops", "titles", "facts"),
    [(1, {"Witness"}, 4), (2, {"Witness", "Blade Runner"}, 6), (3, {"Witness", "Blade Runner"}, 8)],
)
def test_around_a_seed(films, hops, titles, facts):
    held = Held(films, subset=Subset(seeds="witness", hops=hops))
    assert (subjects(held), len(held.facts)) == (titles, facts)


def test_a_walk_stops_at_values_and_hubs():
    facts = [FactRecord(f"Film {number}", "genre", "Drama") for number in range(2_000)]
    facts += [FactRecord(name, "year", "1999") for name in ("Film 1", "Other")]
    *notices, first, second = select(facts, Subset(seeds=["Film 1"], hops=3))
    assert [first, second] == [facts[1], facts[2_000]]
    assert "did not go on through 1 " in notices[0].text
    assert len(list(select(facts, Subset(seeds=["Drama"])))) == 2_000


def test_by_votes(imdb):
    whole, held = Held(imdb), Held(imdb, subset=Subset(min_votes=300))
    wanted = {row[0] for row in rows(imdb / "title.ratings.tsv") if int(row[2]) >= 300}
    assert {key for key in held.entities if key.startswith("tt")} == wanted
    assert {fact for fact in held.facts if fact[0] == "Wrath"} == {fact for fact in whole.facts if fact[0] == "Wrath"}
    assert {("Keith Agius", "birth_year", "1963"), ("Jay Gallagher", "played", "Barry")} < held.facts


@pytest.mark.parametrize(("name", "kinds"), [("movie", ["movie"]), ("TV series", ["tvSeries"])])
def test_by_type_and_year(imdb, name, kinds):
    held = Held(imdb, subset=Subset(types=[name], years=(2014, None)))
    wanted = {row[0] for row in rows(imdb / "title.basics.tsv") if row[1] in kinds and "2014" <= row[5] < "3000"}
    assert {key for key in held.entities if key.startswith("tt")} == wanted != set()


def test_a_seed_may_be_an_alias_and_its_neighbours_keep_their_names(imdb, engine):
    engine.load(imdb, subset=Subset(seeds=["Wyrmwood"]))
    assert engine.turn("who directed Wyrmwood").text == "Wyrmwood: Road of the Dead was directed by Kiah Roache-Turner."
    assert not engine.find("Turbines")


def test_events_belong_to_a_subset_through_their_people():
    chosen = select(office_records(), Subset(seeds=["Andrew Fletcher"]))
    assert [one.name for one in chosen if isinstance(one, EventRecord)] == ["infrastructures discussion"]


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"seeds": ["Alien 9"]}, "nothing named 'Alien 9'"),
        ({"relations": ["budget"]}, "no relation 'budget'. It has: .*directed_by"),
        ({"types": ["film"]}, "It has no types"),
        ({"min_votes": 5}, "no count of votes"),
        ({"years": (1900, 1901)}, "Widen the subset"),
        ({"years": (2000, 1990)}, "the first and the last"),
        ({"hops": -1}, "0 or more"),
        ({"types": [3]}, "a list of names"),
    ],
)
def test_a_subset_that_cannot_be_met_is_an_error(films, settings, message):
    with pytest.raises(GraphturnError, match=message):
        Held(films, subset=Subset(**settings))


@pytest.mark.slow
def test_the_source_is_not_held_in_memory():
    def records():
        for number in range(24_000):
            film = EntityRecord(f"tt{number}", f"Film {number}", "film", "imdb")
            yield from (film, FactRecord(film, "directed_by", EntityRecord.reference(f"nm{number // 2}", "imdb")))

    def measured(stream):
        tracemalloc.start()
        facts = [one for one in stream if isinstance(one, FactRecord)]
        peak = tracemalloc.get_traced_memory()[1]
        tracemalloc.stop()
        return len(facts), peak

    (chosen, for_the_part), (_, for_the_whole) = map(
        measured, (select(records(), Subset(seeds=["Film 7"], hops=2)), records())
    )
    assert (chosen, for_the_part < for_the_whole / 3) == (2, True)
