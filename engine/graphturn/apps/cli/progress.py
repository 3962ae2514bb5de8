"""Shows how far a load or an export has come, with its rate and the time left."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import timedelta

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskID, TextColumn

_SECONDS_BETWEEN_LINES = 10  # in a log, where a bar cannot be redrawn


def _status(step: str, done: int, total: int | None, seconds: float) -> str:
    # Readers count in their own unit, such as bytes, so their step shows a share.
    if step == "reading" and total:
        parts = [f"{done / total:.0%}", *([f"{done / total / seconds:.1%}/s"] if done and seconds else [])]
    else:
        parts = [f"{done:,} of {total:,}" if total else f"{done:,}"]
        parts += [f"{done / seconds:,.0f}/s"] if done and seconds else []
    if total and 0 < done < total:
        parts.append(f"{timedelta(seconds=round(seconds * (total - done) / done))} left")
    return ", ".join(parts)


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int | None], None]]:
    console = Console(stderr=True)
    columns = TextColumn("{task.description}"), BarColumn(), TextColumn("{task.fields[status]}")
    steps: dict[str, tuple[TaskID, float]] = {}
    logged = time.monotonic()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bars:

        def show(step: str, done: int, total: int | None) -> None:
            nonlocal logged
            now = time.monotonic()
            if step not in steps:
                steps[step] = bars.add_task(step, total=total, status=""), now
            task, began = steps[step]
            status = _status(step, done, total, now - began)
            bars.update(task, completed=done, total=total, status=status)
            if not console.is_terminal and now - logged >= _SECONDS_BETWEEN_LINES:
                console.print(f"{step}: {status}", highlight=False)
                logged = now

        yield show
