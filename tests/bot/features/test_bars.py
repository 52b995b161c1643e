"""Finding the player to bar, and what a bar takes from them at once."""

import pytest

from bot.model.message import Role, Via
from tests.bot.features.test_cota import win
from tests.bot.features.test_forget import forget, on_disk
from tests.bot.features.test_link import code_for, link
from tests.chat import DISCORD, TWITCH
from tests.shopping import fund


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN, TWITCH)


@pytest.mark.parametrize("typed", ["@troll for spamming", "@Troll,", "<@9> spam", "troll!"])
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
    assert chat.host.crowds.ballot(chat.community).counts == [0, 0]


async def test_a_barred_player_is_on_no_leaderboard_until_let_back(chat, boss):
    troll, ann = chat.viewer("Troll"), chat.viewer("Ann", channel=TWITCH)
    await link(ann, chat.viewer("Annie", channel=DISCORD))
    for viewer in (troll, ann, boss):
        await win(viewer)
    for name in ("troll", "annie"):
        await boss.say(f"!admin bar {name}")
    for board in ("leaders", "leaders today", "leaders cota", "cota stats"):
        reply = await boss.say(f"!{board}")
        assert "1. Boss" in reply.text
        assert not any(name in reply.text + reply.picture.alt for name in ("Troll", "Ann"))
    await boss.say("!admin unbar troll")
    assert "1. Troll: 50" in (await boss.say("!leaders")).text


async def test_a_bar_ends_a_link_that_is_under_way(chat, boss):
    troll, annie = chat.viewer("Troll", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    await troll.say(f"!link {await code_for(annie)}")
    await troll.say("!link confirm")
    await boss.say("!admin bar troll")
    assert "no link to confirm" in (await annie.say("link confirm", via=Via.SLASH)).text


@pytest.mark.parametrize("typed", ["@ZEDEKIAH", "Angel", "discord:987654", "<@987654>"])
async def test_a_barred_player_who_erases_themselves_can_be_let_back(chat, boss, typed):
    await chat.viewer("Zedekiah", channel=DISCORD, user_id="987654").send("hello")
    await boss.say("!admin bar zedekiah")
    troll = chat.viewer("Angel", channel=DISCORD, user_id="987654")
    await forget(troll)
    await chat.restart()
    assert "A former player can play again" in (await boss.say(f"!admin unbar {typed}")).text
    assert not any(trace in on_disk(chat).lower() for trace in (b"zedekiah", b"angel", b"987654"))
    assert await chat.host.db.rows("SELECT * FROM limits") == []
    assert await troll.send("!cota")


async def test_two_erased_players_of_one_name_are_told_apart(chat, boss):
    for channel in (TWITCH, DISCORD):
        troll = chat.viewer("Troll", channel=channel)
        await troll.send("hello")
        await boss.say(f"!admin bar {channel.platform}:troll")
        await forget(troll)
    assert "Several barred players" in (await boss.say("!admin unbar troll")).text
    await boss.say("!admin unbar twitch:troll")
    assert await troll.send("!cota") == []
    assert await chat.viewer("Troll", channel=TWITCH).send("!cota")


async def test_erasing_does_not_put_a_barred_player_back_on_a_leaderboard(chat, boss):
    troll = chat.viewer("Troll", Role.ADMIN)  # Who keeps their commands.
    await troll.say("!admin bar troll")
    await forget(troll)
    await win(troll)
    await fund(chat, 10, *(chat.viewer(f"Viewer{n}").player for n in range(5)))
    for board in ("leaders today", "leaders cota", "leaders"):
        reply = await boss.say(f"!{board}")
        assert "Troll" not in reply.text + reply.picture.alt
    assert "5. Viewer4" in reply.text
