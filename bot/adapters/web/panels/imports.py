"""The routes of the import panel. `chatcade import` uses them too, while Chatcade runs."""

import asyncio
import tempfile
from collections.abc import Awaitable, Callable
from dataclasses import asdict
from functools import partial
from typing import ClassVar

from pydantic import Field

from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.errors import Rejection
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.transfers import one_at_a_time, receive_file
from bot.features.point_import.arrivals import watch_arrivals
from bot.features.point_import.importer import Held, Importer
from bot.host.clock import Clock
from bot.host.tasks import Tasks, Timers
from bot.model.community import Community
from bot.model.tokens import Access
from bot.point_files.model import MAX_BYTES
from bot.store.database import Database, StoreError
from config.errors import Problem

UPLOAD_SECONDS = 120
KEEP_SECONDS = 30 * 60  # For a file that was read and then left.

_Step = Callable[[Caller, Importer], Awaitable[Json]]


class _FileBody(JsonBody):
    example: ClassVar = {"file": "from the upload's answer", "rate": "0.1"}

    file: str = Field(max_length=40)
    rate: str = Field(max_length=40)


class _UndoBody(JsonBody):
    example: ClassVar = {"number": 1}

    number: int


class ImportsPanel:
    def __init__(self, db: Database, clock: Clock, tasks: Tasks) -> None:
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._timers = Timers(clock, tasks)
        self._held = Held()
        self._working = asyncio.Lock()
        steps: dict[str, _Step] = {
            "read": self._read,
            "preview": self._preview,
            "skipped": self._skipped,
            "run": self._run,
            "undo": self._undo,
        }
        self.routes = (
            Route("GET", "/control/imports", Access.CONTROL, self._past),
            *(
                Route("POST", f"/control/imports/{name}", Access.CONTROL, partial(self._take, step))
                for name, step in steps.items()
            ),
        )

    def _importer(self, caller: Caller) -> Importer:
        own = caller.community
        earns = {name: traits.earns(own.settings) for name, traits in own.platforms.items()}
        return Importer(self._db, self._clock, own.id, own.words, earns, caller.actor, self._held)

    async def _past(self, caller: Caller) -> Json:
        community = caller.community
        # The page offers the first: a stream of this community's, if it has one.
        names = sorted(community.platforms, key=lambda name: _is_unlikely(community, name))
        return {
            "imports": [asdict(each) for each in await self._importer(caller).past()],
            "platforms": {name: community.title_of(name) for name in names},
            "most": MAX_BYTES,
        }

    async def _take(self, step: _Step, caller: Caller) -> Json:
        async with one_at_a_time(self._working, caller):
            try:
                return await step(caller, self._importer(caller))
            except Problem as problem:
                raise Rejection(400, str(problem)) from None
            except (OSError, StoreError) as error:
                cause = getattr(error, "strerror", None) or error
                text = caller.community.words("import.not_saved", cause=cause)
                raise Rejection(507, text) from None

    async def _read(self, caller: Caller, importer: Importer) -> Json:
        given = caller.request.query.get
        with tempfile.TemporaryFile() as file:
            await receive_file(caller, file, MAX_BYTES, UPLOAD_SECONDS)
            file.seek(0)
            choices = given("platform", "twitch"), given("column", ""), given("rate", "1")
            preview = await importer.read(file, given("name", ""), *choices)
        self._timers.set("held", KEEP_SECONDS, self._let_go)
        return asdict(preview)

    async def _let_go(self) -> None:
        self._held.upload = None

    async def _preview(self, caller: Caller, importer: Importer) -> Json:
        body = await read_body(caller.request, _FileBody)
        return asdict(await importer.preview(body.file, body.rate))

    async def _skipped(self, caller: Caller, importer: Importer) -> Json:
        body = await read_body(caller.request, _FileBody)
        return {"text": await importer.skipped(body.file, body.rate)}

    async def _run(self, caller: Caller, importer: Importer) -> Json:
        body = await read_body(caller.request, _FileBody)
        return await self._change(caller, importer.run(body.file, body.rate))

    async def _undo(self, caller: Caller, importer: Importer) -> Json:
        body = await read_body(caller.request, _UndoBody)
        return await self._change(caller, importer.undo(body.number))

    async def _change(self, caller: Caller, change: Awaitable[str]) -> Json:
        try:
            return {"done": True, "text": await change}
        finally:
            await watch_arrivals(self._db, self._clock, self._tasks, caller.community)


def _is_unlikely(community: Community, platform: str) -> bool:
    return platform not in community.places or not community.traits(platform).on_stream
