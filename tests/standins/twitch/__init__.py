"""Twitch on loopback: sign-in, Helix, EventSub and IRC, with its limits, and faults to order."""

from tests.standins.twitch.server import TwitchStandIn, until

__all__ = ["TwitchStandIn", "until"]
