"""The SQLite database: one connection that writes, in turns, and one that reads."""

import asyncio
import logging
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from itertools import chain, islice
from pathlib import Path

import aiosqlite

from bot.store.folder import DATABASE
from bot.store.locks import WAY_OUT, Locked, is_busy
from bot.store.migrate import migrate
from bot.store.writer_queue import Priority, WriterQueue

log = logging.getLogger(__name__)

Args = Sequence[str | int | float | bytes | None]
StoreError = sqlite3.Error

LOCK_PATIENCE = 1.0  # Seconds that a write waits for another program's lock.
SCRUB_AGAIN = 0.5  # Seconds between tries at emptying the journal.
_LOCK_LOOK = 0.02
_BATCH = 1024  # Rows to a statement. The event loop runs between statements.
# The players of the settlement that is being made. See `bot/store/settlement.py`.
_SHARES = """PRAGMA temp_store = MEMORY;
    CREATE TEMP TABLE shares (account INTEGER PRIMARY KEY, score, points, won)"""


class Transaction:
    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection
        self.after_commit: list[Callable[[], None]] = []  # For what is kept in memory too.

    async def rows(self, sql: str, args: Args = ()) -> list[sqlite3.Row]:
        return list(await self._connection.execute_fetchall(sql, args))

    async def execute(self, sql: str, args: Args | Mapping[str, object] = ()) -> None:
        await self._connection.execute_fetchall(sql, args)

    async def last_id(self, table: str) -> int:
        """Rows that are added from now on have greater ones."""
        ((last,),) = await self.rows(f"SELECT IFNULL(max(id), 0) FROM {table}")
        return int(last)

    async def execute_many(self, sql: str, args: Iterable[Args]) -> None:
        """`args` is read on the database's thread, so a generator costs the event loop nothing."""
        await self._connection.executemany(sql, args)

    async def execute_over(self, sql: str, args: Args, rows: Iterable[Args]) -> None:
        """Run `sql` on many `rows`, which it reads as column1, column2... of the table `given`.

        `execute_many` takes the interpreter's lock for each row, and would crawl just when chat
        keeps the event loop busiest. No row may start with None.
        """
        remaining = iter(rows)
        while batch := list(islice(remaining, _BATCH)):
            # Filled up to a power of two, so that SQLite has few statements to compile and keep.
            size, width = 1 << (len(batch) - 1).bit_length(), len(batch[0])
            values = [*chain.from_iterable(batch), *[None] * width * (size - len(batch))]
            places = ",".join([f"({','.join('?' * width)})"] * size)
            given = f"WITH given AS (SELECT * FROM (VALUES {places}) WHERE column1 NOTNULL)"
            try:
                await self.execute(f"{given} {sql}", [*values, *args])
            except UnicodeEncodeError:  # One viewer's half of a surrogate pair mustn't fail all.
                whole = (
                    v.encode(errors="replace").decode() if type(v) is str else v for v in values
                )
                await self.execute(f"{given} {sql}", [*whole, *args])


class Database:
    def __init__(self, writer: aiosqlite.Connection, reader: aiosqlite.Connection) -> None:
        self._writer = writer
        # A connection sees its own uncommitted work, so reads have another.
        self._reader = reader
        # Two coroutines on one connection would commit each other's half-done work.
        self._writers = WriterQueue()
        self._reading = asyncio.Lock()
        self._is_finished = False
        self._is_locked = False  # By another program, at the last try.
        self._needs_scrub = False
        self._scrubbing: asyncio.Task[None] | None = None

    @property
    def busy(self) -> bool:
        return self._writers.busy or self._reading.locked()

    async def rows(self, sql: str, args: Args = ()) -> list[sqlite3.Row]:
        """Read what is committed."""
        async with self._reading:
            self._check_open()
            return list(await self._reader.execute_fetchall(sql, args))

    async def finish(self) -> None:
        """Wait for the writes that have begun. Any that come later fail with `StoreError`."""
        async with self.turn(), self._reading:
            self._is_finished = True
            if self._scrubbing:
                self._scrubbing.cancel()

    async def scrub(self) -> None:
        """Empty the journal, which still holds the bytes of rows that were just deleted.

        While something else reads, such as an export, that is put off until it has left.
        """
        self._needs_scrub = True
        if not self._scrubbing and not await self._try_scrub():
            self._scrubbing = self._scrubbing or asyncio.create_task(self._scrub_later())

    def turn(self, priority: Priority = Priority.NORMAL) -> AbstractAsyncContextManager[None]:
        """Keep all other writers waiting, from looking at something until its change is saved."""
        return self._writers.turn(priority)

    @asynccontextmanager
    async def transaction(self, priority: Priority = Priority.NORMAL) -> AsyncIterator[Transaction]:
        """All that is written inside is on disk when this exits, or none of it is."""
        async with self._writers.turn(priority):
            self._check_open()
            if self._writer.in_transaction:  # Its rollback would undo half of the outer one.
                raise RuntimeError("A transaction was begun inside another")
            try:
                await self._begin()
                yield (tx := Transaction(self._writer))
                await self._writer.commit()
            except BaseException:
                await self._writer.rollback()
                raise
            for follow in tx.after_commit:
                follow()

    async def _begin(self) -> None:
        """Only the first write to meet a lock waits for it, so waits never add up in the queue."""
        loop = asyncio.get_running_loop()
        until = loop.time() + LOCK_PATIENCE
        while not await self._try_begin():
            if self._is_locked:
                raise Locked
            if loop.time() >= until:
                self._is_locked = True
                log.error("Nothing can be saved: %s. %s", Locked(), WAY_OUT)
                raise Locked
            await asyncio.sleep(_LOCK_LOOK)
        if self._is_locked:
            self._is_locked = False
            log.info("The database is no longer locked.")

    async def _try_begin(self) -> bool:
        try:
            await self._writer.execute_fetchall("BEGIN IMMEDIATE")
        except StoreError as error:
            if is_busy(error):
                return False
            raise
        return True

    async def _try_scrub(self) -> bool:
        """One scrub serves all who were waiting for theirs."""
        async with self.turn(Priority.BULK), self._reading:
            if self._needs_scrub and not self._is_finished:
                with suppress(StoreError):  # A full disk. What was deleted is still deleted.
                    rows = await self._writer.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
                    self._needs_scrub = any(row["busy"] for row in rows)
            return self._is_finished or not self._needs_scrub

    async def _scrub_later(self) -> None:
        while not await self._try_scrub():  # noqa: ASYNC110 (Nothing tells when a reader leaves.)
            await asyncio.sleep(SCRUB_AGAIN)
        self._scrubbing = None

    def _check_open(self) -> None:
        if self._is_finished:
            raise sqlite3.OperationalError("Chatcade is stopping")


@asynccontextmanager
async def open_database(data_dir: Path) -> AsyncIterator[Database]:
    path = data_dir / DATABASE
    await asyncio.to_thread(migrate, data_dir)
    async with (
        aiosqlite.connect(path, isolation_level=None) as writer,
        aiosqlite.connect(path, isolation_level=None) as reader,
    ):
        writer.row_factory = reader.row_factory = sqlite3.Row
        await writer.executescript("PRAGMA foreign_keys = ON; PRAGMA synchronous = FULL")
        # Else the journal stays as large as the biggest payment ever made it.
        await writer.executescript("PRAGMA journal_size_limit = 16777216")
        await writer.executescript("PRAGMA secure_delete = ON")
        await writer.executescript(_SHARES)
        await writer.executescript("PRAGMA busy_timeout = 0")  # `Database` does the waiting.
        await reader.executescript("PRAGMA query_only = ON")
        database = Database(writer, reader)
        try:
            await database.scrub()  # The last run may have ended before it could.
            yield database
        finally:
            await database.finish()
