"""What the terminal and the page show of an import, in whole sentences."""

import sqlite3
from collections.abc import AsyncIterator, Iterator
from dataclasses import dataclass, field

from bot.features.point_import.plan import MAX_POINTS, ImportPlan, in_parts
from bot.model.community import platform_title
from bot.point_files.model import MAX_NAME, printable
from bot.store.imports import ImportState
from config.words import Words

FIRST_ROWS = 5
FIRST_SKIPPED = 50
_DULL = ("zero", "too_few", "imported")  # There may be thousands, so the others are named first.


@dataclass
class ImportPreview:
    file: str = ""  # Names the upload in the next step. Empty if it couldn't be read.
    problem: str = ""
    column: str = ""
    choices: list[str] = field(default_factory=list)
    summary: list[str] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    first: list[list[str]] = field(default_factory=list)  # A table, with its header.
    skipped: list[str] = field(default_factory=list)
    skipped_count: int = 0
    viewers: int = 0
    is_repeat: bool = False  # There is nothing to import, since it has all been imported.


@dataclass
class PastImport:
    number: int
    at: float
    file: str
    text: str
    question: str  # To ask before undoing it. Empty if it is undone.


async def preview_of(plan: ImportPlan, words: Words, key: str) -> ImportPreview:
    file = plan.upload.file
    shown = ImportPreview(key, column=file.columns["points"], choices=file.choices)
    if plan.same_as:
        shown.summary, shown.is_repeat = [words("import.same", number=str(plan.same_as))], True
        return shown
    first: list[int] = []
    skipped: dict[bool, list[int]] = {False: [], True: []}
    async for part in in_parts(len(file.rows)):
        for at in part:
            chosen = skipped[plan.faults[at] in _DULL] if plan.faults[at] else first
            if len(chosen) < FIRST_SKIPPED:
                chosen.append(at)
    named = (skipped[False] + skipped[True])[:FIRST_SKIPPED]
    shown.skipped = [_skipped(plan, words, at) for at in sorted(named)]
    shown.viewers, shown.skipped_count = plan.viewers, len(file.rows) - plan.viewers
    shown.is_repeat = not plan.viewers and "imported" in plan.faults
    shown.summary, shown.warnings = list(_summary(plan, words)), list(_warnings(plan, words))
    if first:
        shown.first = [[words(f"import.table.{each}") for each in ("viewer", "before", "after")]]
    for at in first[:FIRST_ROWS]:
        row = file.rows[at]
        amounts = words.number(row.amount), words.number(plan.points[at])
        shown.first.append([printable(row.name or row.user_id), *amounts])
    return shown


async def all_skipped(plan: ImportPlan, words: Words) -> AsyncIterator[str]:
    async for part in in_parts(len(plan.faults)):
        yield "".join(f"{_skipped(plan, words, at)}\n" for at in part if plan.faults[at])


def past_import(saved: sqlite3.Row, waiting: int, words: Words) -> PastImport:
    number, state = saved["id"], saved["state"]
    question = ""
    if state == ImportState.UNDONE:
        text = words("import.undone", count=saved["taken"])
        if saved["spent"]:
            text += " " + words("import.spent", count=saved["spent"])
    else:
        values = {"points": _points(words, saved["points"]), "rate": saved["rate"]}
        text = words("import.past", count=saved["viewers"], **values)
        if waiting:
            text += " " + words("import.still_waiting", count=waiting)
        if state != ImportState.DONE:
            text += " " + words("import.unfinished")
        question = words("import.ask_undo", file=saved["file"])
    return PastImport(number, saved["at"], saved["file"], text, question)


def _points(words: Words, count: float) -> str:
    return words("import.points", count=count)


def _summary(plan: ImportPlan, words: Words) -> Iterator[str]:
    columns = plan.upload.file.columns
    yield " ".join(words(f"import.column.{role}", label=label) for role, label in columns.items())
    if not plan.viewers:
        yield words("import.nothing")
        return
    yield words(
        "import.totals",
        count=plan.viewers,
        platform=platform_title(words, plan.upload.platform),
        points=_points(words, plan.total),
        before=round(plan.in_file, 2),
        rate=f"{plan.rate:f}",
    )
    if waiting := plan.viewers - plan.known:
        yield words("import.will_wait", count=waiting)


def _warnings(plan: ImportPlan, words: Words) -> Iterator[str]:
    if thousands := plan.upload.file.thousands:
        yield words("import.thousands", text=printable(thousands))
    if plan.again:
        yield words("import.again", count=plan.again)
    if plan.odd_names:
        yield words("import.odd_names", count=plan.odd_names)


def _skipped(plan: ImportPlan, words: Words, at: int) -> str:
    file, fault = plan.upload.file, plan.faults[at]
    row = file.rows[at]

    def place(number: object) -> str:
        return words(f"import.place.{file.unit}", number=str(number))

    detail = place(row.detail) if fault == "repeat" else row.detail
    most = MAX_NAME if fault == "bad_name" else MAX_POINTS
    reason = words(f"import.skip.{fault}", text=detail, most=most)
    name = printable(row.name or row.user_id)
    key = "import.skipped_row" if name else "import.skipped_nameless"
    return words(key, place=place(row.line), name=name, reason=reason)
