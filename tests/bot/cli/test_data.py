import re
import shutil
from pathlib import Path

import pytest

from bot.store.backups import Occasion, back_up
from bot.store.migrate import migrate
from tests import released
from tests.bot.store.folders import DAY, HARMS, NOW, change, give, overwrite_pages, points_in
from tests.chat import Chat


@pytest.fixture
async def database(chatcade):
    """Ann had 10 points at the older backup and 30 at the newer, and has 60 now."""
    async with Chat(chatcade.data_dir) as chat:
        for day in (1, 2, 3):
            await give(chat, "Ann", 10 * day, f"day {day}")
            if day < 3:
                back_up(chatcade.data_dir, Occasion.DAILY, NOW + day * DAY)
    return chatcade.data_dir / "chatcade.db"


async def test_a_backup_moves_the_points_to_another_computer(chatcade, database, tmp_path):
    file = tmp_path / "stick" / "points.db"
    assert (await chatcade("backup", file)).status == 0
    assert "exists already" in (await chatcade("backup", file)).text
    chatcade.data_dir = tmp_path / "new computer"
    assert (await chatcade("restore", file)).status == 0
    async with Chat(chatcade.data_dir) as chat:
        assert await chat.viewer("Ann").points() == 60


async def test_a_backup_goes_into_a_new_folder(chatcade, database, tmp_path):
    assert (await chatcade("backup", f"{tmp_path / 'stick'}/")).status == 0
    (file,) = (tmp_path / "stick").iterdir()
    assert points_in(file) == {"Ann": 60}


async def test_the_way_back_from_a_deleted_database_outlasts_the_next_backup(
    chatcade, database, caplog
):
    database.unlink()
    async with Chat(chatcade.data_dir):
        back_up(chatcade.data_dir, Occasion.DAILY, NOW + 3 * DAY)
    (name,) = re.findall(r'chatcade restore (\S+) --data-dir "', caplog.text)
    assert (await chatcade("restore", name)).status == 0
    assert points_in(database) == {"Ann": 30}


async def test_restore_asks_first_and_can_be_undone(chatcade, database):
    assert (await chatcade("restore", typed=["n"])).status == 1
    assert points_in(database) == {"Ann": 60}
    outcome = await chatcade("restore", typed=["y"])
    assert points_in(database) == {"Ann": 30}
    (kept,) = (chatcade.data_dir / "backups").glob("before-restore-*.db")
    assert str(kept) in outcome.text
    await chatcade("restore", kept.name)
    assert points_in(database) == {"Ann": 60}


async def test_the_way_out_of_damage_passes_over_a_damaged_backup(chatcade, database):
    overwrite_pages(database)
    damaged = database.read_bytes()
    overwrite_pages(max((chatcade.data_dir / "backups").glob("*.db")))
    for command in ("backup", "export"):
        assert "chatcade restore" in (await chatcade(command)).text
    assert "Passed over" in (await chatcade("restore", "--yes")).text
    assert points_in(database) == {"Ann": 10}
    (kept,) = (chatcade.data_dir / "backups").glob("set-aside-*/chatcade.db")
    assert kept.read_bytes() == damaged


async def test_no_bad_file_is_restored(chatcade, database, tmp_path):
    harms = [
        *HARMS.values(),
        lambda path: change(path, "PRAGMA user_version = 999"),
        lambda path: path.write_bytes(b""),
        lambda path: path.unlink(),
        lambda path: (path.unlink(), path.mkdir()),
    ]
    before = database.read_bytes()
    for number, harm in enumerate(harms):
        await chatcade("backup", file := tmp_path / f"{number}.db")
        harm(file)
        outcome = await chatcade("restore", file)
        assert (outcome.status, str(file) in outcome.text) == (1, True)
    assert database.read_bytes() == before


async def test_export_writes_either_format(chatcade, database, tmp_path):
    await chatcade("export")
    assert "main,api,ann,Ann,ann,60" in chatcade.read("exports/points.csv")
    await chatcade("export", tmp_path / "out", "--format", "JSON")
    assert '"points": 60' in (tmp_path / "out" / "points.json").read_text(encoding="utf-8")
    assert "can't be used" in (await chatcade("export", database)).text


@pytest.mark.parametrize("command", ["backup", "export", "restore"])
async def test_the_wrong_folder_is_named(chatcade, command):
    outcome = await chatcade(command)
    assert (outcome.status, str(chatcade.data_dir) in outcome.text) == (1, True)
    assert not (chatcade.data_dir / "chatcade.db").exists()


async def test_export_takes_the_demos_data_until_there_is_real_data(chatcade):
    demo = chatcade.data_dir / "demo"
    async with Chat(demo) as chat:
        await give(chat, "Ada", 10, "a game")
    assert "this is the demo's data" in (await chatcade("export")).text
    assert "Ada" in chatcade.read("exports/ledger.csv")
    assert f"The demo's is in {demo}" in (await chatcade("backup")).text

    async with Chat(chatcade.data_dir) as chat:
        await give(chat, "Ann", 10, "a game")
    assert f'give --data-dir "{demo}"' in (await chatcade("export")).text
    assert "Ada" not in chatcade.read("exports/ledger.csv")


async def test_restore_takes_the_latest_made_and_not_one_with_next_years_date(chatcade):
    async with Chat(chatcade.data_dir) as chat:
        for day in (365, 0):
            await give(chat, "Ann", 10, f"day {day}")
            back_up(chatcade.data_dir, Occasion.DAILY, NOW + day * DAY)
    await chatcade("restore", "--yes")
    assert points_in(chatcade.data_dir / "chatcade.db") == {"Ann": 20}


async def test_an_export_after_a_crash_says_that_a_payment_is_pending(chatcade):
    shutil.copytree(Path(released.__file__).parent / "0.1.0-mid-payment", chatcade.data_dir)
    assert "A payment is still pending" in (await chatcade("export")).text
    migrate(chatcade.data_dir)
    assert "points from a barrage of main" in (await chatcade("export")).text
    async with Chat(chatcade.data_dir):
        assert "pending" not in (await chatcade("export")).text
