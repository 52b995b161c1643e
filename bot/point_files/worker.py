"""Reads a file in a process of its own.

A thread would hold the interpreter's lock for seconds while a game is on, and couldn't be stopped.
"""

import asyncio
import json
import os
import sys
from contextlib import suppress
from subprocess import DEVNULL, PIPE
from typing import IO

from bot.point_files.model import MAX_BYTES, MEGABYTE, FileRow, PointFile, Unreadable

SECONDS = 300


async def read_apart(file: IO[bytes], platform: str, column: str) -> PointFile:
    """Raises `Unreadable`. `file` is on disk, and open at its start."""
    if os.fstat(file.fileno()).st_size > MAX_BYTES:
        raise Unreadable("too_big", most=MAX_BYTES // MEGABYTE)
    # Either flag keeps the current folder, which may have a `config` of its own, off the path.
    command = sys.executable, "-I" if sys.flags.isolated else "-P", "-m", "bot.point_files"
    child = await asyncio.create_subprocess_exec(
        *command,
        json.dumps([platform, column]),
        stdin=file,
        stdout=PIPE,
        stderr=DEVNULL,
        limit=4 * MEGABYTE,
    )
    assert child.stdout
    try:
        async with asyncio.timeout(SECONDS):
            return await _receive(child.stdout)
    except TimeoutError:
        raise Unreadable("too_slow", minutes=SECONDS // 60) from None
    finally:
        if not child.stdout.at_eof():
            with suppress(ProcessLookupError):
                child.kill()
        await child.communicate()


async def _receive(lines: asyncio.StreamReader) -> PointFile:
    rows: list[FileRow] = []
    order: list[int] = []
    while (line := await lines.readline()).endswith(b"\n"):
        match json.loads(line):
            case "rows", batch:
                rows += map(FileRow._make, batch)
            case "order", batch:
                order += batch
            case kind, about:
                await lines.read()  # Until it has ended.
                if kind == "unreadable":
                    raise Unreadable(**about)
                return PointFile(**about, rows=rows, order=order)
        await asyncio.sleep(0)  # A line that has arrived already is read without a pause.
    raise Unreadable("failed")
