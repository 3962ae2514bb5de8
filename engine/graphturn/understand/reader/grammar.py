"""The language of readings, which `training/written/README.md` describes. The reader can write nothing else."""

from functools import cache

ITEM, START, END, EARLIER, DONE = "ITEM", "START", "END", "EARLIER", "done"
POINTERS = (ITEM, START, END, EARLIER)
AGGREGATES = ("count", "sum", "average", "min", "max")
CALCULATIONS = ("+", "-", "*", "/")
DATE_PARTS = ("year", "month", "day", "weekday")
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=", "contains", "starts", "ends")
ORDERS = ("most", "least", "up", "down")
IS_IT_TRUE = "is it true that"  # makes a question of a claim

# One word of lookahead tells the choices apart.
_RULES = {
    name: [tuple(choice.split()) for choice in choices.split("|")]
    for name, choices in {
        "Reading": "none done | define Span Value done | Select done",
        "Select": "Head Where Per Set Orders Cut",
        "Head": "whether Only Condition | Distinct Column Columns",
        "Only": "only |",
        "Distinct": "distinct |",
        "Column": "all Reference | Value",
        "Columns": "Column Columns |",
        "Where": "where Condition |",
        "Per": "per Term Per |",
        "Set": "intersect Condition | except Condition |",
        "Orders": "".join(f"{order} Value Orders |" for order in ORDERS),
        "Cut": "first Span | nth Span |",
        "Value": "".join(f"{aggregate} Distinct Term |" for aggregate in AGGREGATES) + "Term",
        "Term": "".join(f"{one} Value Operand |" for one in CALCULATIONS)
        + "".join(f"{part} Reference |" for part in DATE_PARTS)
        + "Reference",
        "Reference": "former Way | Way",
        "Way": "via ITEM Way | back ITEM Way | ITEM | it",
        "Condition": "Test More",
        "More": "and Test More | or Test More |",
        "Test": "not Test | [ Condition ] | has Reference | Value Comparison",
        "Comparison": "".join(f"{one} Operand |" for one in COMPARISONS) + "between Span Span",
        "Operand": "Span | yes | no | those | of ITEM Operand | ( Select ) | Value",
        "Span": "START END | EARLIER",
    }.items()
}
KEYWORDS = tuple(
    sorted({one for choices in _RULES.values() for choice in choices for one in choice} - {*_RULES, *POINTERS})
)
TERMINALS = (*KEYWORDS, *POINTERS)

Stack = tuple[str, ...]  # what is still to come
OPENING: Stack = ("Reading",)


@cache
def choices(stack: Stack) -> dict[str, Stack]:
    """What may come next, each with what is to come after it."""
    if not stack or stack[0] not in _RULES:
        return {stack[0]: stack[1:]} if stack else {}
    found: dict[str, Stack] = {}
    for choice in _RULES[stack[0]]:
        found = choices((*choice, *stack[1:])) | found
    return found
