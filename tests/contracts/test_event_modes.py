"""What every event mode must do. A new one is tested here as soon as it is a feature."""

import gc
import re
import weakref
from contextlib import closing
from random import Random
from sqlite3 import connect

import pytest

from bot.features import FEATURES
from bot.host.events import payout
from bot.host.events.mode import Phase
from bot.model.moderation import Banned
from bot.store.folder import DATABASE
from games.events import STOPPED, TICKS
from tests.bot.features.barrage.studio import Studio
from tests.chat import Chat
from tests.contracts.toy_mode import DICE, dice_feature
from tests.declared import MODES

SECONDS = 3
PLAYERS = 12
NAMED = r"[Vv]iewer\d"
COMMANDS = ("!fire", "!fire", "!fire", "!fire red", "!aim 10", "!move left", "hello there")

pytestmark = pytest.mark.parametrize("mode", [*MODES, DICE.name])


def chat_in(folder):
    return Chat(folder, features=(*FEATURES, dice_feature))


@pytest.fixture
async def chat(tmp_path):
    async with chat_in(tmp_path / "data") as opened:
        yield opened


async def start(chat, mode):
    for key in ("barrage.countdown", "barrage.reload"):
        await chat.set(key, "1")
    runner = chat.host.events[chat.community]
    await runner.start(mode, SECONDS)
    return runner


async def play(chat, runner, ticks=10_000):
    """The same crowd each time, until the event is over or has had so many ticks."""
    crowd = Random(1)
    for _ in range(ticks):
        if not runner.active:
            break
        await chat.viewer(f"Viewer{crowd.randrange(PLAYERS)}").send(crowd.choice(COMMANDS))
        await chat.clock.advance(1 / TICKS + 1e-9)


async def check_pay(chat, mode):
    """Gives the points paid in all, which each way of counting them agrees on."""
    runner, db = chat.host.events[chat.community], chat.host.db
    viewers = [chat.viewer(f"Viewer{n}") for n in range(PLAYERS)]
    scores = [await runner.score(viewer.player, mode) for viewer in viewers]
    assert [score.points if score else 0 for score in scores] == [await v.points() for v in viewers]
    ((ledger,),) = await db.rows("SELECT total(amount) FROM ledger WHERE reason = ?", (mode,))
    ((lifetime, played),) = await db.rows("SELECT total(points), total(played) FROM totals")
    report = runner.report(mode)
    assert (report.phase, report.paid, lifetime) == (Phase.ENDED, ledger, ledger)
    assert played == sum(score is not None for score in scores)
    return ledger


async def frames_of_one_event(folder, mode, *, earlier=0):
    async with chat_in(folder) as chat:
        for _ in range(earlier):
            await (await start(chat, mode)).stop()
        async with Studio(chat).page() as page:
            await play(chat, await start(chat, mode))
    return [frame for frame in page.frames if frame.get("scene") == mode and frame["type"] != mode]


async def test_the_same_seed_gives_the_same_event_and_another_seed_does_not(tmp_path, mode):
    first = await frames_of_one_event(tmp_path / "first", mode)
    assert first[-1]["type"] == "results"
    assert await frames_of_one_event(tmp_path / "again", mode) == first
    assert await frames_of_one_event(tmp_path / "other", mode, earlier=1) != first


async def test_pay_equals_the_ledger_also_in_parts_and_after_a_restart(chat, mode, monkeypatch):
    monkeypatch.setattr(payout, "PAID_AT_ONCE", 5)
    runner = await start(chat, mode)
    await play(chat, runner)
    report = runner.report(mode)
    assert report.ending not in (None, STOPPED)
    assert await check_pay(chat, mode) > 0
    await chat.restart()
    assert await check_pay(chat, mode) == report.paid
    assert chat.host.events[chat.community].report() == report


async def test_it_can_be_stopped_at_any_tick_and_pays_what_was_earned(chat, mode):
    """Each event is stopped one tick later than the last, until one ends by itself."""
    viewers = [chat.viewer(f"Viewer{n}") for n in range(PLAYERS)]
    owed, ticks = [0] * PLAYERS, 0
    while True:
        runner = await start(chat, mode)
        await play(chat, runner, ticks)
        if not runner.active:
            break
        scores = [await runner.score(viewer.player, mode) for viewer in viewers]
        earned = [score.points if score else 0 for score in scores]
        await runner.stop()
        owed = [before + now for before, now in zip(owed, earned, strict=True)]
        report = runner.report(mode)
        assert (report.phase, report.ending, report.paid) == (Phase.ENDED, STOPPED, sum(earned))
        assert [await viewer.points() for viewer in viewers] == owed
        assert not chat.overlay.screen.has_event
        ticks += 1
    assert ticks > TICKS
    assert sum(owed) > 0


async def test_a_crash_is_paid_once_from_its_last_checkpoint(chat, mode, tmp_path):
    await play(chat, await start(chat, mode), 2 * TICKS + 10)
    (tmp_path / "crashed").mkdir()
    with (
        closing(connect(chat.data_dir / DATABASE)) as disk,
        closing(connect(tmp_path / "crashed" / DATABASE)) as copy,
    ):
        disk.backup(copy)
    async with chat_in(tmp_path / "crashed") as revived:
        paid = await check_pay(revived, mode)
        await revived.restart()
        assert await check_pay(revived, mode) == paid > 0
        assert revived.host.events[revived.community].report(mode).ending == STOPPED


async def test_many_changed_scores_are_saved_in_parts_that_each_add_up(chat, mode, monkeypatch):
    monkeypatch.setattr(payout, "SAVED_AT_ONCE", 2)
    save, joined_at_once = payout.Payout.save, []

    async def save_and_add_up(self, event, joined, *rest):
        await save(self, event, joined := list(joined), *rest)
        ((points,),) = await chat.host.db.rows("SELECT total(points) FROM event_players")
        assert points == event.points
        joined_at_once.append(0 if event.ending else len(joined))

    monkeypatch.setattr(payout.Payout, "save", save_and_add_up)
    await play(chat, await start(chat, mode))
    assert max(joined_at_once) == 2
    await check_pay(chat, mode)


async def test_it_has_the_screen_and_is_announced_at_both_ends(chat, mode):
    runner = await start(chat, mode)
    assert (runner.phase, chat.overlay.screen.has_event) == (Phase.COUNTDOWN, True)
    during = runner.status()
    await play(chat, runner)
    assert (runner.phase, chat.overlay.screen.has_event) == (Phase.ENDED, False)
    await chat.clock.advance(60)
    assert (runner.phase, len(chat.unasked)) == (Phase.IDLE, 2)
    assert runner.status() != during


async def test_its_memory_is_freed_as_it_leaves_the_screen(chat, mode):
    gc.disable()
    try:
        runner = await start(chat, mode)
        simulation = weakref.ref(runner.session.simulation)
        await play(chat, runner, 60)
        await runner.stop()
        await chat.clock.advance(60)
        chat.unasked.clear()
        assert simulation() is None
    finally:
        gc.enable()


async def test_a_test_run_is_not_paid_kept_or_announced(chat, mode):
    runner = chat.host.events[chat.community]
    await runner.test(mode)
    await play(chat, runner)
    await chat.clock.advance(60)
    assert (runner.report(), chat.unasked) == (None, [])
    assert await chat.host.db.rows("SELECT 1 FROM events UNION SELECT 1 FROM ledger") == []


@pytest.mark.parametrize("how", ["panic", "ban", "filter"])
async def test_a_name_that_may_not_be_shown_is_in_no_frame_or_line(chat, mode, how):
    runner = await start(chat, mode)
    await play(chat, runner, 2 * TICKS)
    async with Studio(chat).page() as page:
        assert re.search(NAMED, page.text)
    if how == "panic":
        chat.on_air.set_panic(True)
    elif how == "filter":
        await chat.set("barrage.blocked_words", "viewer")
    for number in range(PLAYERS * (how == "ban")):
        chat.moderate(Banned(f"viewer{number}"))
    async with Studio(chat).page() as page:
        await play(chat, runner)
        await chat.clock.advance(6)
    assert page.of_type("results")
    assert not re.search(NAMED, page.text + chat.unasked[-1].full_text)
