"""A wall clock that jumps, and a process that is frozen, cost nobody a turn or a vote."""

import asyncio

import pytest

from bot.host.clock import Clock
from bot.host.events.mode import Phase
from bot.model.message import Role
from tests.chat import Chat
from tests.clock import freeze
from tests.rigging import finish_yahtzee

JUMPS = (5 * 60, -3600)


async def two_play(chat):
    ann, bob = chat.viewer("Ann"), chat.viewer("Bob")
    await ann.say("!yahtzee 2")
    await bob.say("!yahtzee join")
    return ann


@pytest.mark.parametrize("jump", JUMPS)
async def test_a_turn_lasts_its_time_when_the_clock_jumps(chat, jump):
    ann = await two_play(chat)
    await chat.clock.advance(10)
    chat.clock.jumped = jump
    await ann.say("!roll")
    await chat.clock.advance(79)
    assert not chat.unasked
    await chat.clock.advance(2)
    assert chat.unasked.pop().text.startswith("Time ran out for Ann")


@pytest.mark.parametrize("jump", JUMPS)
async def test_a_turn_lasts_its_time_when_the_clock_was_set_between_two_runs(chat, jump):
    await two_play(chat)
    chat.clock.jumped = jump
    await chat.restart()
    await chat.clock.advance(89)
    assert not chat.unasked
    await chat.clock.advance(2)
    assert chat.unasked.pop().text.startswith("Time ran out for Ann")


async def test_the_last_game_is_the_last_played_though_the_clock_went_back(chat):
    ann = chat.viewer("Ann")
    await ann.say("!yahtzee bot")
    await ann.say("!yahtzee quit")
    chat.clock.jumped = -3600
    await ann.say("!yahtzee solo")
    await finish_yahtzee(ann)
    await ann.say("!yahtzee again")
    assert len(ann.table("yahtzee").seats) == 1


@pytest.fixture
async def real(tmp_path):
    async with Chat(tmp_path, clock=Clock()) as chat:
        yield chat


async def stand_still(chat, monkeypatch, seconds):
    """Returns once every timer that came due has had its say."""
    await asyncio.sleep(0.01)
    freeze(monkeypatch, seconds)
    for _ in range(3):
        await asyncio.sleep(0.02)
        async with chat.host.tables.turn():
            pass


@pytest.mark.parametrize("seconds", [25, 80])
async def test_votes_and_moves_typed_during_a_freeze_count(real, monkeypatch, seconds):
    await real.set("yahtzee.turn_seconds", 20)
    ann = await two_play(real)
    await real.viewer("Mo", Role.MOD).say("!cota crowd")
    await real.viewer("Early").send("!red")
    await stand_still(real, monkeypatch, seconds)
    await real.viewer("Waiting").send("!red")
    assert real.host.crowds.ballot(real.community).counts == [0, 2]
    assert "Ann takes" in (await ann.say("!score chance")).text


async def test_a_vote_that_was_about_to_close_has_its_full_time_after_a_freeze(real, monkeypatch):
    await real.set("crowd.vote_seconds", 1)
    await real.viewer("Mo", Role.MOD).say("!cota crowd")
    await real.set("crowd.vote_seconds", 600)
    await stand_still(real, monkeypatch, 25)
    assert 500 < real.host.crowds.table(real.community).deadline - real.clock.monotonic() <= 605


async def test_an_event_does_not_play_out_after_a_freeze(real, monkeypatch):
    await real.set("barrage.countdown", 60)
    await real.viewer("Mo", Role.MOD).send("!barrage start")
    await stand_still(real, monkeypatch, 80)
    await asyncio.sleep(0.3)
    assert real.host.events[real.community].phase is Phase.COUNTDOWN


async def test_a_quiet_spell_is_no_freeze(monkeypatch):
    clock = Clock()
    began = clock.monotonic()
    sleeper = asyncio.create_task(clock.sleep(30))
    for _ in range(31):
        await asyncio.sleep(0.001)
        freeze(monkeypatch, 1)
    await sleeper
    assert clock.monotonic() - began >= 30
