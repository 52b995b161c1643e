"""One start with next year's date, and then the right one again."""

import shutil
import time

import pytest

from bot.model.message import Via
from bot.store.backups import ORDER, Occasion, back_up, back_up_daily, saved_backups
from tests.bot.features.test_cota import win
from tests.bot.features.test_link import link
from tests.bot.store.folders import DAY, NOW
from tests.chat import DISCORD, TWITCH

YEAR = 365 * DAY


def paths(chat):
    return [backup.path for backup in saved_backups(chat.data_dir)]


@pytest.mark.parametrize("wrong", [YEAR, -20 * YEAR], ids=["ahead", "behind"])
async def test_backups_are_in_the_order_in_which_they_were_made(chat, wrong):
    made = []
    for when in (NOW, NOW + wrong, NOW + DAY):
        made.insert(0, back_up_daily(chat.data_dir, when))
        assert paths(chat) == made


async def test_the_misdated_backup_is_pruned_in_its_turn(chat):
    back_up_daily(chat.data_dir, NOW + YEAR)
    week = [back_up_daily(chat.data_dir, NOW + day * DAY) for day in range(7)]
    assert paths(chat) == week[::-1]


async def test_backups_whose_order_is_not_known_go_by_dates_that_have_been(chat):
    now = time.time()
    old, misdated, new = (
        back_up(chat.data_dir, Occasion.MANUAL, now + days * DAY) for days in (-9, 365, -5)
    )
    (chat.data_dir / ORDER).unlink()
    assert paths(chat) == [new, old, misdated]
    newer = back_up(chat.data_dir, Occasion.MANUAL, now - 3 * DAY)
    name = time.strftime("daily-%Y-%m-%d-000000.db", time.gmtime(now - DAY))
    copied_in = shutil.copyfile(old, old.with_name(name))
    assert paths(chat) == [copied_in, newer, new, old, misdated]


async def next_year(chat, monkeypatch, act):
    with monkeypatch.context() as patch:
        patch.setattr(chat.clock, "now", lambda: NOW + YEAR)
        await chat.restart()
        await act()
    await chat.restart()


async def test_todays_limit_still_holds(chat, monkeypatch):
    ann = chat.viewer("Ann")
    await chat.set("tables.daily_points", 60)
    await win(ann)
    await next_year(chat, monkeypatch, lambda: win(chat.viewer("Bob")))
    await win(ann)
    assert await ann.points() == 60


async def test_a_wait_of_30_days_does_not_last_a_year(chat, monkeypatch):
    ann, annie = chat.viewer("Ann", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    await link(ann, annie)

    async def unlink():
        await chat.host.players.unlink(chat.community, annie.player)
        assert "30 days" in (await annie.say("link", via=Via.SLASH)).text

    await next_year(chat, monkeypatch, unlink)
    await chat.restart(after=31 * DAY)
    assert not await chat.host.players.must_wait_to_link(chat.community, annie.player)


async def test_limits_that_have_run_out_are_cleared_away_even_after_a_long_break(chat):
    for name, days in (("Ann", 200), ("Bob", 2), ("Cy", 0)):
        await win(chat.viewer(name))
        await chat.restart(after=days * DAY)
    assert [row[0] for row in await chat.host.db.rows("SELECT subject FROM limits")] == ["api:cy"]
