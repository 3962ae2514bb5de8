import gzip
import json
from datetime import date

import pytest
from dump_support import Held, answers, write
from support import NOW, Chat, names

from graphturn import GraphturnError
from graphturn.loaders import Subset


def snak(kind, value):
    return {"snaktype": "value", "datavalue": {"type": kind, "value": value}}


def link(number):
    return snak("wikibase-entityid", {"entity-type": "item", "numeric-id": number})


def day(text, precision=11):
    return snak("time", {"time": f"{text}T00:00:00Z", "precision": precision})


def amount(text, unit="1"):
    return snak("quantity", {"amount": text, "unit": unit})


def claim(value, rank="normal", **qualifiers):
    return {"mainsnak": value, "rank": rank, "qualifiers": {name: [one] for name, one in qualifiers.items()}}


def entity(identity, name, **claims):
    return {"id": identity, "labels": {"en": {"language": "en", "value": name}}, "aliases": [], "claims": claims}


def dump(*entities):
    return "[\n" + ",\n".join(one if isinstance(one, str) else json.dumps(one) for one in entities) + "\n]\n"


TOWN = entity(
    "Q1",
    "Town",
    P6=[claim(link(2), P582=day("+2010-01-01")), claim(link(3))],
    P17=[claim(link(8)), claim(link(9), "preferred")],
    P36=[claim(link(2), "deprecated"), claim({"snaktype": "novalue"})],
    P571=[claim(day("+1048-01-01", 9)), claim(day("-0753-00-00", 9)), claim(day("+1624-08-01", 10))],
    P1082=[claim(amount("+700", "1"), P585=day("+2020-01-01")), claim(amount("+500"), P585=day("+1990-01-01"))],
    P2046=[claim(amount("+454.03", "http://www.wikidata.org/entity/Q712226"))],
    P99999=[claim(snak("string", "014"))],
    P99998=[claim(snak("string", "x"))],
)
ENTITIES = [TOWN, entity("Q2", "Former"), entity("Q3", "Mayor"), entity("P99999", "dialling prefix")]


def test_statements_become_facts(tmp_path):
    held = Held(write(tmp_path, "dump.json", dump(*ENTITIES)))
    assert {fact[1:] for fact in held.facts} == {
        ("head of government", "Mayor"),
        ("country", "Q9"),
        *(("inception", when) for when in ("1048", "753 BC", "1624-08")),
        ("population", "700"),
        ("area", "454.03 km2"),
        ("dialling prefix", "014"),
        ("P99998", "x"),
    }
    assert "such as P99998" in held.notices[0]


@pytest.mark.parametrize(
    "text",
    [
        "\n".join(map(json.dumps, ENTITIES)),
        json.dumps(ENTITIES),
        json.dumps(ENTITIES, indent=2),
        json.dumps({"entities": {one["id"]: one for one in ENTITIES}}),
    ],
    ids=["lines", "one line", "indented", "api"],
)
def test_other_layouts_give_the_same_facts(tmp_path, text):
    assert Held(write(tmp_path, "a.json", text)).facts == Held(write(tmp_path, "b.json", dump(*ENTITIES))).facts


def test_a_role_is_one_question(engine, tmp_path):
    cast = [claim(link(2), P4633=snak("string", "Ellen Ripley"))]
    film = entity("Q1", "Alien", P31=[claim(link(11424))], P161=cast, P57=[claim(link(3))])
    engine.load(write(tmp_path, "a.json", dump(film, entity("Q2", "Sigourney Weaver"), entity("Q3", "Ridley Scott"))))
    assert names(Chat(engine)("who played Ellen Ripley").answers) == ["Sigourney Weaver"]
    assert engine.turn("who starred in Alien").text == "Alien stars Sigourney Weaver."
    assert engine.turn("who directed it").text == "Alien was directed by Ridley Scott."
    assert [fact.qualifiers["role"].name for fact in engine.facts("Alien") if fact.qualifiers] == ["Ellen Ripley"]


def test_bad_lines_are_reported(tmp_path):
    odd = entity("Q5", "Odd \ud800", P17=[{"mainsnak": 3}], P36=[claim(link(2))])
    held = Held(write(tmp_path, "a.json", dump(ENTITIES[1], '{"id": "Q4", "lab', "7", odd)))
    assert [one.place for one in held.skipped] == ["line 3", "line 4", "line 5"]
    assert held.facts == {("Odd ?", "capital", "Former")}


@pytest.mark.parametrize(
    ("text", "message"),
    [(dump(*ENTITIES)[:-40], "ends before its closing"), (dump(TOWN, '{"a":' * 100_000), "nested")],
    ids=["cut", "deep"],
)
def test_a_broken_dump_is_refused(tmp_path, text, message):
    with pytest.raises(GraphturnError, match=message):
        Held(write(tmp_path, "a.json", text))


def test_the_sample_loads_and_answers(data, engine):
    path = data / "wikidata" / "1000-entities.json.gz"
    engine.load(path)
    items = [one for one in json.loads(gzip.decompress(path.read_bytes())) if one["type"] == "item"]
    assert all(item["id"] in [one.id for one in engine.find(item["labels"]["en"]["value"])] for item in items[::20])
    expected = {
        "what is the population of Oslo": {"634463"},
        "when was Douglas Adams born": {"1952-03-11"},
        "when did George Washington die": {"1799-12-14"},
        "what is the atomic number of titanium": {"22"},
        "what is the capital of Finland": {"Helsinki"},
    }
    assert answers(engine, expected) == expected


NONE, UNKNOWN = {"snaktype": "novalue"}, {"snaktype": "somevalue"}
PAST, FUTURE, PART = day("+2010-01-01"), day("+2030-01-01"), link(77)


def values_of(tmp_path, claims, relation="P108", **options):
    held = Held(write(tmp_path, "a.json", dump(entity("Q1", "Ann", **{relation: claims}))), now=NOW, **options)
    assert held.skipped == []
    return {fact[2] for fact in held.facts}


@pytest.mark.parametrize(
    ("qualifiers", "holds"),
    [
        ({"P582": PAST}, False),
        ({"P582": UNKNOWN}, False),
        ({"P582": NONE}, True),
        ({"P582": FUTURE}, True),
        ({"P582": day("+2027-03-03")}, True),
        ({"P582": day("+2027-12-31", 9)}, False),
        ({"P582": day("+2100-00-00", 7)}, False),
        ({"P582": day("-2100-00-00", 9)}, False),
        ({"P582": FUTURE, "P1366": link(5)}, True),
        ({"P580": PAST}, True),
        ({"P580": UNKNOWN}, True),
        ({"P580": FUTURE}, False),
        ({"P12506": PAST}, False),
        ({"P1534": link(5)}, False),
        ({"P1366": link(5)}, False),
        ({"P1366": NONE}, True),
        *(({qualifier: PART}, False) for qualifier in ("P518", "P1001", "P3005", "P1011", "P1264", "P1480")),
        ({"P3005": link(13780930)}, True),
        ({"P5102": link(712144)}, True),
        ({"P642": PART}, True),
    ],
)
def test_a_statement_is_a_fact_only_if_it_holds_today_and_wholly(tmp_path, qualifiers, holds):
    assert values_of(tmp_path, [claim(link(2), **qualifiers)]) == ({"Q2"} if holds else set())


@pytest.mark.parametrize(
    ("claims", "expected"),
    [
        ([claim(link(2), "preferred", P582=PAST), claim(link(3))], {"Q3"}),
        ([claim(link(2), P582=PAST), claim(NONE)], set()),
        ([claim(link(2)), claim(NONE, "preferred")], set()),
        ([claim(link(2)), claim(UNKNOWN, "preferred")], set()),
        ([claim(link(2)), claim(link(3), P580=day("+2001-01-01")), claim(NONE, P580=PAST)], set()),
        ([claim(link(2), P580=day("+2020-01-01")), claim(NONE, P580=PAST)], {"Q2"}),
        ([claim(link(2)), claim(NONE, P580=day("+2001-01-01"), P582=PAST)], {"Q2"}),
        ([claim(link(2), P585=day("+2001-01-01")), claim(link(3), P585=PAST)], {"Q2", "Q3"}),
        ([claim(amount("+9"), P585=day("+2001-01-01")), claim(amount("+4"), "preferred", P585=PAST, P518=PART)], {"9"}),
        ([claim(amount("+9"), P585=PAST), claim(amount("+12"), P585=FUTURE)], {"9"}),
        ([claim(amount("+9"), P585=day("-0500-00-00", 9)), claim(amount("+12"), P585=day("+0100-00-00", 9))], {"12"}),
        ([claim(amount("+9"), P585=day("+2001-01-01")), claim(NONE, P585=PAST)], set()),
        ([claim(amount("+9")), claim(amount("+4"), P642=PART)], {"9"}),
    ],
)
def test_a_statement_supersedes_others(tmp_path, claims, expected):
    assert values_of(tmp_path, claims) == expected


def test_what_has_ended_is_kept_as_past(engine, tmp_path):
    ann = entity(
        "Q1",
        "Ann Lee",
        P108=[claim(link(2), P582=PAST), claim(link(3), P582=FUTURE)],
        P26=[claim(link(4), P582=UNKNOWN)],
        P69=[claim(link(5), P582=PAST)],
    )
    others = [entity(f"Q{number}", name) for number, name in enumerate(["Acme", "Orme", "Bo Lund", "Eton"], 2)]
    assert engine.load(write(tmp_path, "a.json", dump(ann, *others))).warnings == ()
    for relation, past in (("employer", ["Acme", "2010-01-01"]), ("spouse", ["Bo Lund", "unknown"])):
        path = [{"relation": relation, "when": "past"}]
        columns = [{"path": path}, {"path": path, "qualifier": "until"}]
        assert list(map(names, engine.run({"entities": ["Ann Lee"], "columns": columns}).rows)) == [past]
    expected = {
        "who is Ann Lee's employer": {"Orme"},
        "who is Ann Lee's spouse": set(),
        "where was Ann Lee educated": {"Eton"},
    }
    assert answers(engine, expected) == expected


def test_qualifiers_are_kept_and_an_earlier_number_holds_until_the_next(tmp_path):
    years = {"+500": "+1990-01-01", "+600": "+2000-01-01", "+700": "+2020-01-01"}
    town = entity(
        "Q1",
        "Town",
        P1082=[claim(amount(n), "preferred" if n == "+700" else "normal", P585=day(at, 9)) for n, at in years.items()],
        P6=[claim(link(2), P580=day("+2019-05-01"), P1365=link(3))],
    )
    held = Held(write(tmp_path, "a.json", dump(town, entity("Q2", "Mayor"), entity("Q3", "Former"))), now=NOW)
    assert held.qualifiers == {
        ("Town", "population", "500"): [{"point in time": "1990", "until": "2000"}],
        ("Town", "population", "600"): [{"point in time": "2000", "until": "2020"}],
        ("Town", "population", "700"): [{"point in time": "2020"}],
        ("Town", "head of government", "Mayor"): [{"since": "2019-05-01", "replaces": "Former"}],
    }


def julian(text, precision=11):
    held = day(text, precision)
    held["datavalue"]["value"]["calendarmodel"] = "http://www.wikidata.org/entity/Q1985786"
    return held


@pytest.mark.parametrize(
    ("time", "expected"),
    [
        (day("+1901-00-00", 7), "the 20th century"),
        (day("+2000-01-01", 7), "the 20th century"),
        (day("+2001-00-00", 7), "the 21st century"),
        (day("+1150-00-00", 7), "the 12th century"),
        (day("-0300-00-00", 7), "the 3rd century BC"),
        (day("+2000-00-00", 6), "the 2nd millennium"),
        (day("+1987-00-00", 8), "the 1980s"),
        (day("-0045-00-00", 8), "the 40s BC"),
        (day("-66000000-00-00", 3), "about 66,000,000 BC"),
        (day("+00000001952-03-11"), "1952-03-11"),
        (julian("-0044-03-15"), "15 March 44 BC (Julian calendar)"),
        (julian("+1500-02-29"), "1500-02-29 (Julian calendar)"),
        (julian("+1066-10-00", 10), "1066-10 (Julian calendar)"),
        (julian("+1066-01-01", 9), "1066"),
    ],
)
def test_a_time_is_as_exact_as_its_precision(tmp_path, time, expected):
    assert values_of(tmp_path, [claim(time)], "P571") == {expected}


def test_a_rough_or_julian_date_is_in_a_subset_of_years(tmp_path):
    claims = [claim(day("+1500-00-00", 9), P1480=link(5727902))], [claim(julian("+1500-10-00", 10))]
    found = [values_of(tmp_path, own, "P571", subset=Subset(years=(1500, 1500))) for own in claims]
    assert found == [{"about 1500"}, {"1500-10 (Julian calendar)"}]


def test_a_julian_date_keeps_its_name_and_compares_as_its_day(engine, tmp_path):
    births = {"Ann Lee": julian("+1700-02-29"), "Bo Lund": day("+1700-03-05")}
    people = [entity(f"Q{n}", name, P569=[claim(born)]) for n, (name, born) in enumerate(births.items(), 1)]
    engine.load(write(tmp_path, "a.json", dump(*people)))
    turn = engine.turn("when was Ann Lee born")
    assert turn.text.endswith(" 1700-02-29 (Julian calendar).")
    assert turn.answers[0].value == date(1700, 3, 11)
    assert [one.name for one in engine.turn("who was born first, Ann Lee or Bo Lund").answers] == ["Bo Lund"]
    claims = [engine.check(f"Ann Lee was born in {year}.", dialogue="default") for year in (1700, 1701)]
    assert [verdict.supported for verdict in claims] == [True, False]
