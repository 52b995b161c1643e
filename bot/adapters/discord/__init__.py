"""Discord, through discord.py."""

import discord

from bot.adapters.discord.client import create_client
from bot.adapters.discord.connection import run_discord

__all__ = ["create_client", "run_discord"]

# Chatcade joins no voice channel, and these warnings would only worry a streamer.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
