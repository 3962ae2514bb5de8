"""Small files as people have them, each with a question whose likeliest slip gives another answer."""

import json

import pytest
from support import FILMS, Chat, names

from graphturn import Engine, GraphturnError, Query

STORES = (
    "Store,Takings,Clerks,Area\nAsh,410,3,West\nBay,95,1,East\nCove,880,7,West\nDell,260,7,East\nEden,630,4,North\n"
)
CREW = [
    {"name": "Ivo Lark", "boats": ["Wren", "Auk"], "wage": 200},
    {"name": "Una Penn", "boats": ["Auk"], "wage": 700},
]
CASES = {
    "a sign in a name": (
        {"languages.csv": "Name,Designer,Year\nC,Ivo Lark,1971\nC++,Una Penn,1984\nC#,Rex Holm,2001\n"},
        "who is the designer of C++",
        ["Una Penn"],
    ),
    "an amount in brackets": (
        {"branches.csv": "Branch,Profit\nAsh,900\nBay,(120)\nCove,40\nDell,310\nEden,66\n"},
        "which branch has the lowest profit",
        ["Bay"],
    ),
    "the first few": ({"stores.csv": STORES}, "which 3 stores have the highest takings", ["Cove", "Eden", "Ash"]),
    "a tie": ({"stores.csv": STORES}, "which store has the most clerks", ["Cove", "Dell"]),
    "an average beside lists": ({"crew.json": json.dumps(CREW)}, "what is the average wage", ["450"]),
    "an RDF list": (
        {
            "books.ttl": "@prefix : <http://example.org/> .\n"
            ":Salt_Maps :author ( :Ivo_Lark :Una_Penn ) ; :publisher :Fen_Press ."
        },
        "who is the author of Salt Maps",
        ["Ivo Lark", "Una Penn"],
    ),
    "a key": (
        {
            "categories.csv": "categoryID,categoryName\n1,Grains\n2,Herbs\n",
            "products.csv": "productID,productName,categoryID,unitPrice\n1,Spelt,1,3.5\n2,Lovage,2,1.2\n3,Dill,2,2.1\n",
        },
        "what is the category of Lovage",
        ["Herbs"],
    ),
    "several headings with name": (
        {
            "lands.csv": "code,currency_name,official_name_en,Capital\nAV,Ducat,Avria,Lind\nBO,Taler,Borsk,Wick\n"
            "CE,Ducat,Celm,Orby\nDU,Penny,Dunia,Ness\nES,Groat,Estol,Rye\n"
        },
        "what is the capital of Borsk",
        ["Wick"],
    ),
    "a limit in per cent": (
        {"shops.csv": "Name,Discount\nAsh,10%\nBay,35%\nCove,20%\n"},
        "which shops have a discount over 20%",
        ["Bay"],
    ),
    "a limit that some meet exactly": (
        {"cheeses.csv": "Cheese,Price\nFenwold,15 EUR\nGarth Blue,19 EUR\nHollin,15 EUR\nIver,9 EUR\n"},
        "which cheeses cost more than 15 EUR",
        ["Garth Blue"],
    ),
    "a counted noun that the graph lacks": (
        {
            "stock.txt": "Adze|stored in|Shed East\nBrace|stored in|Shed East\n"
            "Clamp|stored in|Shed East\nFile|stored in|Shed West\n"
        },
        "how many items are stored in Shed East",
        ["3"],
    ),
    "a relation as it is spelt": (
        {"towns.txt": "Prague|river|Vltava\nPrague|motto|Head of the realm\n"},
        "what is the river of Prague",
        ["Vltava"],
    ),
}


@pytest.fixture
def chat_on(engine, tmp_path):
    def load(files):
        (folder := tmp_path / "files").mkdir()
        for name, text in files.items():
            (folder / name).write_text(text, "utf-8")
        engine.load(folder)
        return Chat(engine)

    return load


@pytest.mark.parametrize(("files", "text", "answers"), CASES.values(), ids=CASES)
def test_the_answer_and_no_other(chat_on, files, text, answers):
    turn = chat_on(files)(text)
    assert (turn.outcome, names(turn.answers)) == ("answered", answers)
    assert all(answer in turn.text for answer in answers)


def test_an_unreadable_cell_is_not_made_up_for_by_another_relation(chat_on):
    cities = "City,Population,Area\nAlby,52000,30\nBrue,see note,90\nCray,8000,12\nDorn,71000,45\nElst,6400,8\n"
    turn = chat_on({"cities.csv": cities})("which has the larger population, Alby or Brue")
    assert "Brue" not in names(turn.answers)
    assert "area" not in turn.text.lower()
    assert turn.outcome != "answered" or "left out" in turn.text.lower()


@pytest.mark.quick
def test_a_turn_gives_its_table_and_the_query_that_made_it(chat_on):
    chat = chat_on({"stores.csv": STORES})
    turn = chat("total takings per area")
    assert {area.name: total.value for area, total in turn.table.rows} == {"West": 1290, "East": 355, "North": 630}
    assert turn.text == "The total takings for each area: East (355), North (630) and West (1290)."
    assert chat.engine.run(Query.from_dict(turn.to_dict()["query"])) == turn.table
    assert chat.engine.turns(chat.settings["dialogue"]) == [turn]
    assert chat("is Cove in the West area").table is None


def test_follow_ups_edit_the_last_query(chat_on):
    chat = chat_on({"stores.csv": STORES})
    for text, answers in [
        ("which stores are in the West", ["Ash", "Cove"]),
        ("and in the East?", ["Bay", "Dell"]),
        ("only those with takings over 100", ["Dell"]),
        ("how many", ["1"]),
        ("sort all the stores by clerks", None),
        ("no, I meant by takings", ["Bay", "Dell", "Ash", "Eden", "Cove"]),
    ]:
        turn = chat(text)
        assert turn.outcome == "answered"
        assert answers in (None, names(turn.answers)), text


def test_an_empty_result_names_the_condition_that_emptied_it(chat_on):
    turn = chat_on({"stores.csv": STORES})("which stores in the East have takings over 500")
    assert (turn.outcome, turn.table) == ("unknown", None)
    assert turn.text == "I know of 2 stores whose area is East, but of none whose takings are above 500."


def test_what_is_left_of_a_question_is_offered_and_needs_a_yes(engine):
    engine.add(FILMS)
    chat = Chat(engine)
    asked = chat("which silent films did Ridley Scott direct")
    assert (asked.outcome, asked.awaiting, asked.answers) == ("asked", "confirmation", ())
    assert asked.text.startswith('I know nothing about "silent".')
    assert names(chat("yes").answers) == ["Alien", "Blade Runner", "Gladiator", "Matchstick Men"]
    assert chat("which silent films did Ridley Scott direct", "no").answers == ()


def test_first_and_only_are_checked(engine):
    engine.add(FILMS)
    for text, start in [
        ("is Gladiator the first film directed by Ridley Scott", "No."),
        ("is Alien the first film directed by Ridley Scott", "Yes."),
        ("did only Sigourney Weaver star in Ghostbusters", "No."),
    ]:
        assert Chat(engine)(text).text.startswith(start), text


def test_a_review_and_a_director_who_acts(engine):
    engine.add([("Ray Stone", relation, "Dry Gulch") for relation in ("ACTED_IN", "DIRECTED")])
    engine.add([("Una Penn", "ACTED_IN", "Dry Gulch"), ("Una Penn", "DIRECTED", "Low Water")])
    engine.add([("Ivo Lark", "REVIEWED", "Dry Gulch", {"rating": 85})])
    assert Chat(engine)("did Ray Stone act in a film he directed").text.startswith("Yes")
    assert not Chat(engine)("did Una Penn act in a film she directed").text.startswith("Yes")
    assert names(Chat(engine)("what rating did Ivo Lark give Dry Gulch").answers) == ["85"]


def test_namesakes_are_asked_about(chat_on):
    people = [(f"David {name}", "Sales") for name in ("Ames", "Boyd", "Cole", "Dunn", "Eck", "Fry", "Gale")]
    people += [("Mark Hale", "Legal"), ("Mark Iles", "Sales"), ("Lena Joy", "Legal"), ("Lena Kay", "Design")]
    rows = "".join(f"{name},{group},{200 + number},555-01{number:02}\n" for number, (name, group) in enumerate(people))
    chat = chat_on({"staff.csv": f"Name,Department,Office,Phone\n{rows}"})
    assert chat("what is David's phone number").awaiting == "choice"
    assert names(chat("David Gale").answers) == ["555-0106"]
    chat = Chat(chat.engine)
    assert [one.label for one in chat("are Mark and Lena in the same group").options] in (
        ["Mark Hale", "Mark Iles"],
        ["Lena Joy", "Lena Kay"],
    )
    picks = {"Mark": "Mark Hale", "Lena": "Lena Joy"}
    second = chat(picks[chat.engine.turns(chat.settings["dialogue"])[-1].options[0].label[:4]])
    assert chat(picks[second.options[0].label[:4]]).text.startswith("Yes.")


def test_a_question_with_very_many_names_is_refused_at_once(engine):
    titles = [f"Reel{first}{second}" for first in "abcdefghijk" for second in "abcdefghij"]
    engine.add([(title, "directed_by", "Ann Lee") for title in titles])
    turn = engine.turn(f"who directed {' and '.join(titles)}")
    assert (turn.outcome, turn.answers, "64 words" in turn.text) == ("not_understood", (), True)


@pytest.mark.parametrize("formula", ["price * 2", "{price} ** 2", "{price} * __import__('os')", "3 * 4"])
def test_a_pack_with_no_formula_for_a_term_is_refused(tmp_path, formula):
    (tmp_path / "terms.yaml").write_text(json.dumps({"double": formula}))
    with pytest.raises(GraphturnError, match="is no formula"):
        Engine.open(":memory:", packs=[tmp_path])
