"""Questions on a table of 8,964 films. Each answer is worked out from the file."""

import csv
from collections import Counter
from statistics import mean

import pytest
from support import Chat, names


@pytest.fixture(scope="module")
def films(data):
    with (data / "tables/movies.csv").open(encoding="utf-8") as file:
        return list(csv.DictReader(file))


@pytest.fixture(scope="module")
def loaded(shared_engine, data):
    (engine := shared_engine()).load(data / "tables/movies.csv")
    return engine


@pytest.fixture
def chat(loaded):
    return Chat(loaded)


def starring(films, *actors):
    return [film for film in films if set(actors) <= {name.strip() for name in film["actors"].split("|")}]


def titles(films):
    return sorted(film["title"] for film in films)


def rating(film):
    return float(film["imdbRating"] or 0)


@pytest.mark.parametrize(
    ("text", "word"),
    [("how many Pixar movies did Tom Hanks star in", "Pixar"), ("who directed the sequel to Toy Story", "sequel")],
)
def test_a_word_that_the_table_lacks_is_named(chat, text, word):
    turn = chat(text)
    assert (turn.outcome != "answered", turn.answers, turn.table) == (True, (), None)
    assert word in turn.text


def test_the_first_few_and_the_nth(chat, films):
    best = sorted(map(rating, films), reverse=True)
    assert [row[-1].value for row in chat("the 5 highest rated movies").table.rows] == best[:5]
    assert sorted(names(chat("second highest rated movie").answers)) == titles(f for f in films if rating(f) == best[1])


def test_both_and_without(chat, films):
    both = chat("movies with both Tom Hanks and Meg Ryan")
    assert sorted(names(both.answers)) == titles(starring(films, "Tom Hanks", "Meg Ryan"))
    hers, his = starring(films, "Carrie Fisher"), starring(films, "Harrison Ford")
    without = chat("movies with Carrie Fisher without Harrison Ford")
    assert sorted(names(without.answers)) == titles(film for film in hers if film not in his)


def test_a_follow_up_stays_with_its_list(chat, films):
    his = sorted(starring(films, "Tom Hanks"), key=lambda film: film["released"])
    assert sorted(names(chat("which movies did Tom Hanks star in").answers)) == titles(his)
    assert names(chat("which of them is the oldest").answers) == [his[0]["title"]]
    assert names(chat("and the newest?").answers) == [his[-1]["title"]]
    assert names(chat("which movies did Tom Hanks star in", "sort them by year").answers) == [f["title"] for f in his]


def test_questions_on_the_whole_table(chat, films):
    assert chat("how many movies are there").text == f"I know of {len(films)} movies."
    westerns = [film for film in films if "Western" in film["genres"].split("|")]
    assert sorted(names(chat("list all westerns").answers)) == titles(westerns)
    (average,) = chat("average rating of westerns").answers
    assert average.value == pytest.approx(mean(rating(film) for film in westerns if film["imdbRating"]))
    wars = [film for film in films if "star wars" in film["title"].lower()]
    assert sorted(names(chat("movies with Star Wars in the title").answers)) == titles(wars)


def test_groups(chat, films):
    directors = Counter(name.strip() for film in films for name in film["director"].split("|") if name)
    assert names(chat("which director has the most movies").answers) == [directors.most_common(1)[0][0]]
    genres = Counter(name for film in films for name in film["genres"].split("|"))
    counted = {genre.name: count.value for genre, count in chat("how many movies per genre").table.rows if genre}
    assert counted == genres
