"""A Twitch channel, a Discord server, or one of each, with settings and wallets of its own."""

from dataclasses import dataclass

from bot.host.people import People
from bot.store.tokens import Tokens
from bot.store.webhook_queue import WebhookQueue
from config.settings.tree import Settings
from config.words import Words


@dataclass(eq=False)
class Community:
    id: int
    name: str
    twitch_channel: str | None
    discord_server: int | None
    tokens: Tokens
    people: People
    settings: Settings  # Replaced on each change, like `words`: read it anew, don't keep it.
    words: Words
    outbox: WebhookQueue
    reward_names: tuple[str, ...]  # What the shop lists, for suggestions while typing.
    live: bool | None = None  # Whether the stream is on air; None while nobody has said.
    # Twitch chat modes now in force that would spoil a barrage: "emote_only", "slow", "unique".
    chat_modes: frozenset[str] = frozenset()
