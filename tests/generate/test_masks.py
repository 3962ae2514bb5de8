import pytest
import torch
from transformers import AutoTokenizer, GPT2LMHeadModel

from graphturn import GraphturnError, Subgraph, encode_graph
from graphturn.models.files import GPT2, base_model

GRAPH = Subgraph.from_triples(
    [
        ("Big Fish", "directed_by", "Tim Burton"),
        ("Big Fish", "release_year", "2003"),
        ("Batman", "directed_by", "Tim Burton"),
        ("Batman", "starred_actors", "Michael Keaton"),
        ("Tim Burton", "born_in", "Burbank"),
    ]
)
NEIGHBOURS = {
    "Big Fish": {"Tim Burton", "2003"},
    "Tim Burton": {"Big Fish", "Batman", "Burbank"},
    "2003": {"Big Fish"},
    "Batman": {"Tim Burton", "Michael Keaton"},
    "Michael Keaton": {"Batman"},
    "Burbank": {"Tim Burton"},
}
HISTORY, REPLY = ["Hello", "Hi!", "I loved Big Fish"], "Tim Burton also directed Batman."


@pytest.fixture(scope="module")
def tokenizer():
    return AutoTokenizer.from_pretrained(base_model(GPT2))


@pytest.fixture(scope="module", params=["eager", "sdpa"])
def gpt2(request):
    return GPT2LMHeadModel.from_pretrained(base_model(GPT2), attn_implementation=request.param).requires_grad_(False)


def run(model, encoded, words=None):
    return model(
        encoded.input_ids if words is None else words,
        token_type_ids=encoded.segment_ids,
        position_ids=encoded.position_ids,
        attention_mask=encoded.attention_mask,
        output_hidden_states=True,
    )


def places_by_name(encoded, tokenizer):
    owners = encoded.item_ids[0]
    spelt = {item: tokenizer.decode(encoded.input_ids[0, owners == item]) for item in set(owners.tolist()) - {-1}}
    return {name: owners == next(item for item in spelt if name in spelt[item]) for name in NEIGHBOURS}


@pytest.mark.parametrize(("encoding", "shared"), [("series", True), ("parallel", True), ("series", False)])
def test_a_graph_token_depends_on_its_own_and_neighbouring_items_alone(gpt2, tokenizer, encoding, shared):
    encoded = encode_graph(GRAPH, tokenizer, encoding=encoding, history=HISTORY, seed=1, shared_positions=shared)
    places, before = places_by_name(encoded, tokenizer), run(gpt2, encoded).hidden_states[1][0]
    for name, own in places.items():
        words, first = encoded.input_ids.clone(), own.nonzero()[0].item()
        words[0, first] = tokenizer.encode(" banana")[0]
        change = (run(gpt2, encoded, words).hidden_states[1][0] - before).abs().amax(-1)
        moved = {other for other, tokens in places.items() if change[tokens].max() > 0}
        reached = {other for other in NEIGHBOURS[name] if shared or places[other].nonzero()[0] > first}
        assert moved == {name, *reached}
        assert change[-1] > 0  # the dialogue sees the whole graph


def test_with_shared_positions_the_order_of_the_graph_does_not_matter(gpt2, tokenizer):
    def reply_logits(seed, shared):
        encoded = encode_graph(
            GRAPH, tokenizer, encoding="series", history=HISTORY, reply=REPLY, seed=seed, shared_positions=shared
        )
        return encoded.input_ids, run(gpt2, encoded).logits[encoded.labels != -100]

    (first_words, first), (other_words, other) = reply_logits(1, True), reply_logits(2, True)
    assert not torch.equal(first_words, other_words)
    assert (first - other).abs().max() < 0.001
    assert (reply_logits(1, False)[1] - reply_logits(2, False)[1]).abs().max() > 0.1


def test_a_batch_gives_what_its_rows_give_alone(gpt2, tokenizer):
    small = Subgraph.from_triples([("Alien", "release_year", "1979")])
    batch = encode_graph([GRAPH, small], tokenizer, encoding="series", history=[HISTORY, []], reply=[REPLY, "1979."])
    alone = encode_graph(small, tokenizer, encoding="series", reply="1979.")
    length = alone.input_ids.shape[1]
    assert batch.attention_mask.shape == (2, 1, *[batch.input_ids.shape[1]] * 2)
    assert torch.allclose(run(gpt2, batch).logits[1, :length], run(gpt2, alone).logits[0], atol=1e-3)
    assert tokenizer.decode(batch.labels[0][batch.labels[0] != -100]).strip() == REPLY


def test_graph_encodings_spell_a_name_once_and_take_fewer_tokens(tokenizer):
    encoded = {
        name: encode_graph(GRAPH, tokenizer, encoding=name) for name in ("parallel", "series", "triples", "paraphrase")
    }
    texts = {name: tokenizer.decode(one.input_ids[0]) for name, one in encoded.items()}
    assert [text.count("Tim Burton") for text in texts.values()] == [1, 1, 3, 3]
    assert "Big Fish was directed by Tim Burton." in texts["paraphrase"]
    assert "directed" not in texts["parallel"]
    assert "directed by" in tokenizer.decode(encoded["parallel"].segment_ids[0])
    lengths = [one.input_ids.shape[1] for one in encoded.values()]
    assert lengths == sorted(set(lengths))


def test_a_graph_of_any_size_fits_with_shared_positions(tokenizer):
    large = Subgraph.from_triples([("Drama", "has_film", f"Film number {number}") for number in range(300)])
    encoded = encode_graph(large, tokenizer, encoding="series", history=["word " * 2000, "the end"])
    assert encoded.input_ids.shape[1] > 2000
    assert encoded.position_ids.max() == 1023
    assert tokenizer.decode(encoded.input_ids[0, -3:]) == " the end\n"
    with pytest.raises(GraphturnError, match="shared positions"):
        encode_graph(large, tokenizer, encoding="series", shared_positions=False)


def test_a_name_cannot_spell_a_special_token(tokenizer):
    graph = Subgraph.from_triples([("<|endoftext|>", "<entity>", "õ\nö")])
    words = encode_graph(graph, tokenizer, encoding="series").input_ids[0, 1:-1].tolist()
    assert tokenizer.decode(words) == " <|endoftext|> <entity> õ ö"
    assert tokenizer.eos_token_id not in words


@pytest.mark.parametrize(
    ("arguments", "message"),
    [({"encoding": "zigzag"}, "zigzag"), ({"history": "hello"}, "list of strings"), ({"subgraph": "x"}, "Subgraph")],
)
def test_bad_arguments_are_named(tokenizer, arguments, message):
    with pytest.raises(GraphturnError, match=message):
        encode_graph(**{"subgraph": GRAPH, "tokenizer": tokenizer, "encoding": "series", **arguments})
