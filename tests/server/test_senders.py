"""Which senders the webhook refuses under the chat token, with no server."""

import pytest

from graphturn.apps.server.rasa import _is_guessable


@pytest.mark.parametrize(
    "sender",
    [
        *("", "default", "1735468000000", "f3a9c27e81b04d5"),
        *("0" * 32, "a1b2" * 8, "00000000-0000-0000-0000-000000000000"),
        *("anonymous_website_visitor", "ANONYMOUS-WEBSITE-VISITOR", "website visitor 2027", "visitor@example.org"),
    ],
)
def test_a_short_or_repetitive_sender_or_one_of_words_can_be_guessed(sender):
    assert _is_guessable(sender)


@pytest.mark.parametrize(
    "sender",
    [
        "f3a9c27e81b04d56",
        "3b241101-e2bb-4255-8caf-4136c566a962",
        "3B241101E2BB42558CAF4136C566A962",
        "qHxTbLwZkRmYvNcPdGsJ",
        "visitor_k3j9x0q7m2z8",
        "8301749265019384",
    ],
)
def test_a_random_id_cannot(sender):
    assert not _is_guessable(sender)
