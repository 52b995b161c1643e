"""What the shop's editor and the list of earned roles are told."""

from dataclasses import asdict
from typing import ClassVar

from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.inputs import Text
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.features.admin import rank_pass
from bot.features.earned_roles import records
from bot.features.shop import rewards, typed
from bot.features.shop.admins import MAX_REWARDS
from bot.features.shop.server_roles import ServerRoles
from bot.features.shop.skins import SKINS
from bot.features.shop.wording import terms
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.model.roles import RoleRefused
from bot.model.tokens import Access
from bot.store.database import Database
from games.progress import MAX_LEVEL


class _PassBody(JsonBody):
    example: ClassVar = {"rank": ""}

    rank: Text


class ShopPanel:
    def __init__(self, db: Database, clock: Clock, connections: Connections) -> None:
        self._db = db
        self._clock = clock
        self._roles = ServerRoles(connections)
        self.routes = (
            Route("GET", "/control/shop", Access.CONTROL, self._shop),
            Route("POST", "/control/roles", Access.CONTROL, self._server_roles),
        )

    async def _shop(self, caller: Caller) -> Json:
        community, words = caller.community, caller.community.words
        return {
            "rewards": [
                asdict(reward) | {"terms": terms(reward, words, whole=True)}
                for reward in await rewards.listed(self._db, community.id)
            ],
            "earned": [
                asdict(each.role) | {"level": each.level}
                for each in await records.listed(self._db, community.id)
            ],
            "skins": {skin: words(f"shop.skins.{skin}") or skin for skin in SKINS},
            "most": {
                "rewards": MAX_REWARDS,
                "name": typed.MAX_NAME,
                "ask": typed.MAX_QUESTION,
                "days": typed.MAX_DAYS,
                "level": MAX_LEVEL,
            },
        }

    async def _server_roles(self, caller: Caller) -> Json:
        """A POST, since the pass must stay out of the address."""
        community = caller.community
        body = await read_body(caller.request, _PassBody)
        admin = rank_pass.holder(community, body.rank, self._clock.now())
        try:
            roles, obstacle = self._roles.provider(community).listed(community), ""
        except RoleRefused as refused:
            roles, obstacle = [], refused.reason(community)
        return {
            "roles": [asdict(role) for role in roles],
            "obstacle": obstacle,
            "admin": admin and admin.name,
        }
