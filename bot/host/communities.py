"""The communities that this process serves, their places, and changes to their settings."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from bot.host.clock import Clock
from bot.host.command_registry import CommandRegistry
from bot.host.platform import Platform
from bot.model.command import AuditEntry
from bot.model.community import Community, Place
from bot.model.people import MAX_SOURCES, People
from bot.model.tokens import Access, Tokens
from bot.store import audit, bans
from bot.store import communities as store
from bot.store.accounts import saved_sources
from bot.store.communities import SavedCommunity
from bot.store.database import Database
from bot.store.tokens import load_hash_key, load_mod_links, load_tokens, replace_token
from bot.store.wallets import saved_wallets
from config import wording
from config.errors import Problem, Spot
from config.files import locate
from config.loader import FILE
from config.model import MAIN, CommunityConfig, Config
from config.settings.declare import Value
from config.settings.tree import find_setting
from config.words import Words, default_lines, lines_over
from games.turns import Refusal

log = logging.getLogger(__name__)

Step = Callable[[Community], Awaitable[None]]


class Communities:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        data_dir: Path,
        platforms: Sequence[Platform],
        commands: CommandRegistry,
    ) -> None:
        self._db = db
        self._clock = clock
        self._data_dir = data_dir
        self._platforms = platforms
        self._traits = {platform.name: platform.traits for platform in platforms}
        self._commands = commands
        self._config = Config()
        self._by_id: dict[int, Community] = {}
        self._overrides: dict[int, dict[str, Value]] = {}
        self._upgraded: set[int] = set()
        self._on_added: list[Step] = []
        self._on_removed: list[Step] = []
        self._on_change: list[Callable[[Community], None]] = []
        self._arranging = asyncio.Lock()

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

    def on_added(self, step: Step) -> None:
        """Await `step` for each community before it can play, in the order in which they came."""
        self._on_added.append(step)

    def on_removed(self, step: Step) -> None:
        """Await `step` for each that is taken out of the config. What it has saved stays."""
        self._on_removed.append(step)

    def on_change(self, listener: Callable[[Community], None]) -> None:
        """Call `listener` when a community is added, or its settings, words or tokens change."""
        self._on_change.append(listener)

    def check(self, config: Config) -> None:
        """Raises `Problem` if the config names commands that there aren't."""
        self._commands.check_lines(config.lines, locate(self._data_dir / wording.FILE))
        try:
            self._commands.check(config.settings.chat.names)
        except Problem as problem:
            problem.spot = Spot(locate(self._data_dir / FILE), key="chat.commands")
            raise

    async def configure(self, config: Config) -> None:
        """Serve the communities of a checked config, at the start or in place of the last.

        All that can fail comes first, so that those which are served change at once or not at all.
        """
        async with self._arranging:
            async with self._db.transaction() as tx:
                saved = await store.register(tx, config.communities)
                wanted = list(zip(config.communities, saved, strict=True))
                wanted += self._guests(config, saved, await store.saved_communities(tx))
                tokens = {row.id: await self._load_tokens(row.id) for _, row in wanted}
                hash_key = await asyncio.to_thread(load_hash_key, self._data_dir)
            served: dict[int, Community] = {}
            new: list[Community] = []
            try:
                for each, row in wanted:
                    if not (community := self.get(row.id)):
                        community = await self._load(row.id, each, tokens[row.id], hash_key, config)
                        new.append(community)
                    served[row.id] = community
            except BaseException:
                await self._remove(new)
                raise
            gone = [community for community in self if community.id not in served]
            self._config, self._by_id = config, served
            named = {place for each in config.communities for place in each.places.items()}
            for each, row in wanted:
                self._arrange(
                    served[row.id], each, tokens[row.id], dict(row.adopted.items() - named)
                )
            for community in self:
                self._changed(community)
            await self._remove(gone)

    async def admit(self, platform: Platform, joined: Sequence[str]) -> None:
        """Adopt the bot's only place for `main`, or else take strangers in as guests."""
        async with self._arranging:
            known = {each.places[platform.name].id for each in self if platform.name in each.places}
            strangers, main = [place for place in joined if place not in known], self.main
            is_vacant = main.name == MAIN and platform.name not in main.places
            if len(joined) == 1 and strangers and is_vacant:
                async with self._db.transaction() as tx:
                    await store.adopt(tx, main.id, platform.name, joined[0])
                main.places[platform.name] = Place(main, platform.name, joined[0])
            elif platform.takes_guests(self._config):
                for place in strangers:
                    guest = _guest(platform, place)
                    async with self._db.transaction() as tx:
                        number = await store.save_community(tx, guest)
                    tokens = await self._load_tokens(number)
                    hash_key = await asyncio.to_thread(load_hash_key, self._data_dir)
                    community = await self._load(number, guest, tokens, hash_key, self._config)
                    self._arrange(community, guest, tokens, {})
                    self._by_id[number] = community
                    self._changed(community)

    def overrides(self, community: Community) -> Mapping[str, Value]:
        """What the community's admins have set from chat."""
        return self._overrides[community.id]

    async def change(
        self,
        community: Community,
        changes: Mapping[str, Value | None],
        entry: AuditEntry | None = None,
    ) -> None:
        """Save and apply checked values. None takes a key back to what the config says.

        Raises `Problem` if they rename commands in a way that can't work.
        """
        if renames := changes.get("chat.commands"):
            self._commands.check(community.settings.changed({"chat.commands": renames}).chat.names)
        async with self._db.transaction() as tx:
            await store.save_settings(tx, community.id, changes)
            if entry:
                await audit.record(tx, community.id, entry, self._clock.now())
        merged = {**self._overrides[community.id], **changes}
        self._overrides[community.id] = {k: v for k, v in merged.items() if v is not None}
        self._changed(community)

    async def replace_token(self, community: Community, access: Access, entry: AuditEntry) -> None:
        if access is Access.CONTROL and community.name == MAIN and self._config.api_token:
            raise Refusal("admin.token_fixed")
        async with self._db.transaction() as tx:
            await audit.record(tx, community.id, entry, self._clock.now())
            token = await asyncio.to_thread(replace_token, self._data_dir, community.id, access)
        community.tokens = replace(community.tokens, **{access.value: token})
        self._changed(community)

    def _guests(
        self, config: Config, configured: Sequence[SavedCommunity], saved: Sequence[SavedCommunity]
    ) -> list[tuple[CommunityConfig, SavedCommunity]]:
        """Those that came by themselves, unless a configured community has their place now."""
        taken = {place for row in configured for place in (row.named | row.adopted).items()}
        return [
            (guest, row)
            for row in saved
            for platform in self._platforms
            if platform.takes_guests(config) and (place := row.named.get(platform.name))
            if (guest := _guest(platform, place)).name == row.name
            if (platform.name, place) not in taken
        ]

    async def _load_tokens(self, community: int) -> Tokens:
        return await asyncio.to_thread(load_tokens, self._data_dir, community)

    def _arrange(
        self,
        community: Community,
        config: CommunityConfig,
        tokens: Tokens,
        adopted: Mapping[str, str],
    ) -> None:
        if config.name == MAIN and self._config.api_token:
            tokens = replace(tokens, control=self._config.api_token)
        community.config, community.tokens = config, tokens
        everywhere = {each.name: each.name for each in self._platforms if each.keys is None}
        kept = {(place.platform, place.id): place for place in community.places.values()}
        community.places = {
            platform: kept.get((platform, place)) or Place(community, platform, place)
            for platform, place in {**everywhere, **adopted, **config.places}.items()
        }

    async def _load(
        self, number: int, config: CommunityConfig, tokens: Tokens, hash_key: bytes, whole: Config
    ) -> Community:
        self._overrides[number] = await saved_overrides(self._db, number, config.name)
        if await store.is_upgraded(self._db, number):
            self._upgraded.add(number)
        people = People(number, hash_key)
        people.bars = await bans.barred(self._db, number)
        people.sources = await saved_sources(self._db, number, MAX_SOURCES)
        for accounts in await saved_wallets(self._db, number):
            people.link(accounts)
        community = Community(
            number,
            config,
            tokens,
            people,
            whole.settings,
            Words(),
            self._traits,
            self._commands.needs,
        )
        community.mod_links = await asyncio.to_thread(load_mod_links, self._data_dir, number)
        self._apply_settings(community, whole)
        try:
            for step in self._on_added:
                await step(community)
        except BaseException:
            community.is_served = False
            raise
        return community

    async def _remove(self, communities: Sequence[Community]) -> None:
        for community in communities:
            community.is_served = False
        for community in communities:
            for step in self._on_removed:
                await step(community)

    def _apply_settings(self, community: Community, config: Config) -> None:
        settings = config.settings
        if community.id in self._upgraded:
            settings = settings.for_upgraded()
        community.settings = settings.changed(self._overrides[community.id])
        chat = community.settings.chat
        lines = lines_over(default_lines(chat.language), config.lines)
        lines = {**lines, **{key: lines[other] for key, other in config.lines_instead.items()}}
        community.words = Words(lines, chat.prefix, chat.renames, chat.language, chat.more_names)

    def _changed(self, community: Community) -> None:
        if community.is_served:
            self._apply_settings(community, self._config)
            for listener in self._on_change:
                listener(community)


async def saved_overrides(db: Database, community: int, name: str) -> dict[str, Value]:
    """What its admins have set from chat."""
    overrides = {}
    for key, raw in (await store.saved_settings(db, community)).items():
        try:
            overrides[key] = find_setting(key).restore(raw)
        except Problem as problem:
            log.warning("A saved setting of %s is not used: %s", name, problem)
    return overrides


def _guest(platform: Platform, place: str) -> CommunityConfig:
    """Called such as "server:123". No name in the config has a colon."""
    assert platform.keys
    return CommunityConfig(f"{platform.keys.place}:{place}", {platform.name: place})
