from support import FILMS, Chat, names


def test_the_next_turn_sees_edits_from_another_engine(open_engine):
    talking, editing = open_engine(), open_engine()
    assert talking.turn("who directed Alien").outcome == "unknown"
    editing.add(FILMS)
    assert names(talking.turn("who directed Alien").answers) == ["Ridley Scott"]
    editing.add([("Alien", "directed_by", "Someone Else")], replace=True)
    assert names(talking.turn("who directed Alien").answers) == ["Someone Else"]
    editing.remove(editing.facts("Alien"))
    assert (talking.find("Alien"), talking.find("Someone Else")) == ([], [])
    assert talking.history("default")[2].mentions[0].links[0].entity.name == "Alien"
    editing.add([("Alien", "release_year", 1979)])
    assert names(talking.find("Alien")) == ["Alien"]


def test_a_new_office_reads_like_a_loaded_one(office):
    office.add([("Mark Suarez", "office", "512")], replace=True)
    assert Chat(office)("where is Mark's office").text == "Mark Suarez's office is room 512."


def test_opening_does_not_rebuild_the_name_index(open_engine, monkeypatch):
    with open_engine() as engine:
        engine.add(FILMS)
    monkeypatch.setattr("graphturn.store.names.segment.stored_keys", None)
    assert names(open_engine().find("Blade Runer")) == ["Blade Runner"]
