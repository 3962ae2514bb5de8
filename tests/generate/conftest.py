import pytest

from graphturn.models.source import ModelSource
from graphturn.reply.generator.generator import load_generator

CPU = ModelSource(None, "cpu")


@pytest.fixture(scope="session")
def int8():
    return CPU.shared(load_generator)


@pytest.fixture(scope="session")
def float32():
    from graphturn.reply.generator.model import GeneratorModel

    return GeneratorModel.load(CPU, CPU.weights("generator"))
