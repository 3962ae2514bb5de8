import pytest
from support import FILMS, Chat, names

from graphturn import GraphturnError
from graphturn.reply.generator.generator import Generated


@pytest.fixture
def films(engine):
    engine.add(FILMS)
    return engine


class Saying:
    """Stands where the generator does, to hand the verifier a known falsehood."""

    def __init__(self, *replies):
        self.replies = replies

    def generate(self, prompt, decoding, seed):
        return Generated(self.replies)


def test_open_talk_brings_in_true_facts_and_repeats_none(films):
    chat = Chat(films)
    turns = [chat("I loved Gladiator") for _ in range(6)]
    told = [fact for turn in turns for fact in turn.facts]
    assert {turn.outcome for turn in turns} == {"chat"}
    assert sorted(map(repr, told)) == sorted(map(repr, films.facts("Gladiator")))
    assert turns[-1].text == "Glad to hear it. I know nothing more about Gladiator."
    chosen = max(turns[0].candidates, key=lambda candidate: candidate.score)
    assert (chosen.source, chosen.text) == ("generator", turns[0].text)
    assert any(item.startswith("Gladiator") for item in turns[0].attention.items)
    assert films.turns(chat.settings["dialogue"])[0] == turns[0]


def test_a_recommendation_comes_from_a_path_and_says_why(films):
    chat = Chat(films)
    first, second = chat("who directed Alien", "recommend something like it"), chat("recommend something like Alien")
    assert first.answers != second.answers
    for turn in (first, second):
        liked, other = turn.facts[:2]
        assert (liked.subject.name, liked.object, other.subject) == ("Alien", other.object, turn.answers[0])
        assert turn.answers[0].name in turn.text
        assert liked.object.name in turn.text


def test_loose_talk_is_read_sentence_by_sentence(films):
    chat = Chat(films)
    assert names(chat("I actually have seen Alien. What genre is Witness?").answers) == ["Thriller"]
    assert names(chat("I like Peter Weir, what did he direct?").answers) == ["Witness"]
    assert names(chat("Could you recommend movies that star Bill Murray?").answers) == ["Ghostbusters"]


def test_a_pronoun_that_opens_a_second_sentence_is_no_title(films):
    films.add([("It", "directed_by", "Andy Muschietti")])
    assert names(Chat(films)("I saw Alien. It was good. Who directed it?").answers) == ["Ridley Scott"]


def test_an_exact_answer_runs_no_generator(films):
    turn = films.turn("who directed Alien")
    assert (turn.attention, [candidate.source for candidate in turn.candidates]) == (None, ["questions"])


def test_a_false_reply_gives_way_to_a_template(open_engine):
    engine = open_engine(generator=Saying("It was directed by Peter Weir.", "It is a great movie."))
    engine.add(FILMS)
    turn = engine.turn("I loved Alien")
    assert "Weir" not in turn.text
    assert turn.facts[0] in engine.facts("Alien")
    assert [one.verdict.supported for one in turn.candidates if one.source == "generator"] == [False, True]


@pytest.fixture
def saying(open_engine):
    """Alien has two facts, so each plan for it is known."""

    def reply_to(said, *replies, **settings):
        engine = open_engine(generator=Saying(*replies), **settings)
        engine.add([("Alien", "directed_by", "Ridley Scott"), ("Alien", "release_year", "1979"), *FILMS[4:]])
        return Chat(engine), engine.turn(said, dialogue="talk")

    return reply_to


SOUND = "It was directed by Ridley Scott and came out in 1979."


def test_a_false_sentence_is_cut_from_a_true_reply(saying):
    assert saying("I loved Alien", f"{SOUND} It stars Bill Murray.")[1].text == SOUND


@pytest.mark.parametrize(
    ("said", "reply"),
    [
        ("I loved Alien", "It came out in 1979."),
        ("I loved Alien", "The book was directed by Ridley Scott and came out in 1979."),
        ("I loved Alien", f"{SOUND} What did you like about it?"),
        ("I loved Alien", f"{SOUND} Have you seen it?"),
        ("do you like Alien?", f"I do! {SOUND}"),
        ("I loved Alien", f"I do! {SOUND}"),
        ("I loved Alien", "Ridley Scott directed it and directed it in 1979."),
        ("recommend something like Alien", "Ridley Scott directed Alien."),
    ],
)
def test_a_true_reply_that_misses_its_plan_gives_way_to_the_template(saying, said, reply):
    _, turn = saying(said, reply, ranker=False)
    assert turn.text == turn.candidates[0].text != reply
    assert [(one.verdict.supported, one.score) for one in turn.candidates[1:]] == [(True, 0)]


def test_the_ranker_keeps_a_broken_reply_in(saying):
    broken = "Glad to to hear hear. It was directed by Ridley Scott and came out in 1979 in the of."
    assert saying("I loved Alien", broken, ranker=False)[1].text == broken
    _, turn = saying("I loved Alien", broken)
    assert turn.text == turn.candidates[0].text != broken


def test_a_yes_takes_up_what_the_generator_offered(saying):
    chat, turn = saying("I loved Alien", f"{SOUND} Would you like something similar?", ranker=False)
    assert turn.text.endswith("similar?")
    assert chat("yes please", dialogue="talk").facts[0].subject.name == "Alien"


def test_the_generator_can_be_switched_off(open_engine):
    engine = open_engine(generator=False)
    engine.add(FILMS)
    turn = engine.turn("I loved Alien")
    assert turn.facts
    assert "generator" not in [candidate.source for candidate in turn.candidates]
    with pytest.raises(GraphturnError, match="generator=False"):
        engine.generate(dialogue="default")


def test_generate_records_nothing_and_follows_its_seed(films):
    films.observe("I loved Alien", dialogue="talk")
    sampled = [films.generate(dialogue="talk", decoding="top_k", seed=seed) for seed in (1, 1, 2, 3, 4)]
    assert sampled[0] == sampled[1]
    assert len(set(sampled)) > 1
    assert len(films.history("talk")) == 1
    with pytest.raises(GraphturnError, match="top_k"):
        films.generate(dialogue="talk", decoding="greedy")


def test_generate_speaks_of_its_own_dialogues_film_and_of_no_other(films):
    values = {value for _, _, value in FILMS}

    def values_said(dialogue):
        reply = films.generate(dialogue=dialogue)
        assert len(reply.split()) > 2
        return {value for value in values if value in reply}

    for film in ("Alien", "Witness"):
        films.observe(f"I loved {film}", dialogue=film)
    for film in ("Alien", "Witness"):
        assert set() < values_said(film) <= {value for title, _, value in FILMS if title == film}
    assert values_said("nobody has spoken") == set()


def test_the_second_hop_can_be_trimmed(engine):
    engine.add([("Alien", "directed_by", "Ridley Scott"), ("Witness", "directed_by", "Ridley Scott")])
    engine.add([*(("Witness", "starring", f"Actor {letter}") for letter in "ABCDE"), ("Witness", "trivia", "Amish")])
    whole, trimmed = (engine.subgraph(["Ridley Scott"], depth=2, trimmed=way) for way in (False, True))
    assert (len(whole.facts), len(trimmed.facts), trimmed.truncated) == (8, 5, True)


def test_a_question_without_a_question_word_is_not_taken_for_a_remark(films):
    expected = {
        "Alien's release year please": ["1979"],
        "name Witness's director": ["Peter Weir"],
        "the director of Alien was": ["Ridley Scott"],
        "movies that Harrison Ford was in": ["Blade Runner", "Witness"],
    }
    turns = {text: films.turn(text, commit=False) for text in expected}
    assert {text: sorted(names(turn.answers)) for text, turn in turns.items()} == expected
    assert {turn.outcome for turn in turns.values()} == {"answered"}
    for remark in ("Alien's a classic", "Witness was slow", "Harrison Ford is someone I look up to"):
        assert [act.name for act in films.turn(remark, commit=False).acts] == ["chat"]
