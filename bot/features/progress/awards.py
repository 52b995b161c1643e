"""Counts each game as it is settled, and once those from before there was progress."""

from collections.abc import Sequence
from functools import partial

from bot.features.progress.news import News
from bot.model.community import Community
from bot.model.people import MAX_LEVELS, subject
from bot.model.players import Player
from bot.store import progress, streams
from bot.store.database import Database, Transaction
from bot.store.periods import Period
from bot.store.progress import Counted, Gains
from bot.store.settlement import Settlement
from games.events import OFF_STREAM, Details

_ON_STREAM = "crowd"  # Besides the events.
_NEXT = "SELECT at, game, id, ending FROM uncounted WHERE community = {} LIMIT 1"


class Awards:
    def __init__(self, db: Database, news: News) -> None:
        self._db = db
        self._news = news
        self._caught_up: set[int] = set()

    async def load(self, community: Community) -> None:
        if await self._db.rows(_NEXT.format(community.id)):
            async with self._db.transaction() as tx:
                await self._catch_up(tx, community)
        self._caught_up.add(community.id)
        community.people.set_levels(
            await progress.latest_levels(self._db, community.id, MAX_LEVELS)
        )

    async def settled(self, tx: Transaction, settlement: Settlement) -> None:
        community, game, details = settlement.community, settlement.reason, settlement.details
        if community.id not in self._caught_up:  # An event that a crash cut short is paid first.
            await self._catch_up(tx, community)
        if not await tx.rows("SELECT 1 FROM shares LIMIT 1"):
            return
        stream = None
        if (live := community.live) is not False and OFF_STREAM not in (details or ()):
            is_sure = live or details is not None or game == _ON_STREAM
            stream = await streams.stream_at(tx, community.id, settlement.at, is_sure=is_sure)
        day, players = Period.TODAY.key(settlement.at), "SELECT * FROM shares"
        counted = Counted(
            community.id, game, settlement.id, settlement.ending, details, day, stream, players
        )
        gains = await progress.count_game(tx, counted, community.settings.progress.daily_xp)
        tx.after_commit.append(partial(self._follow, settlement, gains))

    async def wallet_changed(self, community: Community, accounts: Sequence[Player]) -> None:
        people = community.people
        people.set_levels(dict.fromkeys(map(subject, accounts), 1))
        for first in {people.as_one(account) for account in accounts}:
            whole = await progress.progress_of(self._db, community.id, people.wallet(first))
            people.set_levels({subject(first): whole.level})

    def _follow(self, settlement: Settlement, gains: Gains) -> None:
        settlement.community.people.set_levels(gains.levels)
        self._news.add(settlement, gains)

    async def _catch_up(self, tx: Transaction, community: Community) -> None:
        """In the order of play, so that caps and streaks come out as they would have."""
        following = _NEXT.format(community.id)
        theirs = (
            f"uncounted WHERE community = {community.id} AND (at, game, id, ending) = ({following})"
        )
        while rows := await tx.rows(f"SELECT at, game, id, ending, is_event FROM {theirs} LIMIT 1"):
            ((at, game, key, ending, is_event),) = rows
            is_sure = is_event or game == _ON_STREAM
            stream = await streams.stream_at(tx, community.id, at, is_sure=is_sure)
            details: Details | None = {} if is_event else None
            day, players = Period.TODAY.key(at), f"SELECT account, score, won FROM {theirs}"
            counted = Counted(community.id, game, key, ending, details, day, stream, players)
            await progress.count_game(tx, counted, community.settings.progress.daily_xp)
            await tx.execute(f"DELETE FROM {theirs}")
