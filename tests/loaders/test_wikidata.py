import gzip
import json

import pytest
from dump_support import Held, answers, stored_counts, write

from graphturn import GraphturnError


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
    assert engine.turn("who played Ellen Ripley").text == "Ellen Ripley was played by Sigourney Weaver."
    assert engine.turn("who starred in Alien").text == "Alien stars Sigourney Weaver."
    assert engine.turn("who directed it").text == "Alien was directed by Ridley Scott."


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


def test_the_sample_loads_and_answers(data, engine, place):
    path = data / "wikidata" / "1000-entities.json.gz"
    report = engine.load(path)
    items = [one for one in json.loads(gzip.decompress(path.read_bytes())) if one["type"] == "item"]

    def count(relation):
        found = set()
        for item in items:
            claims = dict(item.get("claims") or {}).get(relation, [])
            best = "preferred" if any(one["rank"] == "preferred" for one in claims) else "normal"
            snaks = [one["mainsnak"] for one in claims if one["rank"] == best]
            found |= {(item["id"], str(one["datavalue"])) for one in snaks if one["snaktype"] == "value"}
        return len(found)

    stored = stored_counts(engine, place)
    names = {"P31": "instance of", "P47": "shares border with", "P106": "occupation", "P646": "Freebase ID"}
    assert {name: stored[name] for name in names.values()} == {name: count(key) for key, name in names.items()}
    assert (report.facts, report.skipped) == (stored.total(), ())
    assert all(item["id"] in [one.id for one in engine.find(item["labels"]["en"]["value"])] for item in items[::20])
    expected = {
        "what is the population of Oslo": {"634463"},
        "when was Douglas Adams born": {"1952-03-11"},
        "when did George Washington die": {"1799-12-14"},
        "what is the atomic number of titanium": {"22"},
        "what is the capital of Finland": {"Helsinki"},
    }
    assert answers(engine, expected) == expected
