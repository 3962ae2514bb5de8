"""Fictive organizations in the form that the organization loader reads."""

from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any

from faker import Faker
from faker.providers.company.en_US import Provider as Jargon

MEETING_KINDS = ["workshop", "seminar", "discussion", "status update", "team meeting", "project meeting", "review"]
GROUPS = (  # noqa: SIM905
    "Administration Biology Chemistry Climate Design Economics Engineering Finance Geology Healthcare Legal "
    "Linguistics Logistics Marketing Mathematics Operations Philosophy Physics Robotics Sales Security Statistics"
).split()
ROOMS = (  # noqa: SIM905
    "Alpha Beta Gamma Delta Epsilon Zeta Sigma Omega Kappa Theta Aurora Birch Cedar Everest Fjord Harbour Jupiter "
    "Maple Newton Orion Saturn Tokyo"
).split()


def event_name(random: Random) -> str:
    return f"{random.choice(list(Jargon.bsWords[2]))} {random.choice(MEETING_KINDS)}"


def generate_organization(seed: int, today: date) -> dict[str, Any]:
    """About 50 people, 8 groups, 8 rooms and 40 events over six days. No room is booked twice."""
    random, faker = Random(seed), Faker("en_US")
    faker.seed_instance(seed)
    groups, rooms = random.sample(GROUPS, 8), random.sample(ROOMS, 8)
    names = sorted({f"{faker.first_name()} {faker.last_name()}" for _ in range(random.randint(40, 60))})
    random.shuffle(names)
    people = [
        {
            "id": f"p{number}",
            "name": name,
            "email": f"{name.lower().replace(' ', '.')}@example.org",
            "phone": f"+47{random.randrange(10**7, 10**8)}",
            "group": groups[number % len(groups)],
            "office": str(office),
        }
        for number, (name, office) in enumerate(zip(names, random.sample(range(100, 800), len(names)), strict=True))
    ]
    events: list[dict[str, Any]] = []
    taken: set[tuple[str, datetime]] = set()
    for number in range(random.randint(30, 50)):
        start = datetime.combine(today + timedelta(random.randrange(6)), time(8))
        start += timedelta(minutes=30 * random.randrange(17))
        organizer, *guests = random.sample(people, random.randint(2, 4))
        room = random.choice(rooms)
        slots = {(room, start), (room, start + timedelta(minutes=30))}
        if taken & slots:
            continue
        taken |= slots
        events.append(
            {
                "id": f"e{number}",
                "name": event_name(random),
                "date": start.date().isoformat(),
                "start_time": start.time().isoformat(),
                "end_time": (start + timedelta(hours=1)).time().isoformat(),
                "location": room,
                "organizer": organizer["name"],
                "attendees": [person["name"] for person in (organizer, *guests)],
                "group": organizer["group"],
            }
        )
    return {"people": people, "events": events, "rooms": rooms, "groups": groups}
