"""The control page, and the routes that are its own and no part of the public API."""

import asyncio

from aiohttp import web

from bot.adapters.web import control_views as views
from bot.adapters.web.api import Api, Caller, Route
from bot.adapters.web.assets import add_page
from bot.adapters.web.body import read_text
from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.replies import Json
from bot.host.host import Host
from bot.host.message import Message, Role, Via
from bot.host.parse import first_word, read_command
from bot.model.players import API_CHANNEL, Platform, Player
from bot.store.tokens import Access


def add_control(web_app: web.Application, api: Api, host: Host) -> None:
    control = _Control(host)
    add_page(web_app, "/control", "control", {})
    for route in (
        Route("GET", "/control/state", Access.CONTROL, control.state),
        Route("GET", "/control/history", Access.CONTROL, control.history),
        Route("GET", "/control/settings", Access.CONTROL, control.settings),
        Route("POST", "/control/command", Access.CONTROL, control.command),
    ):
        api.add(web_app, route)


class _Control:
    def __init__(self, host: Host) -> None:
        self._host = host

    async def state(self, caller: Caller) -> Json:
        return await views.state(self._host, caller.community)

    async def history(self, caller: Caller) -> Json:
        return await views.history(self._host, caller.community)

    async def settings(self, caller: Caller) -> Json:
        return views.settings(self._host, caller.community)

    async def command(self, caller: Caller) -> Json:
        """As a button, so that panic still works where `!mod` is left to another bot."""
        community, text = caller.community, await read_text(caller.request, "command")
        if not self._is_for_staff(text, community.words.prefix):
            raise Rejection(400, f"{shown(text)} is no command of mods or admins.")
        # Not an API user: a bridge could take that id, and with it the name in the audit log.
        actor = Player(Platform.HOUSE, "control", community.words("control.actor"), "control")
        message = Message(community, API_CHANNEL, actor, Role.ADMIN, text, Via.BUTTON)
        # Shielded: a change that has begun is finished, whatever becomes of the request.
        replies = await asyncio.shield(self._host.handle(message))
        return {
            "done": not any(reply.refused for reply in replies),
            "text": "\n".join(reply.text for reply in replies),
        }

    def _is_for_staff(self, text: str, prefix: str) -> bool:
        read = read_command(text, prefix, needs_prefix=False)
        if not read or not (command := self._host.vocabulary.find(read[0])):
            return False
        action = command.action(first_word(read[1])[0]) or command
        return max(command.role, action.role) >= Role.MOD
