"""Shows how far a load or an export has come, with its rate and the time left."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext

from rich.console import Console
from rich.progress import (
    BarColumn,
    Progress,
    ProgressColumn,
    Task,
    TaskID,
    TaskProgressColumn,
    TextColumn,
    TimeRemainingColumn,
)

_SECONDS_BETWEEN_LINES = 10  # in a log, where a bar cannot be redrawn


class _RateColumn(ProgressColumn):
    """Readers count in their own unit, such as bytes, so their step shows only a share."""

    def render(self, task: Task) -> str:
        if task.description == "reading" and task.total:
            return f"{task.speed / task.total:.1%}/s" if task.speed else ""
        return f"{task.completed:,}" + (f", {task.speed:,.0f}/s" if task.speed else "")


@contextmanager
def progress_bars() -> Iterator[Callable[[str, int, int | None], None]]:
    console = Console(stderr=True)
    bar = [BarColumn()] if console.is_terminal else []
    columns = TextColumn("{task.description}"), *bar, TaskProgressColumn(), _RateColumn(), TimeRemainingColumn()
    steps: dict[str, TaskID] = {}
    logged = time.monotonic()
    bars = Progress(*columns, console=console, transient=True)
    with bars if console.is_terminal else nullcontext():

        def show(step: str, done: int, total: int | None) -> None:
            nonlocal logged
            if step not in steps:
                steps[step] = bars.add_task(step, total=total)
            bars.update(steps[step], completed=done, total=total)
            if not console.is_terminal and time.monotonic() - logged >= _SECONDS_BETWEEN_LINES:
                console.print(bars.make_tasks_table([bars.tasks[steps[step]]]))
                logged = time.monotonic()

        yield show
