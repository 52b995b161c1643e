"""What a crash would leave behind."""

from contextlib import closing
from sqlite3 import connect

from bot.store.folder import DATABASE


def crashed_copy(chat):
    """A new data folder, with what the database has committed by now."""
    folder = chat.data_dir.with_name("crashed")
    folder.mkdir()
    with (
        closing(connect(chat.data_dir / DATABASE)) as disk,
        closing(connect(folder / DATABASE)) as copy,
    ):
        disk.backup(copy)
    return folder
