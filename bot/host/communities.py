"""The communities that this process serves, and changes to their settings."""

import asyncio
import logging
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bot.host.command_registry import CommandRegistry
from bot.host.community import Community
from bot.host.people import People
from bot.store import audit, shop, shop_skins
from bot.store import communities as store
from bot.store.database import Database
from bot.store.limits import Marks
from bot.store.links import linked_pairs
from bot.store.tokens import Access, load_hash_key, load_tokens, replace_token
from bot.store.webhook_queue import WebhookQueue
from config.errors import Problem
from config.model import MAIN, CommunityConfig, Config
from config.settings.declare import Value
from config.settings.tree import find_setting
from config.words import Words
from games.turns import Refusal

log = logging.getLogger(__name__)

# Names the community of a server that joined by itself. No name in the config has a colon.
_GUEST = "server:"


class Communities:
    def __init__(
        self, db: Database, config: Config, data_dir: Path, vocabulary: CommandRegistry
    ) -> None:
        self._vocabulary = vocabulary
        self._db = db
        self._config = config
        self._data_dir = data_dir
        self._by_id: dict[int, Community] = {}
        self._overrides: dict[int, dict[str, Value]] = {}
        self._listeners: list[Callable[[Community], None]] = []
        self._admitting = asyncio.Lock()

    async def open(self) -> None:
        self._vocabulary.check_lines(self._config.lines)
        self._vocabulary.check(self._config.settings.chat.renames)
        for saved in await store.register(self._db, self._config.communities):
            await self._add(saved)
        if self._config.discord.any_server:
            for saved in await store.saved_communities(self._db):
                if saved.name.startswith(_GUEST) and not self.for_discord(saved.discord_server):
                    await self._add(saved)

    def __iter__(self) -> Iterator[Community]:
        return iter(list(self._by_id.values()))

    @property
    def main(self) -> Community:
        """The community called `main`, or else the first in the config."""
        return next((c for c in self if c.name == MAIN), next(iter(self)))

    def get(self, community: int) -> Community | None:
        return self._by_id.get(community)

    def by_token(self, token: str) -> tuple[Community, Access] | None:
        return next(((c, access) for c in self if (access := c.tokens.access(token))), None)

    def for_discord(self, server: int | None) -> Community | None:
        return next((c for c in self if server and c.discord_server == server), None)

    async def admit_servers(self, servers: Sequence[int]) -> None:
        """Given all the Discord servers that the bot is in, take in those the config allows."""
        async with self._admitting:
            strangers = [server for server in servers if not self.for_discord(server)]
            main = self.main
            if len(servers) == 1 and strangers and main.name == MAIN and not main.discord_server:
                async with self._db.transaction() as tx:
                    await store.adopt_server(tx, main.id, servers[0])
                main.discord_server = servers[0]
            elif self._config.discord.any_server:
                for server in strangers:
                    guest = CommunityConfig(f"{_GUEST}{server}", discord_server=server)
                    async with self._db.transaction() as tx:
                        saved = await store.save_community(tx, guest)
                    await self._add(saved)

    def on_change(self, listener: Callable[[Community], None]) -> None:
        """Call `listener` whenever a community is added, or its settings or tokens change."""
        self._listeners.append(listener)

    def overrides(self, community: Community) -> Mapping[str, Value]:
        """What the community's admins have set from chat."""
        return self._overrides[community.id]

    async def change(
        self,
        community: Community,
        changes: Mapping[str, Value | None],
        deed: audit.AuditEntry | None = None,
    ) -> None:
        """Save and apply checked values. None takes a key back to what the config says.

        Raises `Problem` if they rename commands in a way that can't work.
        """
        if renames := changes.get("chat.commands"):
            self._vocabulary.check(
                community.settings.changed({"chat.commands": renames}).chat.renames
            )
        async with self._db.transaction() as tx:
            await store.save_settings(tx, community.id, changes)
            if deed:
                await audit.record(tx, community.id, deed)
        merged = {**self._overrides[community.id], **changes}
        self._apply(community, {key: value for key, value in merged.items() if value is not None})

    async def replace_token(
        self, community: Community, access: Access, deed: audit.AuditEntry
    ) -> None:
        if access is Access.CONTROL and community.name == MAIN and self._config.api_token:
            raise Refusal("admin.token_fixed")
        async with self._db.transaction() as tx:
            await audit.record(tx, community.id, deed)
            token = await asyncio.to_thread(replace_token, self._data_dir, community.id, access)
        community.tokens = replace(community.tokens, **{access.value: token})
        self._apply(community, self._overrides[community.id])

    async def _add(self, saved: store.SavedCommunity) -> None:
        tokens = await asyncio.to_thread(load_tokens, self._data_dir, saved.id)
        if saved.name == MAIN and self._config.api_token:
            tokens = replace(tokens, control=self._config.api_token)
        taken = {config.discord_server for config in self._config.communities}
        adopted = None if saved.adopted_server in taken else saved.adopted_server
        overrides = {}
        for key, raw in (await store.saved_settings(self._db, saved.id)).items():
            try:
                overrides[key] = find_setting(key).parse(raw)
            except Problem as problem:
                log.warning("A saved setting of %s is not used: %s", saved.name, problem)
        marks = Marks(saved.id, await asyncio.to_thread(load_hash_key, self._data_dir))
        people = People(marks, await marks.bars(self._db), await linked_pairs(self._db, saved.id))
        people.skins = await shop_skins.worn(self._db, saved.id)
        has_webhook = any(c.webhook_url for c in self._config.communities if c.name == saved.name)
        reward_names = tuple(reward.name for reward in await shop.rewards(self._db, saved.id))
        community = self._by_id[saved.id] = Community(
            saved.id,
            saved.name,
            saved.twitch_channel,
            saved.discord_server or adopted,
            tokens,
            people,
            self._config.settings,
            Words(self._config.lines),
            WebhookQueue(saved.id, is_on=has_webhook),
            reward_names,
        )
        self._apply(community, overrides)

    def _apply(self, community: Community, overrides: dict[str, Value]) -> None:
        self._overrides[community.id] = overrides
        community.settings = self._config.settings.changed(overrides)
        chat = community.settings.chat
        community.words = Words(self._config.lines, chat.prefix, chat.renames)
        for listener in self._listeners:
            listener(community)
