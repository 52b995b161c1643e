"""`chatcade setup`."""

import asyncio
from dataclasses import dataclass
from pathlib import Path

import typer
from platformdirs import user_desktop_path

from bot.app import open_app
from bot.cli.lastrun import note_run
from bot.cli.launcher import write_launcher
from bot.cli.loaders import loader_path, write_loaders
from bot.cli.logs import console_log
from bot.cli.redaction import keep_secret
from bot.cli.setup.dialogue import Dialogue
from bot.cli.setup.discord import set_up_discord
from bot.cli.setup.twitch import set_up_channel, set_up_sign_in
from bot.store.folder import is_claimed
from config.fields import community_name
from config.keys import read_entry


@dataclass(frozen=True)
class Answers:
    channel: str | None = None
    client_id: str | None = None
    sign_in: bool = False
    discord_token: str | None = None
    discord_server: str | None = None


def set_up(
    data_dir: Path,
    community: str | None,
    flags: Answers | None,
    *,
    port: int,
    launcher: Path | None,
    check: bool,
) -> None:
    """Without `flags`, the answers are asked for."""
    if community is not None:
        community = str(read_entry(community_name, community, "--community").value)
    is_claimed(data_dir)  # Makes the folder, or says why it can't.
    with console_log():
        talk = Dialogue(data_dir, community, asks=flags is None, checks=check)
        keep_secret(talk.config.discord.token, talk.config.api_token)
        talk.explain("Chatcade set-up", "Each answer is saved at once. Run this again at any time.")
        flags = flags or Answers()
        set_up_channel(talk, flags.channel)
        set_up_sign_in(talk, flags.client_id, anew=flags.sign_in)
        set_up_discord(talk, flags.discord_token, flags.discord_server)
        if talk.community not in talk.config.communities:
            talk.save(f"communities.{talk.name}.twitch_channel", "")
        _finish(talk, port, launcher)


def _finish(talk: Dialogue, port: int, launcher: Path | None) -> None:
    live = is_claimed(talk.data_dir)
    if not live:  # A running copy keeps its loaders current itself.
        asyncio.run(_write_loaders(talk, port))
        note_run(talk.data_dir, f"http://127.0.0.1:{port}")  # For `doctor` and the next `setup`.
    typer.secho("\nOBS", bold=True)
    typer.echo(
        "Add a Browser source at the top of your scene, 1920 wide and 1080 high. Tick "
        '"Control audio via OBS" and "Local file", and choose:\n'
        f"  {loader_path(talk.data_dir, talk.name)}\n"
        "It stays blank until a game starts.\n"
    )
    desktop = user_desktop_path()
    if not launcher and desktop.is_dir() and talk.confirm("Launcher on the desktop?", default=True):
        launcher = desktop
    path = write_launcher(launcher or talk.data_dir, talk.data_dir, port)
    typer.echo(f"Your settings are in {talk.path}")
    typer.echo(f"Before a stream, double-click {path}")
    if live:
        typer.echo("Chatcade is running now: stop it and start it again to use these answers.")
    else:
        typer.echo("Then type !barrage start in your chat. `chatcade doctor` checks everything.")


async def _write_loaders(talk: Dialogue, port: int) -> None:
    async with open_app(talk.data_dir, config=talk.config) as app:
        app.host.address = talk.config.public_url or f"http://127.0.0.1:{port}"
        write_loaders(app)
