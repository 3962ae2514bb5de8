import pytest
from support import FILMS, Chat
from taught import ROOMS, STAFF, load


@pytest.fixture
def open_firm(open_engine, tmp_path):
    def open_one(**settings):
        engine = open_engine(**{"learn": True, "generator": False, **settings})
        load(engine, tmp_path, "staff.csv", STAFF)
        load(engine, tmp_path, "rooms.csv", ROOMS)
        engine.add([("Hana Sato", "reports to", "Nora Lindqvist"), ("Omar Haddad", "reports to", "Tomas Berg")])
        return engine

    return open_one


@pytest.fixture
def firm(open_firm):
    return open_firm()


@pytest.fixture
def tomas(firm):
    return Chat(firm, user="Tomas Berg")


@pytest.fixture
def open_films(open_engine):
    def open_one(**settings):
        engine = open_engine(generator=False, **settings)
        engine.add(FILMS)
        return engine

    return open_one
