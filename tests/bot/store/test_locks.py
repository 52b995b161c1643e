"""Another program holds the database's write lock."""

import asyncio
import logging

import pytest

from bot.model.message import Role
from bot.model.players import Channel
from bot.store import database, locks
from config.errors import Problem
from tests.bot.features.barrage.studio import Studio
from tests.bot.host.test_clock import two_play
from tests.bot.store.folders import another_program, give
from tests.chat import Chat

pytestmark = pytest.mark.logs_errors


@pytest.fixture(autouse=True)
def _little_patience(monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 0.05)
    monkeypatch.setattr(locks, "_PROBE_SECONDS", 0.05)


async def test_a_move_is_refused_with_the_cause_and_works_afterwards(chat, caplog):
    caplog.set_level(logging.INFO)
    ann = chat.viewer("Ann")
    with another_program(chat.data_dir):
        refusal = await ann.say("!cota play")
        assert "Another program has locked Chatcade's database" in refusal.text
        assert not (await ann.say("!rewards")).refused
    assert "Close any program that has it open" in caplog.text
    assert "disk" not in refusal.text + caplog.text
    assert "Black or Red?" in (await ann.say("!cota play")).text
    assert "no longer locked" in caplog.text


async def test_only_the_first_in_the_queue_waits(chat, monkeypatch):
    viewers = [chat.viewer(f"Viewer{n}") for n in range(30)]
    with another_program(chat.data_dir):
        await viewers[0].say("!cota play")
        monkeypatch.setattr(database, "LOCK_PATIENCE", 3600)
        async with asyncio.timeout(60):
            replies = await asyncio.gather(*(each.say("!cota play") for each in viewers))
    assert all("has locked" in reply.text for reply in replies)


async def test_a_brief_lock_is_waited_out(chat, monkeypatch):
    monkeypatch.setattr(database, "LOCK_PATIENCE", 3600)
    with another_program(chat.data_dir):
        move = asyncio.create_task(chat.viewer("Ann").say("!cota play"))
        await asyncio.sleep(0.1)
    assert "Black or Red?" in (await move).text


async def test_a_start_names_it(tmp_path):
    async with Chat(tmp_path):
        pass
    with another_program(tmp_path), pytest.raises(Problem, match="locked by another program"):
        await Chat(tmp_path).__aenter__()


async def test_a_look_from_outside_sees_it(chat):
    await give(chat, "Ann", 5)
    with another_program(chat.data_dir):
        assert locks.is_locked(chat.data_dir / "chatcade.db")
    assert not locks.is_locked(chat.data_dir / "chatcade.db")


async def test_a_stop_says_what_is_lost_and_what_the_next_start_pays(tmp_path):
    losses = []
    async with Chat(tmp_path, on_loss=losses.append) as chat:
        studio = Studio(chat)
        await studio.start(duration=30, hits=10_000)
        crowd = await studio.crowd(10)
        await studio.wait(6)
        with another_program(tmp_path) as editor:
            ((kept,),) = editor.execute("SELECT points FROM events")
            await studio.crowd(10)
            await studio.wait(6)
            scores = [await studio.runner.score(each.player, "barrage") for each in crowd]
            earned = sum(score.points for score in scores)
            await chat.viewer("Mo", Role.MOD).send("!mod panic")
            await chat.__aexit__()
        event, panic = losses
        assert earned > kept > 0
        assert f"Of the {earned} points" in event
        assert f"{earned - kept} are lost, and {kept} were saved" in event
        assert "panic switch of main will be off again" in panic
        await chat.restart()
        assert await studio.ledger() == kept
    assert len(losses) == 2


@pytest.mark.parametrize("seconds", [85, 115, 200])
async def test_it_costs_nobody_their_turn(chat, seconds):
    ann = await two_play(chat)
    with another_program(chat.data_dir):
        assert (await ann.say("!score chance")).refused
        await chat.clock.advance(seconds)
    await chat.clock.advance(89)
    assert not chat.unasked
    await chat.clock.advance(32)
    assert chat.unasked.pop().text.startswith("Time ran out for Ann")


async def test_what_was_played_for_fun_is_not_counted_as_lost(tmp_path):
    losses = []
    async with Chat(tmp_path, on_loss=losses.append) as chat:
        await chat.set("youtube.rewards", "off")
        studio = Studio(chat)
        await studio.start(duration=30, hits=10_000)
        with another_program(tmp_path):
            for number in range(10):
                await chat.viewer(f"Fan{number}", channel=Channel("youtube", "@a")).send("!fire")
            await studio.wait(20)
            assert studio.runner.unpaid.simulation.totals.points > 0
            await chat.__aexit__()
        assert "Of the 0 points" in losses[0]
