import pytest
from shop import SHOP
from support import NOW

from graphturn import Engine


@pytest.fixture
def open_shop():
    """For what does not depend on the store."""
    opened = []

    def open_one(chat_model, **settings):
        opened.append(Engine.open(":memory:", timezone="UTC", clock=lambda: NOW, chat_model=chat_model, **settings))
        opened[-1].load(SHOP)
        return opened[-1]

    yield open_one
    for engine in opened:
        engine.close()
