"""Runs Python as a plain install has it: the libraries of the extras cannot be imported."""

import subprocess
import sys

_EXTRAS = ("torch", "transformers", "sentence_transformers", "peft", "accelerate", "sklearn", "faker", "fastapi")


def run_plain(code, **settings):
    hiding = f"import sys; sys.modules.update(dict.fromkeys({_EXTRAS}))\n"
    return subprocess.run([sys.executable, "-c", hiding + code], capture_output=True, text=True, **settings)


def run_plain_cli(*arguments, **settings):
    return run_plain(f"from graphturn.apps.cli import main; sys.exit(main({list(arguments)}))", **settings)
