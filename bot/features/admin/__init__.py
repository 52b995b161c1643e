"""`!admin`: running a community from chat."""

from bot.features.admin import log, players, settings, tokens
from bot.features.shop import admins as shop
from bot.host.command import Command
from bot.host.message import Role

COMMAND = Command(
    "admin",
    "Configure Chatcade",
    role=Role.ADMIN,
    private=True,
    actions=(*settings.ACTIONS, *players.ACTIONS, shop.ACTION, *tokens.ACTIONS, log.ACTION),
)
