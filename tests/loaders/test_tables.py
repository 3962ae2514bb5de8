import csv
import gzip
import io
import json
from dataclasses import replace
from datetime import date

import openpyxl
import pytest

from graphturn import GraphturnError
from graphturn_loaders import EntityRecord, FactRecord, Notice, Skipped, read
from graphturn_loaders.options import Options
from graphturn_loaders.records import Detected

ROWS = [
    ["First name", "Last name", "Dept.", "Room no", "Country", "Started", "Skills"],
    ["Zoë", "O'Neil", "Design", "014", "NA", "2021-03-25", "Go; SQL"],
    ["Bo", "Ek", "Design", "220", "Korea, South", "2019-04-03", "Go"],
]
FACTS = {
    *(("Zoë O'Neil", *pair) for pair in [("group", "Design"), ("office", "014"), ("country", "NA")]),
    *(("Zoë O'Neil", *pair) for pair in [("started", "2021-03-25"), ("skills", "Go"), ("skills", "SQL")]),
    *(("Bo Ek", *pair) for pair in [("group", "Design"), ("office", "220"), ("country", "Korea, South")]),
    *(("Bo Ek", *pair) for pair in [("started", "2019-04-03"), ("skills", "Go")]),
}
OBJECTS = [dict(zip(ROWS[0], row, strict=True)) for row in ROWS[1:]]


def written(rows=ROWS, **dialect):
    file = io.StringIO()
    csv.writer(file, **{"lineterminator": "\n", **dialect}).writerows(rows)
    return file.getvalue()


CLEAN = written()


class Loaded:
    def __init__(self, path, **options):
        self.records = list(read(path, Options(**options)))
        self.facts = {
            tuple(getattr(part, "name", part) for part in (fact.subject, fact.relation, fact.object))
            for fact in self.of(FactRecord)
        }
        self.entities, self.skipped = self.of(EntityRecord), self.of(Skipped)
        self.notices = [notice.text for notice in self.of(Notice)]

    def of(self, kind):
        return [record for record in self.records if isinstance(record, kind)]


@pytest.fixture
def load(tmp_path):
    def load_one(content, name="list.csv", **options):
        (tmp_path / name).write_bytes(content if isinstance(content, bytes) else content.encode())
        return Loaded(tmp_path / name, **options)

    return load_one


SAVED = {
    "clean.csv": CLEAN,
    "bom-crlf-spaces.csv": CLEAN.replace("name,", "name, ").replace("\n", "\r\n").encode("utf-8-sig"),
    "windows.csv": ("sep=;\n" + written(delimiter=";")).encode("cp1252"),
    "unicode.txt": written(delimiter="\t").encode("utf-16"),
    "quoted.csv.gz": gzip.compress(written(quoting=csv.QUOTE_ALL, lineterminator="\r").encode()),
    "title.csv": "Staff list,,,,,,\nExported:,2027-03-01\n\n" + CLEAN.replace("\n", "\n,,,,,,\n"),
    "two-headers.csv": "Who,Who,Work,Work,Home,Time,More\n" + CLEAN,
    "case.csv": written([[cell.upper() for cell in ROWS[0]], *ROWS[1:]]).replace("Ek,Design", "Ek,design"),
    "day-first.csv": CLEAN.replace("2021-03-25", "25/03/2021").replace("2019-04-03", "03/04/2019"),
    "month-first.csv": CLEAN.replace("2021-03-25", "3/25/21").replace("2019-04-03", "4/3/19"),
    "month-names.csv": CLEAN.replace("2021-03-25", "25 Mar 2021").replace("2019-04-03", '"April 3rd, 2019"'),
    "line-break.csv": CLEAN.replace("Korea, South", "Korea,\nSouth").replace("Zoë", "Zoe\u0308"),
    "reversed.csv": written([[*row[::-1], ""] for row in ROWS]),
    "rows.jsonl": "\n\n".join(map(json.dumps, OBJECTS)).replace('"Go; SQL"', '["Go", "SQL"]'),
    "rows.json": json.dumps(OBJECTS, indent=2),
    "lines.json": "\n".join(map(json.dumps, OBJECTS)),
    "arrays.json": json.dumps(ROWS),
    "wrapped.json": json.dumps({"count": 2, "employees": [{**one, "groups": []} for one in OBJECTS]}),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_table_as_people_save_it(load, name):
    loaded = load(SAVED[name], name)
    assert (loaded.facts, loaded.skipped, loaded.notices) == (FACTS, [], [])
    assert {(one.id, one.type) for one in loaded.entities} == {("Zoë O'Neil", "person"), ("Bo Ek", "person")}


def test_a_workbook_is_read_as_it_is_shown(tmp_path):
    book = openpyxl.Workbook()
    for row in [["Staff"], [], ROWS[0], ["Zoë", "O'Neil", "Design", 14, "NA", date(2021, 3, 25), "Go\nSQL"]]:
        book.active.append([None, *row])
    book.active.append([None, "Bo", "Ek", None, 220.0, "Korea, South", date(2019, 4, 3), "Go"])
    book.active.append([None, None, None, "Sales", "=1+1"])
    book.active["E4"].number_format = "000"
    book.active.merge_cells("D4:D5")
    book.create_sheet("Facts").append(["Alien", "directed_by", "Ridley Scott"])
    book.create_sheet("Pay").append(["Bo Ek", "earns", "1"])
    book["Pay"].sheet_state = "hidden"
    book.save(tmp_path / "book.xlsx")
    loaded = Loaded(tmp_path / "book.xlsx")
    assert loaded.facts == FACTS | {("Alien", "directed_by", "Ridley Scott"), ("row 3", "group", "Sales")}
    assert loaded.skipped == []
    assert ["formulas with no saved result" in text for text in loaded.notices] == [True]
    assert Loaded(tmp_path / "book.xlsx", mapping={"sheets": "Pay"}).facts == {("Bo Ek", "earns", "1")}

    (tmp_path / "cut.xlsx").write_bytes((tmp_path / "book.xlsx").read_bytes()[:-200])
    with pytest.raises(GraphturnError, match="not a whole workbook"):
        Loaded(tmp_path / "cut.xlsx")


@pytest.mark.parametrize(
    "header",
    [
        "Name,Office,Phone,Email,Group",
        "Employee,Room,Tel.,E-Mail Address,Department",
        "full_name,office_number,work_phone,work_email,team",
        "displayName,officeLocation,mobilePhone,mail,Business Unit",
        "Staff Member,Location,Ext,Contact,Division",
        "Employee Name,Office #,Phone (work),e-mail,Research group",
    ],
)
def test_headings_of_a_staff_list(load, header):
    loaded = load(f"{header}\nAnn Lee,B12,5501,ann@example.org,Legal\n")
    pairs = [("office", "B12"), ("phone", "5501"), ("email", "ann@example.org"), ("group", "Legal")]
    assert loaded.facts == {("Ann Lee", *pair) for pair in pairs}
    assert [one.type for one in loaded.entities] == ["person"]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("Norway,capital,Oslo\nSweden,currency,krona\n", ("Norway", "capital", "Oslo")),
        ("Norway,Capital,Oslo\nSweden,Capital,Stockholm\n", ("Norway", "Capital", "Oslo")),
        ("Heat,director,Michael Mann\n", ("Heat", "director", "Michael Mann")),
        ("Alien,Directed By,Ridley Scott\nHeat,Written By,Michael Mann\n", ("Alien", "Directed By", "Ridley Scott")),
        ("Item,made_of,Steel\nAxe,weighs,2 kg\n", ("Item", "made_of", "Steel")),
        ("rose,colour,red\noak,height,tall\nfern,likes,shade\n", ("rose", "colour", "red")),
        ("Facts\n\nHead,Relation,Tail\nNorway,capital,Oslo\n", ("Norway", "capital", "Oslo")),
        ('Alien,tagline,"In space,\nnobody hears"\n', ("Alien", "tagline", "In space,\nnobody hears")),
        ("Alien;released;25.05.1979\n", ("Alien", "released", "1979-05-25")),
        ("Country,Capital,Currency\nNorway,Oslo,krone\n", ("Norway", "capital", "Oslo")),
        ("Peak,Range,First climbed by\nEiger,Alps,Barrington\nK2,Karakoram,Lacedelli\n", ("Eiger", "range", "Alps")),
        ("plant,light,soil\nFern,shade,peat\nRose,sun,clay\n", ("Fern", "light", "shade")),
        ("name,office,phone\nAnn Lee,12,5501\n", ("Ann Lee", "office", "12")),
    ],
)
def test_three_columns_are_triples_unless_a_header_names_other_fields(load, text, first):
    loaded = load(text)
    assert first in loaded.facts and not loaded.skipped


def test_the_format_settles_three_columns(load):
    text = "plant,light,soil\nfern,shade,peat\n"
    assert load(text, format="table").facts == {("fern", "light", "shade"), ("fern", "soil", "peat")}
    assert len(load("Country,Capital,Currency\nNorway,Oslo,krone\n", format="triples").facts) == 2


def test_lists_and_what_only_looks_like_one(load):
    loaded = load(
        "Title,Cast,Place,Takings,Notes,Tags\n"
        'Iron Man,"Robert Downey, Jr., Jeff Bridges","Malibu, USA","1,200","loud, long",a|b\n'
        "Heat,Al Pacino,\"Los Angeles, USA\",900,,\"['c', 'd']\"\n"
    )
    assert {fact[2] for fact in loaded.facts} == {
        *("Robert Downey, Jr.", "Jeff Bridges", "Al Pacino", "Malibu, USA", "Los Angeles, USA"),
        *("1,200", "900", "loud, long", "a", "b", "c", "d"),
    }


def test_a_decimal_comma(load):
    facts = load("Product;Price\nSaw;1.234,50\nNail;0,25\nAxe;30\n").facts
    assert {fact[2] for fact in facts} == {"1234.50", "0.25", "30"}


def test_numbers_and_flags_as_programs_write_them(load):
    facts = load("Title,Budget,Votes,Year,Colour\nHeat,60 000 000,7.1E+05,1995.0,TRUE\nBig,900,12,,False\n").facts
    assert {fact[2] for fact in facts} == {"60000000", "710000", "1995", "true", "900", "12", "false"}


def test_a_date_that_reads_two_ways_needs_the_option(load):
    text = "Name,Started\nAnn Lee,03/04/2027\n"
    with pytest.raises(GraphturnError, match=r"list.csv, line 2: 03/04/2027 is 3 April or 4 March.*dates= \(--dates\)"):
        load(text)
    assert load(text, dates="dmy").facts == {("Ann Lee", "started", "2027-04-03")}
    assert load(text, dates="mdy").facts == {("Ann Lee", "started", "2027-03-04")}
    late = text + "".join(f"Ann {number},03/04/2027\n" for number in range(2100)) + "Bo Ek,03/25/2027\n"
    assert ("Ann Lee", "started", "2027-03-04") in load(late).facts


def test_rows_that_share_a_name(load):
    films = load("Title,Year\nDune,1984\nDune,2021\nAlien,1979\nAlien,1979\n")
    assert (len({one.id for one in films.entities}), len(films.notices)) == (4, 1)
    assert len({one.id for one in load("Title,Year\nDune,1984\nDune,2021\n", mapping={"id": "Title"}).entities}) == 1
    books, films = load("id,title,author\n1,Emma,Austen\n"), load("id,title,year\n1,Heat,1995\n")
    assert books.entities[0].id == films.entities[0].id == "1"
    assert books.entities[0].scheme != films.entities[0].scheme


def test_a_column_can_refer_to_other_rows(load):
    loaded = load('Employee ID,Name,Office,Floor,Manager ID\n1,"Lee, Ann",12,2,\n2,Bo Ek,14,1,1\n')
    assert {("Bo Ek", "manager id", "Lee, Ann"), ("12", "floor", "2"), ("14", "floor", "1")} <= loaded.facts
    assert loaded.entities[0].aliases == ("Ann Lee",)


def test_bad_rows_are_reported_with_their_lines(load):
    rows = ["id,name,city,age", '1,Ann,"Oslo\nNorway",30', "2,Bo,Rome", "3,,Bonn,4", "4,Cy,Nice,France,5"]
    loaded = load("\n".join([*rows, "1,Di,Bern,6", '5,"Ed,Graz,7', "6,Flo,Pisa,8"]))
    assert [one.place for one in loaded.skipped] == ["line 4", "line 6", "line 8"]
    assert [one.name for one in loaded.entities] == ["Ann", "row 3", "Di", "Flo"]
    deep = '{"name": "Deep", "a": ' + "[" * 5000 + "]" * 5000 + "}"
    loaded = load(f'{{"name": "Ann", "age": 3}}\n{{"name": \n7\n{deep}\n{{"name": "Bo", "age": 4}}\n', "a.jsonl")
    assert ([one.place for one in loaded.skipped], len(loaded.facts)) == (["line 2", "line 3", "line 4"], 2)


@pytest.mark.parametrize(
    ("name", "content", "message"),
    [
        (
            "a.csv",
            "Ann Lee,12,5501,ann@example.org\nBo Ek,14,5502,bo@example.org\n",
            "line 1 holds values, not headings",
        ),
        ("a.csv", "Имя,Город\nАнна,Москва\n".encode("cp1251"), "Save it as UTF-8"),
        ("a.csv.gz", gzip.compress(CLEAN.encode() * 900)[:-20], "whole and readable"),
        ("a.json", '[{"name": "Ann"},\n{"name": "Bo"', "line 2 is not valid JSON"),
        ("a.json", '[{"name": "Ann"},', "does not end"),
        ("a.json", "[" * 100_000, "nests too deeply"),
    ],
    ids=range(6),
)
def test_a_broken_file_is_an_error(load, name, content, message):
    with pytest.raises(GraphturnError, match=message):
        load(content, name)


def test_a_long_json_array_is_read_across_its_chunks(load):
    rows = [{"name": f"Item {number}", "size": {"cm": number, "note": "x" * 200}} for number in range(3000)]
    loaded = load(json.dumps([*rows, 7], indent=1), "a.json")
    assert len(loaded.entities) == 3000 and ("Item 2999", "size cm", "2999") in loaded.facts
    assert [one.place for one in loaded.skipped] == [f"line {3000 * 7 + 2}"]


def test_a_mapping_overrides_what_is_detected(load, tmp_path):
    text = "Code,Wer,Sitzt,Salary,Also,Sports\nX1,Ann Lee,12,90000,Annie,golf/polo\n"
    mapping = "name: wer\nid: Code\ntype: person\naliases: Also\nignore: [Salary, Code]\n"
    (tmp_path / "map.yaml").write_text(mapping + "columns: {Sitzt: office}\nlists: {Sports: /}\n")
    (tmp_path / "list.csv").write_text(text)
    loaded = Loaded(tmp_path, mapping=tmp_path / "map.yaml")
    (ann,) = loaded.entities
    assert replace(ann, fields=()) == EntityRecord("X1", "Ann Lee", "person", "person", ("Annie",), kinds=("person",))
    assert loaded.facts == {("Ann Lee", "office", "12"), ("Ann Lee", "sports", "golf"), ("Ann Lee", "sports", "polo")}
    assert any("left out: Salary" in one.text for one in loaded.of(Detected))
    assert load("Ann Lee,12\n", mapping={"header": ["Name", "Office"]}).facts == {("Ann Lee", "office", "12")}


@pytest.mark.parametrize(
    ("mapping", "message"),
    [
        ({"ignore": ["Skils"]}, "column 'Skils', which is not there. The columns are: First name"),
        ({"ignored": ["Skills"]}, "Did you mean 'ignore'"),
        ({"columns": ["Skills"]}, "columns is"),
        ({"header": 9}, "line 9 is empty"),
    ],
)
def test_a_wrong_mapping_is_an_error(load, mapping, message):
    with pytest.raises(GraphturnError, match=message):
        load(CLEAN, mapping=mapping)


def test_a_folder_reports_what_it_leaves_out(tmp_path):
    (tmp_path / "list.csv").write_text(CLEAN)
    (tmp_path / "notes.txt").write_text("Ask Ann, not Bo.\nThe list is old.\n")
    (tmp_path / "logo.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01")
    (tmp_path / "~$list.xlsx").write_bytes(b"\0\x01")
    loaded = Loaded(tmp_path)
    assert (loaded.facts, [text.split()[0] for text in loaded.notices]) == (FACTS, ["logo.png", "notes.txt"])


def test_one_very_long_value(engine, tmp_path):
    plot = "A long, long\nstory. " * 2000
    (tmp_path / "a.csv").write_text(written([["Title", "Plot"], ["Heat", plot], ["Alien", "short"]]))
    report = engine.load(tmp_path / "a.csv")
    assert (report.facts, report.skipped) == (2, ())
    assert engine.facts("Heat")[0].object.name == " ".join(plot.split())
