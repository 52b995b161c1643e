"""Making and revoking mods' links to the control page."""

import asyncio
import logging
import secrets
from pathlib import Path

from bot.host.clock import Clock
from bot.host.on_air.filter import clean
from bot.host.parse import MAX_NAME
from bot.model.command import AuditEntry
from bot.model.community import Community
from bot.model.players import Player
from bot.model.tokens import ModLink, new_token
from bot.store import audit
from bot.store.database import Database
from bot.store.tokens import save_mod_links
from config.text import fold
from games.turns import Refusal

log = logging.getLogger(__name__)

MAX_LINKS = 25
PREFIX = "mod-"  # By which the page knows a mod's token, even once it has been revoked.


class ModLinks:
    def __init__(self, db: Database, clock: Clock, data_dir: Path) -> None:
        self._db = db
        self._clock = clock
        self._data_dir = data_dir
        self._editing = asyncio.Lock()

    async def make(self, community: Community, typed: str, admin: Player) -> ModLink:
        if not fold(name := clean(typed)) or len(name) > MAX_NAME:
            raise Refusal("mod.links.name", most=MAX_NAME)
        async with self._editing:
            if same := [each for each in community.mod_links if fold(each.name) == fold(name)]:
                raise Refusal("mod.links.taken", name=same[0].name)
            if len(community.mod_links) >= MAX_LINKS:
                raise Refusal("mod.links.full", most=MAX_LINKS)
            link = ModLink(secrets.token_hex(8), name, self._clock.now(), PREFIX + new_token())
            if not await self._save(community, (*community.mod_links, link)):
                raise Refusal("mod.links.unsaved")
            community.mod_links += (link,)
        await self._record(community, AuditEntry(admin, "mod link made", name))
        return link

    async def revoke(self, community: Community, link_id: str, admin: Player) -> ModLink:
        """The link stops working before anything is written: a leak can't wait for a disk."""
        async with self._editing:
            link = find_link(community, link_id)
            community.mod_links = tuple(each for each in community.mod_links if each != link)
            is_saved = await self._save(community, community.mod_links)
        await self._record(community, AuditEntry(admin, "mod link revoked", link.name))
        if not is_saved:
            raise Refusal("mod.links.back_later", name=link.name)
        return link

    async def _save(self, community: Community, links: tuple[ModLink, ...]) -> bool:
        try:
            await asyncio.to_thread(save_mod_links, self._data_dir, community.id, links)
        except OSError as error:
            log.error("The mods' links can't be saved: %s", error)
            return False
        return True

    async def _record(self, community: Community, entry: AuditEntry) -> None:
        await audit.record_if_possible(self._db, community.id, entry, self._clock.now())


def find_link(community: Community, link_id: str) -> ModLink:
    if link := next((each for each in community.mod_links if each.id == link_id), None):
        return link
    raise Refusal("mod.links.gone")
