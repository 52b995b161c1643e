"""Importing points into the real host and database."""

import asyncio
import csv
import sqlite3

import pytest

from bot.features.point_import import arrivals
from bot.features.point_import.arrivals import watch_arrivals
from bot.features.point_import.importer import Held, Importer
from bot.features.point_import.plan import ChosenFile
from bot.model.players import SYSTEM, Player
from bot.point_files.balances import read_points
from bot.store import imports, wallets
from bot.store.export import Format, export
from bot.store.ledger import Payment
from config.errors import Problem
from tests.chat import DISCORD, TWITCH
from tests.shopping import fund, told

FILE = "name,points\nann,100\nbob,50\ncy,7\n"


def importer(chat, text=FILE):
    """With the file already read: a process for each would slow the tests."""
    community = chat.community
    held = Held(
        "key", community.id, ChosenFile("a.csv", "twitch", read_points(text.encode(), "twitch"))
    )
    actor = Player(SYSTEM, "control", "Control page")
    earns = {"twitch": True}
    return Importer(chat.host.db, chat.clock, community.id, community.words, earns, actor, held)


async def bring(chat, text=FILE, rate="1"):
    said = await importer(chat, text).run("key", rate)
    await watch_arrivals(chat.host.db, chat.clock, chat.host.tasks, chat.community)
    return said


def viewer(chat, name, user_id=None):
    return chat.viewer(name, channel=TWITCH, user_id=user_id or f"id-{name}")


async def appears(each):
    await each.send("hello")
    await each.chat.clock.advance(arrivals.GATHER)
    return await each.points()


def waiting(chat, folder):
    export(chat.data_dir, folder, Format.CSV)
    with (folder / "waiting.csv").open(encoding="utf-8-sig") as file:
        return {row["login"]: int(row["points"]) for row in csv.DictReader(file)}


async def test_known_viewers_are_paid_at_once_and_others_when_they_appear(chat, tmp_path):
    ann = viewer(chat, "Ann")
    await fund(chat, 1, ann.player)
    assert "2 balances are waiting" in await bring(chat)
    assert (await ann.points(), waiting(chat, tmp_path)) == (101, {"bob": 50, "cy": 7})
    await chat.restart()
    assert "50" in await told(viewer(chat, "Bob"), "!rewards")  # Their very first line.
    assert chat.app.router.receive(viewer(chat, "Cy").message("!fire")) is None
    await chat.clock.advance(arrivals.GATHER)
    assert (await viewer(chat, "Cy").points(), waiting(chat, tmp_path)) == (7, {})


async def test_a_balance_goes_only_to_its_own_viewer(chat):
    await bring(chat, "user_id,name,points\n77,ann,100\n,bob,50\n,cy,7\n")
    assert await appears(viewer(chat, "Ann", "another")) == 0
    assert await appears(viewer(chat, "Renamed", "77")) == 100
    assert await appears(chat.viewer("Bob", channel=DISCORD)) == 0
    impostor = viewer(chat, "Eve")
    impostor.player = Player("twitch", "9", "bob", "eve")
    assert await appears(impostor) == 0
    assert await appears(viewer(chat, "Bob", "5")) == 50
    assert await appears(viewer(chat, "Cy", "5")) == 50  # Bob again, under a login that was free.
    assert await appears(viewer(chat, "Bob", "6")) == 0


async def test_a_login_that_two_accounts_have_had_waits_for_its_present_owner(chat):
    old, new = viewer(chat, "Ann", "1"), viewer(chat, "Ann", "2")
    await fund(chat, 1, old.player, new.player)
    await bring(chat)
    assert (await appears(new), await old.points()) == (101, 1)


async def test_the_preview_tells_what_the_import_then_does(chat):
    await fund(chat, 1, viewer(chat, "Ann").player)
    text = "name;points\nann;100\nbob;1.000\ncy;3\nan na;10\ndi;9.000.000.000\n"
    preview = await importer(chat, text).preview("key", "0,29")
    assert preview.summary[1:] == [
        "3 viewers on Twitch get 321 points: 1,110 in the file, at a rate of 0.29.",
        "2 viewers are new to Chatcade. Their points wait until they first chat.",
    ]
    assert preview.first[1:3] == [["ann", "100", "29"], ["bob", "1,000", "290"]]
    assert [line.split(":")[0] for line in preview.skipped] == ["Line 4, cy", "Line 6, di"]
    assert ["1.000" in preview.warnings[0], "1 name has" in preview.warnings[1]] == [True, True]
    assert await importer(chat).past() == []
    assert "321 points for 3 viewers" in await bring(chat, text, "0.29")


@pytest.mark.parametrize("rate", ["0", "-1", "1001", "1.000", "half", ""])
async def test_a_wrong_rate_is_refused(chat, rate):
    with pytest.raises(Problem, match=r"such as 1, or 0\.1"):
        await bring(chat, rate=rate)


async def test_a_file_pays_once_in_any_form_and_a_mended_one_pays_only_what_is_new(chat):
    await bring(chat, f"{FILE}di,lots\n")
    with pytest.raises(Problem, match="already been imported, as import 1"):
        await bring(chat, '{"CY": 7, "bob": 50, "@ann": 100}', "2")
    with pytest.raises(Problem, match="nothing to import"):
        await bring(chat, "user_id,name,points\nid-Ann,ann,100\n")
    assert "9 points for 1 viewer" in await bring(chat, f"{FILE}di,9\n")
    other = await importer(chat, "ann,30").preview("key", "1")
    assert "undo the earlier import first" in other.warnings[0]
    await bring(chat, "ann,30")
    assert [await appears(viewer(chat, name)) for name in ("Ann", "Bob", "Di")] == [130, 50, 9]


async def test_it_counts_toward_no_season_xp_or_cap(chat):
    ann, twin = viewer(chat, "Ann"), chat.viewer("Ann", channel=DISCORD)
    await chat.host.players.link(
        chat.community, [ann.player, twin.player], lambda: asyncio.sleep(0)
    )
    await bring(chat)
    assert (await appears(viewer(chat, "Bob")), await twin.points()) == (50, 100)
    for table in ("winnings", "progress", "totals", "limits"):
        assert not await chat.host.db.rows(f"SELECT * FROM {table}")
    pooled = await chat.host.db.rows("SELECT period, points FROM wallet_points")
    assert list(map(tuple, pooled)) == [("all", 100)]


async def test_undoing_takes_back_what_is_left(chat, tmp_path):
    ann, bob, twin = viewer(chat, "Ann"), viewer(chat, "Bob"), chat.viewer("B", channel=DISCORD)
    await fund(chat, 20, ann.player, twin.player)
    await chat.host.players.link(
        chat.community, [bob.player, twin.player], lambda: asyncio.sleep(0)
    )
    await bring(chat)
    async with chat.host.db.transaction() as tx:
        for each, price in ((ann, 90), (bob, 15)):
            await wallets.spend(tx, chat.community.id, Payment(each.player, price, "shop", "a"), 0)
    said = await importer(chat).undo(1)
    assert "80 points were taken back" in said
    assert "70 points had been spent" in said
    assert [await appears(each) for each in (ann, bob, viewer(chat, "Cy"))] == [0, 5, 0]
    assert waiting(chat, tmp_path) == {}
    with pytest.raises(Problem, match="no import 1"):
        await importer(chat).undo(1)
    await bring(chat, rate="2")
    assert await ann.points() == 200


@pytest.mark.parametrize("step", ["save_rows", "pay_waiting", "take_back_some"])
async def test_a_crash_half_way_pays_nobody_twice(chat, monkeypatch, step):
    crowd = [viewer(chat, f"v{n}") for n in range(6)]
    await fund(chat, 1, *(each.player for each in crowd))
    text = "".join(f"v{n},10\n" for n in range(6))
    real, calls = getattr(imports, step), []

    async def crash(*given):
        calls.append(await real(*given))
        if len(calls) == 2:
            raise sqlite3.OperationalError("The power went")
        return calls[-1]

    for module in ("store.imports", "features.point_import.paying"):
        monkeypatch.setattr(f"bot.{module}.BATCH", 2)
    monkeypatch.setattr(imports, step, crash)

    async def import_and_undo():
        await bring(chat, text)
        await importer(chat).undo(1)

    with pytest.raises(sqlite3.OperationalError):
        await import_and_undo()
    await chat.restart()
    assert {await each.points() for each in crowd} == {11 if step == "pay_waiting" else 1}
    if not (await importer(chat, text).preview("key", "1")).is_repeat:
        await bring(chat, text)
    assert {await appears(each) for each in crowd} == {11}


@pytest.mark.logs_errors
async def test_a_balance_that_cant_be_saved_goes_on_waiting(chat):
    await bring(chat)
    await chat.host.db._writer.execute("PRAGMA query_only = ON")
    assert await appears(viewer(chat, "Ann")) == 0
    await chat.host.db._writer.execute("PRAGMA query_only = OFF")
    assert await appears(viewer(chat, "Ann")) == 100


async def test_forgetme_erases_what_was_paid_and_what_waits(chat, tmp_path):
    text = "name,points\nfirstlogin,100\nsecondlogin,50\n=1+1,7\n"
    await bring(chat, text)
    await appears(viewer(chat, "FirstLogin", "5"))
    renamed = viewer(chat, "SecondLogin", "5")
    await renamed.say("!forgetme")
    await renamed.say("!forgetme confirm")
    assert waiting(chat, tmp_path) == {"'=1+1": 7}
    for path in chat.data_dir.glob("chatcade.db*"):
        assert not any(name in path.read_bytes().lower() for name in (b"firstlog", b"secondlog"))
    with pytest.raises(Problem, match="already been imported"):
        await bring(chat, text)
    assert await appears(renamed) == 0
