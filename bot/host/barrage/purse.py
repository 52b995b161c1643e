"""Keeps what an event's shooters have earned, and pays it at the end."""

import asyncio
import logging

import numpy as np

from bot.host.barrage.fight import Fight
from bot.host.clock import Clock
from bot.host.community import Community
from bot.host.parse import tidy
from bot.store import barrages
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)


class Purse:
    """A write that fails loses nothing: the next one carries all that is still unsaved."""

    def __init__(self, db: Database, clock: Clock, community: Community, fight: Fight) -> None:
        self.failing = False
        self._db = db
        self._clock = clock
        self._community = community
        self._fight = fight
        self._saved = fight.game.fleet.scores()
        self._saved_event: barrages.Event | None = None
        self._lock = asyncio.Lock()

    async def save(self) -> bool:
        """Write what has changed, in one batch. Once the event has an ending, pay it too."""
        async with self._lock:
            game, players = self._fight.game, self._fight.roster.players
            event = barrages.Event(self._fight.id, self._community.id, game.totals, game.ending)
            if event == self._saved_event:
                return True
            scores = game.fleet.scores()
            saved = np.pad(self._saved, ((0, 0), (0, len(players) - len(self._saved.T))))
            fired, hits, _ = scores
            is_new, *is_changed = scores != saved
            joined = (tidy(players[rocket]) for rocket in np.flatnonzero(is_new).tolist())
            # Who never hits has nothing to lose in a crash, and is saved only with the ending.
            missed = (fired > 0) & (hits == 0) & (game.ending is not None)
            scored = np.flatnonzero(np.any([*is_changed, missed], axis=0))
            shooters = map(players.__getitem__, scored.tolist())
            rows = zip(shooters, *scores[1:, scored].tolist(), strict=True)
            try:
                now, outbox = self._clock.now(), self._community.outbox
                await barrages.save(self._db, event, joined, rows, now, outbox)
            except StoreError as error:
                if not self.failing:
                    log.error("The barrage's points can't be saved (%s). Trying again.", error)
                self.failing = True
                return False
            self._saved, self._saved_event, self.failing = scores, event, False
            return True
