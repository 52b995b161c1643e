"""`chatcade import`: through the copy that is running, or else straight into the database."""

import asyncio
import time
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import IO, Any, Self

import aiohttp
import typer

from bot.adapters import PLATFORMS
from bot.app import read_config
from bot.cli.lastrun import last_run
from bot.cli.running_copy import tokens_for
from bot.cli.saved import saved_communities
from bot.features.point_import.importer import Held, Importer
from bot.features.point_import.preview import ImportPreview, PastImport
from bot.host.clock import Clock
from bot.host.communities import saved_overrides
from bot.model.players import SYSTEM, Player
from bot.point_files.model import MAX_BYTES, MEGABYTE, printable
from bot.store.communities import SavedCommunity, register
from bot.store.database import open_database
from bot.store.folder import claim, is_claimed
from config.errors import Problem
from config.model import MAIN, Config
from config.words import Words, default_lines, lines_over

_PATIENCE = aiohttp.ClientTimeout(total=900, sock_connect=10)
_UNCHANGED = "Nothing was changed."
_NO_ANSWER = (
    "Chatcade is running on this data folder, but doesn't answer this window. Use Import points "
    "in the control page's Tools, or stop Chatcade and try again. Nobody will be paid twice."
)


@dataclass(frozen=True)
class ImportChoices:
    platform: str
    column: str
    rate: str


class _Remote:
    """The same steps as `Importer`, taken by the running copy."""

    def __init__(self, session: aiohttp.ClientSession) -> None:
        self._session = session

    async def sign_in(self, tokens: list[str]) -> Self:
        for token in tokens:
            self._session.headers["Authorization"] = f"Bearer {token}"
            with suppress(Problem):
                await self.past()
                return self
        raise Problem(_NO_ANSWER)

    async def read(
        self, file: IO[bytes], name: str, platform: str, column: str, rate: str
    ) -> ImportPreview:
        given = {"name": name, "platform": platform, "column": column, "rate": rate}
        query = {key: printable(value, 100) for key, value in given.items()}
        return ImportPreview(**await self._ask("POST", "/read", params=query, data=file))

    async def skipped(self, file: str, rate: str) -> str:
        return await self._text("/skipped", file=file, rate=rate)

    async def run(self, file: str, rate: str) -> str:
        return await self._text("/run", file=file, rate=rate)

    async def undo(self, number: int) -> str:
        return await self._text("/undo", number=number)

    async def past(self) -> list[PastImport]:
        return [PastImport(**each) for each in (await self._ask("GET", ""))["imports"]]

    async def _text(self, step: str, **body: object) -> str:
        return str((await self._ask("POST", step, json=body))["text"])

    async def _ask(self, method: str, step: str, **options: Any) -> dict[str, Any]:  # noqa: ANN401
        try:
            async with self._session.request(method, f"/control/imports{step}", **options) as got:
                answer: dict[str, Any] = await got.json()
        except (aiohttp.ClientError, TimeoutError):
            raise Problem(_NO_ANSWER) from None
        if not got.ok:
            raise Problem(answer.get("error", _NO_ANSWER))
        return answer


@asynccontextmanager
async def _opened(data_dir: Path, community: str | None) -> AsyncIterator[Importer | _Remote]:
    config = read_config(data_dir)
    if is_claimed(data_dir):
        if not (last := last_run(data_dir)):
            raise Problem(_NO_ANSWER)
        saved = _choose(saved_communities(data_dir), config, community)
        async with aiohttp.ClientSession(last.url, timeout=_PATIENCE) as session:
            yield await _Remote(session).sign_in(tokens_for(data_dir, config, saved))
        return
    with claim(data_dir):
        async with open_database(data_dir) as db:
            async with db.transaction() as tx:
                await register(tx, config.communities)
            saved = _choose(saved_communities(data_dir), config, community)
            words = Words(lines_over(default_lines(), config.lines))
            settings = config.settings.changed(await saved_overrides(db, saved.id, saved.name))
            earns = {platform.name: platform.traits.earns(settings) for platform in PLATFORMS}
            actor = Player(SYSTEM, "terminal", words("import.actor"))
            yield Importer(db, Clock(), saved.id, words, earns, actor, Held())


def _choose(saved: list[SavedCommunity], config: Config, wanted: str | None) -> SavedCommunity:
    names = [each.name for each in config.communities]
    name = wanted or (MAIN if MAIN in names else names[0])
    for each in saved:
        if each.name.lower() == name.lower():
            return each
    raise Problem(f"There is no community {printable(name)}. There is: {', '.join(names)}.")


@contextmanager
def _importer(
    data_dir: Path, community: str | None
) -> Iterator[tuple[asyncio.Runner, Importer | _Remote]]:
    """Each step is run by itself. Inside one, Ctrl-C wouldn't end a question."""
    with asyncio.Runner() as runner:
        stack = AsyncExitStack()
        try:
            yield runner, runner.run(stack.enter_async_context(_opened(data_dir, community)))
        finally:
            runner.run(stack.aclose())


def import_file(
    data_dir: Path, community: str | None, path: Path, choices: ImportChoices, *, ask: bool
) -> None:
    platform, column, rate = astuple(choices)
    with _open(path) as file, _importer(data_dir, community) as (runner, importer):
        preview = runner.run(importer.read(file, path.name, platform, column, rate))
        if preview.problem:
            example = preview.choices and f' For example: --column "{preview.choices[0]}"'
            raise Problem(f"{preview.problem}{example or ''}\n{_UNCHANGED}")
        _show(preview)
        if preview.skipped_count > len(preview.skipped):
            _save_skipped(data_dir, runner.run(importer.skipped(preview.file, rate)))
        if preview.is_repeat:
            return
        question = "Import these points? (--rate changes what each viewer gets.)"
        if not preview.viewers or (ask and not typer.confirm(question)):
            raise Problem(_UNCHANGED)
        typer.echo(runner.run(importer.run(preview.file, rate)))
        typer.echo("To take it back, give its number to: chatcade import --undo")


def undo_or_list(data_dir: Path, community: str | None, number: int | None, *, ask: bool) -> None:
    with _importer(data_dir, community) as (runner, importer):
        past = runner.run(importer.past())
        if number is None:
            for each in reversed(past):
                day = time.strftime("%Y-%m-%d", time.localtime(each.at))
                typer.echo(f"Import {each.number}, {day}, {each.file}: {each.text}")
            typer.echo("To import points from another bot: chatcade import FILE")
            return
        question = next((each.question for each in past if each.number == number), "")
        if ask and question and not typer.confirm(question):
            raise Problem(_UNCHANGED)
        typer.echo(runner.run(importer.undo(number)))


def _open(path: Path) -> IO[bytes]:
    try:
        if path.stat().st_size > MAX_BYTES:
            raise Problem(Words()("import.file.too_big", most=MAX_BYTES // MEGABYTE))
        return path.open("rb")
    except OSError as error:
        raise Problem(
            f"{path} can't be read: {error.strerror}. Give the file that your other bot exported."
        ) from None


def _show(preview: ImportPreview) -> None:
    for line in (*preview.summary, *preview.warnings):
        typer.echo(line)
    if others := [each for each in preview.choices if each != preview.column]:
        typer.echo(f"--column can choose other points: {', '.join(others)}.")
    widths = [max(map(len, column)) for column in zip(*preview.first, strict=True)]
    for name, before, after in preview.first:
        typer.echo(f"  {name:{widths[0]}}  {before:>{widths[1]}}  {after:>{widths[2]}}")
    if preview.skipped:
        typer.echo(f"Rows that are skipped: {preview.skipped_count:,}")
    for line in preview.skipped:
        typer.echo(f"  {line}")


def _save_skipped(data_dir: Path, text: str) -> None:
    path = data_dir / "exports" / "skipped-rows.txt"
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    typer.echo(f"All of them are named in {path}")
