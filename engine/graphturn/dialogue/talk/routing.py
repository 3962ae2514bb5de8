"""Makes requests of what the listener heard. A question that stands alone is the reader's first."""

from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property

from graphturn.core.english import is_plural
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.results import Link
from graphturn.core.text import fold
from graphturn.dialogue.follow_ups import Route, as_tagged, interpret
from graphturn.dialogue.questions.understanding import understanding
from graphturn.dialogue.scene import Scene
from graphturn.dialogue.state import State
from graphturn.dialogue.talk.lookups import PLAIN
from graphturn.dialogue.talk.tastes import Noting
from graphturn.dialogue.talk.things import Things
from graphturn.dialogue.teaching.history import RECALL
from graphturn.models.failures import dispensable
from graphturn.understand.claims.vocabulary import HARMLESS, OPINIONS, WORDS, forms
from graphturn.understand.linking.references import Reference
from graphturn.understand.listening import Clause, listen
from graphturn.understand.mentions.spans import Span
from graphturn.understand.reader.judging import SURE
from graphturn.understand.requests import COURTESIES, QUESTIONS, Phrase, Request

_ASKING, _TALKING = ("ask", "claim", "works", "know"), ("remark", "wish", "opinion", "accept")
_STANCES = ("like", "dislike", "seen", "unseen")
_POSSIBLE, _LIKELY, _CERTAIN = 0.45, 0.6, 0.7
_MOST_ASIDES, _WORTH_ASKING = 4, 0.3


def as_meant(requests: Sequence[Request], scene: Scene, route: Route = as_tagged) -> tuple[list[Request], State]:
    """The requests to carry out, and the state with what the utterance says of the speaker and their taste."""
    talk, pending, said = _listened_to(requests, scene), scene.state.question, scene.said or ""
    if not talk or (any(one.act == "tell" for one in requests) and not talk.is_a_wish):
        return interpret(requests, scene, said, route)
    if pending and (talk.is_a_wish or (talk.has_content and not pending.text)):
        scene, pending = replace(scene, state=replace(scene.state, question=None)), None  # the speaker has gone on
    read, state = interpret(talk.without_false_introduction(requests), scene, said, as_tagged if talk.leads else route)
    return (read, state) if pending and not state.question else talk.requests(read, state)


def _listened_to(requests: Sequence[Request], scene: Scene) -> "Talk | None":
    """None where the utterance is a change's, or a host's skill's."""
    state, acts = scene.state, {request.act for request in requests}
    is_theirs = any(act.startswith("skill:") or act in ("confirm", "undo", RECALL) for act in acts)
    jargon = scene.services.domain.jargon
    is_invited = bool(acts & {"chat", "recommend"} or _is_searching(scene))
    is_talk = scene.is_open_talk or (is_invited and acts.isdisjoint(jargon.writes | jargon.questions))
    is_awaited = state.draft or (state.question and state.question.about_speaker)
    is_paging = "more" in acts and state.listing and state.listing.shown < len(state.listing.entities)
    if is_theirs or is_paging or is_awaited or not is_talk or not scene.knowledge.schema:
        return None
    after = "suggested" if _is_searching(scene) else "answered" if scene.setting.position > state.visit.since else None
    with dispensable("listener"), scene.timed("understand"):
        return Talk(scene, listen(scene.said or "", after, scene.knowledge.names, scene.services.models))
    return None


def _is_searching(scene: Scene) -> bool:
    """A search outlasts a few questions about its suggestion."""
    taste = scene.state.visit.taste
    replies = (scene.setting.position - (taste.replied_at or 0)) // 2
    return bool(taste.suggested and replies <= _MOST_ASIDES) or (taste.is_seeking and replies <= 2)


class Talk:
    def __init__(self, scene: Scene, clauses: Sequence[Clause]) -> None:
        self._scene, self._things = scene, Things(scene)
        content = [one for one in clauses if one.act in (*_ASKING, *_TALKING, "why")]
        self._content = [
            one for one in content if one.certainty > (_POSSIBLE if _is_filled(one) else _LIKELY)
        ] or content
        self._taste, self._acts = scene.state.visit.taste, {one.act for one in clauses}
        self.has_content = bool(content)
        self.is_a_wish = any(one.act == "wish" and one.certainty > _CERTAIN for one in content)

    @cached_property
    def leads(self) -> bool:
        """Whether the reader, given all of the utterance, could only go wrong."""
        is_searching = _is_searching(self._scene)
        talking = [one for one in self._content if one.act in _TALKING and (one.certainty > _LIKELY or is_searching)]
        if [one.act for one in self._content] == ["wish"] and not (self.is_a_wish and not self._noted.unread):
            return is_searching
        return bool(talking or self._answer_to_closing() or self._turns_down())

    def _turns_down(self) -> bool:
        """A bare no, right after a suggestion."""
        is_bare = "no" in self._acts and self._acts.isdisjoint({"thanks", "goodbye"}) and not self._content
        is_next = self._taste.replied_at == self._scene.setting.position - 2
        return (
            is_bare
            and bool(self._taste.suggested)
            and _is_searching(self._scene)
            and not (is_next and self._taste.closing)
        )

    def without_false_introduction(self, requests: Sequence[Request]) -> list[Request]:
        """ "I'm a fan of Ann Lee" gives no name of the speaker's."""
        marked = [phrase for clause in self._content for phrase in clause.phrases]

        def is_false(request: Request) -> bool:
            span = request.references[0].span
            return any(one.start < span.end and span.start < one.end for one in marked)

        return [one for one in requests if one.act != "introduce" or not is_false(one)]

    def requests(self, read: Sequence[Request], state: State) -> tuple[list[Request], State]:
        """`read` is what the tagger and the reader made of the utterance."""
        if self._is_taken_for_a_change(read):
            read = [one for one in read if one.act in COURTESIES] + [self._remark({})]
        if not self.leads and (not self._content or self._is_read(read, state)):
            return list(read), state
        own = self._own_requests()
        if not self.leads and not any(PLAIN in one.cues or one.act in ("chat", "recommend") for one in own):
            return list(read), state
        social = [one for one in read if one.act == "introduce" or (one.act == "goodbye" and "goodbye" in self._acts)]
        return [*social, *own], replace(state, visit=replace(state.visit, taste=self._noted.taste), question=None)

    def _is_taken_for_a_change(self, read: Sequence[Request]) -> bool:
        """Where there is no calendar, "we're watching it on Friday" books nothing. Only a plain request does."""
        has_a_calendar = not self._scene.knowledge.names.types.isdisjoint(("event", "room"))
        creates = any(one.act == self._scene.services.domain.jargon.creates for one in read)
        return creates and not has_a_calendar and "other" not in self._acts

    def _is_read(self, read: Sequence[Request], state: State) -> bool:
        if (
            any(one.act in self._scene.services.domain.jargon.questions for one in read)
            and "event" in self._scene.knowledge.names.types
        ):
            return True
        last, asked = self._content[-1], [one for one in read if one.act in QUESTIONS]
        words = fold((self._scene.said or "")[last.start : last.end])
        if (last.act == "works" and last.marked("other")) or (
            last.act == "know" and (words[0] in ("do", "have", "are") or words[-1] == "about")
        ):
            return False
        pointing = [one for request in asked for one in request.references if not one.span.is_name]
        if not state.asked and any(one.links[1:] and not one.several for one in pointing):
            return False
        topics = [one.text.lower() for one in last.marked("topic")]
        is_elliptic = last.act == "ask" and last.marked("role") and (not topics or last.marked("other"))
        if state.exchange and not state.asked and (is_elliptic or not {"it", "that", "this"}.isdisjoint(topics)):
            return False  # the reader has no reading to go on from
        if not asked:
            return any(one.act in ("more", "why", "help", "repeat") for one in read) and last.act != "know"
        scene = self._scene.with_state(state)
        understood = [understanding(scene, one) for one in asked if not one.reading]
        return all(one.is_readable and one.asks_something and one.confidence >= SURE for one in understood)

    @cached_property
    def _noted(self) -> Noting:
        noting = Noting(self._scene, self._things)
        for clause in self._content:
            noting.note(clause)
        return noting

    def _answer_to_closing(self) -> str | None:
        """A yes or a no to what the last reply of open talk asked."""
        is_open = self._taste.closing and self._taste.replied_at == self._scene.setting.position - 2
        return next((act for act in ("no", "yes") if act in self._acts), None) if is_open else None

    def _own_requests(self) -> list[Request]:
        """Each question gets its answer. Beside those, one wish or one remark is enough."""
        content = self._content
        last = {clause.act: clause for clause in content}
        asked = [one for one in content if one.act in ("ask", "claim")]
        wishes = [one for one in content if one.act in ("wish", "works")]
        questions = [own for one in asked if (own := self._question(one, is_alone=not (asked[1:] or wishes)))]
        if wishes or (not questions and self._wants_another(last)):
            return [*questions, self._wish(wishes)]
        if questions or "why" in last:
            return questions or [Request("why")]
        return [self._remark(last)]

    def _wants_another(self, last: dict[str, Clause]) -> bool:
        taste, answer = self._taste, self._answer_to_closing()
        if {"know", "opinion", "accept", "why"} & last.keys():
            return False
        stances = [one for one in self._noted.meant if one.cue in (*_STANCES, "want", "avoid")]
        if answer and taste.closing == "a suggestion":
            return answer == "yes"
        if not stances:
            return self._turns_down() or (answer == "yes" and taste.closing == "if familiar" and bool(taste.suggested))
        liked = self._noted.meant[stances[-1]].chosen if stances[-1].cue == "like" else ()
        is_a_genre = bool(liked) and all(self._things.nature(one) == "value" for one in liked) and len(stances) == 1
        listing, last = self._scene.state.listing, self._scene.state.last_query
        is_listed = bool(last and listing) and all(one.cue == "seen" for one in stances)
        return (is_a_genre or is_listed or _is_searching(self._scene)) and any(one.cue != "unseen" for one in stances)

    def _wish(self, clauses: Sequence[Clause]) -> Request:
        noted, taste = self._noted, self._taste
        marked = {phrase.cue for clause in clauses for phrase in clause.phrases}
        is_led = any(one.position == self._scene.setting.position for one in noted.taste.requirements)
        if not (
            taste.suggested or "similar" in marked or any(one.is_a_name for one in noted.meant.values() if clauses)
        ):
            noted.take_up(self._scene.state.last_query)
        if not (is_led or noted.taste.liked or noted.taste.requirements) or (
            not clauses and taste.closing == "a suggestion"
        ):
            topic = Phrase("similar", "", 0, 0)  # "anything else?" is about what has been spoken of
            noted.note(Clause("wish", 0, 0, 1.0, (topic,), ()))
            noted.unread[:] = [one for one in noted.unread if one != topic]
        kinds = [word for clause in clauses for one in clause.marked("kind") for word in fold(one.text)]
        cues = {
            "similar": "similar" in marked or (not is_led and noted.taste.liked != taste.liked),
            "several": "several" in marked,
            "plural": any(map(is_plural, kinds)),
            "lists": bool(clauses) and all(one.act == "works" for one in clauses),
            "all": bool(clauses) and all(one.act == "works" for one in clauses) and not marked & {"several", "other"},
            "again": taste.is_seeking,
        }
        names = [one for one in noted.unread if not one.text.islower() and one.cue != "limit"]
        unread = [one.text for one in noted.unread if one not in names]
        unread += [
            word
            for clause in clauses
            for word in clause.unread
            if _may_matter(word) and list(lemmas(word.lower())) != ["VERB"]
        ]
        phrases = [one for one, meant in noted.meant.items() if one.text and (meant.entities or one in names)]
        request = self._request("recommend", phrases)
        return replace(request, cues=tuple(cue for cue, holds in cues.items() if holds), unread=tuple(unread))

    def _remark(self, last: dict[str, Clause]) -> Request:
        act = next((act for act in ("opinion", "know", "accept", "remark") if act in last), None)
        meant, answer = self._noted.meant, self._answer_to_closing()
        if not act and answer == "no" and self._taste.closing != "if familiar":
            return Request("no")
        topics = [one for one in reversed(meant) if one.cue == "topic" and (act != "remark" or meant[one].entities)]
        stances = [one for one in meant if one.cue in _STANCES]
        if act == "accept" and any(one.text[:1].isupper() and one.cue == "like" for one in stances):
            act = "remark"
        is_asked = act in ("opinion", "know") or (answer == "yes" and self._taste.closing == "more facts")
        is_noted = not is_asked and any(one.cue == "dislike" for one in stances[-1:])
        cues = [act or "remark", *["know"] * (is_asked and act != "opinion"), *["noted"] * is_noted]
        words = fold((self._scene.said or "")[last["know"].start : last["know"].end]) if act == "know" else []
        cues += ["story"] * (words[-1:] == ["about"] or not {"plot", "story"}.isdisjoint(words))
        return replace(self._request("chat", sorted([*stances, *topics], key=self._weight)), cues=tuple(cues))

    def _weight(self, phrase: Phrase) -> tuple[bool, ...]:
        """A remark is about what it asks about; else about a thing that is known, rather than a genre."""
        meant = self._noted.meant[phrase]
        is_proper = meant.is_a_name and not phrase.text.islower()
        is_a_thing = any(self._things.nature(one) != "value" for one in meant.chosen)
        return (
            phrase.cue == "topic" and (is_a_thing or is_proper),
            is_a_thing,
            is_proper and " " in phrase.text,
            bool(meant.entities),
        )

    def _question(self, clause: Clause, *, is_alone: bool) -> Request | None:
        """A statement that only leads up to a question needs no verdict, unless it is plain."""
        topics, roles, said = clause.marked("topic"), clause.marked("role"), self._scene.said or ""
        act, meant = "ask" if clause.act == "ask" else "check", self._noted.meant
        topics = [one for one in topics if one.text.lower() not in OPINIONS]
        if act == "ask":  # who is in it besides her is who is in it
            topics = [one for one in topics if fold(said[: one.start])[-1:] not in (["besides"], ["beside"])]
        if len(topics) == (act == "check") and all(
            meant[one].is_a_name for one in topics
        ):  # "what genre?", "also by Ann Lee?"
            topics.insert(0, Phrase("topic", "", clause.start, clause.start))
            meant[topics[0]] = self._noted.implied[clause]
        is_whole = (
            len(topics) == 1 and bool(roles)
            if act == "ask"
            else len({meant[one].chosen[0] if meant[one].entities else one for one in topics}) > 1
        )
        is_meant = all(meant[one].entities or one.text != one.text.lower() for one in topics)
        if is_whole and is_meant and not any(map(_may_matter, clause.unread)) and clause.certainty > _LIKELY:
            return replace(self._request(act, topics), cues=(PLAIN,), phrases=tuple(roles))
        words = fold(said[clause.start : clause.end])
        if act == "check" and not is_alone and words[0] not in LEXICON.auxiliaries:
            return None
        inside = (one for one in self._scene.references if clause.start <= one.span.start < clause.end)
        references = [one for one in inside if not one.span.is_speaker]
        text = said[clause.start : clause.end + 1].rjust(clause.end + 1).ljust(len(said))
        request = Request(act, tuple(words), tuple(references), text=text, certainty=clause.certainty)
        return self._beyond_us(request, topics) or request

    def _beyond_us(self, request: Request, topics: Sequence[Phrase]) -> Request | None:
        """Amid talk, a question that the reader can make nothing of is still about what the talk is about."""
        scene = self._scene
        if scene.state.asked or not (self._things.recent() and scene.state.exchange):
            return None
        understood = understanding(scene, request)
        if understood.is_readable and understood.confidence >= _WORTH_ASKING:
            return None
        known = [one for one in topics if self._noted.meant[one].entities and self._weight(one)[1]][:1]
        return replace(self._request("chat", known), cues=("beyond",))

    def _request(self, act: str, phrases: Sequence[Phrase]) -> Request:
        """A question keeps a pronoun's rivals, since only one of them may fit it."""
        references = []
        for phrase in phrases:
            meant = self._noted.meant[phrase]
            span = Span(phrase.text, phrase.start, phrase.end, "name" if meant.is_a_name else "pronoun")
            entities = meant.entities if act in QUESTIONS else meant.chosen
            references.append(Reference(span, tuple(Link(entity, 1 / len(entities)) for entity in entities)))
        return Request(act, tuple(range(len(references))), tuple(references), phrases=tuple(phrases))


def _may_matter(word: str) -> bool:
    is_a_measure = word.lower() in (*LEXICON.more, *LEXICON.less, *LEXICON.exclusive_words, "many", "than")
    return is_a_measure or forms(word.lower()).isdisjoint(HARMLESS | WORDS.social)


def _is_filled(clause: Clause) -> bool:
    """Whether it has the marks that such a clause needs, which makes up for doubt about its act."""
    return bool(
        clause.marked("want", "avoid", "similar", "limit", *_STANCES) or clause.marked("topic")[clause.act != "know" :]
    )
