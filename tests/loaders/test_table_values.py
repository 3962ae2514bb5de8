"""Tables as people keep them: real exports, amounts as reports write them, gaps, and names that differ by a sign."""

import pytest
from calendar_files import HOUR, event, save
from support import Chat, names
from tables import compare, kinds, path, rows, total


def loaded(engine, tmp_path, name, text):
    (tmp_path / name).write_text(text, "utf-8")
    return engine.load(tmp_path / name)


def test_northwind_is_linked(engine, data):
    report = engine.load(data / "northwind")
    assert report.skipped == ()
    expected = {"product": 77, "supplier": 29, "customer": 91, "order": 830, "category": 8, "employee": 9, "person": 9}
    assert expected.items() <= kinds(engine).items()
    assert rows(engine, entities=["Chai"], columns=[path("supplier"), path("category")]) == [
        ("Exotic Liquids", "Beverages")
    ]
    line = "order detail"
    columns = [path("customer"), path(line), path(line, qualifier="quantity")]
    assert rows(engine, entities=["order 10248"], columns=columns) == [
        ("Vins et alcools Chevalier", "Mozzarella di Giovanni", "5"),
        ("Vins et alcools Chevalier", "Queso Cabrales", "12"),
        ("Vins et alcools Chevalier", "Singaporean Hokkien Fried Mee", "10"),
    ]
    counts = [total("count", path(line)), total("sum", path(line, qualifier="quantity"))]
    assert rows(engine, kind="order", columns=counts) == [("2155", "51317")]


def test_amounts_are_read_as_reports_write_them(engine, tmp_path):
    text = 'Firm,Staff,Balance\nAsk,10 million,"-$1,450.00"\nBirk,16787941 (2011),$20.50\nEik,(340),$3\nFuru,52,$0\n'
    assert loaded(engine, tmp_path, "firms.csv", text).warnings == ()
    table = engine.run({"kind": "firm", "columns": [path(), path("staff"), path("balance")]})
    assert [(name.name, staff.value, balance.value) for name, staff, balance in table.rows] == [
        ("Ask", 10_000_000, -1450),
        ("Birk", 16_787_941, 20.5),
        ("Eik", -340, 3),
        ("Furu", 52, 0),
    ]
    assert rows(engine, entities=["Birk"], columns=[path("staff", qualifier="note")]) == [("2011",)]


@pytest.mark.parametrize("amounts", [("3.25E+01", "1.2E+03"), ('"32,5"', '"1200,0"'), ("３２．５", "１２００")])
def test_numbers_in_any_spelling_do_not_name_their_rows(engine, tmp_path, amounts):
    loaded(engine, tmp_path, "orders.csv", "order_id,freight\n7,{}\n8,{}\n".format(*amounts))
    table = engine.run({"kind": "order", "columns": [path(), path("freight")]})
    assert [(order.name, freight.value) for order, freight in table.rows] == [("order 7", 32.5), ("order 8", 1200)]


def test_a_cell_that_is_no_number_is_a_warning_and_the_reply_says_that_it_was_left_out(engine, tmp_path):
    text = "City,Population\nAsk,10 million\nBirk,16787941 (2011)\nEik,a great many\nFuru,52\n"
    (warning,) = loaded(engine, tmp_path, "cities.csv", text).warnings
    assert "'a great many' under Population is no number" in warning
    table = engine.run({"kind": "city", "order": [{"by": path("population"), "descending": True}], "limit": 1})
    assert (names(table.rows[0]), table.notes) == (["Birk"], ("1 value of population is no number, and was left out.",))
    turn = engine.turn("which city has the largest population")
    assert (names(turn.answers), "left out" in turn.text) == (["Birk"], True)


def test_a_mark_for_a_gap_is_no_value(engine, tmp_path):
    text = "Name,Office,Country,Phone\nZiyu Wang,null,NA,N/A\nBo Ek,-,NO,555 0102\nAnn Lee,12,N/A,555 0103\n"
    loaded(engine, tmp_path, "staff.csv", text)
    assert rows(engine, kind="person", columns=[path(), path("office"), path("country")]) == [
        ("Ann Lee", "12", None),
        ("Bo Ek", None, "NO"),
        ("Ziyu Wang", None, "NA"),
    ]
    turn = engine.turn("where is Ziyu's office")
    assert (turn.outcome, turn.answers, "null" in turn.text) == ("unknown", (), False)


def test_addresses_are_known_by_their_values(engine, tmp_path):
    text = "Name,Office,uni email/userid\nAnn Lee,12,al12@example.org\nBo Ek,14,be7@example.org\n"
    loaded(engine, tmp_path, "staff.csv", text)
    engine.load(save(tmp_path / "team.ics", event("audit", *HOUR, "ATTENDEE:mailto:al12@example.org")))
    assert (names(engine.events()[0].attendees), kinds(engine)["person"]) == (["Ann Lee"], 2)
    assert engine.turn("is Ann Lee free tomorrow at 10:30").text.startswith("Ann Lee is busy")


@pytest.mark.parametrize(
    ("heading", "values"), [("Language", ["C", "C++", "C#"]), ("Blood type", ["AB+", "AB-", "O+", "O-"])]
)
def test_a_sign_makes_another_name(engine, tmp_path, heading, values):
    lines = "".join(f"{name},{1970 + number}\n" for number, name in enumerate(values))
    loaded(engine, tmp_path, "list.csv", f"{heading},Year\n{lines}")
    for number, name in enumerate(values):
        assert names(engine.find(name)) == [name]
        assert rows(engine, where=compare(path(), "=", {"entity": name}), columns=[path("year")]) == [
            (str(1970 + number),)
        ]
        turn = Chat(engine)(f"what is the year of {name}?")
        assert (turn.outcome, names(turn.answers)) == ("answered", [str(1970 + number)])
    assert Chat(engine)(f"what is the year of {values[0].strip('+')}+++").answers == ()


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.txt", "Ann Lee|office|Senator\nBo Ek|office|Mayor\nYalta Conference|attendee|Ann Lee\n"),
        ("politicians.csv", "Name,Office,Party\nAnn Lee,Senator,Green\nBo Ek,Mayor,Blue\n"),
    ],
)
def test_a_relation_called_office_or_attendee_makes_no_reception_desk(engine, tmp_path, name, text):
    loaded(engine, tmp_path, name, text)
    assert names(Chat(engine)("what is Ann Lee's office").answers) == ["Senator"]
    assert "book" not in Chat(engine)("what can you do").text
    assert Chat(engine)("I had a meeting with Bo Ek on Friday, it was great").awaiting is None
