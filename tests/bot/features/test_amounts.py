"""Points, the shop and settings read an amount alike."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bot.model.message import Role
from config.amounts import read_whole
from tests.shopping import empty_shop, rich, told

TAKERS = ("points boss {}", "shop add Mug price: {}", "shop add Cup {}", "set cota.reward {}")


@pytest.fixture
async def boss(chat):
    await empty_shop(chat)
    return chat.viewer("Boss", Role.ADMIN)


@pytest.mark.parametrize(
    ("typed", "amount"),
    [
        ("1,000", 1000),
        ("5 k", 5000),
        ("1.5K", 1500),
        ("２５", 25),
        ("٢٥", 25),
        ("+ 40 points", 40),
        ("30!", 30),
        ("１万", 10_000),
        ("1.5万ポイント", 15_000),
        ("2万5千", 25_000),
        ("1万500", 10_500),
    ],
)
async def test_what_one_takes_all_take(chat, boss, typed, amount):
    for command in TAKERS:
        assert not (await boss.say(f"!admin {command.format(typed)}")).refused
    assert await boss.points() == chat.community.settings.cota.reward == amount
    assert (await told(boss, "!shop")).count(f"({amount:,} points)") == 2


@pytest.mark.parametrize(
    "typed",
    [
        "1.000",
        "1,00",
        "2 500",
        "2.5",
        "5 million",
        "5 m",
        "50%",
        "1e3",
        "0x10",
        "5-10",
        "1½",
        "10²",
        "1万5",
        "1.5万500",
    ],
)
async def test_what_one_refuses_all_refuse(chat, boss, typed):
    for command in TAKERS:
        assert (await boss.say(f"!admin {command.format(typed)}")).refused, command
    assert (await boss.points(), chat.community.settings.cota.reward) == (0, 50)
    assert "empty" in await told(boss, "!shop")


@pytest.mark.parametrize(
    ("typed", "change"),
    [
        ("ann 5 k", 5000),
        ("ann 50 for winning round 2", 50),
        ("ann - 50", -50),
        ("ann －１千", -1000),
        ("@Ann −50, sorry", -50),
        ("ann 50 because of 3 wins", 50),
        ("ann 50 gg PogChamp <3", 50),
        ("ann * 2", 0),
        ("ann 50 ❌", 0),
        ("ann 50 less", 0),
        ("ann 50 and bob 50", 0),
        ("ann minus 50", 0),
        ("ann — 50", 0),
        ("ann -- 50", 0),
        ("ann- 50", 0),
        ("ann 2 500", 0),
        ("50 ann", 0),
    ],
)
async def test_points_are_given_as_meant_or_the_right_form_is_shown(chat, boss, typed, change):
    ann = await rich(chat, "Ann")
    answer = await told(boss, f"!admin points {typed}")
    assert await ann.points() == 1000 + change
    assert ("as in !admin points @name" in answer) == (change == 0)


async def test_a_name_may_end_in_a_number(chat, boss):
    one, other = await rich(chat, "Player"), await rich(chat, "Player 2")
    await boss.say("!admin points player 2 500")
    assert (await one.points(), await other.points()) == (1000, 1500)


@given(st.integers(-(10**12), 10**12), st.sampled_from(["{}", "{:,}", "{:+} points", "{:_}"]))
def test_a_number_is_read_as_it_is_written(number, form):
    assert read_whole(form.format(number)) == number


def test_a_minus_is_for_the_whole_of_a_japanese_amount():
    assert read_whole("-1万2,345") == -12_345
