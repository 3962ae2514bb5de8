"""Questions and follow-ups that are put together from `phrases.yaml` and the relations of `training/domains/`."""

import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import pairwise
from random import Random

from graphturn.core.english import plural
from graphturn.training.domains import QuestionWriter, Relation
from graphturn.training.grammar import pick_wording
from graphturn.training.mishearing import common_words
from graphturn.training.reading.examples import Example, for_later
from graphturn.training.reading.made_up import PHRASES, MadeUpGraph, noun_for
from graphturn.training.reading.sketches import VALUE_TYPES, chain
from graphturn.understand.reader.grammar import IS_IT_TRUE
from graphturn.understand.reader.outline import Item
from graphturn.understand.reader.reading import UnreadableError

# What a question says of its subject: "which birds winter in X", "does A eat B".
_TOLD = re.compile(r"(?:(?:which|what) \w+|who) (?!do|did)(\w+ .*\{o\})|(?:does|did) (.*)")


class Composer(MadeUpGraph):
    def examples(self) -> Iterator[Example]:
        """A slot that this graph cannot fill gives none."""
        for make in self._random.choices(
            [
                self._along_hops,
                self._checked,
                self._conversation,
                self._named,
                self._two_at_once,
                self._by_a_verb,
                self._defined,
                self._near_miss,
                self._stated,
                self._after_a_lookup,
            ],
            [8, 2, 6, 3, 0.6, 4, 0.5, 3, 1.5, 2],
            k=4,
        ):
            self._sketch.names.clear()
            with suppress(LookupError, UnreadableError):
                yield from make()

    def _along_hops(self) -> Iterator[Example]:
        random, writer = self._random, QuestionWriter(self._random)
        text, hops = writer.question(self._relations, random.choices([1, 2, 3], [5, 5, 1])[0])
        steps = [(self._item(hop.relation), hop.forward != (hop.relation in self._inverted)) for hop in hops]
        if any(
            one.relation == other.relation and other.forward for one, other in pairwise(hops[:2]) if not one.forward
        ):
            return  # it asks for the name that it gives
        source = noun_for(hops[0].source)
        name = self._sketch.name(source, *[steps[0][0]] * (not steps[0][1]))
        thing = self._sketch.thing(source if steps[-1][1] else noun_for(hops[-1].target))
        first = self._sketch.example(text.replace("{x}", name), chain(steps, thing, name))
        yield first
        if random.random() < 0.12:
            other = self._sketch.name(source, *[steps[0][0]] * (not steps[0][1]))
            swapped = self._pick(PHRASES["swapping"]).format(new=other)
            yield self._sketch.example(swapped, chain(steps, thing, other), for_later(first.reading))
        elif random.random() < 0.8:
            yield self._by_a_pronoun(first, source, name, noun_for(hops[-1].target), steps[-1][0])

    def _by_a_pronoun(self, first: Example, source: str, name: str, target: str, last: Item) -> Example:
        text, (hop,) = QuestionWriter(self._random).question(self._relations, 1)
        if noun_for(hop.source) not in {source, target} - {*VALUE_TYPES}:
            raise LookupError
        step = self._item(hop.relation), hop.forward != (hop.relation in self._inverted)
        is_person, is_last = hop.source == "person", text.endswith("{x}") and " did " not in text
        pronoun = self._random.choice(["him", "her"] if is_last else ["he", "she"]) if is_person else "it"
        pronoun = self._random.choice(["his", "her"] if is_person else ["its"]) if "{x}'s" in text else pronoun
        random, earlier, owns = self._random, for_later(first.reading), "{x}'s" in text
        meant = self._sketch.names[self._sketch.name(noun_for(hop.source), *[step[0]] * (not step[1]))][0]
        places, roll = meant | (self._sketch.names[name][0] if random.random() < 0.5 else last.ends), random.random()
        if roll < 0.25 and not owns:
            pronoun, places = self._pick(PHRASES["pointing"]).format(noun=noun_for(hop.source)), meant
        elif roll < 0.35 and is_person:
            pronoun, places = "my" if owns else "me" if is_last else "I", meant
            text = text.replace("does {x}", "do {x}").replace("is {x} ", "am {x} ")
        elif roll < 0.42:  # after a list that no query gave
            pronoun, earlier = "their" if owns else "them" if is_last else "they", ()
            text = text.replace("does {x}", "do {x}").replace("is {x} ", "are {x} ")
        elif roll < 0.55:
            earlier = ()
        self._sketch.know(pronoun, places if earlier or random.random() < 0.7 else frozenset(), "earlier")
        thing = "it" if step[1] else self._sketch.thing(noun_for(hop.target))
        return self._sketch.example(re.sub(r"\{x\}('s)?", pronoun, text), chain([step], thing, pronoun), earlier)

    def _by_a_verb(self) -> Iterator[Example]:
        """ "Which films did he direct", denied, counted, or with one more condition."""
        random, slots = self._random, self._slots()
        own = (one for one in self._relations if one.subject == self._sort and one not in self._inverted)
        relation = random.choice([one for one in own if one.ask_subject and one.object not in VALUE_TYPES[:3]])
        value, text = (
            self._sketch.name(noun_for(relation.object), self._item(relation)),
            self._pick(list(relation.ask_subject)),
        )
        head, tests, roll = f"{slots['THING']} |", [f'{self._item(relation)!r} = "{value}"'], random.random()
        if roll < 0.3:
            denied = _denied(text, random)
            text, tests = denied, [f"not {tests[0]}"]
        if roll > 0.2:
            condition, words = self._filled("conditions", slots)
            text, tests = f"{text} {words}", [*tests, condition]
        if random.random() < 0.3 and re.match(r"(which|what) \w+s ", text):
            head, text = f"count {head}", f"how many {text.partition(' ')[2]}"
        example = self._sketch.example(text.replace("{o}", value), _whole(head, tests))
        yield example
        while random.random() < 0.55 and "first" not in head and '"' not in head:
            head, tests, text = self._follow_up(head, tests)
            example = self._sketch.example(text, _whole(head, tests), for_later(example.reading))
            yield example

    def _defined(self) -> Iterator[Example]:
        random, numbers = self._random, [self._item(one) for one in self._relations if one.object == "number"]
        left, right = random.sample(numbers, 2) if numbers[1:] else (numbers[0], numbers[1])
        sign, phrases = random.choice(list(PHRASES["calculating"].items()))
        term = random.choice([random.choice(common_words()[500:6000]), self._pick(PHRASES["terms"])])
        formula = self._pick(phrases).format(left=left.words, right=right.words)
        text = self._pick(PHRASES["defining"]).format(term=term, formula=formula)
        lacking = self._sketch.example(term, f"{self._sketch.thing(noun_for(self._sort))} most {{?}}").reading
        yield self._sketch.example(
            text, f'define "{term}" {sign} {left!r} {right!r}', lacking * (random.random() < 0.5)
        )

    def _after_a_lookup(self) -> Iterator[Example]:
        """The answers are counted, or the one answer is "he" in a question about other things."""
        random, slots = self._random, self._slots()
        own = (one for one in self._relations if one.subject == self._sort and one not in self._inverted)
        relation = random.choice([one for one in own if one.object not in VALUE_TYPES])
        item, where = self._item(relation), f'where {slots["THING"]} = "{slots["name"]}"'
        yield (
            first := self._sketch.example(
                self._pick(list(relation.ask_object)).format(s=slots["name"]), f"{item!r} {where}"
            )
        )
        if relation.object != "person" or random.random() < 0.2:
            text, reading = self._pick(PHRASES["follow_ups"]["count {THING} |"]), f"count {item!r} {where}"
        else:
            places = self._sketch.names[self._sketch.name("person", item)][0]
            self._sketch.know(pronoun := random.choice(["his", "her"]), places, "earlier")
            tests, things = [f'{item!r} = "{pronoun}"'], slots["nouns"]
            if slots.get("CAT", repr(item)) != repr(item) and random.random() < 0.6:
                tests, things = (
                    [*tests, f'{slots["CAT"]} = "{slots["value"]}"'],
                    slots["value"] + f" {things}" * random.randint(0, 1),
                )
            if random.random() < 0.7:
                condition, words = self._filled("conditions", slots)
                tests, things = [*tests, condition], f"{things} {words}"
            text, reading = (
                f"{self._pick(['[and|list|what about|show me]'])} {pronoun} {things}",
                _whole(f"{slots['THING']} |", tests),
            )
        yield self._sketch.example(text, reading, for_later(first.reading))

    def _near_miss(self) -> Iterator[Example]:
        """In the words of a relation that the graph lacks, about names that another one joins."""
        random = self._random
        absent = random.choice([one for one in self._domain if one not in self._relations])
        alike = [one for one in self._relations if one.subject == absent.subject and one not in self._inverted]
        held = random.choice([one for one in alike if one.object == absent.object] or alike)
        subject, target = (
            self._sketch.name(noun_for(held.subject)),
            self._sketch.name(noun_for(held.object), self._item(held)),
        )
        thing = self._sketch.thing(noun_for(held.subject))
        ways = [(self._pick(list(absent.ask_object)), f'{{?}} where {thing} = "{subject}"')]
        if held.object == absent.object:
            ways += [(self._pick(list(absent.ask_subject)), f'{thing} where {{?}} = "{target}"')] * 2
            whether = f'whether {{?}} = "{target}" where {thing} = "{subject}"'
            ways += [(self._pick(list(absent.check)), whether), (self._statement(absent), whether)]
        text, reading = random.choice(ways)
        yield self._sketch.example(text.format(s=subject, o=target), reading)._replace(unknown=None)

    def _statement(self, relation: Relation) -> str:
        """As a claim is put to the reader."""
        statements = [f"{{o}} is {one}" for one in relation.the_object]
        statements += [f"{{s}} is (one of|among) {one}" for one in relation.the_subject]
        questions = (pick_wording(one, self._random) for one in (*relation.ask_subject, *relation.check))
        statements += [
            f"{{s}} {found[1]}" if found[1] else found[2] for found in map(_TOLD.fullmatch, questions) if found
        ] * 3
        return f"{IS_IT_TRUE} {self._pick(statements)}"

    def _stated(self) -> Iterator[Example]:
        relation = self._random.choice([one for one in self._relations if one not in self._inverted])
        item, sort = self._item(relation), noun_for(relation.subject)
        subject, target = self._sketch.name(sort), self._sketch.name(noun_for(relation.object), item)
        reading = f'whether {item!r} = "{target}" where {self._sketch.thing(sort)} = "{subject}"'
        yield self._sketch.example(self._statement(relation).format(s=subject, o=target), reading)

    def _two_at_once(self) -> Iterator[Example]:
        own = [one for one in self._relations if one.subject == self._sort and one not in self._inverted]
        if len(own) < 2:
            raise LookupError
        first, second = self._random.sample(own, 2)
        name, pronoun = self._sketch.name(noun_for(self._sort)), "she" if self._sort == "person" else "it"
        texts = self._pick(list(first.ask_object)).format(s=name), self._pick(list(second.ask_object))
        text = f"{texts[0]} and {texts[1].format(s=pronoun)}".replace("she's", "her").replace("it's", "its")
        thing = self._sketch.thing(noun_for(self._sort))
        yield self._sketch.example(text, f'{self._item(first)!r} {self._item(second)!r} where {thing} = "{name}"')

    def _checked(self) -> Iterator[Example]:
        relation = self._random.choice([one for one in self._relations if one.check])
        edge, item, text = self._edges[relation], self._item(relation), self._pick(list(relation.check))
        subject, target = (
            self._sketch.name(edge.subject),
            self._sketch.name(edge.object, *[item] * (self._random.random() < 0.8)),
        )
        thing, roll, word = self._sketch.thing(edge.subject), self._random.random(), self._pick(["(and|and|or)"])
        test, where = f'{item!r} = "{target}"', f'{thing} = "{subject}"'
        if roll < 0.15:
            other = self._sketch.name(edge.subject)
            subject, where = f"{subject} {word} {other}", f'{where} {word} {thing} = "{other}"'
        elif roll < 0.3:
            other = self._sketch.name(edge.object, item)
            target, test = f"{target} {word} {other}", f'{test} {word} {item!r} = "{other}"'
        elif roll < 0.55 and relation.subject == self._sort and relation not in self._inverted:
            condition, words = self._filled("checked", self._slots())
            text, test = f"{text} {words}", f"{test} and {condition}"
        text = text.format(s=target, o=subject) if relation in self._inverted else text.format(s=subject, o=target)
        yield self._sketch.example(text, f"whether {test} where {where}")

    def _named(self) -> Iterator[Example]:
        reading, text = self._filled("named", self._slots())
        yield self._sketch.example(text, reading)

    def _conversation(self) -> Iterator[Example]:
        random, slots = self._random, self._slots()
        noun = noun_for(self._sort) if random.random() < 0.9 else random.choice(["one", "thing"])
        things, thing, conditions = plural(noun), noun, []
        if "value" in slots and random.random() < 0.35:
            conditions.append(f'{slots["CAT"]} = "{slots["value"]}"')
            described = slots["described"].removeprefix("the ") if slots["described"].startswith("the ") else ""
            things, thing = described or f"{slots['value']} {things}", f"{slots['value']} {thing}"
        for index in range(random.choices([0, 1, 2], [4, 5, 1] if not conditions else [6, 4, 0])[0]):
            condition, words = self._filled("conditions", self._slots())
            conditions.append(condition)
            things, thing = (f"{one}{' and' * index} {words}" for one in (things, thing))
        head, text = self._filled(
            random.choices(["questions", "superlatives", "rankings"], [6, 3, 2])[0],
            slots | {"things": things, "thing": thing},
        )
        asked = head.partition(" |")[0].removeprefix("count ").removeprefix("distinct ")
        if any(one.startswith(f"{asked} =") for one in conditions):
            raise LookupError  # it would ask for the others beside that value
        if not conditions and head in ("it |", "count it |"):  # without kinds, a relation says which things are meant
            conditions.append(f"has {slots['ANY']}")
        example = self._sketch.example(text, _whole(head, conditions))
        yield example
        while random.random() < 0.45 and "first" not in head and "whether" not in head and '"' not in head:
            head, conditions, text = self._follow_up(head, conditions)
            example = self._sketch.example(text, _whole(head, conditions), for_later(example.reading))
            yield example

    def _follow_up(self, head: str, conditions: list[str]) -> tuple[str, list[str], str]:
        slots, roll = self._slots(), self._random.random()
        if roll < 0.3:
            condition, words = self._filled("conditions", slots)
            text = self._pick(PHRASES["narrowing"]).format(condition=words)
            return f"{slots['THING']} |" if text.startswith(("which", "any")) else head, [*conditions, condition], text
        if (
            roll < 0.5
            and conditions
            and (said := re.fullmatch(r'(?:not )?\{([^}]+)\} [=<>]+ "([^"]+)"', conditions[-1]))
        ):
            (item,) = self._sketch.outline.named(said[1])
            new = (
                slots["n" if item.value_type == "number" else "year"]
                if item.is_measure
                else self._sketch.name("other", item)
            )
            return (
                head,
                [*conditions[:-1], conditions[-1].replace(said[2], new)],
                self._pick(PHRASES["swapping"]).format(new=new),
            )
        if (
            roll < 0.58
            and (order := re.search(r"(most|least|up|down) (\{[^}]+\})$", head))
            and order[2] != slots["NUM"]
        ):
            return (
                head.replace(order[0], f"{order[1]} {slots['NUM']}"),
                conditions,
                self._pick(PHRASES["correcting"]).format(**slots),
            )
        if re.search("most|least", head):
            if "ORDER" not in slots or not head.startswith(slots["THING"] + " |"):
                raise LookupError
            return (
                f"{slots['THING']} | {slots['ORDER']}",
                conditions,
                f"{self._pick(['(and|what about) the'])} {slots['best']}",
            )
        new, text = self._filled("follow_ups", slots)
        return new, conditions, text


def _denied(question: str, random: Random) -> str:
    if found := re.search(r"\b(did|does|has) \{o\}(?= \w)", question):
        return question.replace(found[0], random.choice([f"{found[0]} not", f"{found[1]}n't {{o}}"]))
    if found := re.search(r"(?<=s )(are|were)(?= )", question):
        return question[: found.end()] + random.choice([" not", "n't"]) + question[found.end() :]
    raise LookupError


def _whole(head: str, conditions: list[str]) -> str:
    before, _, after = head.partition("|")
    having = [after] if after.startswith(" count") else []
    tests = " and ".join([*conditions, *having])
    tests = tests[2:-2] if len(conditions) == 1 and not having and tests.startswith("[") else tests
    return f"{before} {'where ' * bool(tests)}{tests} {'' if having else after}"
