"""Makes requests of what the listener heard. Beside its questions, one wish or one remark is enough."""

from collections.abc import Sequence
from dataclasses import replace

from graphturn.core.english import is_plural
from graphturn.core.inflection import lemmas
from graphturn.core.lexicon import LEXICON
from graphturn.core.text import fold
from graphturn.dialogue.questions.understanding import understanding
from graphturn.dialogue.talk.listened import LIKELY, STANCES, Listened, is_searching, may_matter
from graphturn.dialogue.talk.lookups import PLAIN
from graphturn.understand.claims.vocabulary import OPINIONS
from graphturn.understand.listening import Clause
from graphturn.understand.reader.judging import SURE
from graphturn.understand.requests import Phrase, Request

_OPEN = frozenset({"which", "who", "any"})
_WORTH_ASKING = 0.3  # the reader's confidence


def requests_of(heard: Listened) -> list[Request]:
    asked = [one for one in heard.content if one.act in ("ask", "claim") and not _is_an_echo(heard, one)]
    wishes = [one for one in heard.content if one.act in ("wish", "works")]
    questions = [own for one in asked if (own := _question(heard, one, is_alone=not (asked[1:] or wishes)))]
    if wishes or (not questions and _wants_another(heard)):
        return [*questions, _wish(heard, wishes)]
    if questions:
        goes_on = any(_opens_a_topic(heard, one) for one in heard.content if one.start > asked[-1].start)
        return [*questions, remark(heard, since=asked[-1].end)] if goes_on else questions
    return [Request("why") if any(one.act == "why" for one in heard.content) else remark(heard)]


def _opens_a_topic(heard: Listened, clause: Clause) -> bool:
    meant = [one for one in clause.marked("topic", "like") if heard.is_a_thing(one)]
    return any(clause.act == "opinion" or heard.noted.meant[one].is_a_name for one in meant)


def _is_an_echo(heard: Listened, clause: Clause) -> bool:
    """A bare name claims nothing where more is said."""
    return bool(heard.content[1:]) and [fold(one.text) for one in clause.phrases] == [heard.words(clause)]


def _wants_another(heard: Listened) -> bool:
    """Without saying so: by a yes to an offer, or by a verdict during a search."""
    taste, state = heard.taste, heard.scene.state
    if any(one.act in ("know", "opinion", "accept", "why") for one in heard.content):
        return False
    if heard.answer and taste.closing == "a suggestion":
        return heard.answer == "yes"
    stances = [one for one in heard.noted.meant if one.cue in (*STANCES, "want", "avoid")]
    if not stances:
        return heard.turns_down or (heard.answer == "yes" and taste.closing == "if familiar" and bool(taste.suggested))
    cues = [one.cue for one in stances]
    likes_a_genre = cues == ["like"] and heard.noted.meant[stances[0]].entities and not heard.is_a_thing(stances[0])
    has_seen_the_list = set(cues) == {"seen"} and state.last_query and state.listing
    return bool(likes_a_genre or has_seen_the_list or is_searching(heard.scene)) and set(cues) != {"unseen"}


def _wish(heard: Listened, clauses: Sequence[Clause]) -> Request:
    noted, marked = heard.noted, {phrase.cue for clause in clauses for phrase in clause.phrases}
    is_led = any(one.position == heard.scene.setting.position and not one.is_soft for one in noted.taste.requirements)
    claimed = (phrase for one in heard.content if one.act == "claim" for phrase in one.marked("topic"))
    noted.pass_over([one for phrase in claimed for one in noted.meant[phrase].chosen if heard.things.is_a_work(one)])
    _fill_in(heard, is_said=bool(clauses), is_like="similar" in marked)
    kinds = [word for clause in clauses for one in clause.marked("kind") for word in fold(one.text)]
    lists = bool(clauses) and all(one.act == "works" and not _is_of_the_search(heard, one) for one in clauses)
    cues = {
        "similar": "similar" in marked or (not is_led and noted.taste.liked != heard.taste.liked),
        "plural": any(map(is_plural, kinds)),
        "lists": lists,
        "all": lists and marked.isdisjoint({"several", "other", "avoid"}),
        "again": heard.taste.is_seeking,
    }
    unknown = [one for one in noted.unread if one in noted.meant and not one.text.islower()]
    named = [one for one, meant in noted.meant.items() if one.text and (meant.entities or one in unknown)]
    request = heard.request("recommend", named, *(cue for cue, holds in cues.items() if holds))
    left_over = (word for clause in clauses for word in clause.unread if list(lemmas(word.lower())) != ["VERB"])
    return replace(
        request,
        phrases=(*request.phrases, *(one for clause in clauses for one in clause.marked("several"))),
        unread=(*(one.text for one in noted.unread if one not in unknown), *filter(may_matter, left_over)),
    )


def _is_of_the_search(heard: Listened, clause: Clause) -> bool:
    """ "What else is there" is, and so is "what else has he done", of someone who has been asked for."""
    sought = {value for one in heard.taste.requirements if not one.is_avoided for value in one.values}
    meant = (heard.noted.meant[one] for one in clause.marked("want"))
    return is_searching(heard.scene) and all(not one.is_a_name and sought & set(one.chosen) for one in meant)


def _fill_in(heard: Listened, *, is_said: bool, is_like: bool) -> None:
    """A wish that names nothing goes on from the last list, or else from what has been spoken of."""
    noted = heard.noted
    names_something = is_said and any(one.is_a_name for one in noted.meant.values())
    if not (heard.taste.suggested or is_like or names_something):
        noted.take_up(heard.scene.state.last_query)
    takes_an_offer = not is_said and heard.taste.closing == "a suggestion"
    if takes_an_offer or not (noted.taste.liked or noted.taste.requirements):
        noted.note(Clause("wish", 0, 0, 1.0, (Phrase("similar", "", 0, 0),), ()))


def remark(heard: Listened, since: int = 0) -> Request:
    """Its last reference is its topic."""
    last, closing = {clause.act: clause for clause in heard.content if clause.start >= since}, heard.taste.closing
    meant = {phrase: own for phrase, own in heard.noted.meant.items() if phrase.start >= since}
    act = next((act for act in ("opinion", "know", "accept", "remark") if act in last), None)
    if not act and heard.answer == "no" and closing != "if familiar":
        return Request("no")
    stances = [one for one in meant if one.cue in STANCES]
    topics = [one for one in reversed(meant) if one.cue == "topic" and (act != "remark" or meant[one].entities)]
    titled = {word for one in topics if meant[one].is_a_name and meant[one].entities for word in fold(one.text)}
    words = heard.words(last["know"]) if "know" in last else []
    cues = {
        "opinion": act == "opinion",
        "know": act == "know" or (act != "opinion" and heard.answer == "yes" and closing == "more facts"),
        "story": words[-1:] == ["about"] or not ({"plot", "story"} - titled).isdisjoint(words),
        "accept": act == "accept" and not any(one.cue == "like" and meant[one].is_a_name for one in stances),
        "favourite": act == "opinion" and not topics and not _OPEN.isdisjoint(heard.words(last[act])),
        "dislike": act == "remark" and [one.cue for one in stances[-1:]] == ["dislike"],
    }

    def weight(phrase: Phrase) -> tuple[bool, ...]:
        """What is asked about; else a thing rather than a genre, and a long name rather than a word."""
        is_proper, is_a_thing = meant[phrase].is_a_name and not phrase.text.islower(), heard.is_a_thing(phrase)
        is_known = bool(meant[phrase].entities)
        is_asked_about = phrase.cue == "topic" and (is_a_thing or is_proper or (act == "opinion" and is_known))
        return is_asked_about, is_a_thing, is_proper and " " in phrase.text, is_known

    return heard.request("chat", sorted([*stances, *topics], key=weight), *(cue for cue in cues if cues[cue]))


def _question(heard: Listened, clause: Clause, *, is_alone: bool) -> Request | None:
    """A statement that only leads up to a question needs no verdict, unless it is plain."""
    act, topics = "ask" if clause.act == "ask" else "check", _topics(heard, clause)
    if _is_plain(heard, clause, topics):
        return replace(heard.request(act, topics, PLAIN), phrases=tuple(clause.marked("role")))
    scene, words, said = heard.scene, heard.words(clause), heard.scene.said or ""
    opens_a_question = words[0] in LEXICON.auxiliaries or (
        act == "ask" and not LEXICON.question_words.isdisjoint(words)
    )
    if not (is_alone or opens_a_question or (act == "ask" and clause.marked("role"))):
        return None
    inside = (one for one in scene.references if clause.start <= one.span.start < clause.end)
    text = said[clause.start : clause.end + 1].rjust(clause.end + 1).ljust(len(said))
    references = tuple(one for one in inside if not one.span.is_speaker)
    request = Request(act, tuple(words), references, text=text, certainty=clause.certainty)
    is_a_statement = act == "check" and not opens_a_question and not said[clause.end :].startswith("?")
    if scene.state.asked or not (is_a_statement or (scene.state.exchange and heard.things.recent())):
        return request
    # Amid talk, a question that the reader can make nothing of is still about what the talk is about.
    understood = understanding(scene, request)
    least = SURE if is_a_statement else _WORTH_ASKING  # nobody who tells something wants to be asked what they asked
    if understood.is_readable and understood.confidence >= least and not heard.is_misread(understood):
        return request
    if is_a_statement and heard.content[1:]:
        return None
    about = [one for one in topics if heard.is_a_thing(one)][:1]
    if not (clause.marked("topic") or is_a_statement) and any(one.istitle() and " " in one for one in clause.unread):
        return request  # it has a topic of its own
    return heard.request("chat", about, "unchecked" if is_a_statement else "beyond")


def _topics(heard: Listened, clause: Clause) -> list[Phrase]:
    """Who is in a film besides her is who is in it. "What genre?" and "also by Ann Lee?" leave a topic out."""
    said, meant = heard.scene.said or "", heard.noted.meant
    topics = [
        one
        for one in clause.marked("topic")
        if one.text.lower() not in OPINIONS
        and not (clause.act == "ask" and fold(said[: one.start])[-1:] == ["besides"])
    ]
    if len(topics) == (clause.act == "claim") and all(meant[one].is_a_name for one in topics):
        topics.insert(0, Phrase("topic", "", clause.start, clause.start))
        meant[topics[0]] = heard.noted.implied[clause]
    if topics[2:] and said[topics[0].end : topics[1].start].strip() in ("and", ","):
        topics.insert(0, topics.pop())  # "Ann and Bob were in it" ties each of them to it
    return topics


def _is_plain(heard: Listened, clause: Clause, topics: Sequence[Phrase]) -> bool:
    meant = heard.noted.meant
    things = {meant[one].chosen[0] if meant[one].entities else one for one in topics}
    is_whole = len(things) == 1 and bool(clause.marked("role")) if clause.act == "ask" else len(things) > 1
    are_names = all(meant[one].entities or one.text != one.text.lower() for one in topics)
    is_read = clause.certainty > LIKELY and not any(map(may_matter, clause.unread))
    return is_whole and are_names and is_read and not heard.passes_over_a_relation(clause)
