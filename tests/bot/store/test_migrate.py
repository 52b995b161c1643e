import pytest

from bot.store import integrity, migrate
from bot.store.backups import Occasion, back_up, saved_backups
from bot.store.integrity import examine, migrations
from config.errors import Problem
from tests.bot.store.folders import HARMS, NOW, change, give, points_in
from tests.chat import Chat


@pytest.fixture
async def database(tmp_path):
    async with Chat(tmp_path) as chat:
        await give(chat, "Ann", 70)
    return tmp_path / "chatcade.db"


async def refusal(database):
    """Also checks that nothing of the database is changed, and that nothing is put beside it."""
    before = {path: path.read_bytes() for path in database.parent.glob("chatcade.db*")}
    with pytest.raises(Problem) as caught:
        await Chat(database.parent).__aenter__()
    assert {path: path.read_bytes() for path in database.parent.glob("chatcade.db*")} == before
    return str(caught.value)


def add_migration(monkeypatch, script):
    scripts = [*migrations(), script]
    for module in (migrate, integrity):
        monkeypatch.setattr(module, "migrations", lambda: scripts)


@pytest.mark.parametrize("harm", HARMS)
async def test_a_damaged_database_is_refused_and_left_untouched(database, harm):
    HARMS[harm](database)
    message = await refusal(database)
    assert "is damaged" in message
    assert "To start afresh, move chatcade.db" in message


async def test_an_emptied_database_is_not_taken_for_a_new_one(database):
    back_up(database.parent, Occasion.DAILY, NOW)
    database.write_bytes(b"")
    assert "newest sound backup, run: chatcade restore" in await refusal(database)


async def test_an_sqlite_that_could_not_save_points_is_refused_at_the_start(tmp_path, monkeypatch):
    monkeypatch.setattr("sqlite3.sqlite_version_info", (3, 34, 1))
    message = await refusal(tmp_path / "chatcade.db")
    assert "has SQLite 3.34.1, and Chatcade needs 3.35 or later" in message


async def test_a_newer_database_is_refused_and_left_untouched(database):
    change(database, f"PRAGMA user_version = {len(migrations()) + 1}")
    message = await refusal(database)
    assert "newer version" in message
    assert "Upgrade Chatcade" in message


def test_a_new_database_and_a_current_one_need_no_backup(database):
    migrate.migrate(database.parent)
    assert saved_backups(database.parent) == []


def test_an_upgrade_is_backed_up_first(database, monkeypatch):
    old = examine(database)
    add_migration(monkeypatch, "UPDATE accounts SET points = 1; -- A comment at the end")
    migrate.migrate(database.parent)
    (backup,) = saved_backups(database.parent)
    assert (backup.occasion, examine(backup.path)) == (Occasion.UPGRADE, old)
    assert (points_in(backup.path), points_in(database)) == ({"Ann": 70}, {"Ann": 1})
    assert examine(database) == old + 1


def test_an_upgrade_that_fails_halfway_changes_nothing(database, monkeypatch):
    old = examine(database)
    add_migration(monkeypatch, "UPDATE accounts SET points = 1; UPDATE ledger SET amount = 1")
    with pytest.raises(Problem):
        migrate.migrate(database.parent)
    assert (examine(database), points_in(database)) == (old, {"Ann": 70})


def test_no_backup_means_no_upgrade(database, monkeypatch):
    old = examine(database)
    add_migration(monkeypatch, "UPDATE accounts SET points = 1")
    (database.parent / "backups").touch()
    with pytest.raises(Problem, match="backups"):
        migrate.migrate(database.parent)
    assert examine(database) == old
