"""Programs depend on these names and signatures. A line may be added to interface.txt, but none changed."""

import dataclasses
import inspect
import subprocess
import sys
from pathlib import Path

import graphturn
from graphturn import loaders
from graphturn.query.view import KnowledgeView

PINNED = Path(__file__).with_name("interface.txt")


def signature(function):
    def spelt(parameter):
        is_simple = isinstance(parameter.default, str | int | bool | tuple | None)
        default = "" if parameter.default is parameter.empty else f"={parameter.default!r}" if is_simple else "=..."
        return f"{'*' * (parameter.kind == parameter.KEYWORD_ONLY)}{parameter.name}{default}"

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


def test_the_public_names_and_signatures_are_as_pinned():
    assert list(interface()) == PINNED.read_text("utf-8").splitlines()


def test_a_context_has_what_the_manual_names():
    fields = {field.name for field in dataclasses.fields(graphturn.Context)}
    assert {"values", "speaker", "now", "today", "knowledge"} <= fields | set(vars(graphturn.Context))
    assert signature(KnowledgeView.facts) == "self, entity, relation=None"


def test_importing_the_package_loads_no_model_library():
    code = "import sys, graphturn; print({'torch', 'transformers', 'onnxruntime'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout == "set()\n"
