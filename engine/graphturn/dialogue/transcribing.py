"""What a turn leaves behind: the result that the host gets, and the utterances that the graph keeps."""

from collections.abc import Sequence

from graphturn.core.results import Act
from graphturn.core.text import fold
from graphturn.core.turn import Turn
from graphturn.core.voice import Voice
from graphturn.dialogue.commit import Deed
from graphturn.dialogue.manager import Response
from graphturn.dialogue.recording import spoken_mentions
from graphturn.store.dialogues import Authorship, NewMention, NewUtterance


def turn_of(turn_id: str, response: Response, mentions: Sequence[NewMention], timings: dict[str, float]) -> Turn:
    replies, question = response.replies, response.state.question
    return Turn(
        response.text,
        response.outcome,
        tuple(one.mention for one in mentions),
        tuple(dict.fromkeys(fact for reply in replies for fact in reply.facts)),
        tuple(dict.fromkeys(answer for reply in replies for answer in reply.answers)),
        tuple(change for reply in replies for change in reply.changes),
        (*(request.to_act() for request in response.requests), *(act for reply in replies for act in reply.acts)),
        question.awaiting if question else None,
        question.options if question else (),
        tuple(response.candidates),
        timings,
        next((reply.attention for reply in replies if reply.attention), None),
        turn_id,
        next((reply.table for reply in replies if reply.table), None) if response.outcome == "answered" else None,
        next((reply.query for reply in replies if reply.query), None),
        tuple(edit for reply in replies for edit in reply.edits),
        _unread(response),
    )


def _unread(response: Response) -> tuple[str, ...]:
    """What the tagger left over may yet have been used by the reader, and then the reply does not quote it."""
    left = [*(one.unread for one in response.requests), *(one.draft.unread for one in response.replies if one.draft)]
    quoted = (words for own in left for words in own if f'"{words}"' in response.text)
    return tuple(dict.fromkeys([*(words for reply in response.replies for words in reply.unread), *quoted]))


def utterances_of(
    heard: Sequence[str], mentions: Sequence[NewMention], response: Response, turn: Turn, voice: Voice
) -> list[NewUtterance]:
    # "Who is Ann Lee" is answered with her facts, whose values need not be people.
    asked_who = "who" in fold(heard[0]) and not (response.state.asked and response.state.asked.is_overview)
    spoken = spoken_mentions(turn.text, response.replies, voice, asked_who=asked_who)
    return [
        NewUtterance("user", heard[0], mentions, heard[1:], turn.acts),
        NewUtterance("agent", turn.text, spoken, acts=[Act(turn.outcome)], turn=turn, turn_id=turn.id),
    ]


def deed_of(response: Response, position: int) -> Deed | None:
    """Only a yes writes, so a turn has one at most."""
    reply, speaker = next((reply for reply in response.replies if reply.writes), None), response.speaker
    return (
        Deed(Authorship(speaker, position, reply.undoes), reply.changes, reply.editing) if reply and speaker else None
    )
