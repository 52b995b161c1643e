"""Finding players, their points, erasing them, and the games that they are playing."""

import asyncio
from collections.abc import Iterable
from typing import ClassVar

from bot.adapters.web.body import JsonBody, read_body
from bot.adapters.web.inputs import Text, UserId
from bot.adapters.web.replies import Json
from bot.adapters.web.routes import Caller, Route
from bot.adapters.web.staff_commands import refused, send_command
from bot.features.admin.players import MAX_AMOUNT
from bot.host.inbox import Inbox
from bot.host.parse import tidy
from bot.host.players import Players
from bot.host.tables.runner import TableRunner
from bot.model.command import AuditEntry
from bot.model.community import Community
from bot.model.people import subject
from bot.model.players import SYSTEM, Player
from bot.model.tokens import Access
from bot.store import erased_bars
from bot.store.accounts import accounts_holding, accounts_named, player_from, saved_player
from bot.store.database import Database, StoreError
from bot.store.progress import progress_of
from bot.store.wallets import balance
from config.amounts import in_english_digits, read_whole
from config.text import fold, trim
from games.turns import Refusal

MAX_FOUND = 30
MAX_SEARCH = 128  # Characters.
MAX_TABLES = 100


class _PlayerBody(JsonBody):
    example: ClassVar = {"platform": "twitch", "id": "12345"}

    platform: Text
    id: UserId


class _PointsBody(_PlayerBody):
    amount: Text
    take: bool


class PlayersPanel:
    def __init__(self, inbox: Inbox, db: Database, players: Players, tables: TableRunner) -> None:
        self._inbox = inbox
        self._db = db
        self._players = players
        self._tables = tables
        self.routes = (
            Route("GET", "/control/players", Access.MOD, self._find),
            Route("GET", "/control/tables", Access.MOD, self._open_tables),
            Route("POST", "/control/players/points", Access.CONTROL, self._points),
            Route("POST", "/control/players/erase", Access.CONTROL, self._erase),
        )

    async def _find(self, caller: Caller) -> Json:
        """With nothing to look for, those who spoke last."""
        community, query = caller.community, caller.request.query
        people = community.people
        typed = trim(query.get("name", "")[:MAX_SEARCH]).removeprefix("@")
        found = people.recent()[::-1]
        if "barred" in query:
            found = await self._barred(community, found)
        elif typed:
            rows = await accounts_holding(self._db, community.id, fold(typed), MAX_FOUND + 1)
            found += map(player_from, rows)
        if typed:  # Folding a large community's names would hold up an event.
            found = await asyncio.to_thread(_matching, found, typed)
        wallets: dict[Player, Player] = {}
        for player in found:
            if player.platform != SYSTEM and len(wallets) <= MAX_FOUND:
                wallets.setdefault(people.as_one(player), player)
        erased = [
            platform
            for platform in (community.platforms if typed else ())
            if await erased_bars.called(self._db, community, platform, typed)
        ]
        return {
            "players": [await self._about(community, p) for p in [*wallets.values()][:MAX_FOUND]],
            "more": len(wallets) > MAX_FOUND,
            "erased": erased,
            "erased_bars": people.count_erased_bars(),
        }

    async def _barred(self, community: Community, recent: list[Player]) -> list[Player]:
        """Also those who erased themselves and came back, whose bar names nobody."""
        people = community.people
        rows = await accounts_named(self._db, community.id, people.bars)
        back = await asyncio.to_thread(lambda: list(filter(people.is_barred, recent)))
        return [*back, *map(player_from, rows)]

    async def _about(self, community: Community, player: Player) -> Json:
        people = community.people
        return _named(player) | {
            "linked": [_named(account) for account in people.linked(player)],
            "points": await balance(self._db, community.id, player),
            "level": (await progress_of(self._db, community.id, people.wallet(player))).level,
            "barred": people.is_barred(player),
        }

    async def _points(self, caller: Caller) -> Json:
        community = caller.community
        body = await read_body(caller.request, _PointsBody)
        typed = in_english_digits(body.amount, caller.community.words.locale)
        if not 0 < (amount := read_whole(typed) or 0) <= MAX_AMOUNT:
            return refused(community.words("control.bad_amount", most=MAX_AMOUNT))
        if not (player := await self._known(community, body)):
            return refused(community.words("admin.no_player"))
        command = f"admin points {subject(player)} {-amount if body.take else amount}"
        return await send_command(self._inbox, caller, command)

    async def _erase(self, caller: Caller) -> Json:
        community, words = caller.community, caller.community.words
        body = await read_body(caller.request, _PlayerBody)
        if not (player := await self._known(community, body)):
            return refused(words("admin.no_player"))
        entry = AuditEntry(caller.actor, "erase a player")
        try:
            await asyncio.shield(self._players.erase(community, player, entry))
        except Refusal as refusal:
            return refused(words(refusal.reason, **refusal.values))
        except StoreError:
            return refused(words("host.not_saved"))
        return {"done": True, "text": ""}

    async def _known(self, community: Community, body: _PlayerBody) -> Player | None:
        wanted = Player(body.platform, body.id, "")
        if wanted.platform == SYSTEM:
            return None
        seen = next((each for each in community.people.recent() if each == wanted), None)
        return seen or await saved_player(self._db, community.id, wanted)

    async def _open_tables(self, caller: Caller) -> Json:
        words = caller.community.words
        tables = [t for t in self._tables.of(caller.community) if t.playing and not t.is_crowd]
        return {
            "count": len(tables),
            "tables": [
                {
                    "id": table.id,
                    "game": table.game.name,
                    "title": words(f"{table.game.name}.title"),
                    "players": [_named(player) for player in table.playing],
                    "showable": not table.game.daily,
                }
                for table in tables[:MAX_TABLES]
            ],
        }


def _matching(players: Iterable[Player], typed: str) -> list[Player]:
    """The whole name first, then the shortest that holds it."""
    wanted = fold(typed)
    sizes = [
        (0 if player.id == typed else min(map(len, names)), player)
        for player in players
        if (names := [n for n in map(fold, (player.name, player.login)) if wanted in n])
        or player.id == typed
    ]
    return [player for _, player in sorted(sizes, key=lambda each: each[0])]


def _named(player: Player) -> Json:
    name = tidy(player).name
    return {"platform": player.platform, "id": player.id, "name": name, "login": player.login}
