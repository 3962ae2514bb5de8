"""What a domain's acts and cues mean to the stages that serve any graph."""

from collections.abc import Mapping, Set
from dataclasses import dataclass


@dataclass(frozen=True, kw_only=True)
class Jargon:
    """It holds on every graph, since the tagger gives these labels whether or not the domain leads."""

    writes: frozenset[str]  # the acts that draft a change. Four of them are read in a way of their own:
    creates: str  # makes something new, with a title and a time
    retitles: str
    retimes: str
    removes: str  # a name after "not" is the one to remove, and is not being taken back

    questions: Set[str]  # its other acts
    kinds: Set[str]  # the kinds of entity that the domain deals with
    only_for_its_kinds: Set[str]  # acts that are plain questions where they name anything else
    of_a_name: Set[str]  # questions that make no sense without a name
    of_the_speaker: Set[str]  # questions in which "I" is one of those asked about
    of_one_time: Set[str]  # questions that have no use for a repetition
    of_several: Set[str]  # questions to which "and Maria?" may add a name
    of_any_kind: Set[str]  # questions in which a name may replace one of another kind

    expected_kinds: Mapping[str, Set[str]]  # what a pronoun may be, by an act or a cue of its clause
    asks_for: Mapping[str, Set[str]]  # the relations that a cue names
    pointing_away: Set[str]  # cues beside which "it" is never the thing that is being created
    pointing_nowhere: Set[str]  # cues under which a pronoun is only part of a phrase
