"""Rules for numbers, typed or spoken, and for the tables of times.yaml."""

from graphturn.understand.times.grammar import UNCLEAR, Rules, Said
from graphturn.understand.times.words import WORDS

rule = Rules()

for _symbol, _values in WORDS["symbols"].items():
    rule.table(_symbol, _values)
for _symbol, _phrases in WORDS["phrases"].items():
    rule.table(_symbol, dict.fromkeys(_phrases, UNCLEAR if _symbol == "unclear" else True))

rule.same("number", "{digits}", "{spoken}")
rule.same("spoken", "{ones}", "{teens}", "{tens}")
rule.same("ordinal", "{ordinal_word}")


@rule("digits", "#digits")
def _digits(said: Said) -> int:
    return int(said.tokens[0].text)


@rule("ordinal", "#nth")
def _ordinal(said: Said) -> int:
    return int(said.tokens[0].text[:-2])


@rule("spoken", "{tens} {ones}")
@rule("ordinal", "{tens} {ones:ordinal_word}")
def _compound(said: Said, tens: int, ones: int) -> int | None:
    return tens + ones if ones < 10 and said.is_unbroken else None


rule.same("count", "{number}")
rule.table("count", {"a|an": 1, "a? couple of?": 2})
rule.same("amount", "{count}", "{fraction} of? a|an?")


@rule("amount", "#dotted")
def _decimal(said: Said) -> float:
    return float(said.tokens[0].text)


@rule("amount", "{number} and? {fraction}")
def _mixed(said: Said, number: int, fraction: float) -> float | None:
    """Not "at 3, half an hour"."""
    return number + fraction if said.has("and") or (said.tokens[-1].key == "#slashed" and said.before != "at") else None
