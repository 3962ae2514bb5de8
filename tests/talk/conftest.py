import pytest
from support import Chat

CATALOGUE = """title,year,director,actors,genres,rating
"Shawshank Redemption, The",1994,Frank Darabont,Tim Robbins|Morgan Freeman,Drama,9.3
"Green Mile, The",1999,Frank Darabont,Tom Hanks|Michael Duncan,Drama,8.5
"Mist, The",2007,Frank Darabont,Thomas Jane,Horror,7.1
Big,1988,Penny Marshall,Tom Hanks,Comedy,7.3
Sleepless in Seattle,1993,Nora Ephron,Tom Hanks|Meg Ryan,Comedy|Romance,6.8
When Harry Met Sally,1989,Rob Reiner,Meg Ryan|Billy Crystal,Comedy|Romance,7.2
Groundhog Day,1993,Harold Ramis,Bill Murray,Comedy,7.0
Alien,1979,Ridley Scott,Sigourney Weaver,Horror,8.4
Hereditary,2018,Ari Aster,Toni Collette,Horror,7.3
Midsommar,2019,Ari Aster,Florence Pugh,Horror,7.1
Smile,2022,Parker Finn,Sosie Bacon,Horror,6.5
"""


@pytest.fixture
def open_catalogue(open_engine, tmp_path):
    def open_one(**settings):
        engine = open_engine(**settings)
        (tmp_path / "movies.csv").write_text(CATALOGUE)
        engine.load(tmp_path / "movies.csv")
        return engine

    return open_one


@pytest.fixture
def catalogue(open_catalogue):
    """The templates speak, so that each word of a reply is known."""
    return open_catalogue(generator=False)


@pytest.fixture
def seeker(catalogue):
    return Chat(catalogue)
