import re
import time

from graphturn.apps.cli import progress


def report(*steps):
    with progress.progress_bars() as show:
        for step in steps:
            show(*step)
            time.sleep(0.01)


def test_a_log_gets_plain_lines_with_the_rate_and_the_time_left(monkeypatch, capsys):
    monkeypatch.setattr(progress, "_SECONDS_BETWEEN_LINES", 0)
    report(("reading", 10, 100), ("reading", 50, 100), ("facts", 1000, 8000), ("facts", 2000, 8000))
    lines = [" ".join(line.split()) for line in capsys.readouterr().err.splitlines()]
    assert re.fullmatch(r"reading 50% [\d.]+%/s 0:00:\d\d", lines[1])
    assert re.fullmatch(r"facts 25% 2,000, [\d,]+/s 0:00:\d\d", lines[3])


def test_a_quick_load_logs_nothing(capsys):
    report(("reading", 0, None), ("facts", 5, 5))
    assert not "".join(capsys.readouterr()).strip()
