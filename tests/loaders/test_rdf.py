import csv
import gzip
import http.server
import threading

import pyoxigraph
import pytest
from dump_support import Held, answers, stored_counts, write

from graphturn import GraphturnError
from graphturn.loaders import FactRecord

RDF = "http://www.w3.org/1999/02/22-rdf-syntax-ns#"
PREFIXES = """@prefix : <http://example.org/> . @prefix rdfs: <http://www.w3.org/2000/01/rdf-schema#> .
@prefix xsd: <http://www.w3.org/2001/XMLSchema#> . @prefix foaf: <http://xmlns.com/foaf/0.1/> .
"""
FILMS = f"""{PREFIXES}
:br a :Movie ; rdfs:label "Blade Runner"@en, "Der Blade Runner"@de ; :released "1982"^^xsd:gYear ;
    :director :Ridley_Scott ; :tagline "Man has made his match"@en, "Der Mensch"@de ; :runtime 117 .
:Ridley_Scott a foaf:Person ; :birthPlace :South_Shields ; foaf:mbox <mailto:rs@example.org> ;
    :address [ :street "1 High Street" ; :city "London" ] .
:oslo rdfs:label "Oslo" ; :capitalOf :Norway .
"""
LINES = "".join(f'<http://e.org/s{n}> <http://e.org/p> "Tromsø {n}" .\n' for n in range(3))


def w3c_tests(data):
    for index in sorted(data.glob("w3c-rdf/*/index.tsv")):
        for row in csv.DictReader(index.read_text().splitlines(), delimiter="\t"):
            yield index.parent / row["action"], row["result"] and index.parent / row["result"]


def shape(held):
    """Its facts up to the labels of blank nodes."""
    blank = {one.id for fact in held.of(FactRecord) for one in (fact.subject, fact.object) if one.id[:2] == "_:"}
    return sorted(tuple("_" if name in blank else name for name in fact) for fact in held.facts), len(blank)


def test_each_w3c_file_gives_the_facts_of_its_expected_file(data):
    tests = list(w3c_tests(data))
    assert len(tests) == 260
    for action, result in tests:
        held = Held(action)
        triples = set(pyoxigraph.parse(path=action, base_iri="http://example.org/"))
        has_lists = any(RDF + word in str(triple) for triple in triples for word in ("first", "nil"))
        assert (has_lists or len(held.of(FactRecord)) >= len(triples), held.skipped) == (True, []), action
        assert held.notices == ([] if triples else [f"{action.name} holds no triples."])
        assert not result or shape(held) == shape(Held(result)), action


def test_a_store_takes_whatever_the_w3c_files_hold(data, engine, place):
    report = engine.load([record for action, _ in w3c_tests(data) for record in Held(action).records])
    assert stored_counts(engine, place).total() == report.facts > 400


def test_a_turtle_graph_answers_questions(engine, tmp_path):
    assert engine.load(write(tmp_path, "films.ttl", FILMS)).facts == 12
    expected = {
        "who directed Blade Runner": {"Ridley Scott"},
        "when was Blade Runner released": {"1982"},
        "what is the birth place of Ridley Scott": {"South Shields"},
        "what is the tagline of Blade Runner": {"Man has made his match"},
    }
    assert answers(engine, expected) == expected
    assert engine.turn("when was Blade Runner released").text == "Blade Runner was released in 1982."
    assert engine.turn("when was Blade Runner released").answers[0].value == 1982


def test_a_relation_that_ends_in_of_is_asked_from_its_far_end(engine, tmp_path):
    engine.load(write(tmp_path, "films.ttl", FILMS))
    assert [one.name for one in engine.turn("what is the capital of Norway").answers] == ["Oslo"]


def test_names_and_values_are_in_the_chosen_language(tmp_path):
    held = Held(write(tmp_path, "films.ttl", FILMS), language="de")
    assert held.values("Der Blade Runner", "tagline") == {"Der Mensch"}
    assert held.values("Ridley Scott", "address") == {"1 High Street, London"}
    assert held.values("Ridley Scott", "email") == {"rs@example.org"}
    assert {one.name: one.type for one in held.entities.values() if one.type} == {
        "Der Blade Runner": "film",
        "Ridley Scott": "person",
    }


@pytest.mark.parametrize(
    ("written", "name", "datatype"),
    [
        ('"1982Z"^^xsd:gYear', "1982", "integer"),
        ('"1982-06"^^xsd:gYearMonth', "1982-06", "text"),
        ('"1982-06-25T00:00:00Z"^^xsd:dateTime', "1982-06-25", "date"),
        ('"1982-06-25T20:15:00+02:00"^^xsd:dateTime', "1982-06-25T20:15:00+02:00", "datetime"),
        ('"1982-02-30"^^xsd:date', "1982-02-30", "text"),
        ('"PT2H16M"^^xsd:duration', "2 hours 16 minutes", "text"),
        ('"-P1D"^^xsd:duration', "minus 1 day", "text"),
        ('"14:30:00Z"^^xsd:time', "14:30 UTC", "text"),
        ("+007", "7", "integer"),
        ("2.5E3", "2500", "integer"),
        ("1e999999", "1e999999", "text"),
        ('"NaN"^^xsd:double', "NaN", "text"),
        ('"014"', "014", "text"),
        ('""', '""', "text"),
    ],
)
def test_literals_are_typed(tmp_path, written, name, datatype):
    (fact,) = Held(write(tmp_path, "a.ttl", f"{PREFIXES} :a :b {written} .")).of(FactRecord)
    assert (fact.object.name, fact.object.datatype) == (name, datatype)


def test_blank_nodes_belong_to_their_file(engine, place, tmp_path):
    text = PREFIXES + '_:b0 foaf:name "{}" ; :knows [ :age 30 ] .'
    files = [write(tmp_path, f"{name}.ttl", text.format(name)) for name in ("Alice", "Bruno")]
    for file in files * 2:
        engine.load(file)
    assert engine.find("Alice")[0].id != engine.find("Bruno")[0].id
    assert stored_counts(engine, place) == {"knows": 2, "age": 2}


def test_labels_in_one_file_name_the_subjects_of_another(tmp_path):
    write(tmp_path, "facts.nq", "<http://e.org/Q1> <http://e.org/P2> <http://e.org/Q3> <http://e.org/graph> .\n")
    write(tmp_path, "labels.ttl", PREFIXES + '<http://e.org/Q1> rdfs:label "Oslo". <http://e.org/P2> rdfs:label "in".')
    held = Held(tmp_path)
    assert held.facts == {("Oslo", "in", "http://e.org/Q3")}
    assert "http://e.org/Q3" not in held.entities


def test_a_long_value_is_stored(engine, tmp_path):
    report = engine.load(write(tmp_path, "a.nt", f'{LINES}<http://e.org/Plot> <http://e.org/p> "{"x y " * 10_000}" .'))
    assert (report.facts, len(engine.facts("Plot")[0].object.name)) == (4, 40_000)


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode("utf-8-sig"),
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: text.replace("\n", "\r").encode("cp1252"),
        lambda text: gzip.compress(f"# made by hand\n\n{text}".encode()),
    ],
)
@pytest.mark.parametrize("text", [LINES, FILMS], ids=["lines", "turtle"])
def test_a_file_as_people_save_it_gives_the_same_facts(tmp_path, saved, text):
    (tmp_path / "saved.txt").write_bytes(saved(text))
    assert Held(tmp_path / "saved.txt").facts == Held(write(tmp_path, "clean.ttl", text)).facts


@pytest.mark.parametrize(
    "bad", ["<a> <b> .", '<a> <b> "open .', "<a> <b> <open .", "words", r'<a> <b> "\q" .', r'<a> <b> "\uD800" .']
)
def test_a_bad_line_spoils_no_other(tmp_path, bad):
    held = Held(write(tmp_path, "a.nt", f"# note\n{bad}\n{LINES}"))
    assert ([one.place for one in held.skipped], len(held.facts)) == (["line 2"], 3)


def test_a_bad_turtle_statement_is_reported(tmp_path):
    held = Held(write(tmp_path, "a.ttl", f"{PREFIXES}:a :b :c .\n:a missing:b :c .\n:d :e :f .\n"))
    assert ([one.place for one in held.skipped], len(held.facts)) == (["line 4"], 2)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        ("a.ttl", f'{PREFIXES}:a :b :c .\n:a :b """open\n'.encode(), "ends inside a statement"),
        ("a.ttl", f"{PREFIXES}:a :b {'[ :c ' * 50_000}".encode(), "line 3 is nested more than 1,000 deep"),
        ("a.ttl", f"{PREFIXES}:a :b {'<<( :a :b ' * 50_000}".encode(), "nested more than"),
        ("a.nt", f"<a> <b> {'<<( <a> <b> ' * 50_000} <c> {')>> ' * 50_000} .".encode(), "nested more than"),
        ("a.ttl", gzip.compress(b'<a> <b> "' + b"x" * (1 << 24), 1), "line 1 is longer than"),
        ("a.nt.gz", gzip.compress(LINES.encode() * 9_000)[:-30], "Check that it is whole"),
        ("a.ttl.gz", gzip.compress(LINES.encode() * 9_000)[:-30], "Check that it is whole"),
        ("a.nt", b"<html><body>Not found</body></html>", "holds no RDF"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused(tmp_path, name, content, message):
    (tmp_path / name).write_bytes(content)
    with pytest.raises(GraphturnError, match=message):
        Held(tmp_path / name)


@pytest.mark.parametrize("level", ["<<( :a :b # see above.\n", "<<( :a <b ))>\n"], ids=["comment", "iri"])
def test_deep_terms_are_refused_whatever_stands_between_them(tmp_path, level):
    with pytest.raises(GraphturnError, match="nested more than 1,000 deep"):
        Held(write(tmp_path, "a.ttl", f"{PREFIXES}:a :b {level * 60_000} :c {')>> ' * 60_000} ."))


def test_many_terms_side_by_side_are_not_nesting(tmp_path):
    held = Held(write(tmp_path, "a.ttl", f"{PREFIXES}:a :b {'<<( :a :b :c )>>, ' * 5_000} :c ."))
    assert (held.facts, len(held.skipped)) == ({("a", "b", "c")}, 5_000)


def test_no_address_in_a_file_is_fetched(tmp_path):
    asked = []

    class Recorder(http.server.BaseHTTPRequestHandler):
        def handle(self):
            asked.append(self.client_address)

    with http.server.HTTPServer(("127.0.0.1", 0), Recorder) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        site = f"http://127.0.0.1:{server.server_port}/"
        text = f"@base <{site}> . @prefix : <{site}> . <a> <http://www.w3.org/2002/07/owl#imports> :b ."
        held = Held(write(tmp_path, "a.ttl", text))
        server.shutdown()
    assert (held.facts, asked) == ({("a", "imports", "b")}, [])


@pytest.mark.parametrize(
    "written",
    [
        ':a :has ( :b ( "c" ) ) .',
        ':a :has [ a rdf:Seq ; rdf:_1 :b ; rdf:_2 "c" ] .',
        ':a :has _:x . _:x rdf:first :b ; rdf:rest _:y . _:y rdf:first "c" ; rdf:rest _:x .',
    ],
    ids=["nested", "container", "circular"],
)
def test_a_list_gives_a_fact_for_each_member(tmp_path, written):
    held = Held(write(tmp_path, "a.ttl", f"{PREFIXES}@prefix rdf: <{RDF}> . {written}"))
    assert held.qualifiers == {("a", "has", "b"): [{"position": "1"}], ("a", "has", "c"): [{"position": "2"}]}


def test_a_member_that_comes_twice_is_two_facts_and_a_bag_has_no_order(tmp_path):
    written = ":a :plays ( :b :c :b ) ; :has [ a rdf:Bag ; rdf:_1 :b ] ; a :Band, :Company ."
    held = Held(write(tmp_path, "a.ttl", f"{PREFIXES}@prefix rdf: <{RDF}> . {written}"))
    assert held.qualifiers["a", "plays", "b"] == [{"position": "1"}, {"position": "3"}]
    assert held.qualifiers["a", "has", "b"] == [{}]
    assert [(one.type, one.kinds) for one in held.entities.values() if one.name == "a"] == [("band", ("company",))]
