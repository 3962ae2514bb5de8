import gzip
from collections import defaultdict

import pytest
from dump_support import Held, answers, stored_counts, write
from support import NOW

OFFICIAL = """
m.br type.object.name "Blade Runner"@en
m.br type.object.name "Бегущий по лезвию"@ru
m.br type.object.type film.film
m.br type.object.key "/en/blade_runner"
m.br film.film.initial_release_date "1982"^^<http://www.w3.org/2001/XMLSchema#gYear>
m.br film.film.starring m.p1
m.br film.film.runtime m.cut
m.br film.film.directed_by m.rs
m.cut film.film_cut.runtime "117.0"
m.deckard type.object.name "Rick Deckard"@en
m.deckard film.film_character.portrayed_in_films m.p1
m.hf type.object.name "Harrison Ford"@en
m.hf common.topic.alias "Harry Ford"@en
m.hf common.topic.alias "Harrisonas Fordas"@lt
m.hf type.object.type people.person
m.hf film.actor.film m.p1
m.hf people.person.spouse_s m.wed
m.cf type.object.name "Calista Flockhart"@en
m.cf people.person.spouse_s m.wed
m.wed people.marriage.spouse m.hf
m.wed people.marriage.spouse m.cf
m.wed people.marriage.from "2010-06-15"^^<http://www.w3.org/2001/XMLSchema#date>
m.p1 film.performance.actor m.hf
m.p1 film.performance.character m.deckard
m.p1 film.performance.film m.br
m.rs type.object.name "Ridley Scott"@en
m.rs film.director.film m.br
m.rs sports.fan.supports m.tie
m.tie type.object.type sports.support
m.tie sports.support.team m.gone
"""


def official(tmp_path, text=OFFICIAL):
    def term(text):
        return text if text.startswith('"') else f"<http://rdf.freebase.com/ns/{text}>"

    rows = ("\t".join([*map(term, line.split(" ", 2)), ".\n"]) for line in text.strip().splitlines())
    return write(tmp_path, "freebase-rdf-latest", "".join(rows))


def test_mediators_are_resolved(tmp_path):
    held = Held(official(tmp_path))
    assert held.facts == {
        ("Blade Runner", "film.film.initial_release_date", "1982"),
        ("Blade Runner", "film.film.directed_by", "Ridley Scott"),
        ("Blade Runner", "film.film.runtime", "117 min"),
        ("Blade Runner", "film.film.starring", "Harrison Ford"),
        ("Blade Runner", "film.film.character", "Rick Deckard"),
        ("Harrison Ford", "played", "Rick Deckard"),
        ("Harrison Ford", "people.person.spouse_s", "Calista Flockhart"),
        ("Calista Flockhart", "people.person.spouse_s", "Harrison Ford"),
        ("Harrison Ford", "people.person.marriage_start_date", "2010-06-15"),
        ("Calista Flockhart", "people.person.marriage_start_date", "2010-06-15"),
        ("Ridley Scott", "sports.fan.supports", "m.gone"),
    }
    assert (held.entities["m.hf"].type, held.entities["m.hf"].aliases) == ("person", ("Harry Ford",))


def test_a_name_is_in_the_chosen_language_where_there_is_one(tmp_path):
    held = Held(official(tmp_path), language="ru")
    assert held.values("Бегущий по лезвию", "film.film.starring") == {"Harrison Ford"}


def test_a_mediated_fact_is_one_question(engine, tmp_path):
    engine.load(official(tmp_path))
    expected = {
        "who starred in Blade Runner": {"Harrison Ford"},
        "who played Rick Deckard": {"Harrison Ford"},
        "who is Harrison Ford married to": {"Calista Flockhart"},
        "when did Blade Runner come out": {"1982"},
        "how long is Blade Runner": {"117 min"},
    }
    assert answers(engine, expected) == expected


def test_the_slice_of_the_official_dump(data, engine, place):
    path = data / "freebase" / "dump-slice.nt.gz"
    engine.load(path)
    with gzip.open(path, "rt") as file:
        rows = {tuple(line.split("\t")[:3]) for line in file}
    stored = stored_counts(engine, place)
    personal = [relation for _, relation, _ in rows if "/ns/people.person." in relation]
    assert sum(count for name, count in stored.items() if name.startswith("people.person.")) == len(personal) > 60
    expected = {
        "when was Barack Obama born": {"1961-08-04"},
        "how tall is Obama": {"1.85 m"},
        "what is the weight of President Obama": {"80 kg"},
        "what is the official website of Barack Obama": {"http://www.barackobama.com/"},
        "what is the hashtag of Barack Obama": {"#barackobama"},
    }
    assert answers(engine, expected) == expected


def film_counts(lines):
    """The facts that these N-Quads should give, counted without the reader."""
    by_node = defaultdict(lambda: defaultdict(set))
    for subject, relation, rest in (line.split(" ", 2) for line in lines):
        by_node[subject][relation.strip("<>").rpartition("/")[2]].add(rest.removesuffix(" .\n"))
    casts = [(film, by_node.get(part, {})) for film, own in by_node.items() for part in own.get("starring", ())]
    return {
        "film.film.directed_by": sum(len(own.get("directed_by", ())) for own in by_node.values()),
        "film.film.starring": len({(film, actor) for film, part in casts for actor in part.get("actor", ())}),
        "film.film.character": len({(film, role) for film, part in casts for role in part.get("character", ())}),
        "played": len({(a, c) for _, part in casts for a in part.get("actor", ()) for c in part.get("character", ())}),
    }


FILM_QUESTIONS = {
    "who directed Blade Runner": {"Ridley Scott"},
    "who played Rick Deckard": {"Harrison Ford"},
    "who is the director of Black Hawk Down": {"Ridley Scott"},
}


@pytest.fixture
def lines(data):
    with gzip.open(data / "freebase" / "films.nq.gz", "rt") as file:
        lines = file.readlines()
    wanted = {line.partition(" ")[0] for line in lines if line.startswith("</en/bla")}
    for _ in range(2):  # their performances, and then the actors
        wanted |= {line.split(" ")[2] for line in lines if line.partition(" ")[0] in wanted}
    return [line for line in lines if line.partition(" ")[0] in wanted]


def test_a_role_in_a_named_film(lines, engine, tmp_path):
    engine.load(write(tmp_path, "films.nq", "".join(lines)))
    expected = {"who played Roy Batty in Blade Runner": {"Rutger Hauer"}}
    assert answers(engine, expected) == expected


def test_the_films_that_start_with_bla(lines, engine, place, tmp_path):
    engine.load(write(tmp_path, "films.nq", "".join(lines)))
    counts = film_counts(lines)
    assert {name: stored_counts(engine, place)[name] for name in counts} == counts
    assert answers(engine, FILM_QUESTIONS) == FILM_QUESTIONS
    assert {"Harrison Ford", "Sean Young"} < answers(engine, ["who starred in Blade Runner"]).popitem()[1]


DATED = """
m.hf people.person.spouse_s m.w1
m.w1 people.marriage.spouse m.mm
m.w1 people.marriage.from "1964"
m.w1 people.marriage.to "1979"
m.hf people.person.spouse_s m.w2
m.w2 people.marriage.spouse m.nn
m.w2 freebase.valuenotation.has_value people.marriage.to
m.hf people.person.employment_history m.job
m.job business.employment_tenure.company m.acme
m.job business.employment_tenure.to "2027-06"
m.hf people.person.education m.school
m.school education.education.institution m.ripon
m.school education.education.end_date "1964"
m.oslo location.statistical_region.population m.n1
m.n1 measurement_unit.dated_integer.number "3000"
m.n1 measurement_unit.dated_integer.year "999"
m.oslo location.statistical_region.population m.n2
m.n2 measurement_unit.dated_integer.number "634463"
m.n2 measurement_unit.dated_integer.year "2014"
"""


def test_what_has_ended_or_is_superseded_is_past(tmp_path):
    before, held = Held(official(tmp_path)).facts, Held(official(tmp_path, OFFICIAL + DATED.lstrip()), now=NOW)
    assert held.facts ^ before == {
        ("Harrison Ford", "people.person.employment_history", "m.acme"),
        ("Harrison Ford", "people.person.employment_tenure_end_date", "2027-06"),
        ("Harrison Ford", "people.person.education", "m.ripon"),
        ("Harrison Ford", "people.person.education_end_date", "1964"),
        ("m.oslo", "location.statistical_region.population", "634463"),
        ("m.oslo", "location.statistical_region.population_year", "2014"),
    }
    spouse, population = "people.person.spouse_s", "location.statistical_region.population"
    assert held.past >= {("Harrison Ford", spouse, "m.mm"), ("Harrison Ford", spouse, "m.nn")}
    assert held.qualifiers["Harrison Ford", spouse, "m.mm"] == [{"since": "1964", "until": "1979"}]
    assert held.qualifiers["m.oslo", population, "3000"] == [{"year": "999", "until": "2014"}]
    assert held.qualifiers["Harrison Ford", "people.person.education", "m.ripon"] == [{"end date": "1964"}]
    assert held.qualifiers["Blade Runner", "film.film.starring", "Harrison Ford"][0] == {"role": "Rick Deckard"}
