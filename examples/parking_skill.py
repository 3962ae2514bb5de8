"""A skill of your own: example phrases, the values that it needs, a function and a template.

Run it with: python examples/parking_skill.py
"""

from datetime import date

from graphturn import Context, Engine, Fact, Skill
from graphturn.demo import demo_records


def find_space(context: Context) -> dict[str, list[Fact]]:
    # Facts among the values become the turn's facts, and are checked against the graph.
    return {"spaces": context.knowledge.facts(context.values["driver"], "parking space")}


parking = Skill(
    name="parking",
    examples=[
        "where can {driver} park",
        "is there a parking space for {driver}",
        "I need parking",
        "where should {driver} leave the car",
    ],
    needs={"driver": "person", "day": "date"},
    run=find_space,
    template="""{% if spaces %}{{ driver }} can park in {{ spaces[0].object }} {{ day | day(today, on=true) }}.
                {% else %}{{ driver }} has no parking space.{% endif %}""",
)

if __name__ == "__main__":
    with Engine.open(":memory:", skills=[parking]) as engine:
        engine.load(demo_records(date.today()))  # noqa: DTZ011
        engine.add([("Hana Sato", "parking space", "bay B7")])
        for line in ["does Hana have somewhere to park", "tomorrow", "where is her office"]:
            print(f"> {line}\n  {engine.turn(line).text}")
