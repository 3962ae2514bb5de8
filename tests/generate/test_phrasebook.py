import pytest

from graphturn.models.source import ModelSource
from graphturn.query.subgraph import Subgraph
from graphturn.reply.generator.phrasebook import is_idiomatic, read_phrasebook, write_phrasebook
from graphturn.training.talking.turns import written_replies

SHIPPED = ModelSource(None, "cpu").weights("generator")
FACTS = Subgraph.from_triples(
    [
        ("Night Ferry", "starred_actors", "Ines Okafor"),
        ("Night Ferry", "release_year", "2016"),
        ("Night Ferry", "has_genre", "Comedy"),
    ]
).facts


@pytest.mark.parametrize(
    ("text", "is_sound"),
    [
        ("It's a comedy that came out in 2016.", True),
        ("Ines Okafor stars in Night Ferry. Have you seen it?", True),
        ("Try Night Ferry, which stars Ines Okafor in 2016.", False),
        ("Would you like a suggestion for how to play her?", False),
    ],
)
def test_the_shipped_phrasebook_tells_sound_sentences_from_broken_ones(text, is_sound):
    assert is_idiomatic(read_phrasebook(SHIPPED), FACTS, text) == is_sound


def test_the_shipped_phrasebook_is_that_of_the_written_replies(tmp_path):
    write_phrasebook(weights := tmp_path / "generator.safetensors", written_replies())
    assert read_phrasebook(weights) == read_phrasebook(SHIPPED)


def test_weights_without_a_phrasebook_refuse_nothing(tmp_path):
    assert is_idiomatic(read_phrasebook(tmp_path / "generator.safetensors"), FACTS, "Play her how to.")
