"""An answer's table and chart, and the inspector, in headless Chromium."""

import csv
import shutil
from collections import Counter

import pytest
from playwright.sync_api import expect
from server.browsing import MARKUP, panel, say
from shop import SHOP

from graphturn import Engine

FORMULA = "=1+1"


@pytest.fixture
def shop(tmp_path):
    """Two of its countries are named to do harm."""
    folder = shutil.copytree(SHOP, tmp_path / "shop")
    customers = (folder / "customers.csv").read_text("utf-8").replace("France", MARKUP).replace("Portugal", FORMULA)
    (folder / "customers.csv").write_text(customers, "utf-8")
    countries, totals = {row["id"]: row["country"] for row in csv.DictReader(customers.splitlines())}, Counter()
    for order in csv.DictReader((folder / "orders.csv").read_text("utf-8").splitlines()):
        totals[countries[order["customer_id"]]] += int(order["amount"])
    with Engine.open(":memory:") as engine:
        engine.load(folder)
        yield engine, totals


def rows_in(place):
    return [row.get_by_role("cell").all_inner_texts() for row in place.locator("tbody tr").all()]


def out_of_sight(tab):
    script = "cells => cells.filter(cell => cell.getBoundingClientRect().right > innerWidth).length"
    return tab.locator("#turn td, .chart span").evaluate_all(script)


@pytest.mark.parametrize("width", [1280, 320])
def test_a_grouped_total_is_a_table_and_a_chart_and_can_be_sorted_and_saved(shop, serve, tab, width):
    engine, totals = shop
    tab.set_viewport_size({"width": width, "height": 800})
    tab.goto(str(serve(engine).base_url))
    say(tab, "what is the total amount per country")
    answer = panel(tab, "Answer")
    amount = answer.get_by_role("button", name="sum of amount")
    place = answer.get_by_role("columnheader").all_inner_texts().index("sum of amount")
    amount.click()
    amount.click()
    expected = [[str(total), name] if place == 0 else [name, str(total)] for name, total in totals.most_common()]
    assert rows_in(answer) == expected

    bars = answer.get_by_role("figure", name="Bar chart").get_by_role("listitem")
    expect(bars).to_have_text([f"{name}{total}" for name, total in totals.most_common()])
    widths = [bar.locator(".drawn").bounding_box()["width"] for bar in bars.all()]
    shares = [total / max(totals.values()) for _, total in totals.most_common()]
    assert widths[0] > 60 and [one / widths[0] for one in widths] == pytest.approx(shares, abs=0.02)

    with tab.expect_download() as download:
        answer.get_by_role("button", name="Save as CSV").click()
    _, *saved = csv.reader(download.value.path().read_text("utf-8-sig").splitlines())
    assert saved == [[f"'{cell}" if cell == FORMULA else cell for cell in row] for row in expected]
    assert tab.locator("b").count() == out_of_sight(tab) == 0 and tab.faults == []
    assert tab.evaluate("document.documentElement.scrollWidth") == width


def test_an_empty_chat_shows_what_the_graph_holds_with_questions_to_click(shop, serve, tab):
    tab.goto(str(serve(shop[0]).base_url))
    expect(tab.locator("#hint")).to_contain_text("I know of 40 orders, 9 customers and 6 products.")
    tab.get_by_role("group", name="Examples").get_by_role("button").first.click()
    expect(tab.locator("#turn .badge").first).to_have_text("answered")
    expect(tab.locator("#hint")).to_be_hidden()


def test_the_inspector_shows_the_reading_its_cypher_and_what_was_not_understood(shop, serve, tab):
    engine, _ = shop
    tab.goto(f"{serve(engine).base_url}/#dialogue=one")
    say(tab, "how many customers are in Germany")
    expect(panel(tab, "Reading")).to_contain_text("the number of customers whose country is Germany")
    panel(tab, "Reading").get_by_text("Cypher").click()
    assert panel(tab, "Reading").locator("pre").inner_text().strip() == engine.explain(engine.turns("one")[0].query)
    expect(panel(tab, "Not understood")).to_have_count(0)
    tab.get_by_label("Message").focus()
    say(tab, "how many orders were late")
    expect(panel(tab, "Not understood").locator("mark")).to_have_text(["late"])


def test_all_of_many_answers_can_be_read(small_office, serve, tab):
    films = [f"Voyage {number}" for number in range(130)]
    small_office.add([(film, "directed_by", "Ada Quill") for film in films])
    tab.goto(str(serve(small_office).base_url))
    say(tab, "which films did Ada Quill direct")
    for name in ("Answer", "Facts"):
        panel(tab, name).get_by_role("button", name="Show all 130 rows").click()
        assert sorted(panel(tab, name).locator("td:first-child").all_inner_texts()) == sorted(films)
    expect(panel(tab, "Answer").get_by_role("figure")).to_have_count(0)
