"""Words that the speaker, or a pack, has defined as a calculation."""

import ast
import re
from collections.abc import Sequence
from contextlib import suppress

from graphturn.core.english import stems
from graphturn.dialogue.questions.phrasing import Phrasing
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Term
from graphturn.understand.reader.coverage import roots_of
from graphturn.understand.reader.decoding import Hypothesis
from graphturn.understand.reader.hearing import Heard
from graphturn.understand.reader.meaning import Interpreter, kept
from graphturn.understand.reader.outline import Item, Outline
from graphturn.understand.reader.paths import references
from graphturn.understand.reader.reading import (
    Call,
    Definition,
    Operand,
    Reference,
    Said,
    Select,
    Token,
    UnreadableError,
    Value,
    parsed,
)

_OPERATORS = {ast.Add: "+", ast.Sub: "-", ast.Mult: "*", ast.Div: "/"}


def terms_of(scene: Scene, outline: Outline) -> dict[Item, Value]:
    """Those whose attributes the graph has. The speaker's come before a pack's."""
    values: dict[str, Operand] = {}
    for name, formula in scene.services.voice.terms.items():
        with suppress(UnreadableError):
            values[name] = _of_formula(formula.expression, [outline.named(one) for one in formula.attributes])
    for term in scene.state.visit.terms:
        if (reading := outline.restored(term.reading)) and isinstance(definition := parsed(reading), Definition):
            values[term.name] = definition.value
    terms = {}
    for name, value in values.items():
        if isinstance(value, Reference | Call) and (
            first := next((one.item for one in references(value) if one.item), None)
        ):
            terms[Item("term", first.owner, name, value_type="number", starts=first.starts)] = value
    return terms


def _of_formula(node: ast.expr, attributes: list[list[Item]]) -> Operand:
    match node:
        case ast.BinOp(left, operator, right):
            return Call(_OPERATORS[type(operator)], (_of_formula(left, attributes), _of_formula(right, attributes)))
        case ast.Name(name):
            return Reference((), _beside(attributes[int(re.sub(r"\D", "", name))], attributes))
    return Said(ast.unparse(node))


def _beside(namesakes: list[Item], others: list[list[Item]]) -> Item:
    """The price that goes with a quantity is the order line's, and not the product's."""
    if not namesakes:
        raise UnreadableError("the graph lacks an attribute of the term")
    owners = [(one.owner, one.relation) for own in others for one in own]
    return max(namesakes, key=lambda one: owners.count((one.owner, one.relation)))


def defining(scene: Scene, hypotheses: Sequence[Hypothesis], heard: Heard, interpreter: Interpreter) -> Proposal:
    """By the likeliest definition whose attributes were all named. The reply says how it was taken."""
    outline, said = interpreter.outline, {root for word in heard.words for root in stems(word.text)}

    def is_named(token: Token) -> bool:
        return not isinstance(token, Item) or (token.sort != "term" and not said.isdisjoint(roots_of(token)))

    readings = (one.reading for one in hypotheses if one.reading[0] == "define")
    reading = next((one for one in readings if all(map(is_named, one))), ())
    if not (items := [one for one in reading if isinstance(one, Item)]):
        return Proposal(scene.say("not_defined"), "not_understood")
    alike = [outline.named_alike(one) or [one] for one in items]
    reading = tuple(
        _beside([one, *alike[items.index(one)]], alike) if isinstance(one, Item) else one for one in reading
    )
    definition = parsed(reading)
    assert isinstance(definition, Definition)
    words = Phrasing(Select((definition.value,)), outline, scene.services.voice).value(definition.value)
    text = scene.say("defined", definition.term.text, words)
    return Proposal(text, "chat", term=Term(definition.term.text.casefold(), kept(reading)))
