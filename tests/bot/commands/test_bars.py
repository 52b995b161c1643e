"""Finding the player to bar, and what a bar takes from them at once."""

import pytest

from bot.host.message import Role
from tests.chat import DISCORD, TWITCH


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN, TWITCH)


@pytest.mark.parametrize("typed", ["@troll for spamming", "@Troll,", "<@9> spam"])
async def test_a_reason_may_follow_the_name(chat, boss, typed):
    await chat.viewer("Troll", channel=DISCORD, user_id="9").send("hello")
    assert "Troll is barred" in (await boss.say(f"!admin bar {typed}")).text
    assert (await boss.say("!admin log")).text.endswith("admin bar Troll")


async def test_a_whole_name_comes_before_its_first_word(chat, boss):
    for name in ("Ann", "Ann Lee"):
        await chat.viewer(name).send("hello")
    assert "Ann Lee is barred" in (await boss.say("!admin bar @ann lee")).text


async def test_the_last_to_speak_does_not_stand_for_both_of_a_name(chat, boss):
    await chat.viewer("Ann", channel=TWITCH, user_id="1").send("hello")
    await chat.viewer("Ann", channel=DISCORD, user_id="2").send("hello")
    assert "twitch:1 (Ann), discord:2 (Ann)" in (await boss.say("!admin bar ann")).text


async def test_a_bar_takes_back_the_open_vote(chat, boss):
    await boss.send("!cota crowd")
    await chat.viewer("Troll").send("!red")
    await boss.say("!admin bar troll")
    assert chat.host.tables.crowds.ballot(chat.community).counts == [0, 0]
