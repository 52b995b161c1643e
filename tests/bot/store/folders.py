"""Data folders with points in them, and ways to harm them."""

import sqlite3
from contextlib import closing, contextmanager

from bot.model.players import Player
from bot.store.ledger import Payment, pay
from bot.store.read_only import read_only

NOW = 1_800_000_000.0  # 2027-01-15 08:00 UTC.
DAY = 86_400


async def give(chat, name, amount, key="gift"):
    payment = Payment(Player("api", name.lower(), name, name.lower()), amount, "cota", key)
    async with chat.host.db.transaction() as tx:
        await pay(tx, chat.community.id, [payment], NOW)


def points_in(path):
    with read_only(path) as connection:
        return dict(connection.execute("SELECT name, points FROM accounts WHERE points"))


def change(path, script):
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)


@contextmanager
def another_program(data_dir, statements="BEGIN IMMEDIATE"):
    """It is in the middle of a transaction: by default, one that writes."""
    with closing(sqlite3.connect(data_dir / "chatcade.db", isolation_level=None)) as connection:
        for statement in statements.split(";"):
            connection.execute(statement).fetchall()
        yield connection


def overwrite_pages(path):
    data = path.read_bytes()
    path.write_bytes(data[:8192] + b"\xa5" * 16384 + data[24576:])


HARMS = {
    "pages overwritten": overwrite_pages,
    "cut short": lambda path: path.write_bytes(path.read_bytes()[:10_000]),
    "not a database": lambda path: path.write_bytes(b"Dear diary" * 500),
    "a table gone": lambda path: change(path, "DROP TABLE ledger"),
    "another program's": lambda path: change(path, "PRAGMA user_version = 0"),
}
