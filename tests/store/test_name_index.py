from graphs import batch, films
from support import names


def stored_pages(engine):
    query = "MATCH (page:GtNames) WHERE page.key STARTS WITH $prefix RETURN count(*) AS pages"
    return engine.query(query, {"prefix": engine._keys.prefix})[0]["pages"]


def test_many_small_changes_leave_few_segments(open_engine):
    editing, watching, idle = (open_engine() for _ in range(3))
    editing.load([batch(films(range(500)))])
    assert names(idle.find("film 3")) == ["film 3"]
    for number in range(40):
        editing.add([("film 1", "note", f"note {number}")], replace=True)
        if number % 7 == 0:
            assert names(watching.find(f"note {number}")) == [f"note {number}"]
    editing.remove(editing.facts("film 3"))
    assert stored_pages(editing) <= 6
    for engine in (watching, idle, open_engine()):
        found = [names(engine.find(name)) for name in ("film 3", "film 4", "note 5", "note 38", "note 39")]
        assert found == [[], ["film 4"], [], [], ["note 39"]]


def test_names_that_a_load_replaces_leave_the_index(engine):
    for start in (0, 300, 600):
        engine.load([batch(films(range(start, start + 300)))], replace=True)
    assert (engine.find("film 10"), names(engine.find("film 610"))) == ([], ["film 610"])
    assert engine._pipeline.names.size == 401
