"""The web server: the HTTP API, the overlay, the control page and the files that pages load."""

from bot.host.platform import Platform
from bot.model.players import API, Channel
from bot.model.traits import ChatTraits

# What is sent with the bridge token: some stream's chat, which is as much a stage as Twitch's.
BRIDGED = Channel(API, "bridge")

_TRAITS = ChatTraits(
    table_limit=lambda settings: settings.twitch.tables,
    pauses_tables=lambda settings: settings.twitch.pause_tables,
    limits_tables=lambda channel: channel == BRIDGED,
    relays_stream=lambda channel: channel == BRIDGED,
)

# Its callers come to Chatcade, so there is nothing to connect to: the server has its inbox.
PLATFORM = Platform(API, _TRAITS)
