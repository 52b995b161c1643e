import os
import shutil

import pytest

from bot.store import backups
from bot.store.backups import Occasion, back_up, back_up_daily, restore, saved_backups
from config.errors import Problem
from tests.bot.store.folders import DAY, NOW, give, overwrite_pages, points_in
from tests.chat import Chat


def days(folder):
    return [backup.stamp[8:10] for backup in saved_backups(folder)]


async def test_a_backup_of_a_live_database_has_what_is_committed_and_no_more(chat):
    await give(chat, "Ann", 70)
    async with chat.host.db.transaction() as tx:
        await tx.execute("UPDATE accounts SET points = 1")
        path = back_up(chat.data_dir, Occasion.MANUAL, NOW)
    assert list(path.parent.iterdir()) == [path]
    assert points_in(path) == {"Ann": 70}


async def test_there_is_one_a_day_for_seven_days_and_manual_ones_stay(chat):
    back_up(chat.data_dir, Occasion.MANUAL, NOW - DAY)
    for day in range(9):
        assert back_up_daily(chat.data_dir, NOW + day * DAY)
        assert not back_up_daily(chat.data_dir, NOW + day * DAY + 3600)
    assert days(chat.data_dir) == ["23", "22", "21", "20", "19", "18", "17", "14"]


async def test_a_clock_that_was_ahead_does_not_stop_the_backups(chat):
    for day in range(7):
        back_up_daily(chat.data_dir, NOW + (400 + day) * DAY)
    assert back_up_daily(chat.data_dir, NOW).exists()


async def test_a_bad_copy_pushes_out_no_good_one(tmp_path):
    async with Chat(tmp_path):
        for day in range(7):
            back_up_daily(tmp_path, NOW + day * DAY)
    before = sorted((tmp_path / "backups").iterdir())
    overwrite_pages(tmp_path / "chatcade.db")
    with pytest.raises(Problem, match=r"chatcade\.db is damaged"):
        back_up_daily(tmp_path, NOW + 7 * DAY)
    assert sorted((tmp_path / "backups").iterdir()) == before


async def test_a_backup_never_takes_the_last_of_the_disk(chat, monkeypatch):
    nearly_full = shutil.disk_usage(chat.data_dir)._replace(free=2**20)
    monkeypatch.setattr(backups.shutil, "disk_usage", lambda _: nearly_full)
    with pytest.raises(Problem, match="too full"):
        back_up_daily(chat.data_dir, NOW)


async def test_a_restore_after_a_crash_replays_nothing_and_keeps_what_it_replaces(chat, tmp_path):
    await give(chat, "Ann", 70)
    backup = back_up(chat.data_dir, Occasion.MANUAL, NOW)
    await give(chat, "Bob", 5)
    crashed = tmp_path / "crashed #1 100%"
    crashed.mkdir()
    for name in ("chatcade.db", "chatcade.db-wal"):
        shutil.copyfile(chat.data_dir / name, crashed / name)
    kept = restore(crashed, backup, NOW)
    assert points_in(crashed / "chatcade.db") == {"Ann": 70}
    assert points_in(kept) == {"Ann": 70, "Bob": 5}


async def test_a_draft_left_by_a_crash_is_cleared_away_and_nothing_else(chat):
    (folder := chat.data_dir / "backups").mkdir()
    for name in ("daily-2020-01-01-000000.db.0123abcd.part", "before.party.db"):
        (folder / name).touch()
        os.utime(folder / name, (0, 0))
    made = back_up(chat.data_dir, Occasion.MANUAL, NOW)
    assert set(folder.iterdir()) == {made, folder / "before.party.db"}
