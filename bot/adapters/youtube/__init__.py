"""YouTube's live chat, read through the official Data API with the streamer's own key."""

from bot.adapters.youtube.config import KEYS, TRAITS, YOUTUBE
from bot.adapters.youtube.connection import run_youtube
from bot.adapters.youtube.setup import STEPS, check
from bot.host.platform import Platform

PLATFORM = Platform(YOUTUBE, TRAITS, KEYS, run=run_youtube, steps=STEPS, check=check)
