"""The addresses that hold tokens, and replacing those."""

from typing import Annotated, ClassVar

from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.inputs import Text, choice
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route, bearer_token
from bot.adapters.web.staff_commands import send_command
from bot.host.addresses import Addresses
from bot.host.inbox import Inbox
from bot.model.tokens import SHARED, Access


class _TokenBody(JsonBody):
    example: ClassVar = {"which": "overlay"}

    which: Annotated[Text, *choice(*SHARED)]


class AddressesPanel:
    def __init__(self, inbox: Inbox, addresses: Addresses) -> None:
        self._inbox = inbox
        self._addresses = addresses
        self.routes = (
            Route("GET", "/control/addresses", Access.CONTROL, self._list),
            Route("POST", "/control/addresses/replace", Access.CONTROL, self._replace),
        )

    async def _list(self, caller: Caller) -> Json:
        """Not the control page's own: the demo's guests have a stand-in for its token."""
        community = caller.community
        return {
            "overlay": self._addresses.overlay(community),
            "standings": self._addresses.standings(community),
            "bridge": community.tokens.bridge,
        }

    async def _replace(self, caller: Caller) -> Json:
        """The page that replaces the control token gets the new one. Every other is locked out."""
        community = caller.community
        which = (await read_body(caller.request, _TokenBody)).which
        had_it = bearer_token(caller.request) == community.tokens.control
        answer = await send_command(self._inbox, caller, f"admin token {which}")
        return answer | {"token": community.tokens.control if had_it else None}
