"""The control page's panels of mods' links and words: `mod-links.js` and `mod-words.js`."""

import asyncio
from collections.abc import Awaitable, Callable
from functools import partial
from typing import ClassVar

from bot.adapters.web.audit_log import AuditLog
from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.errors import Rejection
from bot.adapters.web.inputs import Text
from bot.adapters.web.local_network import LOCAL_NETWORK
from bot.adapters.web.reach import Reach, ReachKind, reach_of
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.staff_commands import refused
from bot.features.mod.words import MAX_WORDS
from bot.host.addresses import Addresses
from bot.host.communities import Communities
from bot.host.mod_links import MAX_LINKS, ModLinks, find_link
from bot.model.tokens import Access
from games.turns import Refusal


class _NameBody(JsonBody):
    example: ClassVar = {"name": "Sam"}

    name: Text


class _LinkBody(JsonBody):
    example: ClassVar = {"id": "5f0c2a9e41d7b386"}

    id: Text


class _SwitchBody(JsonBody):
    example: ClassVar = {"on": True}

    on: bool


class ModRoutes:
    def __init__(
        self,
        links: ModLinks,
        addresses: Addresses,
        bound: str,
        communities: Communities,
        audit: AuditLog,
    ) -> None:
        self._communities = communities
        self._audit = audit
        self._links = links
        self._addresses = addresses
        self._bound = bound
        changes = {"make": self._make, "address": self._address, "revoke": self._revoke}
        self.routes = (
            Route("GET", "/control/mod-words", Access.MOD, _words),
            Route("GET", "/control/mod-links", Access.CONTROL, self._list),
            Route("POST", "/control/local-network", Access.CONTROL, self._switch),
            *(
                Route("POST", f"/control/mod-links/{name}", Access.CONTROL, partial(_answer, act))
                for name, act in changes.items()
            ),
        )

    async def _list(self, caller: Caller) -> Json:
        """Without their tokens, which the page gets only when it is asked to copy or show one."""
        reach, network = self._reach(caller), caller.request.app.get(LOCAL_NETWORK)
        return {
            "links": [
                {"id": link.id, "name": link.name, "made": link.made}
                for link in caller.community.mod_links
            ],
            "most": MAX_LINKS,
            "reach": reach.kind,
            "encrypted": reach.url.startswith("https:"),
            "switch": network and {"on": network.is_on, "works": bool(network.url)},
        }

    def _reach(self, caller: Caller) -> Reach:
        network = caller.request.app.get(LOCAL_NETWORK)
        if network and network.url and not self._addresses.public_url:
            return Reach(ReachKind.NETWORK, network.url)
        return reach_of(caller.request, self._bound, self._addresses.public_url)

    async def _switch(self, caller: Caller) -> Json:
        caller.must_be_of(self._communities.main)
        on, words = (await read_body(caller.request, _SwitchBody)).on, caller.community.words
        if not (network := caller.request.app.get(LOCAL_NETWORK)):
            raise Rejection(409, words("control.network.fixed"))
        try:
            await asyncio.shield(network.switch(on=on))
        except OSError as error:
            raise Rejection(507, words("control.network.not_saved", cause=error.strerror)) from None
        await self._audit.add(caller, "home network", "on" if on else "off")
        if on and not network.url:
            return refused(words("control.network.none"))
        return {"done": True, "text": words("control.network.on" if on else "control.network.off")}

    async def _make(self, caller: Caller) -> str:
        name = (await read_body(caller.request, _NameBody)).name
        link = await asyncio.shield(self._links.make(caller.community, name, caller.actor))
        return caller.community.words("mod.links.made", name=link.name)

    async def _address(self, caller: Caller) -> str:
        link = find_link(caller.community, (await read_body(caller.request, _LinkBody)).id)
        return f"{self._reach(caller).url}/control#token={link.token}"

    async def _revoke(self, caller: Caller) -> str:
        link_id = (await read_body(caller.request, _LinkBody)).id
        link = await asyncio.shield(self._links.revoke(caller.community, link_id, caller.actor))
        return caller.community.words("mod.links.revoked", name=link.name)


async def _words(caller: Caller) -> Json:
    return {"words": list(caller.community.settings.barrage.mod_words), "most": MAX_WORDS}


async def _answer(act: Callable[[Caller], Awaitable[str]], caller: Caller) -> Json:
    try:
        return {"done": True, "text": await act(caller)}
    except Refusal as refusal:
        return refused(caller.community.words(refusal.reason, **refusal.values))
