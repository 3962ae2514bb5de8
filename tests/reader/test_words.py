"""What is made of an utterance's words around the network: spelling, units, and the words that a reading leaves out."""

import pytest

from graphturn.training.reading.examples import for_later, reading_of
from graphturn.training.reading.graphs import studied
from graphturn.understand.reader.coverage import left_out
from graphturn.understand.reader.expecting import misfits
from graphturn.understand.reader.spelling import respelt
from graphturn.understand.reader.units import amounts_in, units_of

HIVES = """\
name,keeper,site,breed,weight_kg,price_gbp,insulated,eur_per_kg
Amber,Ann Roe,Northfield,Buckfast,31,200,yes,9
Birch,Ann Roe,Southmoor,Native,28,150,no,8
Clover,Tom Ek,Northfield,Native,40,90,yes,12
"""


@pytest.fixture(scope="module")
def hives(tmp_path_factory):
    (file := tmp_path_factory.mktemp("hives") / "hives.csv").write_text(HIVES)
    with studied(file) as graph:
        yield graph


def read(graph, text, reading):
    heard = graph.heard(text)
    return reading_of(reading, heard, (), graph.outline.named), heard


def binding(graph, text, reading, earlier=()):
    reading, heard = read(graph, text, reading)
    places = left_out(reading, heard, graph.outline, earlier).binding
    return [heard.said(one.start, one.stop).text for one in places]


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("the wieght of amber", "the weight of amber"),
        ("how many baloons", "how many balloons"),
        ("hives of Wieght", "hives of wieght"),  # a capital may begin a name
        ("hives in northfeild", "hives in northfeild"),  # the name index has found it
        ("hives by xqzvw", "hives by xqzvw"),
    ],
)
def test_a_typing_error_is_mended_only_in_an_everyday_word(hives, typed, meant):
    heard = respelt(hives.heard(typed), hives.outline, hives.reader.is_common)
    assert (" ".join(word.text for word in heard.words), heard.text) == (meant, typed)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("under 30 kilos", ["weight_kg"]),
        ("under 30kg", ["weight_kg"]),
        ("over £100", ["price_gbp"]),
        ("over ten euros", ["eur_per_kg"]),
        ("over 30 frames", []),
    ],
)
def test_a_unit_points_at_its_attribute(hives, text, names):
    said = {unit for _, units in amounts_in(hives.heard(text)) for unit in units}
    found = [item for item in hives.outline.items if said & units_of(item)]
    assert found == [item for name in names for item in hives.outline.named(name)]


def test_a_column_of_yes_and_no_is_known_as_one(hives):
    assert [item.name for item in hives.outline.items if item.is_flag] == ["insulated"]


def test_only_is_not_passed_over(hives):
    text, plain = "which keepers have hives only in Northfield", '{keeper} where {site} = "Northfield"'
    assert binding(hives, text, plain) == ["only"]
    assert binding(hives, text, plain + ' except {site} != "Northfield"') == []


@pytest.mark.parametrize(
    "text", ["only those in Northfield", "which is the only one in Northfield", "which are in Northfield only"]
)
def test_an_only_that_excludes_nothing_more_is_filler(hives, text):
    earlier = for_later(read(hives, "hives", "{hive}")[0])
    assert binding(hives, text, '{hive} where {site} = "Northfield"', earlier) == []


def test_a_no_that_denies_is_not_taken_for_a_value(hives):
    assert binding(hives, "hives with no keeper", "{hive} where not has {keeper}") == []
    assert binding(hives, "hives with no keeper", "{hive} where has {keeper}") == ["no"]


@pytest.mark.parametrize(
    ("text", "attribute", "expected"),
    [
        ("who keeps birch", "keeper", []),
        ("who bred birch", "breed", ["no name"]),
        ("how heavy is birch", "weight_kg", []),
        ("how warm is birch", "insulated", ["no amount", "yes or no"]),
        ("when was birch weighed", "weight_kg", ["no time"]),
        ("where is birch", "price_gbp", ["no place"]),
    ],
)
def test_an_answer_of_the_wrong_sort_is_noticed(hives, text, attribute, expected):
    reading, heard = read(hives, text, f'{{{attribute}}} where it = "birch"')
    table = hives.engine.run(hives.interpreter.meaning(reading, heard).query)
    assert [name for name, is_so in misfits(heard, table).items() if is_so] == expected
