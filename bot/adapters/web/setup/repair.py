"""What is wrong with a file in the data folder, and the ways out that a button can take."""

import asyncio
import os
import re
import time
from pathlib import Path
from typing import ClassVar, Literal

from pydantic import Field

from bot.adapters.web.body import JsonBody
from bot.adapters.web.errors import Rejection
from bot.adapters.web.replies import Json
from bot.host.redaction import redact
from bot.store import backups
from bot.store.integrity import BadDatabase, cannot_use
from bot.store.migrate import UnusableDatabase
from bot.store.tokens import write_private
from config.errors import Problem
from config.files import twins
from config.loader import FILE
from config.repair import FileLine, lines_at, with_lines
from config.template import default_config

LISTED_BACKUPS = 20
_HARMLESS = re.compile(r"\s*(\[.*|(?!.*(?i:token|secret|key|pass|url))[\w\s.-]+=.*)")


class RepairBody(JsonBody):
    example: ClassVar = {"way": "turn_off"}

    way: Literal["mend", "turn_off", "set_aside", "restore", "afresh", "retry"]
    lines: list[str] = Field(default_factory=list)  # In place of those that were shown.
    backup: str = ""


class Repair:
    """No way out loses anything: a line becomes a comment, and a file gets another name."""

    def __init__(self, data_dir: Path, problem: Problem) -> None:
        self._data_dir = data_dir
        self._problem = problem
        self._lines = lines_at(problem.spot) if problem.spot else []
        is_database = isinstance(problem, UnusableDatabase)
        self._backups = backups.saved_backups(data_dir)[:LISTED_BACKUPS] if is_database else []

    def view(self) -> Json:
        problem, spot = self._problem, self._problem.spot
        if isinstance(problem, UnusableDatabase):
            kind = "too_new" if problem.is_too_new else "database"
        else:
            kind = "file" if spot else "other"
        return {
            "kind": kind,
            # The folder's path has the user's name in it.
            "text": redact(str(problem).replace(f"{self._data_dir}{os.sep}", "")),
            "folder": str(self._data_dir),
            "file": spot and spot.path.name,
            "lines": [
                {"number": line.number, "text": line.text, "secret": _may_be_secret(line)}
                for line in self._lines
            ],
            "backups": [
                {"name": each.path.name, "occasion": each.occasion, "stamp": each.stamp}
                for each in self._backups
            ],
            "ways": self._ways(),
        }

    def take(self, asked: RepairBody) -> None:
        """Raises `Problem`, or `OSError`. For a database, the caller has claimed the folder."""
        if asked.way not in self._ways():
            raise Problem("That is no way out of this problem. Look again.")
        match asked.way:
            case "mend" if len(asked.lines) == len(self._lines):
                self._rewrite(dict(zip(self._lines, asked.lines, strict=True)))
            case "mend":
                raise Problem(f"Give {len(self._lines)} lines, in place of those that are shown.")
            case "turn_off":
                self._rewrite({line: f"# {line.text}" for line in self._switchable()})
            case "set_aside":
                self._set_aside()
            case "restore":
                self._restore(asked.backup)
            case "afresh":
                backups.set_aside(self._data_dir, time.time())

    def _ways(self) -> list[str]:
        if isinstance(self._problem, UnusableDatabase):
            return [*["restore"] * bool(self._backups), "afresh", "retry"]
        if self._lines:
            return ["mend", *["turn_off"] * bool(self._switchable())]
        return [*["set_aside"] * bool(self._problem.spot), "retry"]

    def _switchable(self) -> list[FileLine]:
        """Without its heading, what follows would fall under the one above."""
        return self._lines[1:] if self._lines[0].is_heading else self._lines

    def _rewrite(self, changes: dict[FileLine, str]) -> None:
        assert self._problem.spot
        path = self._problem.spot.path
        write_private(path, with_lines(path, changes).encode(errors="replace"))

    def _set_aside(self) -> None:
        assert self._problem.spot
        path, config = self._problem.spot.path, self._data_dir / FILE
        path.rename(path.with_name(f"{path.name}.set-aside-{backups.stamp(time.time())}"))
        if not twins(config):
            write_private(config, default_config().encode())

    def _restore(self, name: str) -> None:
        backup = next((each for each in self._backups if each.path.name == name), None)
        if backup is None:
            raise Problem("There is no such backup. Choose one from the list.")
        try:
            backups.restore(self._data_dir, backup.path, time.time())
        except BadDatabase:
            raise Problem(
                "That backup can't be used either. Nothing was changed. Choose an older one."
            ) from None


def _may_be_secret(line: FileLine) -> bool:
    return not _HARMLESS.fullmatch(line.text) or redact(line.text) != line.text


async def take_way(repair: Repair, asked: RepairBody) -> None:
    try:
        await asyncio.to_thread(repair.take, asked)
    except Problem as problem:
        raise Rejection(409, redact(str(problem))) from None
    except OSError as error:
        raise Rejection(409, str(cannot_use("The data folder", error))) from None
