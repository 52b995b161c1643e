"""The control page, and the routes that are its own and no part of the public API."""

import asyncio
import re
from collections.abc import Awaitable, Callable
from typing import ClassVar

from pydantic import field_validator

from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.control_views import ControlViews
from bot.adapters.web.errors import Rejection, shown
from bot.adapters.web.inputs import Text
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.staff_commands import refused, send_command
from bot.features.admin import rank_pass
from bot.host.clock import Clock
from bot.host.command_registry import CommandRegistry
from bot.host.communities import Communities
from bot.host.inbox import Inbox
from bot.host.parse import first_word, read_command
from bot.host.redaction import redact
from bot.model.message import MAX_TEXT, PageForm, Role
from bot.model.tokens import Access
from config.errors import Problem

MAX_LISTED = 100


class _CommandBody(JsonBody, extra="ignore"):
    example: ClassVar = {"command": "!barrage start"}

    command: Text
    fields: dict[str, Text] | None = None
    rank: Text = ""  # A pass from `/admin control`.

    @field_validator("command")
    @classmethod
    def _fits(cls, text: str) -> str:
        if len(text) > MAX_TEXT:
            raise ValueError(f"has {len(text):,} characters, and the most is {MAX_TEXT:,}.")
        return text


class Control:
    def __init__(
        self,
        inbox: Inbox,
        clock: Clock,
        commands: CommandRegistry,
        communities: Communities,
        views: ControlViews,
        reload: Callable[[], Awaitable[str]],
    ) -> None:
        self._inbox = inbox
        self._clock = clock
        self._commands = commands
        self._communities = communities
        self._views = views
        self._reload = reload
        self.routes = tuple(
            Route(method, f"/control/{path}", needs, answer)
            for method, path, needs, answer in (
                ("GET", "state", Access.MOD, self._state),
                ("GET", "history", Access.MOD, self._history),
                ("GET", "settings", Access.CONTROL, lambda by: views.settings(by.community)),
                ("POST", "command", Access.MOD, self._command),
                ("POST", "reload", Access.CONTROL, self._reload_config),
            )
        )

    async def _state(self, caller: Caller) -> Json:
        state = await self._views.state(caller.community, _listed(caller))
        if caller.link:
            return state | {"role": "mod", "mod": caller.link.name, "main": False}
        return state | {"role": "admin", "mod": None}

    async def _history(self, caller: Caller) -> Json:
        history = await self._views.history(caller.community)
        return history if caller.role is Role.ADMIN else history | {"log": []}

    async def _command(self, caller: Caller) -> Json:
        community = caller.community
        body = await read_body(caller.request, _CommandBody)
        text = body.command
        if not self._is_for_staff(text, community.words.prefix):
            raise Rejection(400, f"{shown(text)} is no command of mods or admins.")
        form = None
        if body.fields is not None:
            form = PageForm(body.fields, rank_pass.holder(community, body.rank, self._clock.now()))
        return await send_command(self._inbox, caller, text, form)

    async def _reload_config(self, caller: Caller) -> Json:
        """It reaches every community, so it is for the one that the computer belongs to."""
        caller.must_be_of(self._communities.main)
        try:
            return {"done": True, "text": await asyncio.shield(self._reload())}
        except Problem as problem:
            return refused(f"Nothing was changed. {redact(str(problem))}")

    def _is_for_staff(self, text: str, prefix: str) -> bool:
        read = read_command(text, prefix, needs_prefix=False)
        if not read or not (command := self._commands.find(read[0])):
            return False
        action = command.action(first_word(read[1])[0]) or command
        tells_mods_more = (command.name, action.name) == ("giveaway", "status")
        return tells_mods_more or max(command.role, action.role) >= Role.MOD


def _listed(caller: Caller) -> set[int]:
    """The numbers of the purchases that the page has rows for."""
    numbers = re.findall(r"[0-9]{1,12}", caller.request.query.get("purchases", ""))
    if len(numbers) > MAX_LISTED:
        raise Rejection(400, f"Ask for {MAX_LISTED} purchases at most.")
    return set(map(int, numbers))
