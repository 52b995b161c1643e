"""Asking the copy of Chatcade that is running on a data folder."""

from contextlib import suppress
from pathlib import Path

import aiohttp
from pydantic import BaseModel, ValidationError

from bot.cli.lastrun import last_run
from bot.cli.saved import saved_communities
from bot.store.communities import SavedCommunity
from bot.store.tokens import load_tokens
from config.errors import Problem
from config.model import MAIN, Config

_PATIENCE = aiohttp.ClientTimeout(total=10)


class _Change(BaseModel):
    done: bool


def tokens_for(data_dir: Path, config: Config, community: SavedCommunity) -> list[str]:
    """The running copy may have been given a control token that this window doesn't know."""
    tokens = load_tokens(data_dir, community.id)
    keys = [tokens.control, *[config.api_token] * (community.name == MAIN), tokens.bridge]
    return [key for key in keys if key]


async def ask(
    data_dir: Path, config: Config, community: SavedCommunity, method: str, path: str
) -> bytes | None:
    """Its answer, or None if it gives none to any of the community's tokens."""
    if not (last := last_run(data_dir)):
        return None
    with suppress(aiohttp.ClientError, OSError, Problem):
        async with aiohttp.ClientSession(timeout=_PATIENCE) as session:
            for key in tokens_for(data_dir, config, community):
                headers = {"Authorization": f"Bearer {key}"}
                async with session.request(method, last.url + path, headers=headers) as answer:
                    if answer.ok:
                        return await answer.read()
    return None


async def ask_to_reload(data_dir: Path, config: Config) -> bool:
    """Whether it now follows the config files. Only its main community may ask that."""
    for community in saved_communities(data_dir):
        if answer := await ask(data_dir, config, community, "POST", "/control/reload"):
            with suppress(ValidationError):
                return _Change.model_validate_json(answer).done
    return False
