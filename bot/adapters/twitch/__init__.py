"""Twitch chat: EventSub and Helix through twitchio when signed in, anonymous IRC otherwise."""

from bot.adapters.twitch.connection import run_twitch
from bot.adapters.twitch.probe import SignIn, channel_exists, check_sign_in, saved_login
from bot.adapters.twitch.signin import DeviceCode, sign_in
from bot.adapters.twitch.timing import Timing

__all__ = [
    "DeviceCode",
    "SignIn",
    "Timing",
    "channel_exists",
    "check_sign_in",
    "run_twitch",
    "saved_login",
    "sign_in",
]
