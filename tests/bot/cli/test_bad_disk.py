"""Getting the data off a disk that is full or read-only."""

import os
import shutil

import pytest

from tests.bot.cli.small_disk import SmallDisk
from tests.bot.store.folders import give, points_in
from tests.chat import Chat


def spoil(disk, how):
    if not disk.is_real:  # Then the names that SQLite needs are taken.
        (index := disk.folder / "chatcade.db-shm").unlink(missing_ok=True)
        index.symlink_to(disk.folder / "nowhere" / "index")
    elif how == "read-only":
        disk.make_read_only()
    else:
        disk.fill()


@pytest.fixture
def disk(chatcade):
    with SmallDisk(chatcade.data_dir, megabytes=4) as small:
        yield small


@pytest.mark.skipif(os.name == "nt", reason="needs mount or symbolic links")
@pytest.mark.parametrize("how", ["full", "read-only"])
@pytest.mark.parametrize("files", ["", "-wal", "-wal -shm"], ids=["stopped", "copied", "crashed"])
async def test_backup_and_export_go_to_another_disk(chatcade, disk, tmp_path, how, files):
    async with Chat(source := tmp_path / "source") as chat:
        await give(chat, "Ann", 70)
        for name in ("chatcade.db", *(f"chatcade.db{ending}" for ending in files.split())):
            shutil.copyfile(source / name, disk.folder / name)
    if not files:
        shutil.copyfile(source / "chatcade.db", disk.folder / "chatcade.db")
    spoil(disk, how)
    before = {path: path.read_bytes() for path in disk.folder.glob("chatcade.db*l")}

    assert (await chatcade("backup", file := tmp_path / "stick" / "points.db")).status == 0
    assert points_in(file) == {"Ann": 70}
    assert (await chatcade("export", file.parent)).status == 0
    assert "Ann,ann,70" in (file.parent / "points.csv").read_text(encoding="utf-8")
    assert before == {path: path.read_bytes() for path in before}
    if disk.is_real:
        for command, folder in (("backup", "backups"), ("export", "exports")):
            outcome = await chatcade(command)
            assert (outcome.status, str(disk.folder / folder) in outcome.text) == (1, True)
        assert "PROBLEM  Disk" in (await chatcade("doctor")).text


@pytest.mark.parametrize("command", ["backup", "export"])
async def test_the_place_at_fault_is_the_one_that_is_named(chatcade, tmp_path, command):
    async with Chat(chatcade.data_dir):
        pass
    (tmp_path / "a file").touch()
    outcome = await chatcade(command, tmp_path / "a file" / "target")
    assert ("a file" in outcome.text, "chatcade.db" in outcome.text) == (True, False)
    (journal := chatcade.data_dir / "chatcade.db-wal").unlink(missing_ok=True)
    journal.mkdir()
    outcome = await chatcade(command, tmp_path / "target")
    assert ("target" in outcome.text, "chatcade.db" in outcome.text) == (False, True)
