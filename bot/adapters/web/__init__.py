"""The web server: the HTTP API, the overlay, the control page and the files that pages load."""

from bot.host.platform import Platform
from bot.model.players import API
from bot.model.traits import ChatTraits

# Its callers come to Chatcade, so there is nothing to connect to: the server has its inbox.
PLATFORM = Platform(API, ChatTraits())
