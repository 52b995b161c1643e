"""Getting the data off a disk that is full or read-only."""

import os
import shutil
import subprocess

import pytest

from tests.bot.store.folders import give, points_in
from tests.chat import Chat


def mount(*arguments):
    return subprocess.run(["mount", *arguments], capture_output=True, check=False).returncode == 0


class SmallDisk:
    """A real one where the system allows that. Else the names that SQLite needs are taken."""

    def __init__(self, folder):
        folder.mkdir()
        self.folder = folder
        self.is_real = mount("-t", "tmpfs", "-o", "size=4m", "tmpfs", folder)

    def spoil(self, how):
        if not self.is_real:
            (index := self.folder / "chatcade.db-shm").unlink(missing_ok=True)
            index.symlink_to(self.folder / "nowhere" / "index")
        elif how == "read-only":
            assert mount("-o", "remount,ro", self.folder)
        else:
            with pytest.raises(OSError, match="No space left"):
                (self.folder / "filler").write_bytes(bytes(5 * 2**20))


@pytest.fixture
def disk(chatcade):
    small = SmallDisk(chatcade.data_dir)
    yield small
    if small.is_real:
        subprocess.run(["umount", small.folder], check=True)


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
    disk.spoil(how)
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
