"""Bringing viewers' points along from another bot. `bot/point_files` reads the files."""

import logging

from bot.features.point_import.arrivals import watch_arrivals
from bot.features.point_import.paying import finish_imports
from bot.host.clock import Clock
from bot.host.feature import Feature
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.store.database import Database, StoreError

log = logging.getLogger(__name__)


def feature(db: Database, clock: Clock, tasks: Tasks) -> Feature:
    async def start(community: Community) -> None:
        try:
            await finish_imports(db, clock, community.id)
        except StoreError as error:
            log.error("An import that was cut short can't be finished yet: %s", error)
        await watch_arrivals(db, clock, tasks, community)

    return Feature(on_community=start)
