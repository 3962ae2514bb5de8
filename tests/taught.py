"""A small firm whose facts can be edited, and ways to see what an edit did."""

from support import NOW

STAFF = """\
Name,Department,Job title,Office,Floor,Phone,Started,Languages
Nora Lindqvist,Design,Head of design,214,2,+1 555 0110,2019-08-19,English; Swedish
Tomas Berg,Finance,Controller,305,3,+1 555 0117,2021-01-04,English; Norwegian
Jessica Lin,Engineering,Site engineer,120,1,+1 555 0124,2023-05-15,English
Omar Haddad,Design,Developer,307,3,+1 555 0131,2024-02-26,English; Arabic
Hana Sato,Design,Illustrator,216,2,,2025-09-01,English; French
"""
ROOMS = "Room,Floor,Seats,Projector,Equipment\nAurora,1,8,yes,whiteboard; TV\nBirch,2,4,no,whiteboard\n"
PRODUCTS = "Product,Unit price,Weight,Supplier\nChai,18.00,2 kg,Exotic Liquids\nTofu,23.25,1.5 kg,Mayumi\n"


def load(engine, folder, name, text, **options):
    (folder / name).write_text(text, "utf-8")
    return engine.load(folder / name, **options)


def values(engine, subject, relation, *, past=False):
    facts = (fact for fact in engine.facts(subject) if (fact.subject.name, fact.relation) == (subject, relation))
    return sorted(fact.object.name for fact in facts if fact.holds_at(NOW) != past)


def edited(turn):
    """Each edit as its subject, its relation, and the values before and after."""
    return [
        (one.fact.subject.name, one.fact.relation, *(fact and fact.object.name for fact in (one.before, one.after)))
        for one in turn.edits
    ]


def teach(chat, text):
    asked = chat(text)
    assert (asked.awaiting, asked.edits) == ("confirmation", ()), asked.text
    done = chat("yes")
    assert done.outcome == "changed", done.text
    return done
