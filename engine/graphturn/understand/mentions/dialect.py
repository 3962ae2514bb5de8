"""The steps of detection that a domain may do in its own way."""

from collections.abc import Sequence

from graphturn.core.text import Word
from graphturn.store.names.index import NameIndex
from graphturn.understand.mentions.sentences import sentence_starts
from graphturn.understand.mentions.spans import Span, TaggedWord


class Dialect:
    """As it stands, that of open talk: each sentence is a matter of its own, and the tagger is taken at its word."""

    def mended(self, words: list[Word], heard: Sequence[str], awaiting: str | None, names: NameIndex) -> list[Word]:
        """The words, with those put right that were surely misheard."""
        return words

    def starts(self, text: str, words: Sequence[Word], names: NameIndex) -> Sequence[int]:
        """Where each stretch begins that is tagged by itself."""
        return sentence_starts(text, words, names)

    def with_introduction(
        self, text: str, words: tuple[TaggedWord, ...], names: Sequence[Span], awaiting: str | None
    ) -> tuple[tuple[TaggedWord, ...], Sequence[Span]]:
        """With a name that stands alone taken as the speaker's or not, where the tagger could not tell."""
        return words, names
