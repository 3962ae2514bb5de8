"""English closed-class words, read from the common pack."""

from pydantic import BaseModel

from graphturn.core.shipped import shipped_yaml


class Pronoun(BaseModel, frozen=True):
    kind: str | None = None
    plural: bool | None = False  # None: either
    speaker: bool = False


class Lexicon(BaseModel, frozen=True):
    articles: frozenset[str]
    determiners: frozenset[str]
    function_words: frozenset[str]
    question_words: frozenset[str]
    joining_words: frozenset[str]
    auxiliaries: frozenset[str]
    prepositions: frozenset[str]
    honorifics: frozenset[str]
    naming_words: frozenset[str]
    number_words: frozenset[str]
    quantities: dict[str, int]
    ordinals: dict[str, int]
    pronouns: dict[str, Pronoun]
    not_references: list[str]
    nouns: dict[str, str]
    plural_nouns: dict[str, str]
    time_nouns: frozenset[str]
    thing_nouns: frozenset[str]
    active_verbs: frozenset[str]
    event_verbs: frozenset[str]
    sole_roles: frozenset[str]
    bare_roles: frozenset[str]
    abbreviations: dict[str, str]
    mutual_relations: frozenset[str]
    kind_relations: frozenset[str]
    record_keeping: str
    past_words: frozenset[str]
    ellipsis_words: frozenset[str]
    correcting_words: frozenset[str]
    guest_openers: frozenset[str]
    negations: frozenset[str]
    refusing_words: frozenset[str]
    shorthand: dict[str, str]
    title_lead_ins: frozenset[str]
    exclusive_words: frozenset[str]
    excluding_words: frozenset[str]
    taking_words: frozenset[str]
    nicknames: dict[str, list[str]]
    more: frozenset[str]
    less: frozenset[str]
    units: list[str]
    later: dict[str, bool]
    collective_nouns: frozenset[str]


LEXICON = Lexicon.model_validate(shipped_yaml("common/lexicon.yaml"))
