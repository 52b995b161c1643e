"""Every platform there is. Each has one folder, and one line here."""

from bot.adapters import discord, kick, twitch, web, youtube
from bot.host.platform import Platform

PLATFORMS: tuple[Platform, ...] = (
    twitch.PLATFORM,
    discord.PLATFORM,
    youtube.PLATFORM,
    kick.PLATFORM,
    web.PLATFORM,
)
