"""After a turn nothing in this process holds its words, and after `forget` no node does."""

import gc
import random
from datetime import timedelta

from faults.counts import rounds
from support import FILMS, NOW, Chat

SAID = [
    "hello, I am {Word} {Word}sen",
    "where is {Word} Suarez's office",
    "what is the {word} of Alien",
    "who {word}ed Blade Runner",
    "book Alpha on friday at 9 for an hour and call it {word}",
    "never mind",
    "I loved Alien, it was so {word}",
    "is Mark free on {word} tomorrow",
]


def nonsense(seed):
    """Made anew at each use, so that the test does not hold it. A stem keeps six letters, so it has no more."""
    return "zq" + "".join(random.Random(seed).choices("bfgkmpvx", k=4))


def talk(engine, seed):
    chat, dialogue = Chat(engine, dialogue="secret"), {"dialogue": "secret"}
    word = nonsense(seed)
    chat("hello", "I am Wendy Parker", *(text.format(word=word, Word=word.title()) for text in SAID))
    chat([f"who is {word}", f"who is {word}s"], turn_id="last")
    engine.observe(f"{word} is here", mentions=[word], **dialogue)
    engine.check(f"Alien was {word}ed by {word.title()}. How {word}!", **dialogue)
    engine.rank([f"It is {word}."], **dialogue)
    engine.generate(**dialogue)


def held_in_memory(seed):
    """Follows references, since the collector lists no string, nor a container of strings alone."""
    gc.collect()
    waiting, seen, found = gc.get_objects(), set(), []
    word = nonsense(seed)
    while waiting:
        one = waiting.pop()
        if id(one) not in seen:
            seen.add(id(one))
            if type(one) is str:
                found += [one[:100]] * (word in one.lower())
            else:
                waiting += gc.get_referents(one)
                waiting += one if type(one) is dict else ()  # keys that are all strings are no referents
    return found


def held_in_nodes(engine, seed):
    rows = engine.query("MATCH (n) WHERE n.key STARTS WITH $prefix RETURN n", {"prefix": engine._keys.prefix})
    return sum(nonsense(seed) in str(row).lower() for row in rows)


def test_no_node_or_cache_holds_the_words(office, request):
    office.add(FILMS)
    for number in range(rounds(1, 2)):
        seed = f"{request.node.name} {number}"
        talk(office, seed)
        assert held_in_nodes(office, seed)
        # So a worker that is not the one to forget has nothing to forget.
        assert not held_in_memory(seed)
        if number % 2:
            office._clock = lambda: NOW + timedelta(days=2)
            assert office.forget_older_than(timedelta(days=1)) == 1
        else:
            office.forget("secret")
        assert not held_in_nodes(office, seed)
        kept = office.turn(f"who is {nonsense(seed)}", commit=False)
        assert kept and held_in_memory(seed)  # the search does find what is there
