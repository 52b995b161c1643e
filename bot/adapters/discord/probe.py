"""What a bot token leads to, asked over REST alone: it spends none of the day's logins."""

import asyncio
import re

import discord

from bot.adapters.certificates import certificate_watch, is_untrusted
from bot.adapters.discord.bot_account import BotAccount, Server
from bot.adapters.discord.faults import FAULTS, BadToken, describe
from bot.adapters.discord.permissions import INVITED, missing
from config.errors import Problem

_PAGE = 200
_MAX_SERVERS = 2500  # Past that Discord requires sharding.


async def probe(token: str, *, seconds: float = 15) -> BotAccount:
    """Raises `Problem` for a bad token, or if Discord hasn't answered within `seconds`."""
    check_token(token)
    try:
        # No gateway is opened, but without this intent discord.py warns the streamer.
        intents = discord.Intents(guilds=True)
        async with discord.Client(intents=intents, http_trace=certificate_watch()) as client:
            async with asyncio.timeout(seconds):
                await client.login(token)
                servers = await _servers(client)
            user, application = client.user, client.application
    except discord.LoginFailure:
        raise BadToken from None
    except FAULTS as fault:
        advice = "" if is_untrusted(fault) else " Check the internet connection and try again."
        why = f"The Discord token couldn't be checked ({describe(fault)})."
        raise Problem(why + advice) from None
    assert user is not None
    assert application is not None
    flags = application.flags
    content = flags.gateway_message_content or flags.gateway_message_content_limited
    return BotAccount(user.name, application.id, invite_url(application.id), content, servers)


def check_token(token: str) -> None:
    """Refuse what can't even go into a header."""
    if not re.fullmatch(r"[!-~]+", token.strip()):
        raise BadToken


def invite_url(application_id: int) -> str:
    return discord.utils.oauth_url(application_id, permissions=INVITED)


async def _servers(client: discord.Client) -> tuple[Server, ...]:
    servers: list[Server] = []
    while len(servers) < _MAX_SERVERS:
        # `fetch_guilds` would drop the bot's permissions from the answer.
        page = await client.http.get_guilds(_PAGE, after=servers[-1].id if servers else None)
        for found in page:
            granted = discord.Permissions(int(found.get("permissions", 0)))
            gives_roles = granted.manage_roles or granted.administrator
            servers.append(Server(int(found["id"]), found["name"], missing(granted), gives_roles))
        if len(page) < _PAGE:
            break
    return tuple(servers)
