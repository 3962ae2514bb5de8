"""A loaded graph, as the making of examples needs it."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from functools import partial
from pathlib import Path

from graphturn.core.results import Entity, Table
from graphturn.engine import Engine
from graphturn.models.chat import ChatModel
from graphturn.models.sentences import embed
from graphturn.store.names.index import Named
from graphturn.understand.reader.finding import GraphFinder
from graphturn.understand.reader.hearing import Heard, heard, pointing
from graphturn.understand.reader.meaning import Interpreter, Meaning
from graphturn.understand.reader.outline import Places
from graphturn.understand.reader.reading import Said

TODAY = datetime(2027, 3, 2, 9, tzinfo=UTC)


class StudiedGraph:
    """It keeps what it has looked up, since the examples of one graph share most of their words."""

    def __init__(self, engine: Engine) -> None:
        pipeline, self.engine = engine._pipeline, engine
        pipeline.names.catch_up()
        self._finder, services = GraphFinder(pipeline.names, pipeline.knowledge), pipeline.services
        self.reader = services.readers.of(pipeline.scene("", None).knowledge)
        self.outline = self.reader.outline
        self.interpreter = Interpreter(
            self.outline, engine.run, partial(embed, services.models), TODAY.date(), self.places
        )
        self._exact: dict[tuple[str, ...], list[Named]] = {}
        self._with_word: dict[str, list[Entity]] = {}
        self._places: dict[Entity, Places] = {}

    def heard(
        self, text: str, recent: Sequence[Entity] = (), speaker: Entity | None = None, listed: Sequence[Entity] = ()
    ) -> Heard:
        return heard(text, self, list(pointing(text, recent, speaker, listed)))

    def exact(self, phrases: Sequence[Sequence[str]]) -> list[list[Named]]:
        new = list(dict.fromkeys(tuple(one) for one in phrases if tuple(one) not in self._exact))
        self._exact.update(zip(new, self._finder.exact(new), strict=True))
        return [self._exact[tuple(one)] for one in phrases]

    def with_word(self, word: str) -> list[Entity]:
        if word not in self._with_word:
            self._with_word[word] = self._finder.with_word(word)
        return self._with_word[word]

    def places(self, entities: Sequence[Entity]) -> list[Places]:
        new = [entity for entity in entities if entity not in self._places]
        self._places.update(zip(new, self._finder.places(new), strict=True))
        return [self._places[entity] for entity in entities]


@contextmanager
def loaded(path: Path, models: Path | None = None, chat_model: ChatModel | None = None) -> Iterator[Engine]:
    with Engine.open(
        ":memory:", timezone="UTC", clock=lambda: TODAY, query_timeout=5, models=models, chat_model=chat_model
    ) as engine:
        engine.load(path, dates="mdy" if path.is_dir() else None)
        yield engine


@contextmanager
def studied(path: Path) -> Iterator[StudiedGraph]:
    with loaded(path) as engine:
        yield StudiedGraph(engine)


def spoken_of(meaning: Meaning, table: Table, before: Sequence[Entity] = ()) -> list[Entity]:
    """What a pronoun of the next utterance may mean: a single answer, and what was named."""
    answers = {row[0] for row in table.rows if row[0] and not row[0].datatype}
    named = [entity for token in meaning.reading if isinstance(token, Said) for entity in token.entities[:1]]
    return list(dict.fromkeys([*(answers if len(answers) == 1 else ()), *named, *before]))
