"""The receptionist as the engine takes it in: its skills, where they apply, and what they write."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace
from functools import partial

from graphturn.core.results import Change, Entity
from graphturn.core.text import Word
from graphturn.dialogue.handler import Handler
from graphturn.dialogue.questions.answering import answer
from graphturn.dialogue.replies import Proposal
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.services import Domain
from graphturn.dialogue.skills import social
from graphturn.ingest.writer import KnowledgeWriter
from graphturn.reception import absence, agenda, arriving, availability, booking, events, whose
from graphturn.reception.days import with_days_mended
from graphturn.reception.draft import EventDraft
from graphturn.reception.introducing import with_bare_name
from graphturn.reception.jargon import JARGON, QUESTIONS, WRITES
from graphturn.reception.particulars import particulars_of
from graphturn.reception.rules import comes_with_its_event, obstacle
from graphturn.store.dialogues import StaleError
from graphturn.store.names.index import NameIndex
from graphturn.understand.mentions.dialect import Dialect
from graphturn.understand.mentions.spans import Span, TaggedWord

DIALOGUE_SOURCE = "dialogue"


def _applies(scene: Scene) -> bool:
    return not scene.knowledge.names.types.isdisjoint(("person", "room", "event"))


def _leads(names: NameIndex) -> bool:
    """A graph of films has people too, and a table of politicians may well have a column called office."""
    has_offices = "office" in names.types and "office" in names.relations
    is_directory = has_offices and not names.types.isdisjoint(("room", "group", "phone", "email"))
    return is_directory or ("event" in names.types and "attendee" in names.relations)


class _DeskDialect(Dialect):
    def mended(self, words: list[Word], heard: Sequence[str], awaiting: str | None, names: NameIndex) -> list[Word]:
        def is_known(phrase: Sequence[str]) -> bool:
            return bool(names.exact([phrase])[0]) or names.in_names_of_people(phrase[:1])[0]

        return words if awaiting == "title" else with_days_mended(words, heard[1:], is_known)

    def starts(self, text: str, words: Sequence[Word], names: NameIndex) -> Sequence[int]:
        """One request may run over several sentences."""
        return [0]

    def with_introduction(
        self, text: str, words: tuple[TaggedWord, ...], names: Sequence[Span], awaiting: str | None
    ) -> tuple[tuple[TaggedWord, ...], Sequence[Span]]:
        return with_bare_name(text, words, names, awaiting) if awaiting in (None, "name", "repeat") else (words, names)


def _write(writer: KnowledgeWriter, changes: Sequence[Change], speaker: Entity) -> None:
    if obstacle(changes, writer.read):
        raise StaleError
    involved = {speaker, *(one for change in changes for one in (change.event.room, *change.event.attendees) if one)}
    writer.put_entities([entity.to_record() for entity in involved if comes_with_its_event(entity)])
    nodes = writer.read.nodes([writer.read.keys.entity(change.event.entity) for change in changes])
    digests = {node["id"]: node.get("digest") for node in nodes.values()}
    writer.put_events(
        [(change.after, digests.get(change.after.id)) for change in changes if change.after], DIALOGUE_SOURCE
    )
    writer.retire([change.event.entity for change in changes if change.after is None])


def _help(scene: Scene) -> Proposal:
    labels = social.relation_labels(scene.knowledge.schema, scene.services.voice)
    return Proposal(scene.say("help", True, labels), "chat")


RECEPTION = Domain(
    leads=_leads,
    dialect=_DeskDialect(),
    jargon=JARGON,
    taking_up=availability.taking_up,
    draft_type=EventDraft,
    particulars=particulars_of,
    write=_write,
)


def _question(name: str, run: Callable[[Scene], Proposal | None], acts: Collection[str]) -> Handler:
    """Its answer names the words that it could not use."""

    def answered(scene: Scene) -> Proposal | None:
        reply, unread = run(scene), scene.request.unread
        if reply and unread and not (reply.question or reply.draft):
            return replace(reply, text=f"{scene.say('answered_without', unread)} {reply.text}")
        return reply

    return _skill(name, answered, acts)


_skill = partial(Handler, applies=_applies)
RECEPTION_SKILLS = (
    _question("directory", events.look_up, ("ask", "describe", "locate")),
    _skill("directory", whose.ask_whose, ("ask",)),
    _skill("directory", whose.floor_without_a_column, ("ask",)),
    _question("availability", availability.locate, ("locate", "check")),
    _question("directory", events.check, ("check",)),
    _question(
        "agenda", agenda.ask_for_unclear_day, ("agenda", "available", "rooms", "find_time", "appointment", "away")
    ),
    _skill("agenda", arriving.receive, ("arrive",)),
    _question("agenda", absence.away, ("away",)),
    _question("agenda", arriving.appointment, ("appointment",)),
    _question("directory", events.occurs, ("agenda", "rooms")),
    _question("agenda", agenda.agenda, ("agenda",)),
    _question("availability", availability.available, ("available",)),
    _question("availability", availability.free_rooms, ("rooms",)),
    _question("availability", availability.common_time, ("find_time",)),
    _skill("calendar", booking.propose_change, (*WRITES, "inform", "resume")),
    _skill("calendar", booking.confirm, ("confirm",)),
    # "Never mind" needs an answer on any graph.
    Handler("calendar", booking.decline, ("decline", "abort")),
    Handler("social", _help, ("help",), applies=lambda scene: not scene.is_open_talk),
    # A question that the receptionist leaves is an ordinary one.
    Handler("questions", answer, QUESTIONS),
)
