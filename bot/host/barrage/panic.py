"""The mods' switch that takes viewers' text off the overlay."""

import logging

from bot.store import barrages
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)


class Panic:
    """It acts at once and is saved later, so that neither a slow disk nor a full one delays it."""

    def __init__(self, db: Database, community: int) -> None:
        self.on = False
        self._db = db
        self._community = community
        self._saved = False

    async def load(self) -> None:
        self.on = self._saved = await barrages.is_panic(self._db, self._community)

    async def save(self) -> None:
        if (on := self.on) != self._saved:
            try:
                await barrages.keep_panic(self._db, self._community, on)
            except StoreError as fault:
                log.error("The panic switch can't be saved (%s).", fault)
            self._saved = on
