"""`!mod bar` and `unbar`: an admin's, but never for the streamer, an admin or a mod."""

import logging
from functools import partial

from bot.features.admin.players import PLAYER, PlayerCommands
from bot.host.clock import Clock
from bot.host.tasks import Tasks
from bot.model.command import Call, Command
from bot.model.community import Community
from bot.model.message import Role
from bot.model.players import Player
from bot.store import bans, limits
from bot.store.database import Database, StoreError
from bot.store.writer_queue import Priority
from games.turns import Refusal

log = logging.getLogger(__name__)

DAY = 86400
STAFF_DAYS = 30  # For which somebody who was heard as a mod or an admin is taken to be one.
MAX_STAFF = 1000  # In memory, for each community.
SAVE_AFTER = 5  # Seconds, so that the write is never ahead of the mod's own command.


class Bars:
    """A chat tells somebody's role only when they speak, so it is remembered."""

    def __init__(self, db: Database, clock: Clock, tasks: Tasks, admins: PlayerCommands) -> None:
        self._db = db
        self._clock = clock
        self._tasks = tasks
        self._admins = admins
        self._noted: dict[int, dict[str, float]] = {}  # By community and hashed id: when.

    def declare(self) -> tuple[Command, ...]:
        return tuple(
            Command(
                name, about, partial(run, check=self._check), options=(PLAYER,), needs_reply=False
            )
            for name, about, run in (
                ("bar", "Shut a viewer out of all games", partial(self._admins.bar, by="mod")),
                ("unbar", "Let a barred viewer back in", partial(self._admins.unbar, by="mod")),
            )
        )

    async def watch(self, community: Community) -> None:
        self._noted[community.id] = {}
        community.people.on_staff = partial(self._note, community)

    def _note(self, community: Community, player: Player) -> None:
        noted, hashed = self._noted[community.id], community.people.hashed(player)
        now = self._clock.monotonic()
        if hashed not in noted or noted[hashed] + DAY < now:
            if len(noted) >= MAX_STAFF:
                del noted[next(iter(noted))]
            noted[hashed] = now
            self._tasks.spawn(self._save(community, hashed))

    async def _save(self, community: Community, hashed: str) -> None:
        await self._clock.sleep(SAVE_AFTER)
        try:
            async with self._db.transaction(Priority.BULK) as tx:
                await bans.mark_staff(
                    tx, community.id, hashed, self._clock.now() + STAFF_DAYS * DAY
                )
        except StoreError as error:
            log.info("Could not save that somebody is a mod: %s", error)

    async def _check(self, call: Call, player: Player) -> None:
        if call.message.role is Role.ADMIN:
            return
        community = call.community
        wallet = community.people.wallet(player)
        if any(self._is_known_staff(community, account) for account in wallet) or (
            await limits.total(self._db, community, wallet, bans.STAFF, self._clock.now())
        ):
            raise Refusal("mod.bar.staff", name=player.name)

    def _is_known_staff(self, community: Community, player: Player) -> bool:
        place = community.places.get(player.platform)
        if place and community.traits(place.platform).on_stream and place.id == player.login:
            return True  # The streamer, whose login is the channel's name.
        noted = self._noted[community.id].get(community.people.hashed(player))
        return noted is not None and self._clock.monotonic() < noted + STAFF_DAYS * DAY
