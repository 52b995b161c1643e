"""`chatcade run`."""

import asyncio
import gc
import logging
import os
import sys
from contextlib import AsyncExitStack
from dataclasses import astuple
from importlib.metadata import version
from pathlib import Path

import typer

from bot.adapters.web.server import serve
from bot.app import App, open_app
from bot.cli.lastrun import note_run
from bot.cli.loaders import configured, loader_path, write_loaders
from bot.cli.logs import console_log, file_log
from bot.cli.parts import adapters, running
from bot.cli.redaction import keep_secret
from bot.cli.stopping import run_until_stopped
from bot.host.community import Community
from bot.store.folder import claim
from bot.store.tokens import tokens_path, write_private
from config.files import locate
from config.loader import FILE, load_config
from config.model import MAIN
from config.template import default_config

log = logging.getLogger(__name__)


def go_live(data_dir: Path, host: str, port: int) -> None:
    with console_log():
        with claim(data_dir):  # A second copy is turned away before it writes to the log.
            if not locate(data_dir / FILE).exists():
                write_private(data_dir / FILE, default_config().encode())
        with file_log(data_dir):
            run_until_stopped(_live(data_dir, host, port))
            log.info("Chatcade has stopped.")


async def _live(data_dir: Path, host: str, port: int) -> None:
    config = load_config(data_dir, os.environ)
    keep_secret(config.discord.token, config.api_token)
    for community in config.communities:
        keep_secret(community.webhook_url, community.webhook_secret)
    async with AsyncExitStack() as stack:
        app = await stack.enter_async_context(open_app(data_dir, config=config))
        site = await stack.enter_async_context(serve(app, host, port))
        note_run(data_dir, site.url)
        _follow_tokens(app)
        app.host.communities.on_change(lambda _: _follow_tokens(app))
        _greet(app)
        log.info("Chatcade %s is running at %s", version("chatcade"), site.url)
        await stack.enter_async_context(running(app, adapters(config)))
        await asyncio.sleep(0)  # In which the adapters load their libraries.
        # All this stays for good, and a full collection that walked it would hold up a tick or two.
        gc.collect()
        gc.freeze()
        await asyncio.Event().wait()


def _follow_tokens(app: App) -> None:
    for community in configured(app):
        keep_secret(*astuple(community.tokens))
    write_loaders(app)


def _greet(app: App) -> None:
    """Printed and never logged: the addresses hold their tokens."""
    lines = [f"Data folder: {app.data_dir}"]
    for community in (communities := configured(app)):
        lines += [
            f"\nOverlay of {community.name}" if len(communities) > 1 else "\nOverlay",
            f"  Local file for OBS: {loader_path(app.data_dir, community.name)}",
            f"  Or its address (keep it off stream): {app.host.overlay_url(community)}",
            f"\nControl page of {community.name}" if len(communities) > 1 else "\nControl page",
            f"  {_control_page(app, community)}",
        ]
    if not adapters(app.config):
        lines.append(
            "\nNo platform is set up, so only the overlay and the API are served. "
            f"To add Twitch or Discord, run `chatcade setup` or edit {app.data_dir / FILE}"
        )
    typer.echo("\n".join([*lines, "\nCtrl-C stops Chatcade.\n"]))


def _control_page(app: App, community: Community) -> str:
    address = app.host.control_url(community)
    if sys.stdout.isatty():
        return f"For a dock or a browser (keep it off stream): {address}"
    # Under Docker or systemd, what is printed is kept as a log, and this token opens everything.
    given = app.config.api_token and community.name == MAIN
    place = "CHATCADE_API_TOKEN" if given else tokens_path(app.data_dir, community.id)
    return f"{address.partition('#')[0]} asks for the control token, which is in {place}"
