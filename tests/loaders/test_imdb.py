import csv
import gzip
import io

import pytest
from dump_support import Held, answers, stored_counts, write

from graphturn import GraphturnError

BASICS = "tconst\ttitleType\tprimaryTitle\toriginalTitle\tisAdult\tstartYear\tendYear\truntimeMinutes\tgenres\n"
AKAS = "titleId\tordering\ttitle\tregion\tlanguage\ttypes\tattributes\tisOriginalTitle\n"
QUESTIONS = {
    "joinable": {
        "who directed Wyrmwood": {"Kiah Roache-Turner"},
        "who starred in Wyrmwood": {"Bianca Bradey", "Jay Gallagher", "Keith Agius", "Leon Burchill"},
        "who played Barry": {"Jay Gallagher"},
        "what is the rating of Wrath": {"3.5"},
        "when was Keith Agius born": {"1963"},
        "what series is Cobra Paw an episode of": {"Drafthouse Select"},
    },
    "first-rows": {
        "when was Fred Astaire born": {"1899"},
        "when did Lauren Bacall die": {"2014"},
        "what is the rating of Carmencita": {"5.8"},
        "when did Carmencita - spanyol tánc come out": {"1894"},
        "what genre is Carmencita": {"Documentary", "Short"},
    },
}


def title(number, name, year="1999", genres="Drama"):
    return f"tt{number:07}\tmovie\t{name}\t{name}\t0\t{year}\t\\N\t90\t{genres}\n"


def rows_of(folder, name):
    (path,) = folder.glob(f"{name}.*")
    with (gzip.open if path.suffix == ".gz" else open)(path, "rt", encoding="utf-8") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


def pairs(rows, key, column):
    return {(row[key], item) for row in rows if row[column] != "\\N" for item in row[column].split(",")}


@pytest.mark.parametrize("sample", QUESTIONS)
def test_a_sample_loads_and_answers(data, engine, place, sample):
    folder = data / "imdb" / sample
    report = engine.load(folder)
    titles, people, crew, parts = (
        rows_of(folder, name) for name in ("title.basics", "name.basics", "title.crew", "title.principals")
    )

    def credited(*categories):
        return pairs([row for row in parts if row["category"] in categories], "tconst", "nconst")

    expected = {
        "release_year": len(pairs(titles, "tconst", "startYear")),
        "has_genre": len(pairs(titles, "tconst", "genres")),
        "birth_year": len(pairs(people, "nconst", "birthYear")),
        "known_for": len(pairs(people, "nconst", "knownForTitles")),
        "directed_by": len(pairs(crew, "tconst", "directors") | credited("director")),
        "starring": len(credited("actor", "actress", "self")),
        "imdb_votes": len(rows_of(folder, "title.ratings")),
        "episode_of": len(rows_of(folder, "title.episode")),
    }
    stored = stored_counts(engine, place)
    assert ({name: stored[name] for name in expected}, report.facts, report.skipped) == (expected, stored.total(), ())
    assert answers(engine, QUESTIONS[sample]) == QUESTIONS[sample]


def test_quotes_are_text_and_null_is_no_value(tmp_path):
    names = ['"Giliap', 'The "Good" One', '"Quoted"', *(f"Film {number}" for number in range(6_000))]
    rows = [title(number, name) for number, name in enumerate(names)] + [title(9_999, "Late", "\\N", "\\N")]
    held = Held(write(tmp_path, "title.basics.tsv", BASICS + "".join(rows)))
    assert [one.name for one in held.entities.values()] == [*names, "Late"]
    assert {fact for fact in held.facts if fact[0] == "Late"} == {("Late", "runtime", "90 min")}


def test_a_bad_row_is_reported(tmp_path):
    rows = [title(1, "Good"), "tt0000002\tmovie\tShort\n", title(3, "Odd", "soon"), title(4, "X").replace("tt", "zz")]
    held = Held(write(tmp_path, "data.tsv", BASICS + "".join(rows)))
    assert [str(one) for one in held.skipped] == [
        "data.tsv, line 3: expected 9 fields, found 3",
        "data.tsv, line 4: 'soon' is not a whole number",
        "data.tsv, line 5: 'zz0000004' is not an IMDb id",
    ]
    assert [one.name for one in held.entities.values()] == ["Good"]


def as_csv(text, **settings):
    out = io.StringIO()
    csv.writer(out, **settings).writerows(line.split("\t") for line in text.splitlines())
    return out.getvalue()


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.replace("\n", "\r\n").encode("utf-16"),
        lambda text: ("sep=;\n" + as_csv(text, delimiter=";")).encode("utf-8-sig"),
        lambda text: as_csv(text, delimiter="\t", quoting=csv.QUOTE_ALL).encode(),
        lambda text: gzip.compress(f"My films\n\n{text.replace(BASICS, BASICS.upper())}\t\t\n".encode("cp1252")),
        lambda text: text.replace("primaryTitle", "Primary Title").replace("\n", "\tmine\n").encode(),
        lambda text: text.replace("1999", "1999.0").replace("\\N", "").encode(),
    ],
)
def test_a_file_as_people_save_it_gives_the_same_facts(tmp_path, saved):
    text = BASICS + title(1, 'Amélie; "the" film', genres="Comedy,Romance") + title(2, "Heat")
    (tmp_path / "saved.csv").write_bytes(saved(text))
    assert Held(tmp_path / "saved.csv").facts == Held(write(tmp_path, "clean.tsv", text)).facts


def test_a_title_in_the_chosen_language_is_the_name(tmp_path):
    write(tmp_path, "title.basics.tsv", BASICS + title(1, "Jaws"))
    write(tmp_path, "title.akas.tsv", AKAS + "tt0000001\t1\tDer weiße Hai\tDE\t\\N\timdbDisplay\t\\N\t0\n")
    named = [Held(tmp_path, language=language).entities["tt0000001"] for language in ("en", "de")]
    assert [(one.name, *one.aliases) for one in named] == [("Jaws", "Der weiße Hai"), ("Der weiße Hai", "Jaws")]


@pytest.mark.parametrize("backwards", [False, True], ids=["forwards", "backwards"])
def test_files_loaded_one_by_one_join(data, engine, backwards):
    for path in sorted((data / "imdb" / "joinable").iterdir(), reverse=backwards):
        engine.load(path)
    (film,) = [one for one in engine.find("Wyrmwood") if one.id == "tt2535470"]
    assert {fact.object.name for fact in engine.facts(film) if fact.relation == "directed_by"} == {"Kiah Roache-Turner"}
    assert film in engine.find("Лесной змей")


def test_a_file_without_its_header_is_refused(tmp_path):
    with pytest.raises(GraphturnError, match="does not start with the header"):
        Held(write(tmp_path, "title.basics.tsv", title(1, "Heat")), format="imdb")


LOCAL_TITLES = [
    ("Arbetstitel", "SE", "sv", "working"),
    ("Tiburón (SV)", "SV", "\\N", "imdbDisplay"),
    ("Tiburón (AR)", "AR", "\\N", "imdbDisplay"),
    ("Jaws (SE)", "SE", "en", "imdbDisplay"),
    ("Hajen (FI)", "FI", "sv", "imdbDisplay"),
    ("Hajen (DVD)", "SE", "\\N", "dvd"),
    ("Hajen", "SE", "\\N", "imdbDisplay"),
    ("Tiburón", "ES", "\\N", "imdbDisplay"),
    ("Tauró", "ES", "ca", "imdbDisplay"),
    ("Jaws (CA)", "CA", "\\N", "imdbDisplay"),
    ("Tubarão (BR)", "BR", "\\N", "imdbDisplay"),
    ("Tubarão", "PT", "\\N", "\\N"),
    ("Haisommer", "NO", "\\N", "imdbDisplay"),
    ("Dødens gab", "DK", "\\N", "\\N"),
    ("Festival", "FR", "\\N", "festival"),
    ("大白鲨", "CN", "cmn", "imdbDisplay"),
]


@pytest.mark.parametrize(
    ("language", "name"),
    {
        **{"sv": "Hajen", "sv-FI": "Hajen (FI)", "es": "Tiburón", "es-AR": "Tiburón (AR)", "ca": "Tauró"},
        **{"pt-PT": "Tubarão", "pt_BR": "Tubarão (BR)", "nb": "Haisommer", "da": "Dødens gab", "zh": "大白鲨"},
        **dict.fromkeys(["en", "ar", "se", "br", "fi", "fr"], "Jaws"),
    }.items(),
)
def test_a_region_is_not_a_language(tmp_path, language, name):
    write(tmp_path, "title.basics.tsv", BASICS + title(1, "Jaws"))
    rows = ("\t".join(["tt0000001", "1", *row, "\\N", "0\n"]) for row in LOCAL_TITLES)
    write(tmp_path, "title.akas.tsv", AKAS + "".join(rows))
    film = Held(tmp_path, language=language).entities["tt0000001"]
    assert (film.name, {film.name, *film.aliases}) == (name, {"Jaws", *(row[0] for row in LOCAL_TITLES)})
