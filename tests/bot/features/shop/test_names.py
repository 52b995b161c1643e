"""A reward's name is kept as typed, and points are spent only on the reward that is named."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from bot.features.shop.reward_names import named
from bot.features.shop.rewards import Reward
from bot.features.shop.typed import Typed
from bot.host.parse import read_command
from bot.model.message import Via
from config.text import fold
from games.turns import Refusal
from tests.shopping import rich, told

NAMES = (
    *("Play with me on the stream", "Streamer’s choice", "Café", "Emote (animated)"),
    *("Coffee mug", "C++ lesson", "Song request", "Songs album", "1 hour of ASMR"),
)
REWARDS = [Reward(number, name, 10) for number, name in enumerate(NAMES, 1)]


@pytest.fixture
async def ann(chat, boss):
    for name in NAMES:
        await boss.say(f"!admin shop add {name} price: 10")
    return await rich(chat, "Ann")


@pytest.mark.parametrize(
    "name",
    ["👩‍🍳 Cook", 'Say "hello"', "⚔️", "Défi\u202f!", "ยิงน้ำ", "Ｍｕｇ™", "?!", "Rock 'n' roll"],
)
async def test_a_name_is_kept_as_typed(chat, boss, name):
    assert await told(boss, f"!admin shop add {name} 50") == f"Added: #1 {name} (50 points)."
    await chat.restart()
    assert f": {name} to Ann" in await told(await rich(chat, "Ann"), f"!buy {name}")


async def test_a_reward_is_found_without_its_accents_brackets_or_curly_quotes(ann):
    for typed, name in {
        "streamer's choice": "Streamer’s choice",
        "streamers choice please": "Streamer’s choice",
        "cafe": "Café",
        "animated": "Emote (animated)",
        "“emote animated”": "Emote (animated)",
        "play with me": "Play with me on the stream",
        "MUG": "Coffee mug",
        "＃６": "C++ lesson",
    }.items():
        assert f": {name} to Ann" in await told(ann, f"!buy {typed}")


async def test_a_word_that_only_occurs_in_a_name_buys_nothing(ann):
    for typed in ("me", "the", "with", "with me", "p", "on the", "pla"):
        assert "Do you mean #1 Play with me on the stream?" in await told(ann, f"!buy {typed}")
    for typed in ("song", "c# lesson", "2 mugs", "mug x2", "no mug", "mug for bob", "1%", "10"):
        assert (await ann.say(f"!buy {typed}")).refused, typed
    assert await ann.points() == 1000
    assert "On offer: Coffee mug" in await told(ann, "!shop cof")


async def test_nor_does_it_change_or_remove_a_reward(ann, boss):
    before = await told(ann, "!shop")
    for typed in ("remove the", "change me price: 5", "remove mug stock: 1", "remove 1 2", "clear"):
        assert (await boss.say(f"!admin shop {typed}")).refused, typed
    assert await told(ann, "!shop") == before


@pytest.mark.parametrize(
    "typed", ["Mug 2 500", "Play Left 4 Dead 2", "Play Portal 2", "Mug 500 20", "Speed limit 5 300"]
)
async def test_a_number_that_may_be_part_of_the_name_is_not_taken_for_the_price(boss, typed):
    assert "Put price: before the price" in await told(boss, f"!admin shop add {typed}")
    assert f"{typed} (300 points)" in await told(boss, f"!admin shop add {typed} price: 300")


@pytest.mark.parametrize(
    ("typed", "entry"),
    [
        ("Extra time 5 minutes 300", "Extra time 5 minutes (300 points)"),
        ("Extra time 5 minutes price: 300 stock 2", "Extra time 5 minutes (300 points, 2 left)"),
        ("Speed limit 50 sign 300", "Speed limit 50 sign (300 points)"),
        ('"Story time: part 2" 300', "Story time: part 2 (300 points)"),
        ("Mug stock 3 price 300", "Mug (300 points, 3 left)"),
    ],
)
async def test_a_name_may_hold_a_label(boss, typed, entry):
    assert await told(boss, f"!admin shop add {typed}") == f"Added: #1 {entry}."
    name = entry.partition(" (")[0]
    changed = await told(boss, f"!admin shop change {name} price 400")
    assert changed == f"Changed: #1 {entry.replace('300', '400')}."


async def test_two_names_that_were_saved_alike_can_each_be_bought_and_changed(chat, ann, boss):
    assert "already has" in await told(boss, "!admin shop add CAFE 20")
    async with chat.host.db.transaction() as tx:
        await tx.execute("UPDATE rewards SET name = 'Cafe' WHERE id = 1")
    assert "Changed: #1" in await told(boss, "admin shop change Cafe price: 20", via=Via.SLASH)
    assert "Sold for 10: Café" in await told(ann, "!buy Café")
    assert "Several rewards fit" in await told(ann, "!buy CAFE")


@given(st.text(min_size=1, max_size=20))
def test_any_name_that_can_be_stored_matches_itself(text):
    try:
        reward = Typed("", name=text).applied(Reward(99, "", 10), "en")
    except Refusal:
        assume(False)
    assume(fold(reward.name) not in map(fold, NAMES))
    assert named([*REWARDS, reward], read_command(f"!buy {reward.name}", "!")[1]) == [reward]


PIECES = [*" ".join(NAMES).split(), "not", "2", "x2", "for", "bob", "don't", "pl", "e", "?", "🎉"]


@given(st.lists(st.sampled_from(PIECES) | st.text("aehmt 12#-", max_size=3), max_size=3))
def test_no_text_buys_a_reward_that_it_does_not_name(pieces):
    text = " ".join(pieces).strip()
    if len(found := named(REWARDS, text)) != 1:
        return
    typed, name = (re.findall(r"[\w+]+", fold(t).replace("'", "")) for t in (text, found[0].name))
    if typed != [str(found[0].id)]:
        assert set(typed) <= set(name)
        assert set(typed) - {"with", "me", "on", "the", "of", "1"}


@pytest.mark.parametrize("word", ["help", "cancel", "dont"])
async def test_a_question_or_a_change_of_mind_buys_nothing(chat, boss, word):
    for name in ("Help me choose", "Cancel my timeout", "Don't talk for a minute"):
        assert not (await boss.say(f"!admin shop add {name} price: 10")).refused
    bob = await rich(chat, "Bob")
    before = await bob.points()
    assert (await bob.say(f"!buy {word}")).refused
    assert await bob.points() == before


async def test_a_year_is_no_price_and_a_plus_is_no_new_value(boss):
    for title in ("Play Cyberpunk 2077", "Play FIFA 23"):
        assert "may be part of the name" in await told(boss, f"!admin shop add {title}")
    assert "Boot," not in await told(boss, "!admin shop add Boot, 500")
    assert "the new stock in full" in await told(boss, "!admin shop change boot stock +5")
