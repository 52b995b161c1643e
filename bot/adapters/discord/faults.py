"""The ways in which a call to Discord fails."""

import aiohttp
import discord

from bot.adapters.certificates import UNTRUSTED, is_untrusted
from config.errors import Problem

FAULTS = (discord.HTTPException, aiohttp.ClientError, OSError)  # OSError covers time-outs.

# Chatcade joins no voice channel, and these warnings would only worry a streamer.
discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False

UNKNOWN_CHANNEL = 10003
TOO_MANY_OLD_EDITS = 30046
TOO_LARGE = 40005
ALREADY_ACKNOWLEDGED = 40060
MISSING_PERMISSIONS = 50013


class BadToken(Problem):
    def __init__(self) -> None:
        super().__init__(
            "Discord doesn't accept the bot token. At https://discord.com/developers/applications "
            "open your application, choose Bot and Reset Token, then give Chatcade the new one."
        )


def code_of(fault: BaseException) -> int:
    return fault.code if isinstance(fault, discord.HTTPException) else 0


def is_passing(fault: BaseException) -> bool:
    """Whether the same call may well work a little later."""
    if not isinstance(fault, discord.HTTPException):
        return True
    return fault.status >= 500 or (fault.status == 429 and fault.code != TOO_MANY_OLD_EDITS)


def describe(fault: BaseException) -> str:
    """For a log or a mod. A library's own text may hold an address, and a token within that."""
    if isinstance(fault, discord.HTTPException):
        said = f": {fault.text.splitlines()[0][:100]}" if fault.code and fault.text else ""
        return f"Discord answered {fault.status}{said}"
    if isinstance(fault, discord.ConnectionClosed):
        return f"Discord closed the connection with code {fault.code}"
    return UNTRUSTED if is_untrusted(fault) else "no connection to Discord"
