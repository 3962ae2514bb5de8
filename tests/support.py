"""A fictive office, a few films, and a way to talk to an engine."""

import logging
import os
import re
import subprocess
import sys
import uuid
from datetime import datetime
from zoneinfo import ZoneInfo

from graphturn_loaders.organization import organization_records

OSLO = ZoneInfo("Europe/Oslo")
NOW = datetime(2027, 3, 2, 8, 30, tzinfo=OSLO)  # a Tuesday

PEOPLE = [
    ("Wendy Parker", "Design", "270"),
    ("Mark Suarez", "Design", "271"),
    ("Maria Okafor", "Statistics", "315"),
    ("Stephanie Shields", "Statistics", "316"),
    ("Andrew Fletcher", "Statistics", "318"),
    ("Sean O'Brien", "Legal", "402"),
    ("José Álvarez", "Legal", "404"),
]


def person(name, group="Design", office="500", **fields):
    email = name.lower().replace(" ", ".") + "@example.org"
    return {
        "id": f"id-{office}",
        "name": name,
        "group": group,
        "office": office,
        "email": email,
        "phone": f"+47000{office}",
        **fields,
    }


def event(identity, name, day, start, end, room, *people):
    times = {"date": f"2027-03-{day:02}", "start_time": start, "end_time": end}
    return {"id": identity, "name": name, **times, "location": room, "organizer": people[0], "attendees": list(people)}


def office_data(people=(), events=()):
    return {
        "people": [*(person(*row) for row in PEOPLE), *people],
        "rooms": ["Alpha", "Beta"],
        "events": [
            event("e1", "users workshop", 3, "10:00", "11:00", "Alpha", "Mark Suarez", "Wendy Parker", "Maria Okafor"),
            event("e2", "web-readiness status update", 2, "09:00", "10:00", "Beta", "Wendy Parker", "Sean O'Brien"),
            event("e3", "design review", 2, "14:00", "15:00", "Alpha", "Wendy Parker", "Mark Suarez"),
            event("e4", "infrastructures discussion", 4, "13:00", "14:00", "Beta", "Maria Okafor", "Andrew Fletcher"),
            *events,
        ],
    }


def office_records(people=(), events=()):
    return organization_records(office_data(people, events))


FILMS = [
    (title, relation, value)
    for title, year, director, genre, actors in [
        ("Alien", "1979", "Ridley Scott", "Horror", ["Sigourney Weaver"]),
        ("Blade Runner", "1982", "Ridley Scott", "Thriller", ["Harrison Ford"]),
        ("Gladiator", "2000", "Ridley Scott", "Drama", ["Russell Crowe", "Joaquin Phoenix"]),
        ("Matchstick Men", "2003", "Ridley Scott", "Comedy", ["Nicolas Cage"]),
        ("Ghostbusters", "1984", "Ivan Reitman", "Comedy", ["Sigourney Weaver", "Bill Murray"]),
        ("Witness", "1985", "Peter Weir", "Thriller", ["Harrison Ford"]),
    ]
    for relation, value in [
        ("release_year", year),
        ("directed_by", director),
        ("has_genre", genre),
        *(("starred_actors", one) for one in actors),
    ]
]


class Chat:
    """One dialogue. Calling it takes turns, and gives the last."""

    def __init__(self, engine, **settings):
        self.engine, self.settings = engine, {"dialogue": uuid.uuid4().hex, **settings}

    def __call__(self, *texts, **settings):
        return [self.engine.turn(text, **{**self.settings, **settings}) for text in texts][-1]


def names(entities):
    return [entity.name for entity in entities]


def linked(utterance):
    return [link.entity.name for mention in utterance.mentions for link in mention.links]


def named_event(engine, name):
    (found,) = [one for one in engine.events() if one.name == name]
    return found


def at(day, hour, minute=0):
    return datetime(2027, 3, day, hour, minute, tzinfo=OSLO)


def round_trips(caplog, work):
    """The driver logs each Bolt message. It has waited wherever one of the server's follows one of its own."""
    caplog.clear()
    with caplog.at_level(logging.DEBUG, "neo4j"):
        result = work()
    return "".join(re.findall(r"\]  ([CS]): ", caplog.text)).count("CS"), result


def plan_steps(plan):
    return [plan, *(step for child in plan.get("children", ()) for step in plan_steps(child))]


def command_line(place, *arguments):
    """The command and the environment that run the CLI on a store, in a new process."""
    command = [sys.executable, "-m", "graphturn", *map(str, arguments), "--store", place["store"]]
    command += ["--namespace", place.get("namespace", "default"), "--timezone", "Europe/Oslo"]
    credentials = dict(zip(("NEO4J_USERNAME", "NEO4J_PASSWORD"), place.get("auth", ()), strict=False))
    return {"args": command, "env": {**os.environ, **credentials}, "text": True}


def run_cli(place, *arguments, typed=""):
    return subprocess.run(**command_line(place, *arguments), input=typed, capture_output=True, timeout=180)
