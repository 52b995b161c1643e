"""`chatcade demo`."""

from pathlib import Path

import typer

from bot.cli.browser import open_page
from bot.cli.logs import console_log
from bot.cli.stopping import run_until_stopped
from bot.demo import run_demo


def show_demo(data_dir: Path, port: int, crowd: int, seed: int | None, *, browser: bool) -> None:
    def ready(url: str) -> None:
        typer.echo(
            f"The playground is at {url}\n"
            f"The control page is at {url.replace('/#', '/control#')}\n"
            "Ctrl-C stops it. To go live: chatcade start"
        )
        if browser:
            open_page(url)

    with console_log():
        run_until_stopped(run_demo(data_dir, port=port, crowd=crowd, seed=seed, on_ready=ready))
