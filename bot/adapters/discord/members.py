"""Whose message it is, and of which community."""

import asyncio
import logging
import re
from contextlib import suppress

import discord

from bot.adapters.discord.config import DISCORD
from bot.adapters.discord.faults import FAULTS
from bot.adapters.discord.permissions import role_of
from bot.host.platform import Places
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.message import Message, Role
from bot.model.players import Player
from bot.store.database import StoreError
from config.text import fold
from config.typed_words import PART

log = logging.getLogger(__name__)

_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_BARRING = {"bar", "unbar"}


def player_of(user: discord.User | discord.Member) -> Player:
    colour = str(user.colour) if user.colour.value else None
    return Player(DISCORD, str(user.id), user.display_name, user.name, colour)


async def introduce(guild: discord.Guild | None, message: Message) -> None:
    """Tell the host of a member who is to be paid or barred, and may never have played."""
    # No other command of a mod's is kept waiting for Discord.
    is_mods_bar = message.role is Role.MOD and _speaks_of_a_bar(message)
    is_wanted = is_mods_bar or message.role is Role.ADMIN
    if guild and is_wanted and (found := _MENTION.search(message.text)):
        with suppress(*FAULTS):
            member = guild.get_member(int(found[1])) or await guild.fetch_member(int(found[1]))
            role = role_of(member, member.guild_permissions, message.community)
            message.community.people.saw(player_of(member), role)


def _speaks_of_a_bar(message: Message) -> bool:
    """The router has not yet turned the community's language into English."""
    typed = message.community.words.typed
    return any(_BARRING & {word, *typed.meant(word)} for word in PART.findall(fold(message.text)))


def server_of(community: Community) -> int | None:
    place = community.places.get(DISCORD)
    return int(place.id) if place else None


async def admit(places: Places, tasks: Tasks, client: discord.Client) -> None:
    """As the host's task: a community that is half taken in must not be left so by a logout."""
    await asyncio.shield(tasks.spawn(_admit(places, [str(server.id) for server in client.guilds])))


async def _admit(places: Places, servers: list[str]) -> None:
    try:
        await places.admit(servers)
    except StoreError as error:
        log.error("Couldn't save which Discord server this is: %s", error)


async def community_of(
    places: Places, tasks: Tasks, client: discord.Client, server: int | None
) -> Community | None:
    """A command can overtake the news that the bot has joined, so a stranger is looked at again."""
    if server and not places.get(str(server)):
        await admit(places, tasks, client)
    place = places.get(str(server))
    return place.community if place else None
