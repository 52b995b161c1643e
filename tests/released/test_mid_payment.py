"""A folder that 0.1.0 left at the worst moment, beside what 0.1.0 itself makes of it.

Ann and Annie share a wallet, and both paid towards a poster that waits in the queue. One barrage is
paid, the next was cut short after three of its seven shooters, and the webhook has sent nothing.
"""

import json
import shutil
from pathlib import Path

import pytest

from bot.adapters.webhook import envelope
from bot.cli.saved import saved_communities
from bot.host.overlay.screen import Claim
from bot.model.message import Role
from bot.store.export import export
from bot.store.export_format import Format
from bot.store.folder import DATABASE
from bot.store.integrity import examine, migrations
from config.model import CommunityConfig, Config
from tests.chat import DISCORD, TWITCH, Chat
from tests.totals import lifetime_totals

FOLDER = Path(__file__).parent / "0.1.0-mid-payment"
AS_RELEASED = json.loads((FOLDER / "as-0.1.0-gives.json").read_text("utf-8"))
HOOKED = CommunityConfig("main", {"twitch": "streamer"}, "http://127.0.0.1:9/", "whsec_" + "a" * 32)


@pytest.fixture
def folder(tmp_path):
    shutil.copyfile(FOLDER / DATABASE, tmp_path / DATABASE)
    return tmp_path


@pytest.fixture
async def chat(folder):
    upgraded = Chat(folder, Config((HOOKED,)))
    await upgraded.clock.advance(3600)
    async with upgraded:
        await upgraded.restart()
        yield upgraded


def sheets(folder):
    """As lists, so that the order of the columns counts."""
    paths = export(folder, folder / "exports", Format.JSON).paths
    found = {path.stem: json.loads(path.read_text("utf-8")) for path in paths}
    added = {"shop": ["ask", "cooldown", "viewer_cooldown", "alert"], "purchases": ["text"]}
    for name, columns in added.items():  # They come last, and are empty for what 0.1.0 stored.
        for row in found[name]:
            if columns[0] in row:
                assert list(row)[-len(columns) :] == columns
                assert not any([row.pop(column) for column in columns])  # noqa: C419
    same = ("time", "community", "ending", "points", "key")
    assert found.pop("events") == [  # The one sheet that 0.1.0 didn't have.
        {name: row[name] for name in same} | {"mode": "barrage", "players": row["shooters"]}
        for row in found["barrages"]
    ]
    return in_order(found)


def in_order(found):
    return [(name, [list(row.items()) for row in rows]) for name, rows in found.items()]


def test_export_and_doctor_read_it_as_it_is(folder):
    assert sheets(folder) == in_order(AS_RELEASED["export as left"])
    (main,) = saved_communities(folder)
    assert (main.named, main.adopted) == ({"twitch": "streamer"}, {"discord": "1001"})
    assert examine(folder / DATABASE) == 6


async def test_once_upgraded_and_refunded_its_export_is_what_that_version_gives(chat):
    assert examine(chat.data_dir / DATABASE, thorough=True) == len(migrations())
    assert await chat.host.db.rows("PRAGMA foreign_key_check") == []
    await chat.viewer("Mod", Role.MOD).send("!mod refund 1")
    released = [sheet for sheet in sheets(chat.data_dir) if sheet[0] in AS_RELEASED["export"]]
    assert released == in_order(AS_RELEASED["export"])
    refunds = [row for row in AS_RELEASED["export"]["ledger"] if row["reason"] == "refund"]
    assert {(row["name"], row["amount"]) for row in refunds} == {("Ann", 30), ("Annie", 50)}


async def test_its_webhook_is_sent_the_same_bytes(chat):
    await chat.viewer("Mod", Role.MOD).send("!mod refund 1")
    bodies, queue = [], chat.host.webhooks
    while await chat.host.db.rows("SELECT 1 FROM deliveries"):
        delivery = await queue.next(chat.community.id)
        bodies.append(envelope.body(delivery, "main").decode())
        await queue.remove(delivery)
    assert bodies == AS_RELEASED["webhook"]
    assert any('"linked":{"platform":"discord"' in body for body in bodies)


async def test_the_payment_that_was_cut_short_is_made_and_counted_once(chat):
    rows = await chat.host.db.rows(
        """SELECT points, (SELECT sum(amount) FROM ledger WHERE key = 'barrage:' || events.key)
        FROM events"""
    )
    assert list(map(tuple, rows)) == [(370, 370), (590, 590)]
    for name in ("Ann", *(f"Shooter{n}" for n in range(6))):
        viewer = chat.viewer(name, channel=TWITCH)
        totals = await lifetime_totals(chat.host.db, chat.community.id, viewer.player)
        paid = [
            r["amount"]
            for r in AS_RELEASED["export"]["ledger"]
            if (r["name"], r["reason"]) == (name, "barrage")
        ]
        assert (totals["barrage"].played, totals["barrage"].won, totals["barrage"].points) == (
            2,
            1,
            sum(paid),
        )
    annie = chat.viewer("Annie", channel=DISCORD).player
    (cota,) = (await lifetime_totals(chat.host.db, chat.community.id, annie)).values()
    assert (cota.played, cota.won, cota.points) == (1, 1, 50)


async def test_its_places_its_wallet_and_the_table_on_its_overlay_are_there(chat):
    places = {platform: place.id for platform, place in chat.community.places.items()}
    assert places == {"twitch": "streamer", "discord": "1001", "api": "api"}
    ann, annie = chat.viewer("Ann", channel=TWITCH), chat.viewer("Annie", channel=DISCORD)
    assert chat.community.people.as_one(annie.player) == ann.player
    (link,) = AS_RELEASED["export"]["links"]
    assert await ann.points() == await annie.points() == link["points"] - 80
    assert f"Ann: {link['points'] - 80}" in (await annie.say("!leaders")).text
    assert chat.overlay.screen.holder is Claim.TABLE
