"""Kick chat, read from the socket that Kick's own website uses. Kick doesn't support that."""

from bot.adapters.kick.config import KEYS, KICK, TRAITS
from bot.adapters.kick.connection import run_kick
from bot.adapters.kick.setup import STEPS, check
from bot.host.platform import Platform

PLATFORM = Platform(KICK, TRAITS, KEYS, run=run_kick, steps=STEPS, check=check)
