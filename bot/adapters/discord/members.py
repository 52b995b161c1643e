"""Whose message it is, and of which community."""

import asyncio
import logging
import re
from contextlib import suppress
from contextvars import Context

import discord

from bot.adapters.discord.faults import FAULTS
from bot.host.community import Community
from bot.host.host import Host
from bot.host.message import Message, Role
from bot.model.players import Platform, Player
from bot.store.database import StoreError

log = logging.getLogger(__name__)

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")


def player_of(user: discord.User | discord.Member) -> Player:
    colour = str(user.colour) if user.colour.value else None
    return Player(Platform.DISCORD, str(user.id), user.display_name, user.name, colour)


async def introduce(guild: discord.Guild | None, message: Message) -> None:
    """Tell the host the name of a member whom an admin mentions, who may never have played."""
    if guild and message.role is Role.ADMIN and (found := _MENTION.search(message.text)):
        with suppress(*FAULTS):
            member = guild.get_member(int(found[1])) or await guild.fetch_member(int(found[1]))
            message.community.people.saw(player_of(member))


async def admit(host: Host, client: discord.Client) -> None:
    # Apart from this event's context: what a new community starts must outlive the client.
    servers = [server.id for server in client.guilds]
    await asyncio.shield(Context().run(host.spawn, _admit(host, servers)))


async def _admit(host: Host, servers: list[int]) -> None:
    try:
        await host.communities.admit_servers(servers)
    except StoreError as error:
        log.error("Couldn't save which Discord server this is: %s", error)


async def community_of(host: Host, client: discord.Client, server: int | None) -> Community | None:
    """A command can overtake the news that the bot has joined, so a stranger is looked at again."""
    if server and not host.communities.for_discord(server):
        await admit(host, client)
    return host.communities.for_discord(server)
