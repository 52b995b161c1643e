"""Keeps what an event's players have earned, and pays it at the end or after a crash."""

import asyncio
import logging
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

import numpy as np
from numpy.typing import NDArray

from bot.host.clock import Clock
from bot.host.events.roster import ALL_LISTED, Roster
from bot.host.parse import tidy
from bot.model.community import Community
from bot.model.players import Player
from bot.store import events
from bot.store.breaks import within_cap
from bot.store.database import Database, StoreError, Transaction
from bot.store.events import SavedEvent, Scored
from bot.store.settlement import Settlement, Settlements, Shares
from bot.store.writer_queue import Priority
from games.events import OFF_STREAM, STOPPED, Details, Figures, Simulation

log = logging.getLogger(__name__)

PLACES_KEPT = 10
PAID_AT_ONCE = 1000  # Players to a transaction. Table games get their turn to write in between.
SAVED_AT_ONCE = 4000  # Likewise, of changed scores while the event is on.

Scores = NDArray[np.int64]  # As `Simulation.scores` gives them.


class Payout:
    def __init__(
        self, community: Community, db: Database, clock: Clock, settlements: Settlements
    ) -> None:
        self._community = community
        self._db = db
        self._clock = clock
        self._settlements = settlements

    async def save(
        self,
        event: SavedEvent,
        joined: Iterable[Player],
        scores: Iterable[Scored],
        best: Sequence[Player] = (),
    ) -> None:
        """Checkpoint an event, and pay it if it has an ending. Doing so twice changes nothing."""
        event = replace(event, at=self._clock.now())
        async with self._db.transaction(Priority.URGENT) as tx:
            await events.checkpoint(tx, self._community.id, event, joined, scores, best)
            is_done = event.ending is None or await self._pay_some(tx, event)
        while not is_done:
            async with self._db.transaction(Priority.BULK) as tx:
                is_done = await self._pay_some(tx, event)

    async def recover(self) -> list[SavedEvent]:
        """Pay each event that a crash cut short, as of its last checkpoint, and give them."""
        unpaid = await events.unpaid(self._db, self._community.id)
        for event in unpaid:
            await self.save(replace(event, ending=event.ending or STOPPED), (), ())
        return [await events.by_key(self._db, event.key) for event in unpaid]

    async def as_paid(
        self, key: int, players: Sequence[Player]
    ) -> tuple[SavedEvent, dict[Player, int]]:
        """An event as a break's cap has left it, and what these of its players got."""
        points = await events.points_of(self._db, self._community.id, key, players)
        return await events.by_key(self._db, key), points

    async def _pay_some(self, tx: Transaction, event: SavedEvent) -> bool:
        """Whether all are paid now."""
        if not (batch := await events.next_shares(tx, event.key, PAID_AT_ONCE)):
            return True
        assert event.ending
        (shares, is_last), mode, key = batch, event.mode, event.key
        settlement = Settlement(
            self._community,
            mode,
            str(key),
            event.ending,
            mode,
            f"{mode}:{key}",
            event.at,
            details={**event.details, "players": event.players},
        )
        if event.in_break:
            event = await self._cap(tx, event, shares)
        await self._settlements.settle(tx, settlement, shares)
        if is_last:
            kind, everyone = f"{mode}.finished", events.all_shares(key)
            await self._settlements.report(tx, settlement, kind, event.figures, everyone)
            await events.drop_earlier_players(tx, self._community.id, event)
        return is_last

    async def _cap(self, tx: Transaction, event: SavedEvent, shares: Shares) -> SavedEvent:
        """As they are paid, so that no link, crash or midnight can come in between."""
        rows = await tx.rows(shares.query, shares.args)
        earned = [(row["account"], row["points"]) for row in rows if row["points"] > 0]
        allowed = await within_cap(tx, self._community, earned, event.at)
        both = zip(earned, allowed, strict=True)
        cuts = [(account, points - paid) for (account, points), paid in both if paid < points]
        await events.pay_less(tx, event.key, cuts)
        return await events.by_key(tx, event.key)


class Checkpoints:
    """One event's. A write that fails loses nothing: the next carries all that is still unsaved."""

    def __init__(
        self,
        payout: Payout,
        key: int,
        mode: str,
        simulation: Simulation,
        roster: Roster,
        in_break: bool,
        off_stream: bool = False,
    ) -> None:
        self.failing = False
        self.saved: SavedEvent | None = None
        self.is_capped = False  # It paid less than was earned.
        self._payout = payout
        self._key = key
        self._mode = mode
        self._simulation = simulation
        self._roster = roster
        self._in_break = in_break
        self._marks = {OFF_STREAM: 1} if off_stream else {}
        self._saved_scores = np.zeros((4, 0), dtype=np.int64)
        self._lock = asyncio.Lock()

    async def save(self) -> bool:
        """Write what has changed. Once the event has an ending, pay it too."""
        async with self._lock:
            try:
                await self._save_what_there_is()
            except StoreError as error:
                if not self.failing:
                    log.error(
                        "The %s's points can't be saved (%s). Trying again.", self._mode, error
                    )
                self.failing = True
                return False
            self.failing = False
            return True

    async def _save_what_there_is(self) -> None:
        simulation = self._simulation
        try:
            scores, figures = self._roster.scores(simulation), simulation.figures(final=True)
            details = {**simulation.details(), **self._marks}
            best = (
                simulation.best(ALL_LISTED if self._in_break else PLACES_KEPT)
                if simulation.ending
                else []
            )
        except Exception:
            if simulation.ending is not None:  # Or no other event could ever start.
                log.exception("The %s's scores are lost. Its last checkpoint is paid.", self._mode)
                last = self.saved or SavedEvent(self._key, self._mode, None, 0, 0, {})
                await self._payout.save(last := replace(last, ending=STOPPED), (), ())
                await self._note(last, [])
            return
        if (ending := simulation.ending) is None:
            for part in self._steps_to(scores):
                await self._write(part, _with_points(figures, part), details, None, [])
        if self._roster.unpaid:
            figures = _with_points(figures, scores)
        await self._write(scores, figures, details, ending, best)

    def _steps_to(self, scores: Scores) -> Iterator[Scores]:
        """A race's checkpoint pays everybody at once, and one write of that holds up all tables."""
        before = self._saved_as_many_as(scores)
        changed = np.flatnonzero((scores != before).any(axis=0))
        for first_left in changed[SAVED_AT_ONCE::SAVED_AT_ONCE]:
            yield np.hstack([scores[:, :first_left], before[:, first_left:]])

    def _saved_as_many_as(self, scores: Scores) -> Scores:
        newcomers = scores.shape[1] - self._saved_scores.shape[1]
        return np.pad(self._saved_scores, ((0, 0), (0, newcomers)))

    async def _write(
        self,
        scores: Scores,
        figures: Figures,
        details: Details,
        ending: str | None,
        best: Sequence[int],
    ) -> None:
        players = self._roster.players
        took_part, score, points, _ = scores
        standing = ending, int(took_part.sum()), int(points.sum()), figures, details
        event = SavedEvent(self._key, self._mode, *standing, in_break=self._in_break)
        changes = scores != self._saved_as_many_as(scores)
        if event == self.saved and not changes.any():
            return
        joined = (tidy(players[number]) for number in np.flatnonzero(changes[0]).tolist())
        # Who has nothing has nothing to lose in a crash, and is saved only with the ending.
        empty_handed = (took_part > 0) & (score == 0) & (ending is not None)
        scored = np.flatnonzero(changes[1:].any(axis=0) | empty_handed)
        who = map(players.__getitem__, scored.tolist())
        rows = zip(who, *scores[1:, scored].tolist(), strict=True)
        listed = [players[number] for number in best]
        await self._payout.save(event, joined, rows, listed[:PLACES_KEPT])
        await self._note(event, listed)
        self._saved_scores = scores

    async def _note(self, event: SavedEvent, listed: Sequence[Player]) -> None:
        earned = event.points
        if event.ending and event.in_break:
            event, self._roster.paid = await self._payout.as_paid(self._key, listed)
        self.is_capped |= event.points < earned
        self.saved = event


def _with_points(figures: Figures, scores: Scores) -> Figures:
    return {**figures, "points": int(scores[2].sum())} if "points" in figures else figures
