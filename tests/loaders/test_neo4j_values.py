from dump_support import own_graph, stored_facts

WRITTEN = {
    "localtime('14:30')": "14:30",
    "time('09:00:05.25+01:00')": "09:00:05.25 UTC+01:00",
    "duration('PT2H16M')": "2 hours 16 minutes",
    "duration('P1Y2M3DT0.5S')": "1 year 2 months 3 days 0.5 seconds",
    "duration('PT0S')": "0 seconds",
    "point({latitude: 59.9139, longitude: 10.7522})": "59.9139, 10.7522",
    "point({latitude: -33.9, longitude: 151, height: 30})": "-33.9, 151, 30 m",
    "point({x: 2, y: 4.5})": "2, 4.5",
    "datetime('2020-01-01T10:00[Europe/Oslo]')": "2020-01-01T10:00:00+01:00",
}


def test_times_durations_and_points_are_readable(engine, place, neo4j):
    properties = ", ".join(f"p{number}: {value}" for number, value in enumerate(WRITTEN))
    with own_graph(neo4j, f"CREATE (node:Boat {{name: 'Tern', gap: 0.0 / 0, {properties}}}) RETURN [node] AS nodes"):
        report = engine.load(neo4j[0], auth=neo4j[1])
    expected = {("Tern", f"p{number}", text) for number, text in enumerate(WRITTEN.values())}
    assert (stored_facts(engine, place.get("namespace")), report.warnings) == (expected, ())


CAESAR = """
CREATE (node:Person {name: 'Caesar', born: date('-0100-07-12'), died: localdatetime('0000-12-31T10:00'),
                     feasts: [date('+10000-01-01'), date('2027-03-15')]})-[:RULED]->(rome:City {name: 'Rome'})
RETURN [node, rome] AS nodes
"""


def test_a_date_that_the_driver_cannot_read_is_skipped_with_a_warning(engine, place, neo4j):
    with own_graph(neo4j, CAESAR):
        (warning,) = engine.load(neo4j[0], auth=neo4j[1], mapping={"labels": {"Person": {"id": "born"}}}).warnings
    assert stored_facts(engine, place.get("namespace")) == {
        ("Caesar", "feasts", "2027-03-15"),
        ("Caesar", "RULED", "Rome"),
    }
    assert all(f"{key} (1)" in warning for key in ("born", "died", "feasts"))
    assert "object at" not in engine.find("Caesar")[0].id
