"""Programs depend on the names and signatures in interface.txt. The package may add to them, and break none."""

import dataclasses
import inspect
import re
import subprocess
import sys
from datetime import timedelta
from pathlib import Path

import pytest

import graphturn
from graphturn import loaders

PINNED = Path(__file__).with_name("interface.txt")
PARAMETER = re.compile(r"(\*?)([\w/]+)(=(?:\([^)]*\)|[^,])*)?")


def signature(function):
    """A star marks a parameter that is given only by keyword, and a slash one that is given only by position."""

    def spelt(parameter):
        is_simple = isinstance(parameter.default, str | int | float | tuple | timedelta | None)
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}" if is_simple else "=..."
        mark = {parameter.KEYWORD_ONLY: "*", parameter.POSITIONAL_ONLY: "/"}.get(parameter.kind, "")
        return f"{mark}{parameter.name}{default}"

    return ", ".join(map(spelt, inspect.signature(function).parameters.values()))


def interface():
    for module in (graphturn, loaders):
        for name in module.__all__:
            value, full = getattr(module, name), f"{module.__name__}.{name}"
            if inspect.isfunction(value):
                yield f"{full}({signature(value)})"
                continue
            yield f"{full}({signature(value)})" if dataclasses.is_dataclass(value) and name != "Context" else full
            if inspect.isclass(value) and name != "Context" and not issubclass(value, Exception):
                for method, function in inspect.getmembers(value, inspect.isroutine):
                    if not method.startswith("_"):
                        yield f"{full}.{method}({signature(function)})"


def parsed(lines):
    """For each name, the place and the default of each parameter. A keyword has no place."""
    return {
        name: {
            parameter: (None if star else place, default)
            for place, (star, parameter, default) in enumerate(PARAMETER.findall(parameters.removesuffix(")")))
        }
        for name, _, parameters in (line.partition("(") for line in lines)
    }


def broken_parameters(old, new):
    for name, (place, default) in old.items():
        if name not in new:
            yield f"{name} is gone"
        elif place not in (None, new[name][0]):
            yield f"{name} has moved"
        elif default not in ("", new[name][1]):
            yield f"{name} has lost its default"
    yield from (f"{name} is new and required" for name, (_, default) in new.items() if name not in old and not default)


def breaks(pinned, current):
    new = parsed(current)
    return [
        f"{name}: {fault}"
        for name, old in parsed(pinned).items()
        for fault in (broken_parameters(old, new[name]) if name in new else ["it is gone"])
    ]


def test_nothing_that_is_pinned_is_broken():
    assert breaks(PINNED.read_text("utf-8").splitlines(), interface()) == []


@pytest.mark.parametrize(
    ("changed", "faults"),
    [
        (lambda path, years=(1, 2), *, source, strict=False: 0, []),
        (lambda path, years=(1, 2), hops=1, *, source, strict=False: 0, []),
        (lambda path, years=(1, 2), *, hops=1, source, strict=False: 0, []),
        (lambda path="", years=(1, 2), *, strict=False, source=None: 0, []),
        (lambda path, years=(1, 2), strict=False, *, source: 0, []),
        (lambda path, years=(1, 2), *, source: 0, ["strict is gone"]),
        (lambda file, years=(1, 2), *, source, strict=False: 0, ["path is gone", "file is new and required"]),
        (lambda path, /, years=(1, 2), *, source, strict=False: 0, ["path is gone", "/path is new and required"]),
        (lambda years=(1, 2), path="", *, source, strict=False: 0, ["path has moved", "years has moved"]),
        (lambda path, hops=1, years=(1, 2), *, source, strict=False: 0, ["years has moved"]),
        (lambda path, *, years=(1, 2), source, strict=False: 0, ["years has moved"]),
        (lambda path, years=(1, 3), *, source, strict=False: 0, ["years has lost its default"]),
        (lambda path, years=(1, 2), *, source, strict=True: 0, ["strict has lost its default"]),
        (lambda path, years=(1, 2), *, source, strict: 0, ["strict has lost its default"]),
        (lambda path, years=(1, 2), *, source, strict=False, hops: 0, ["hops is new and required"]),
    ],
    ids=lambda value: signature(value) if callable(value) else "breaks" if value else "adds",
)
def test_a_signature_may_grow_and_not_break(changed, faults):
    found = breaks(["load(path, years=(1, 2), *source, *strict=False)"], [f"load({signature(changed)})"])
    assert found == [f"load: {fault}" for fault in faults]


def test_a_name_may_come_and_not_go():
    assert breaks(["Engine"], ["Engine", "Engine.close(self)", "Session"]) == []
    assert breaks(["Engine", "Engine.close(self)"], ["Engine"]) == ["Engine.close: it is gone"]


def test_a_skills_context_has_only_what_the_manual_names():
    given = []
    with graphturn.Engine.open(":memory:", skills=[graphturn.Skill("host", given.append, acts=["greet"])]) as engine:
        engine.turn("hello")
    public = {name for name in dir(given[0]) if not name.startswith("_")}
    assert (type(given[0]), public) == (graphturn.Context, {"values", "speaker", "now", "today", "knowledge"})
    assert breaks(["facts(self, entity, relation=None)"], [f"facts({signature(type(given[0].knowledge).facts)})"]) == []


def test_importing_the_package_loads_no_model_library():
    code = "import sys, graphturn; print({'torch', 'transformers', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
