"""The steps that the page and the terminal both take: read, preview, import, list and undo."""

import secrets
from collections.abc import Mapping
from dataclasses import dataclass
from decimal import Decimal
from typing import IO

from bot.features.point_import.paying import finish_imports, run_import, undo_import
from bot.features.point_import.plan import ChosenFile, ImportPlan, make_plan
from bot.features.point_import.preview import (
    ImportPreview,
    PastImport,
    all_skipped,
    past_import,
    preview_of,
)
from bot.host.clock import Clock
from bot.model.community import platform_title
from bot.model.players import Player
from bot.point_files.model import Unreadable, printable
from bot.point_files.worker import read_apart
from bot.store import imports
from bot.store.database import Database
from bot.store.imports import ImportState
from config.amounts import is_ambiguous, read_amount
from config.errors import Problem
from config.text import fold
from config.words import Words

MAX_IMPORTS = 50  # That stand, in one community. Each is searched for every viewer who appears.
MAX_RATE = 1000


@dataclass
class Held:
    """The last file that was read, kept for the steps that follow."""

    key: str = ""
    community: int = 0
    upload: ChosenFile | None = None


@dataclass(frozen=True)
class Importer:
    """Take one step at a time. Each raises `Problem` with the reason if it can't be taken."""

    db: Database
    clock: Clock
    community: int
    words: Words
    earns: Mapping[str, bool]  # For every platform: whether its viewers may get points.
    actor: Player
    held: Held

    async def read(
        self, file: IO[bytes], name: str, platform: str, column: str, rate: str
    ) -> ImportPreview:
        self._rate(rate)
        if fold(platform) not in self.earns:
            known = ", ".join(self.earns)
            raise Problem(self.words("import.platform", name=printable(platform), names=known))
        held, platform = self.held, fold(platform)
        self._check_earns(platform)
        held.upload = None
        try:
            read = await read_apart(file, platform, column[:100])
        except Unreadable as fault:
            title = platform_title(self.words, platform)
            problem = self.words(f"import.file.{fault.reason}", platform=title, **fault.values)
            return ImportPreview(problem=problem, choices=fault.choices)
        held.key, held.community = secrets.token_hex(8), self.community
        held.upload = ChosenFile(printable(name, 80), platform, read)
        return await self.preview(held.key, rate)

    async def preview(self, file: str, rate: str) -> ImportPreview:
        return await preview_of(await self._plan(file, rate), self.words, file)

    async def skipped(self, file: str, rate: str) -> str:
        plan = await self._plan(file, rate)
        return "".join([part async for part in all_skipped(plan, self.words)])

    async def run(self, file: str, rate: str) -> str:
        plan = await self._plan(file, rate)
        if plan.same_as:
            raise Problem(self.words("import.same", number=str(plan.same_as)))
        if not plan.viewers:
            raise Problem(self.words("import.nothing"))
        saved = await imports.saved_imports(self.db, self.community)
        if sum(each["state"] in imports.STANDING for each in saved) >= MAX_IMPORTS:
            raise Problem(self.words("import.too_many", most=MAX_IMPORTS))
        number = await run_import(self.db, self.clock, self.community, plan, self.actor)
        self.held.upload = None
        return self.words("import.done", number=str(number), text=await self._text(number))

    async def undo(self, number: int) -> str:
        await finish_imports(self.db, self.clock, self.community)
        if not any(each.number == number and each.question for each in await self.past()):
            raise Problem(self.words("import.not_there", number=str(number)))
        await undo_import(self.db, self.clock, self.community, number, self.actor)
        return await self._text(number)

    async def past(self) -> list[PastImport]:
        """The newest first: all that stand, and the latest that were undone."""
        return [
            past_import(saved, await imports.count_waiting(self.db, saved["id"]), self.words)
            for at, saved in enumerate(await imports.saved_imports(self.db, self.community))
            if saved["state"] != ImportState.SAVING
            and (at < MAX_IMPORTS or saved["state"] != ImportState.UNDONE)
        ]

    async def _text(self, number: int) -> str:
        return next((each.text for each in await self.past() if each.number == number), "")

    async def _plan(self, file: str, rate: str) -> ImportPlan:
        held = self.held
        if not held.upload or (held.key, held.community) != (file, self.community):
            raise Problem(self.words("import.gone"))
        upload = held.upload
        self._check_earns(upload.platform)  # It may have been turned off since the file was read.
        await finish_imports(self.db, self.clock, self.community)
        return await make_plan(self.db, self.community, upload, self._rate(rate))

    def _check_earns(self, platform: str) -> None:
        if not self.earns[platform]:
            title = platform_title(self.words, platform)
            raise Problem(self.words("import.for_fun", platform=title, key=f"{platform}.rewards"))

    def _rate(self, text: str) -> Decimal:
        rate = read_amount(text[:40])
        if not rate or not 0 < rate <= MAX_RATE or (rate >= 1 and is_ambiguous(text)):
            raise Problem(self.words("import.bad_rate", most=MAX_RATE))
        return rate.normalize()
