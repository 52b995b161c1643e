"""A board's hint teaches only the moves that can be typed."""

import re

import pytest


@pytest.mark.parametrize(
    ("start", "off", "taught"),
    [
        ("cota play", "red", {"black"}),
        ("cota play", "red black", set()),
        ("blackjack play", "double split hit", {"stand"}),
        ("yahtzee solo", "keep", {"hold", "roll", "score"}),
        ("yahtzee solo", "keep roll", {"score"}),
        ("yahtzee solo", "score", {"keep"}),
    ],
)
async def test_a_move_that_is_turned_off_is_not_taught(chat, start, off, taught):
    await chat.set("chat.commands", ", ".join(f"{word}=off" for word in off.split()))
    board = await chat.viewer("Ann").say(f"!{start}")
    assert set(re.findall(r"!(\w+)", board.full_text)) == taught


async def test_the_coach_names_no_command_that_is_turned_off(chat):
    await chat.set("chat.commands", "keep=off, score=off")
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee solo")
    assert re.match(r"Best move: [^!]*$", (await ann.say("!hint")).text)
