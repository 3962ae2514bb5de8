"""The measure on SMCalFlow, with conversations written here in its notation."""

from graphturn.training.calflow import Exchange
from graphturn.training.evaluation.requests import ELSEWHERE, FENCED, QUESTION, bookings, measure, other_turns


def opening(text, day, clock="(NumberPM 3L)"):
    event = "(CreateCommitEventWrapper (CreatePreflightEventWrapper (Event.start_? (?= x0))))"
    return [Exchange(text, f"(let (x0 (DateAtTimeWithDefaults {day} {clock})) (Yield {event}))", "")]


def test_a_program_gives_its_start_or_why_it_has_none():
    found = bookings(
        [
            opening("a", "(DowOfWeekNew (Friday) (NextWeekList))", "(HourMinuteAm 12L 30L)"),
            opening("b", "(NextDOW (Wednesday))", "(Noon)"),
            opening("c", "(MD 3L (January))"),
            opening("d", "(NextHolidayFromToday (Holiday.Easter))"),
            opening("Monday the 12th", "(nextDayOfMonth (Today) 12L)"),
            opening("f", "(Tomorrow)", "(Morning)"),
        ]
    )
    assert [(one.now.day, f"{one.start:%d %H:%M}" if one.start else one.left_out.split()[0]) for one in found] == [
        (6, "15 00:30"),
        (7, "13 12:00"),
        (6, "have"),
        (6, "depend"),
        (6, "name"),
    ]


def test_turns_that_change_something_or_only_chat_are_no_questions():
    programs = ["(Yield (FindEventWrapperWithDefaults))", "(FenceWeather)", "(FenceRecurring)", "(GenericPleasantry)"]
    conversation = [Exchange("", one, "") for one in [*programs, "(Yield (DeleteCommitEventWrapper))"]]
    assert [kind for _, kind in other_turns([conversation])] == [QUESTION, ELSEWHERE, FENCED]


def test_right_starts_other_starts_and_misses_are_told_apart():
    request = "book a meeting tomorrow at 3pm"
    asked = [opening(request, "(Tomorrow)"), opening(request, "(Tomorrow)"), opening(request, "(Today)")]
    questions = [Exchange(text, "(Yield (FindEventWrapperWithDefaults))", "") for text in (request, "what's on today")]
    figures, errors = measure([*asked, opening("hello", "(Today)"), questions], None)
    assert [line.partition(": ")[2] for line in figures[:4]] == [
        "2 of 4 (50.0%)",
        "1 of 4 (25.0%)",
        "0",
        "1 of 2 (50.0%)",
    ]
    assert [error.partition(":")[0] for error in errors] == ["another", "none", "booking"]
