import csv
import json
import sqlite3
from contextlib import closing, nullcontext

import pytest

from bot.model.message import Role
from bot.model.players import Channel, Player
from bot.store import wallets
from bot.store.export import export
from bot.store.export_format import Format
from bot.store.integrity import migrations
from bot.store.ledger import Payment, pay
from tests.bot.features.test_link import link
from tests.bot.store.folders import give
from tests.contracts.test_event_modes import PLAYERS, chat_in, play, start
from tests.rigging import finish_yahtzee
from tests.shopping import empty_shop

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", "a;=1", 'a;"=1', "a\n=1", "a,=1"]


def rows(path, **dialect):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **dialect))


async def test_csv_is_ready_for_a_spreadsheet(chat, tmp_path):
    await give(chat, "Zoë, 遊", 70)
    await give(chat, "Zoë, 遊", -20, "fine")
    points, ledger, *_ = export(chat.data_dir, tmp_path, Format.CSV).paths
    assert points.read_bytes().startswith(b"\xef\xbb\xbf")
    assert rows(points) == [
        ["community", "platform", "user_id", "name", "login", "points"],
        ["main", "api", "zoë, 遊", "Zoë, 遊", "zoë, 遊", "50"],
    ]
    time, *_, amount, reason, key = rows(ledger)[2]
    assert (time, amount, reason, key) == ("2027-01-15T08:00:00Z", "-20", "cota", "fine")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
async def test_no_name_becomes_a_formula_whatever_the_separator(chat, tmp_path, separator):
    for name in FORMULAS:
        await give(chat, name, 1)
    for path in export(chat.data_dir, tmp_path, Format.CSV).paths:
        cells = [cell for row in rows(path, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    assert rows(tmp_path / "points.csv")[1][3] == "'=1+1"


async def test_json_keeps_names_as_they_are(chat, tmp_path):
    ann = chat.viewer("=Ann")
    await ann.say("!yahtzee solo")
    await finish_yahtzee(ann)
    paths = export(chat.data_dir, tmp_path, Format.JSON).paths
    (account,), (payment,), (result,) = (json.loads(path.read_bytes()) for path in paths[:3])
    assert account["name"] == result["name"] == "=Ann"
    assert account["points"] == payment["amount"] == await ann.points()
    assert (result["game"], result["score"] > 0) == ("yahtzee", True)


def sheets(data_dir, folder):
    paths = export(data_dir, folder, Format.JSON).paths
    return {path.stem: json.loads(path.read_bytes()) for path in paths}


async def test_a_link_has_both_accounts_and_their_wallet(chat, tmp_path):
    ann = chat.viewer("Ann", channel=Channel("twitch", "streamer"))
    annie = chat.viewer("Annie", channel=Channel("discord", "5"))
    for viewer, points in ((ann, 30), (annie, 12)):
        admin = chat.viewer(viewer.player.name, Role.ADMIN, viewer.channel)
        await admin.say(f"!admin points {viewer.player.login} {points}")
    await link(ann, annie)
    assert sheets(chat.data_dir, tmp_path)["links"] == [
        {
            "community": "main",
            "twitch_user_id": "ann",
            "twitch_name": "Ann",
            "discord_user_id": "annie",
            "discord_name": "Annie",
            "points": 42,
        }
    ]


async def test_links_holds_only_whole_pairs_and_wallets_every_linked_account(chat, tmp_path):
    ann = [Player("discord", "1", "Ann"), Player("twitch", "2", "ann"), Player("kick", "3", "An")]
    bo = [Player("youtube", "UC4", "Bo"), Player("api", "5", "Zed"), Player("api", "6", "Bob")]
    async with chat.host.db.transaction() as tx:
        for wallet in (ann, bo):
            await pay(tx, chat.community.id, [Payment(p, 10, "cota", "win") for p in wallet], 0)
            await wallets.link(tx, chat.community.id, wallet)
    found = sheets(chat.data_dir, tmp_path)
    assert [tuple(row.values()) for row in found["links"]] == [("main", "2", "ann", "1", "Ann", 30)]
    rows = found["wallets"]
    assert [(row["platform"], row["user_id"], row["name"]) for row in rows] == [
        (each.platform, each.id, each.name) for each in ann + bo
    ]
    assert [row["wallet"] == rows[0]["wallet"] for row in rows] == [True] * 3 + [False] * 3
    assert len({row["wallet"] for row in rows}) == 2


async def test_the_shop_its_sales_and_what_admins_did(chat, tmp_path):
    boss, ann = chat.viewer("Boss", Role.ADMIN), chat.viewer("Ann")
    await empty_shop(chat)
    await give(chat, "Ann", 70)
    await boss.say("!admin set barrage.reward 25")
    await boss.say("!admin points ann 40")
    await boss.say("!admin shop add Poster 100 stock 5")
    await ann.send("!buy Poster")
    found = sheets(chat.data_dir, tmp_path)
    (reward,), (sale,), (_, gift, _) = found["shop"], found["purchases"], found["audit"]
    assert (reward["reward"], reward["price"], reward["stock"]) == ("Poster", 100, 4)
    assert (sale["name"], sale["reward"], sale["state"]) == ("Ann", "Poster", "waiting")
    assert [row["amount"] for row in found["ledger"] if row["key"] == sale["key"]] == [-100]
    assert (gift["actor_name"], gift["action"]) == ("Boss", "admin points")
    assert gift["subject_user_id"] == "ann"
    assert found["settings"] == [{"community": "main", "key": "barrage.reward", "value": "25"}]


async def test_an_event_of_any_mode_is_a_row_whose_key_finds_its_pay(tmp_path):
    async with chat_in(tmp_path / "data") as chat:
        runner = await start(chat, "dice")
        await play(chat, runner)
        await play(chat, await start(chat, "dice"), ticks=40)
        found = sheets(chat.data_dir, tmp_path)
    (event,) = found["events"]
    assert (event["mode"], event["ending"], event["players"]) == ("dice", "rolled", PLAYERS)
    paid = [row["amount"] for row in found["ledger"] if row["key"] == event["key"]]
    assert (sum(paid), len(paid), found["barrages"]) == (event["points"], PLAYERS, [])


@pytest.mark.parametrize("version", range(1, len(migrations())))
def test_a_database_that_is_not_upgraded_yet_gives_what_it_has(tmp_path, version):
    with closing(sqlite3.connect(tmp_path / "chatcade.db")) as old:
        old.executescript(";".join(migrations()[:version]))
    found = sheets(tmp_path, tmp_path)
    assert ("points" in found, "purchases" in found) == (True, version >= 4)
    assert ("events" in found) == ("barrages" in found) == (version >= 2)


@pytest.mark.parametrize("form", Format)
async def test_rows_go_out_in_batches_and_each_is_reported(chat, tmp_path, monkeypatch, form):
    monkeypatch.setattr("bot.store.export._BATCH", 2)
    names, steps = ["Ann", "Bob", "Cy", "=Di", "Ed"], []
    await empty_shop(chat)
    for name in names:
        await give(chat, name, 1)

    def progress(total):
        steps.append(total)
        return nullcontext(steps.append)

    points = export(chat.data_dir, tmp_path, form, progress).paths[0]
    assert steps == [10, 2, 2, 1, 2, 2, 1]
    if form is Format.CSV:
        assert [row[3] for row in rows(points)[1:]] == ["Ann", "Bob", "Cy", "'=Di", "Ed"]
    else:
        assert [row["name"] for row in json.loads(points.read_bytes())] == names
