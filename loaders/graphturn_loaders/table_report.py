"""What a dry run says of a table, and the warnings that its survey gives."""

from collections.abc import Iterator

from graphturn_loaders.records import Detected, Notice
from graphturn_loaders.tables import Table


def described(table: Table) -> Iterator[Detected | Notice]:
    shape, survey, label = table.shape, table.survey, table.sheet.label
    first, *parts = table.summary()
    parts += [f"left out: {shape.headings[place]}" for place in (*shape.ignored, *shape.binary)]
    yield Detected(
        f"{label}: {'; '.join([', '.join(filter(None, [f'a table of {survey.count:,} rows', first])), *parts])}"
    )
    for reference, relation in table.references.items():
        own, other = (
            " + ".join(one.headings[place] for place in places)
            for one, places in (
                (shape, reference.places),
                (table.others[reference.target].shape, reference.target_places),
            )
        )
        yield Detected(f"{label}: {own} -> {relation}, a {reference.how} key to {reference.target.title}.{other}")
    for place, column in survey.columns.items():
        traits = [f"a list parted by {mark!r}" for mark in column.marks]
        traits += [f"{column.spelling.kind}s"] if column.spelling else []
        traits += ["other rows"] if place in table.naming_rows and column.values else []
        relation = "aliases" if place in shape.aliases else column.relation
        yield Detected(f"{label}: {column.heading} -> {', '.join([relation, *traits])}")
    yield from (*survey.notices(), *shape.keys.notices)
    shared = [name for name, marks in survey.marks.items() if len(marks) > 1]
    if shared and not (shape.key or survey.lists_values or survey.emails or table.sheet.exact):
        yield Notice(
            f"{label}: rows that share a name, such as {shared[0]}, are separate entities. If they are one, "
            f"give a mapping= (--mapping) with `id: {shape.headings[shape.name[0]]}`."
        )
