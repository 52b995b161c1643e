"""Backups, restoring and exporting. They hold every community, so only the main one may ask."""

import asyncio
import calendar
import secrets
import shutil
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile
from typing import IO, Annotated, ClassVar
from zipfile import ZIP_DEFLATED, ZipFile

from aiohttp import web

from bot.adapters.web.audit_log import AuditLog
from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.inputs import Text, choice
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.transfers import MEGABYTE, one_at_a_time, receive_file, send_file
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.restore import UPLOADED, Restore, Restores
from bot.model.command import AuditEntry
from bot.model.tokens import Access
from bot.store import backups
from bot.store.backups import HEADROOM, Occasion
from bot.store.export import export
from bot.store.export_format import Format
from bot.store.integrity import BadDatabase, TooNew, cannot_use, examine
from config.errors import Problem

MAX_LISTED = 100
MAX_BYTES = 2048 * MEGABYTE
UPLOAD_SECONDS = 600

_Answer = Callable[[Caller], Awaitable[Json | web.StreamResponse]]


class _BackupBody(JsonBody):
    example: ClassVar = {"name": "daily-2030-01-31-183000.db"}

    name: Text


class _ExportBody(JsonBody):
    example: ClassVar = {"format": "csv"}

    format: Annotated[Text, *choice(*Format)]


class DataPanel:
    def __init__(
        self,
        data_dir: Path,
        audit: AuditLog,
        clock: Clock,
        communities: Communities,
        restores: Restores,
    ) -> None:
        self._data_dir = data_dir
        self._audit = audit
        self._clock = clock
        self._communities = communities
        self._restores = restores
        self._working = asyncio.Lock()
        self.routes = tuple(
            Route(method, f"/control/{path}", Access.CONTROL, self._for_the_owner(answer))
            for method, path, answer in (
                ("GET", "backups", self._list),
                ("POST", "backups", self._make),
                ("POST", "backups/download", self._download),
                ("POST", "backups/restore", self._restore_saved),
                ("POST", "backups/upload", self._restore_uploaded),
                ("POST", "export", self._export),
            )
        )

    def _for_the_owner(self, answer: _Answer) -> _Answer:
        async def guarded(caller: Caller) -> Json | web.StreamResponse:
            caller.must_be_of(self._communities.main)
            try:
                return await answer(caller)
            except Problem as problem:
                raise Rejection(409, str(problem)) from None
            except ConnectionError:
                raise
            except OSError as error:
                raise Rejection(409, str(cannot_use("The data folder", error))) from None

        return guarded

    async def _list(self, _: Caller) -> Json:
        last = self._restores.last
        return {
            "backups": await asyncio.to_thread(self._saved),
            "can_restore": self._restores.is_offered,
            "most": MAX_BYTES,
            "restored": last and {"id": last.id, "problem": last.problem},
        }

    def _saved(self) -> list[Json]:
        listed: list[Json] = []
        for each in backups.saved_backups(self._data_dir)[:MAX_LISTED]:
            with suppress(OSError, ValueError):  # Just deleted, or renamed to no date.
                at = calendar.timegm(time.strptime(each.stamp, backups.STAMP))
                size = each.path.stat().st_size
                listed.append(
                    {"name": each.path.name, "occasion": each.occasion, "at": at, "bytes": size}
                )
        return listed

    async def _make(self, caller: Caller) -> Json:
        async with one_at_a_time(self._working, caller):
            now = self._clock.now()
            path = await asyncio.to_thread(backups.back_up, self._data_dir, Occasion.MANUAL, now)
        await self._audit.add(caller, "backup", path.name)
        return {"name": path.name}

    async def _download(self, caller: Caller) -> web.StreamResponse:
        path = await self._named(caller)
        with path.open("rb") as file:
            await self._audit.add(caller, "backup download", path.name)
            return await send_file(caller, file, path.name)

    async def _restore_saved(self, caller: Caller) -> Json:
        path = await self._named(caller)
        async with one_at_a_time(self._working, caller):
            self._check_offered(caller)
            return await self._restore(caller, path, path.name)

    async def _restore_uploaded(self, caller: Caller) -> Json:
        path = self._data_dir / UPLOADED
        async with one_at_a_time(self._working, caller):
            self._check_offered(caller)
            # Restoring it takes as much room again.
            room = (shutil.disk_usage(self._data_dir).free - HEADROOM) // 2
            try:
                with path.open("wb") as file:
                    await receive_file(caller, file, min(MAX_BYTES, max(room, 0)), UPLOAD_SECONDS)
                return await self._restore(caller, path, "an uploaded file")
            finally:
                if not self._restores.pending:
                    path.unlink(missing_ok=True)

    def _check_offered(self, caller: Caller) -> None:
        if not self._restores.is_offered:
            raise Rejection(409, "Only chatcade start and chatcade run can restore a backup.")
        if self._restores.pending:
            raise Rejection(429, caller.community.words("control.busy"))

    async def _restore(self, caller: Caller, path: Path, detail: str) -> Json:
        """It is checked first, so that no stream is interrupted for a file that won't do."""
        try:
            is_sound = bool(await asyncio.to_thread(examine, path, thorough=True))
        except TooNew:
            raise Problem(caller.community.words("control.backup_too_new")) from None
        except BadDatabase:
            is_sound = False
        if not is_sound:
            raise Problem(caller.community.words("control.no_backup"))
        restore = Restore(secrets.token_hex(8), path, AuditEntry(caller.actor, "restore", detail))
        self._restores.ask(restore)
        return {"id": restore.id}

    async def _export(self, caller: Caller) -> web.StreamResponse:
        body = await read_body(caller.request, _ExportBody)
        async with one_at_a_time(self._working, caller):
            with TemporaryFile() as file:
                is_unpaid = await asyncio.to_thread(self._zip, Format(body.format), file)
                await self._audit.add(caller, "export", body.format)
                name = f"chatcade-{body.format}-{backups.stamp(self._clock.now())}.zip"
                return await send_file(caller, file, name, {"Chatcade-Unpaid": f"{is_unpaid:d}"})

    def _zip(self, form: Format, file: IO[bytes]) -> bool:
        """Whether an event's payment is still pending."""
        with TemporaryDirectory() as folder, ZipFile(file, "w", ZIP_DEFLATED) as archive:
            exported = export(self._data_dir, Path(folder), form)
            for path in exported.paths:
                archive.write(path, path.name)
        return bool(exported.unpaid)

    async def _named(self, caller: Caller) -> Path:
        """Looked up among the backups, and never joined to a path."""
        name = (await read_body(caller.request, _BackupBody)).name
        for each in await asyncio.to_thread(backups.saved_backups, self._data_dir):
            if each.path.name == name:
                return each.path
        raise Rejection(404, f"There is no backup {shown(name)}.")
