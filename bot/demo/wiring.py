"""Puts the demo together, apart from the real data."""

import asyncio
import hmac
import os
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random

from bot.adapters import PLATFORMS
from bot.adapters.web.server import Site
from bot.app import App, open_app, read_config
from bot.demo.crowd import MAX_CROWD, Crowd
from bot.demo.playground import Playground
from bot.host.clock import Clock
from bot.model.players import API
from bot.store.folder import DEMO
from bot.store.tokens import load_tokens
from config.errors import Problem
from config.model import Config

_PLATFORM_VARIABLES = tuple(f"CHATCADE_{each.name.upper()}_" for each in PLATFORMS if each.keys)
_CREDENTIALS = ("_TOKEN", "_SERVER", "_CHANNEL", "_CLIENT_ID", "_API_KEY", "_URL")


@dataclass(frozen=True)
class Demo:
    app: App
    site: Site
    url: str  # The playground's, with its token.


async def run_demo(
    data_dir: str | os.PathLike[str],
    *,
    port: int,
    crowd: int,
    seed: int | None,
    on_ready: Callable[[str], None],
) -> None:
    """Run until cancelled. `on_ready` gets the playground's address. May raise `Problem`."""
    async with open_demo(Path(data_dir), port=port, crowd=crowd, seed=seed) as demo:
        on_ready(demo.url)
        await asyncio.Event().wait()


@asynccontextmanager
async def open_demo(
    data_dir: Path, *, port: int, crowd: int, seed: int | None, clock: Clock | None = None
) -> AsyncIterator[Demo]:
    if not 0 <= crowd <= MAX_CROWD:
        raise Problem(f"--crowd must be from 0 to {MAX_CROWD:,}, not {crowd}.")
    config = _without_platforms(data_dir)
    random = None if seed is None else Random(seed)
    # The gift's picture is beside the config that names it.
    async with open_app(
        data_dir / DEMO, config=config, clock=clock, random=random, gift_dir=data_dir
    ) as app:
        app.read_config = partial(_without_platforms, data_dir)
        host, inbox = app.host, app.adapter_parts(API)[0]
        main = host.communities.main
        runner, overlay = host.events[main], host.overlays[main]
        runner.eases_in = False  # A newcomer may watch only one.
        viewers = Crowd(main, inbox, host.clock, runner, host.crowds, crowd, Random(seed))
        playground = Playground(
            main,
            host.clock,
            host.addresses,
            host.events,
            overlay,
            host.tables,
            host.crowds,
            viewers,
            _guest_token(app),
        )
        async with app.serve("127.0.0.1", port, playground) as site:
            host.tasks.spawn(viewers.run())
            host.tasks.spawn(playground.start_first_event())
            yield Demo(app, site, f"{site.url}/#token={playground.token}")


def _guest_token(app: App) -> str | None:
    """CHATCADE_API_TOKEN also opens the real thing, so the pages get one that changes with it."""
    if not (real := app.config.api_token):
        return None
    secret = load_tokens(app.data_dir, app.host.communities.main.id).control
    return hmac.digest(secret.encode(), real.encode(), "sha1").hex()


def _without_platforms(data_dir: Path) -> Config:
    """The streamer's settings and wording, with none of their accounts or addresses."""
    environ = {
        name: value
        for name, value in os.environ.items()
        if not (name.startswith(_PLATFORM_VARIABLES) and name.endswith(_CREDENTIALS))
    }
    real = read_config(data_dir, environ)
    instead = {f"admin.{key}": f"playground.{key}" for key in ("token_obs", "token_where")}
    return Config(
        settings=real.settings, lines=real.lines, lines_instead=instead, api_token=real.api_token
    )
