"""How one platform's chat differs from another's. The host asks this, and never for a name."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.model.players import Channel
from config.settings.tree import Settings


@dataclass(frozen=True)
class ChatTraits:
    on_stream: bool = False  # A stream's public chat, in which the bot must be brief.
    buttons: bool = False  # Tables are played by clicks, so a crowd's typed votes leave them be.
    mark: str = ""  # Before its players' names. Without one, its initial on a white disc.
    is_credited: bool = False  # Its players are marked even in a community with no other chat.
    name_days: int | None = None  # For how long a name may be kept after it was last heard.
    speaks: bool = True  # False if the bot can only ever read there.
    needs_stream: bool = False  # It has no chat between streams.
    private_replies: bool = True
    longest_line: int | None = None  # In characters.
    many_channels: bool = False  # So a game's `channels` setting can name them one by one.
    roles: bool = False  # Its accounts can be given the roles that the shop sells.
    shows_events: bool = False  # With no stream, an event plays in a message that is redrawn.
    # A channel whose replies somebody else posts in a stream's chat.
    relays_stream: Callable[[Channel], bool] = lambda _channel: False

    # What a community's settings say for this platform.
    # The channel that has events while no stream is on, and the minutes between them.
    event_channel: Callable[[Settings], tuple[str, float] | None] = lambda _settings: None
    earns: Callable[[Settings], bool] = lambda _settings: True  # Points, XP and prizes.
    table_limit: Callable[[Settings], int | None] = lambda _settings: None
    pauses_tables: Callable[[Settings], bool] = lambda _settings: False  # During an event.
    limits_tables: Callable[[Channel], bool] = lambda _channel: True  # Where those two hold.
    airs_comments: Callable[[Settings, Channel], bool] = lambda _settings, _channel: True
