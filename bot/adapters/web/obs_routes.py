"""The routes of the OBS panel."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from functools import partial
from typing import Annotated, ClassVar

from aiohttp import web
from pydantic import Field

from bot.adapters.obs.client import ObsAway
from bot.adapters.obs.link import ObsLink, TooManyScenes
from bot.adapters.obs.settings import ObsServer
from bot.adapters.obs.view import ObsState, ObsView
from bot.adapters.web.audit_log import AuditLog
from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.errors import Rejection
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.host.addresses import Addresses
from bot.host.communities import Communities
from bot.model.tokens import Access

MAX_PASSWORD, MAX_SCENE_NAME = 200, 1000  # Characters.

_Change = Callable[[Caller], Awaitable[None]]


class _AllowBody(JsonBody):
    example: ClassVar = {"port": 4455, "password": "from OBS"}

    port: Annotated[int, Field(ge=1, le=65535)] | None = None  # Else OBS's settings are read.
    password: str = Field("", max_length=MAX_PASSWORD)


class _SceneBody(JsonBody):
    example: ClassVar = {"scene": "Game"}

    scene: str = Field(min_length=1, max_length=MAX_SCENE_NAME)


class _BreakSceneBody(_SceneBody):
    example: ClassVar = {"scene": "Be right back", "starts_break": True}

    starts_break: bool


class ObsRoutes:
    def __init__(
        self,
        link: ObsLink,
        communities: Communities,
        addresses: Addresses,
        audit: AuditLog,
        *,
        is_demo: bool,
    ) -> None:
        self._link = link
        self._communities = communities
        self._addresses = addresses
        self._audit = audit
        self._is_demo = is_demo
        changes: dict[str, _Change] = {
            "allow": self._allow,
            "retry": lambda _: link.retry(),
            "forget": self._forget,
            "overlay": self._mend,
            "scenes": self._choose,
        }
        self.routes = (
            Route("GET", "/control/obs", Access.CONTROL, self._view),
            Route("GET", "/control/obs/by-hand", Access.CONTROL, self._by_hand),
            *(
                Route("POST", f"/control/obs/{name}", Access.CONTROL, partial(self._change, change))
                for name, change in changes.items()
            ),
        )

    async def while_serving(self, _: web.Application) -> AsyncIterator[None]:
        async with self._link.running():
            yield

    async def _view(self, caller: Caller) -> Json:
        caller.must_be_of(self._communities.main)
        view = ObsView(state=ObsState.DEMO) if self._is_demo else await self._link.view()
        return view.model_dump(mode="json")

    async def _by_hand(self, caller: Caller) -> Json:
        caller.must_be_of(self._communities.main)
        file = self._link.target().file
        return {"file": str(file), "address": self._addresses.overlay(caller.community)}

    async def _change(self, change: _Change, caller: Caller) -> Json:
        caller.must_be_of(self._communities.main)
        if self._is_demo:
            raise Rejection(409, "The demo doesn't connect to OBS.")
        try:
            # Shielded: a source that is half added would be left at the wrong size.
            await asyncio.shield(change(caller))
        except ObsAway:
            raise Rejection(409, "OBS isn't connected, or is busy. Try again.") from None
        except TooManyScenes as limit:
            raise Rejection(400, f"At most {limit} scenes can start a break.") from None
        except OSError as error:
            raise Rejection(507, f"Chatcade couldn't save that: {error.strerror}.") from None
        return await self._view(caller)

    async def _allow(self, caller: Caller) -> None:
        body = await read_body(caller.request, _AllowBody)
        if body.port is None and body.password:
            raise Rejection(400, "Give the port with the password. OBS usually has 4455.")
        if body.port is None:
            await self._link.allow(None)
        else:
            await self._link.allow(ObsServer(server_port=body.port, server_password=body.password))
        await self._audit.add(caller, "obs", "allow")

    async def _forget(self, caller: Caller) -> None:
        await self._link.forget()
        await self._audit.add(caller, "obs", "forget")

    async def _mend(self, caller: Caller) -> None:
        await self._link.mend((await read_body(caller.request, _SceneBody)).scene)

    async def _choose(self, caller: Caller) -> None:
        body = await read_body(caller.request, _BreakSceneBody)
        await self._link.choose(body.scene, starts_break=body.starts_break)
