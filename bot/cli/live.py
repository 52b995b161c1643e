"""`chatcade run` and `chatcade start`."""

import asyncio
import gc
import logging
import sys
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import AsyncExitStack, contextmanager
from dataclasses import astuple
from functools import partial
from importlib.metadata import version
from pathlib import Path

import typer

from bot.app import App, open_app
from bot.cli.cannot_start import wait_for_a_change
from bot.cli.doctor import findings
from bot.cli.doctor.clock import check_clock
from bot.cli.lastrun import note_run
from bot.cli.loaders import configured, pulsing, write_loaders
from bot.cli.logs import console_log, file_log
from bot.cli.memory import trimming_memory
from bot.cli.stopping import run_until_stopped
from bot.host.checks import Severity
from bot.host.redaction import keep_secret
from bot.host.restore import Restore, carry_out
from bot.model.community import Community
from bot.store.folder import AlreadyRunning, claim, loader_path
from bot.store.tokens import tokens_path, write_private
from config.errors import Problem
from config.files import twins
from config.loader import FILE
from config.model import MAIN
from config.template import default_config

log = logging.getLogger(__name__)

# Seconds that a thread waits for a busy one. A reply changes threads dozens of times, and Python's
# own 5 ms added up to a wait that players could feel.
_THREAD_TURN = 0.0005


def go_live(
    data_dir: Path,
    host: str,
    port: int,
    *,
    opens: Callable[[str], None] | None = None,
    stop: threading.Event | None = None,
) -> None:
    """`opens` is given the home page's address. A fault in the config is then shown there."""
    with console_log():
        with claim(data_dir):  # A second copy is turned away before it writes to the log.
            if not any(twins(data_dir / FILE)):
                write_private(data_dir / FILE, default_config().encode())
        with file_log(data_dir):
            try:
                run_until_stopped(_live(data_dir, host, port, opens), stop)
            except Problem as problem:  # The window gets it as the last word, if there is one.
                log.error("%s", problem, extra={"file_only": True})
                raise
            log.info("Chatcade has stopped.")


async def _live(data_dir: Path, host: str, port: int, opens: Callable[[str], None] | None) -> None:
    restored = None
    async with trimming_memory():
        while True:
            port, asked = await _until_a_restore(data_dir, host, port, opens, restored)
            restored = await asyncio.to_thread(carry_out, data_dir, asked)
            opens = opens and _open_already
            gc.unfreeze()


async def _until_a_restore(
    data_dir: Path,
    host: str,
    port: int,
    opens: Callable[[str], None] | None,
    restored: Restore | None,
) -> tuple[int, Restore]:
    """Gives the port, and what a page has asked for, once all is closed."""
    async with AsyncExitStack() as stack:
        app = None
        on_loss = stack.enter_context(
            _failing_on_loss(unless=lambda: bool(app and app.host.restores.pending))
        )
        while app is None:
            try:
                app = await stack.enter_async_context(open_app(data_dir, on_loss=on_loss))
            except AlreadyRunning:
                raise
            except Problem as problem:
                if opens is None:
                    raise
                with claim(data_dir):
                    port = await wait_for_a_change(data_dir, host, port, problem, opens)
                opens = _open_already
        await app.host.pictures.warm_up()  # Every table may be waiting for this restart.
        if restored:
            await app.host.restores.note(app.host.communities.main, restored)
        site = await stack.enter_async_context(app.serve(host, port))
        app.host.doctor.findings = partial(findings, data_dir, site.port)

        greeted: set[int] = set()

        def note_config() -> None:
            note_run(data_dir, site.url)
            _follow_tokens(app)
            if new := [each for each in configured(app) if each.id not in greeted]:
                greeted.update(each.id for each in new)
                _greet(app, new)

        note_config()
        app.on_configured(note_config)
        app.host.communities.on_change(lambda _: _follow_tokens(app))
        log.info("Chatcade %s is running at %s", version("chatcade"), site.url)
        await stack.enter_async_context(app.live())
        await stack.enter_async_context(pulsing(app))
        if opens:
            opens(site.url)
        await asyncio.sleep(0)  # In which the adapters load their libraries.
        # All this stays for good, and a full collection that walked it would hold up a tick or two.
        gc.collect()
        gc.freeze()
        sys.setswitchinterval(_THREAD_TURN)
        return site.port, await app.host.restores.asked()


@contextmanager
def _failing_on_loss(unless: Callable[[], bool]) -> Iterator[Callable[[str], None]]:
    losses: list[str] = []
    try:
        yield losses.append
    finally:
        if losses and not unless():  # A restore may be the very cure for saves that fail.
            raise Problem(" ".join(["Chatcade has stopped, but not all was saved.", *losses]))


def _open_already(_url: str) -> None:
    """The page that was opened for the problem loads again by itself."""


def _follow_tokens(app: App) -> None:
    for community in configured(app):
        keep_secret(*astuple(community.tokens))
    write_loaders(app)


def _greet(app: App, communities: Sequence[Community]) -> None:
    """Printed and never logged: the addresses hold their tokens."""
    lines = [f"Data folder: {app.data_dir}"]
    is_one_of_many = len(configured(app)) > 1
    for community in communities:
        lines += [
            f"\nOverlay of {community.name}" if is_one_of_many else "\nOverlay",
            f"  Local file for OBS: {loader_path(app.data_dir, community.name)}",
            f"  Or its address (keep it off stream): {app.host.addresses.overlay(community)}",
            f"\nControl page of {community.name}" if is_one_of_many else "\nControl page",
            f"  {_control_page(app, community)}",
        ]
    if not any(platform.should_run(app.config) for platform in app.platforms.values()):
        lines.append(
            "\nNo platform is set up, so only the overlay and the API are served. "
            f"Add one on the home page, with `chatcade setup`, or in {app.data_dir / FILE}"
        )
    lines += [f"\n{each.text}" for each in check_clock() if each.severity is not Severity.OK]
    typer.echo("\n".join([*lines, "\nCtrl-C stops Chatcade.\n"]))


def _control_page(app: App, community: Community) -> str:
    address = app.host.addresses.control(community)
    if sys.stdout and sys.stdout.isatty():
        return f"For a dock or a browser (keep it off stream): {address}"
    # Under Docker or systemd, what is printed is kept as a log, and this token opens everything.
    given = app.config.api_token and community.name == MAIN
    place = "CHATCADE_API_TOKEN" if given else tokens_path(app.data_dir, community.id)
    return f"{address.partition('#')[0]} asks for the control token, which is in {place}"
