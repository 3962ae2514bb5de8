"""The store holds exactly the facts that a few lines, which share no code with the loaders, derive from a sample."""

import csv
import gzip
import json
import re
from collections import defaultdict
from importlib.resources import files

import pyoxigraph
import yaml
from dump_support import own_graph, stored_facts, write


def test_each_graphwoz_organization(open_engine, place, data, tmp_path):
    dialogues = json.loads((data / "graphwoz" / "dev.json").read_text())
    assert len(dialogues) == 38
    for key, dialogue in dialogues.items():
        people, events, rooms, groups = (dialogue["data"][part] for part in ("people", "events", "rooms", "groups"))
        ids = {row["name"]: row["id"] for row in people} | {name: row["id"] for name, row in (rooms | groups).items()}
        facts = {(row["id"], field, row[field]) for row in people for field in ("email", "phone", "office")}
        facts |= {(row["office"], "floor", row["office"][0]) for row in people}
        facts |= {(row["id"], "group", ids[row["group"]]) for row in [*people, *events]}
        for row in events:
            facts |= {(row["id"], field, ids.get(row[field], row[field])) for field in ("location", "organizer")}
            facts |= {(row["id"], "attendee", ids[name]) for name in row["attendees"]}
        names = {identity: name for name, identity in ids.items()} | {row["id"]: row["name"] for row in events}

        namespace = place.get("namespace", "") + key
        engine = open_engine(namespace=namespace)
        report = engine.load(write(tmp_path, "office.json", json.dumps(dialogue["data"])))
        assert (stored_facts(engine, namespace, "id"), report.skipped) == (facts, ()), key
        assert stored_facts(engine, namespace) == {(names.get(s, s), r, names.get(o, o)) for s, r, o in facts}, key
        assert report.entities == len({end for fact in facts for end in fact[::2]} | names.keys()), key
        assert {(event.id, f"{event.start:%F %T}", f"{event.end:%F %T}") for event in engine.events()} == {
            (row["id"], f"{row['date']} {row['start_time']}", f"{row['date']} {row['end_time']}") for row in events
        }, key


def current_claims(relation, claims):
    """By the qualifiers that this sample has. All its dates are in the past."""

    def given(claim, *qualifiers):
        snaks = [snak for name in qualifiers for snak in dict(claim.get("qualifiers", {})).get(name, [])]
        return [snak.get("datavalue", {}).get("value") for snak in snaks if snak["snaktype"] != "novalue"]

    def holds(claim):
        ends = given(claim, "P582") if "P582" in claim.get("qualifiers", {}) else given(claim, "P1366", "P1534")
        is_item = claim["mainsnak"].get("datatype") == "wikibase-item"
        limits = given(claim, "P518", "P1011", "P1264", "P1480", *([] if is_item else ["P642", "P21"]))
        is_whole = all(limit["numeric-id"] == 1777301 for limit in limits)  # standard time
        return claim["rank"] != "deprecated" and is_whole and (not ends or relation in ("P69", "P793"))

    def since(claim):
        return max((day["time"][-20:] for day in given(claim, "P580", "P585") if day), default="")

    claims = list(filter(holds, claims))
    claims = [claim for claim in claims if claim["rank"] == "preferred"] or claims
    if any(claim["mainsnak"].get("datatype") == "quantity" for claim in claims):
        claims = [claim for claim in claims if since(claim) == max(map(since, claims))]
    claims = [claim for claim in claims if claim["mainsnak"]["snaktype"] == "value"]
    return [(claim["mainsnak"]["datavalue"], given(claim, "P453")) for claim in claims]


RARE_TIMES = {
    "-13798000000-00-00": "about 13,798,000,000 BC",
    "-13798000000-01-01": "about 13,798,000,000 BC",
    "-1300-01-01": "the 13th century BC",
    "-0068-10-01": "October 68 BC",
    "-0752-04-13": "13 April 752 BC (Julian calendar)",
    "-0029-08-10": "10 August 29 BC (Julian calendar)",
    "-0070-10-13": "13 October 70 BC (Julian calendar)",
    "-0019-09-19": "19 September 19 BC (Julian calendar)",
}


def wikidata_value(datavalue, units):
    match datavalue["value"]:
        case {"numeric-id": number, "entity-type": kind}:
            return f"{'Q' if kind == 'item' else 'P'}{number}"
        case {"amount": amount, "unit": unit}:
            return amount.lstrip("+") + ("" if unit == "1" else f" {units(unit.rpartition('/')[2])}")
        case {"latitude": latitude, "longitude": longitude}:
            return f"{round(latitude, 5):.10g}, {round(longitude, 5):.10g}"
        case {"time": time} if time[:-10] in RARE_TIMES:
            return RARE_TIMES[time[:-10]]
        case {"time": time, "precision": 9}:
            return time[1:5].lstrip("0") + (" BC" if time[0] == "-" else "")
        case {"time": time, "precision": precision, "calendarmodel": calendar}:
            return time[1 : 8 if precision == 10 else 11] + (" (Julian calendar)" if calendar.endswith("786") else "")
        case {"text": text} | text:
            return text


def in_the_best_language(claims):
    def distance(claim):
        language = claim[0]["value"]["language"]
        return 0 if language == "en" else 1 if language.startswith("en-") else 2

    return [claim for claim in claims if distance(claim) == min(map(distance, claims))]


def test_wikidata(engine, place, data):
    path = data / "wikidata" / "1000-entities.json.gz"
    entities = json.loads(gzip.decompress(path.read_bytes()))
    known = yaml.safe_load((files("graphturn_loaders") / "wikidata.yaml").read_text("utf-8"))
    labels = {entity["id"]: dict(entity["labels"]).get("en", {}).get("value") for entity in entities}
    labels |= known["properties"] | known["units"]
    facts = set()
    for item in (entity for entity in entities if entity["type"] == "item"):
        for relation, held in dict(item.get("claims", {})).items():
            claims = current_claims(relation, held)
            if claims and claims[0][0]["type"] == "monolingualtext":
                claims = in_the_best_language(claims)
            for datavalue, roles in claims:
                value = wikidata_value(datavalue, lambda unit: labels.get(unit) or f"(in unit {unit})")
                if value != item["labels"].get("en", {}).get("value"):
                    facts.add((item["id"], labels.get(relation) or relation, value))
                for role in (f"Q{role['numeric-id']}" for role in roles):
                    facts |= {(value, "played", role), (item["id"], "characters", role)}
    assert engine.load(path).skipped == ()
    assert stored_facts(engine, place.get("namespace"), "id", current=True) == facts


IMDB_COLUMNS = {
    "title.basics": {"startYear": "release_year", "endYear": "end_year", "genres": "has_genre"},
    "title.crew": {"directors": "directed_by", "writers": "written_by"},
    "title.episode": {"parentTconst": "episode_of", "seasonNumber": "season_number", "episodeNumber": "episode_number"},
    "title.ratings": {"averageRating": "imdb_rating", "numVotes": "imdb_votes"},
    "name.basics": {
        "birthYear": "birth_year",
        "deathYear": "death_year",
        "primaryProfession": "profession",
        "knownForTitles": "known_for",
    },
}
IMDB_CREDITS = {"actor": "starring", "actress": "starring", "self": "starring", "editor": "edited_by"}
IMDB_CREDITS |= {"director": "directed_by", "writer": "written_by", "producer": "produced_by"}


def test_imdb(engine, place, data):
    folder = data / "imdb" / "joinable"

    def rows(name):
        lines = (folder / f"{name}.tsv").read_text("utf-8").splitlines()
        found = csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [{column: cell for column, cell in row.items() if cell not in ("\\N", "")} for row in found]

    facts = {
        (row.get("tconst") or row["nconst"], columns[column], item.replace("_", " "))
        for name, columns in IMDB_COLUMNS.items()
        for row in rows(name)
        for column in columns.keys() & row.keys()
        for item in row[column].split(",")
    }
    titles = rows("title.basics")
    facts |= {(row["tconst"], "runtime", f"{row['runtimeMinutes']} min") for row in titles if "runtimeMinutes" in row}
    facts |= {(row["tconst"], "audience", "adults only") for row in titles if row["isAdult"] == "1"}
    for row in rows("title.principals"):
        facts.add((row["tconst"], IMDB_CREDITS.get(row["category"], row["category"]), row["nconst"]))
        for part in json.loads(row.get("characters", "[]")):
            facts |= {(row["nconst"], "played", part), (row["tconst"], "character", part)}
    names = {row["tconst"]: row["primaryTitle"] for row in titles}
    names |= {row["nconst"]: row["primaryName"] for row in rows("name.basics")}

    engine.load(folder)
    assert stored_facts(engine, place.get("namespace"), "id") == facts
    assert stored_facts(engine, place.get("namespace")) == {(names.get(s, s), r, names.get(o, o)) for s, r, o in facts}


def test_freebase(engine, place, data, tmp_path):
    with gzip.open(data / "freebase" / "films.nq.gz", "rt", encoding="utf-8") as file:
        rows = [line.removesuffix(" .\n").split(" ", 2) for line in file]
    wanted = {subject for subject, _, _ in rows if subject.startswith("</en/bl")}
    while more := {target for subject, _, target in rows if subject in wanted} - wanted:
        wanted |= more
    rows = [row for row in rows if row[0] in wanted]
    held = defaultdict(list)
    for subject, relation, target in rows:
        held[subject, relation.strip("<>").rpartition("/")[2]].append(target)

    def name(node):
        return json.loads(held[node, "name"][0] if node.startswith("<") else node)

    facts = set()
    for film in wanted:
        facts |= {(name(film), "film.film.directed_by", name(director)) for director in held[film, "directed_by"]}
        for part in held[film, "starring"]:
            actors, roles = ([name(node) for node in held[part, field]] for field in ("actor", "character"))
            facts |= {(name(film), "film.film.starring", actor) for actor in actors}
            facts |= {(name(film), "film.film.character", role) for role in roles}
            facts |= {(actor, "played", role) for actor in actors for role in roles}
    engine.load(write(tmp_path, "films.nq", "".join(f"{' '.join(row)} .\n" for row in rows)))
    assert stored_facts(engine, place.get("namespace")) == facts
    assert len(facts) > 1_000


BOOKS = """
@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
:b1 a :Book ; rdfs:label "Tide Atlas" ; :author ( :Ada_Quill :Bo_Lund ) ; :publisher :Orme_Press ; :pages 312 ;
    :published "2019-05-02"^^<http://www.w3.org/2001/XMLSchema#date> ; :keyword ( "tides" "sea charts" ) ; :editor () .
:b2 a :Book ; rdfs:label "Salt & Stone" ; :author :Bo_Lund ; :price 12.50 ; :isbn "0140449132" ; :cites :b1 .
:Ada_Quill :birthPlace :Tromsø ; :knows :Bo_Lund .
"""


def test_rdf(engine, place, tmp_path):
    held = defaultdict(list)
    for quad in pyoxigraph.parse(BOOKS, pyoxigraph.RdfFormat.TURTLE):
        held[quad.subject.value, re.split("[#/]", quad.predicate.value)[-1]].append(quad.object.value)

    def members(node):
        if (node, "first") in held:
            return held[node, "first"] + members(held[node, "rest"][0])
        return [] if node.endswith("#nil") else [node]

    def name(node):
        return held.get((node, "label"), [node.rpartition("/")[2].replace("_", " ")])[0]

    facts = {
        (name(subject), relation, name(member))
        for (subject, relation), targets in held.items()
        if relation not in ("label", "first", "rest")
        for target in targets
        for member in members(target)
    }
    engine.load(write(tmp_path, "books.ttl", BOOKS))
    assert stored_facts(engine, place.get("namespace")) == facts
    assert {target for *own, target in facts if own == ["Tide Atlas", "author"]} == {"Ada Quill", "Bo Lund"}


HARBOUR = """
CREATE (tern:Boat {name: 'Tern', length: 11.5, built: date('1987-04-02'), flags: ['Norway', 'Iceland']}),
       (skua:Boat {name: 'Skua', berth: '014', crew: 4}), (ada:Person {name: 'Ada Quill', born: 1971}),
       (ada)-[:SAILS]->(tern), (ada)-[:SAILS]->(tern), (ada)-[:OWNS]->(skua), (skua)-[:TOWS]->(tern)
RETURN [tern, skua, ada] AS nodes
"""
HARBOUR_FACTS = """
MATCH (node) WHERE node:Boat OR node:Person UNWIND [key IN keys(node) WHERE key <> 'name'] AS key
UNWIND [] + node[key] AS value RETURN node.name AS subject, key AS relation, toString(value) AS object
UNION MATCH (node:Boat|Person)-[edge]->(other)
RETURN node.name AS subject, type(edge) AS relation, other.name AS object
"""


def test_a_neo4j_graph(engine, place, neo4j):
    with own_graph(neo4j, HARBOUR) as driver:
        facts = set(map(tuple, driver.execute_query(HARBOUR_FACTS).records))
        engine.load(neo4j[0], auth=neo4j[1])
    assert (stored_facts(engine, place.get("namespace")), len(facts)) == (facts, 10)
