"""One daily a day, and streaks, whatever happens to accounts and clocks."""

from datetime import datetime

import pytest

from bot.model.message import Role
from tests.bot.features.daily.plays import DAY, TO_MIDNIGHT, ask, finish, is_dealt, play, streak
from tests.bot.features.test_link import link
from tests.chat import DISCORD


async def forget(viewer):
    await ask(viewer, "forgetme")
    assert not (await ask(viewer, "forgetme confirm")).refused


@pytest.mark.parametrize("finishes", [True, False])
async def test_quitting_restarting_and_erasing_give_no_second_daily(chat, ann, finishes):
    await ask(ann, "daily")
    await (finish(ann) if finishes else ask(ann, "daily quit"))
    await chat.restart()
    assert not await is_dealt(ann)
    await forget(ann)
    assert await chat.host.db.rows("SELECT * FROM dailies") == []
    assert not await is_dealt(ann)
    await chat.clock.advance(TO_MIDNIGHT)
    assert streak(await play(ann)) == 1


async def test_erasing_in_the_middle_gives_no_second_daily(chat, ann):
    await ask(ann, "daily")
    await forget(ann)
    assert not await is_dealt(ann)
    assert not [reply for reply in chat.unasked if reply.board]


@pytest.mark.parametrize("parting", ["unlink", "erase"])
async def test_a_wallet_has_one_daily_and_parting_gives_no_second(chat, ann, tia, parting):
    await ask(ann, "daily")
    await link(tia, ann)
    assert "your other account" in (await tia.say("!daily play")).text
    await finish(ann)
    assert "number 1 of 1" in (await tia.say("!daily")).text
    await getattr(chat.host.players, parting)(chat.community, ann.player)
    assert not await is_dealt(tia)
    assert not await is_dealt(ann)


async def test_accounts_that_are_linked_later_have_one_place_and_one_streak(chat, ann, tia):
    await play(tia)
    await chat.clock.advance(DAY)
    await play(ann)
    await play(tia, well=True)
    await link(tia, ann)
    assert "Tia" not in (await ask(ann, "daily top")).text
    await chat.clock.advance(DAY)
    assert streak(await play(ann)) == 3


async def test_a_game_begun_before_midnight_counts_for_its_own_day(chat, ann):
    await chat.clock.advance(TO_MIDNIGHT - 60)
    await ask(ann, "daily")
    old = ann.table("daily").state.seed
    await chat.clock.advance(120)
    assert "unfinished daily of Jan 15" in (await ask(ann, "daily")).text
    assert "Daily Jan 15" in (await finish(ann)).text
    assert "Nobody" in (await ask(ann, "daily top")).text
    assert "Nobody" in (await ask(ann, "leaders daily today")).text
    assert "1. Ann" in (await ask(ann, "daily top yesterday")).text
    await ask(ann, "daily")
    assert ann.table("daily").state.seed != old
    assert streak(await finish(ann)) == 2


async def test_a_streak_ends_only_on_a_day_that_could_have_been_played(chat, ann, tia):
    await play(ann)
    await play(tia)
    await chat.restart(after=3 * DAY)
    assert "Your streak is 1 day." in (await tia.say("!daily")).text
    assert streak(await play(ann)) == 2
    await chat.clock.advance(DAY)
    assert "streak" not in (await tia.say("!daily")).text
    await ask(ann, "daily")
    await chat.viewer("Mod", Role.MOD, DISCORD).say("!mod end ann")
    await chat.clock.advance(DAY)
    assert streak(await play(ann)) == 4
    await chat.clock.advance(2 * DAY)
    assert streak(await play(ann)) == 1
    await chat.clock.advance(DAY)
    await ask(ann, "daily")
    await ask(ann, "daily quit")
    await chat.clock.advance(DAY)
    assert streak(await play(ann)) == 1


@pytest.mark.parametrize("change", [(3, 14), (11, 7)], ids=["23 hours", "25 hours"])
async def test_a_day_of_daylight_saving_has_one_daily(chat, ann, zone, change):
    zone("EST5EDT,M3.2.0,M11.1.0")
    month, day = change

    async def go_to(*moment):
        await chat.clock.advance(datetime(2027, month, *moment).timestamp() - chat.clock.now())  # noqa: DTZ001

    await chat.restart(after=datetime(2027, month, day - 1, 23).timestamp() - chat.clock.now())  # noqa: DTZ001
    await play(ann)
    await go_to(day, 0, 1)
    assert streak(await play(ann)) == 2
    await go_to(day, 23, 59)
    assert not await is_dealt(ann)
    await go_to(day + 1, 0, 1)
    assert streak(await play(ann)) == 3


@pytest.mark.parametrize("wrong", [365 * DAY, -20 * 365 * DAY, -2 * DAY])
async def test_a_start_under_a_wrong_date_costs_no_streak_and_gives_no_second(
    chat, ann, bob, wrong
):
    await play(ann)
    await chat.restart(after=3 * DAY)
    await play(ann)
    chat.clock.jumped = wrong
    await chat.restart()
    await play(bob)
    chat.clock.jumped = 0
    await chat.restart()
    assert not await is_dealt(ann)
    assert "Bob" not in (await ask(ann, "daily top")).text
    await chat.clock.advance(DAY)
    assert streak(await play(ann)) == 3
