"""Words the result of a query that came without a reading, with the query in plain English."""

from graphturn.core.results import Entity, Table
from graphturn.core.tree import Query, has_aggregate
from graphturn.core.voice import shown_count
from graphturn.dialogue.questions.grounds import evidence
from graphturn.dialogue.questions.telling import MOST_CELLS, Row, cell_words
from graphturn.dialogue.replies import Proposal, listing_of
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import Asked


def report(scene: Scene, query: Query, shown: int = 0) -> Proposal:
    """The rows after the `shown` that have been said. Raises `QueryError`."""
    table, reading = scene.knowledge.run(query), scene.knowledge.in_english(query)
    rows = [row for row in table.rows if any(row)]
    rows = rows if any(map(has_aggregate, query.columns)) else list(dict.fromkeys(rows))
    total = len(rows) + table.total - len(table.rows)
    page = rows[shown : shown + shown_count(total - shown)]
    asked = Asked((), query, (shown + len(page)) * (total > 1))
    if not page:
        text = scene.say("more_than_listed" if total > shown else "nothing_else") if shown else ""
        return Proposal(text or scene.say("reported_none", reading), "unknown", asked=asked, query=query)
    facts, answers = evidence(scene.knowledge, query, shown + len(page)), _firsts(page if shown else rows)
    if not query.columns:
        text = scene.say("reported_verdict", reading, answers[0].name == "yes")
        return Proposal(text, facts=facts, answers=answers, asked=asked, query=query)
    cells = [_cells(scene, query, table, row) for row in page]
    said = cells[0] if total == 1 else [scene.say("row", own) for own in cells]
    text = scene.say("more", said, total - asked.shown) if shown else scene.say("reported", reading, said, total)
    return Proposal(
        " ".join([text, *table.notes]),
        facts=facts,
        answers=answers,
        listing=listing_of(_firsts(page), shown=len(page)) if total > 1 else None,
        asked=asked,
        table=table,
        query=query,
    )


def _firsts(rows: list[Row]) -> list[Entity]:
    return list(dict.fromkeys(row[0] for row in rows if row[0]))


def _cells(scene: Scene, query: Query, table: Table, row: Row) -> list[str]:
    cells = zip(row[:MOST_CELLS], query.columns, table.columns, strict=False)
    return [cell_words(scene, *cell) for cell in cells]
