import pytest

from graphturn.generate.generator import load_generator
from graphturn.models.source import ModelSource

CPU = ModelSource(None, "cpu")


@pytest.fixture(scope="session")
def int8():
    return CPU.shared(load_generator)


@pytest.fixture(scope="session")
def float32():
    from graphturn.generate.model import GeneratorModel

    return GeneratorModel.load(CPU, CPU.weights("generator"))
