import asyncio
import sqlite3
from contextlib import closing

import pytest

from bot.features.barrage.report import barrage_report
from bot.host.events import payout
from bot.store import events
from bot.store.folder import DATABASE
from tests.bot.features.barrage.studio import Studio
from tests.chat import DISCORD, TWITCH, Chat
from tests.events import save_barrage


async def fight_a_while(studio):
    await studio.start(duration=20, hits=10_000)
    viewers = await studio.crowd(40, volleys=5)
    await studio.wait(3.5)
    return viewers


async def fill_disk(chat, full):
    """SQLite refuses to record any change to an event, by whichever statement."""
    async with chat.host.db.transaction() as tx:
        await tx.execute(
            "CREATE TRIGGER full BEFORE INSERT ON events BEGIN SELECT RAISE(FAIL, 'full'); END"
            if full
            else "DROP TRIGGER full"
        )


async def test_a_stopped_event_pays_what_was_earned_once(chat, studio):
    await fight_a_while(studio)
    assert await studio.ledger() == 0
    await asyncio.gather(*(studio.mod.send("!barrage stop") for _ in range(3)))
    report = barrage_report(studio.runner)
    await studio.wait(10)
    await chat.restart()
    assert (report.phase, report.ending) == ("ended", "stopped")
    assert report.paid == await studio.ledger() == 10 * report.hits > 0
    assert barrage_report(studio.runner) == report


async def test_closing_the_host_pays_a_running_event(chat, studio):
    await fight_a_while(studio)
    hits = barrage_report(studio.runner).hits
    await chat.restart()
    assert await studio.ledger() == barrage_report(studio.runner).paid == 10 * hits


async def test_after_a_crash_all_but_the_last_second_is_paid_once(chat, studio, tmp_path):
    await fight_a_while(studio)
    a_second_before = barrage_report(studio.runner).hits
    await studio.wait(1)
    (tmp_path / "crashed").mkdir()
    with (
        closing(sqlite3.connect(chat.data_dir / DATABASE)) as disk,
        closing(sqlite3.connect(tmp_path / "crashed" / DATABASE)) as copy,
    ):
        disk.backup(copy)
    async with Chat(tmp_path / "crashed") as revived:
        await revived.restart()
        report = barrage_report(Studio(revived).runner)
        assert (report.phase, report.ending) == ("ended", "stopped")
        assert 0 < a_second_before <= report.hits <= barrage_report(studio.runner).hits
        assert report.paid == await Studio(revived).ledger() == 10 * report.hits
        assert report.bullets == report.hits + report.blocked + report.missed


@pytest.mark.logs_errors
async def test_a_full_disk_stops_no_event_and_loses_no_pay(chat, studio, caplog):
    await studio.start(hits=10_000)
    await studio.crowd(20)
    await fill_disk(chat, True)
    async with studio.page() as page:
        await studio.finish()
        await studio.wait(10)
        assert (barrage_report(studio.runner).phase, len(chat.unasked)) == ("running", 1)
        assert (page.of_type("results"), page.event) == ([], None)
    assert "can't be saved" in studio.runner.status()
    assert "not paid yet" in (await studio.mod.say("!barrage start")).text
    await fill_disk(chat, False)
    await studio.wait(3)
    report = barrage_report(studio.runner)
    assert (report.phase, report.ending, report.bullets) == ("ended", "escaped", 60)
    assert report.paid == await studio.ledger() == 10 * report.hits > 0
    assert (await studio.reload())["results"]["totals"]["points"] == report.paid
    assert caplog.text.count("can't be saved") == 1


async def test_pay_equals_the_ledger_for_each_viewer_over_several_events(chat, studio):
    names = ["Ann", 'quote"\\', "Зоя", "'); --", "half\ud800", "7"]
    viewers = [
        chat.viewer(name, channel=channel, user_id=f"00{n}")
        for n, name in enumerate(names)
        for channel in (TWITCH, DISCORD)
    ]
    won = [0] * len(viewers)
    for event, hits in enumerate([0, 1000, 5]):
        await studio.start(duration=2, hits=hits)
        for viewer in viewers[event:]:
            await viewer.send("!fire")
        await studio.finish()
        scores = [await studio.runner.score(viewer.player, "barrage") for viewer in viewers]
        won = [
            sum_ + (score.points if score else 0) for sum_, score in zip(won, scores, strict=True)
        ]
        await chat.restart()
        assert [await studio.runner.score(viewer.player, "barrage") for viewer in viewers] == scores
        assert [await viewer.points() for viewer in viewers] == won
    assert sum(won) > 0


async def test_the_databases_work_grows_in_step_with_the_crowd(chat):
    """Counted in steps of SQLite's virtual machine, which no load on this one can change."""
    work = []
    await chat.host.db._writer.set_progress_handler(lambda: work.append(size), 1000)
    for size in (100, 400):
        joined = [chat.viewer(f"{size}-{n}").player for n in range(size)]
        await save_barrage(chat.host, chat.community, size, joined)

    assert 0 < work.count(400) < 5 * work.count(100)


async def ended_crowd(chat, monkeypatch):
    """An event of 25 shooters with 10 points each, which takes three transactions to pay."""
    monkeypatch.setattr(payout, "PAID_AT_ONCE", 10)
    joined = [chat.viewer(f"Viewer{n}").player for n in range(25)]
    await save_barrage(chat.host, chat.community, 7, joined)


async def test_others_can_write_while_a_crowd_is_paid(chat, studio, monkeypatch):
    paying = asyncio.create_task(ended_crowd(chat, monkeypatch))
    seen = set()
    while not paying.done():
        async with chat.host.db.transaction():
            seen.add(await studio.ledger())
    assert {100, 200} <= seen
    assert await studio.ledger() == 250


async def test_all_the_tables_that_wait_go_before_the_rest_of_a_payment(chat, studio, monkeypatch):
    async def move():
        async with chat.host.tables.turn(), chat.host.db.transaction():
            return await studio.ledger()

    _, *seen = await asyncio.gather(ended_crowd(chat, monkeypatch), *(move() for _ in range(8)))
    assert seen == [100] * 8


async def test_a_payment_that_is_cut_short_is_finished_once_with_its_own_ending(
    chat, studio, monkeypatch
):
    async with chat.host.db.transaction() as tx:
        await tx.execute(
            """CREATE TEMP TRIGGER cut BEFORE INSERT ON ledger WHEN NEW.account = 15
            BEGIN SELECT RAISE(FAIL, 'cut'); END"""
        )
    with pytest.raises(sqlite3.Error, match="cut"):
        await ended_crowd(chat, monkeypatch)
    assert await studio.ledger() == 100
    assert await events.latest(chat.host.db, chat.community.id, "barrage", 1) == []
    await chat.restart()
    report = barrage_report(studio.runner)
    assert (report.ending, report.paid, await studio.ledger()) == ("down", 250, 250)
