"""Linking, barring and erasing players, and telling every part that has one in memory."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import AbstractAsyncContextManager, AsyncExitStack
from enum import Enum, auto

from bot.host.clock import Clock
from bot.model.command import AuditEntry
from bot.model.community import Community
from bot.model.players import Player
from bot.store import audit, bans, erased_bars, imports, limits, progress, wallets
from bot.store.accounts import erase_account, saved_player
from bot.store.database import Database, Transaction

WAIT_DAYS = 30  # From unlinking until an account can be linked again.
_WAIT = "link wait"


class Removal(Enum):
    """Why an account no longer plays by itself."""

    BARRED = auto()
    ERASED = auto()
    LINKED = auto()  # Its wallet's first account plays for it.


OnPlayerRemoved = Callable[[Community, Player, Removal], None]  # Called once that is saved.
# With the accounts that a link, an unlink or an erasure has touched.
OnWalletChanged = Callable[[Community, Sequence[Player]], Awaitable[None]]
# The player is erased inside this block. It may raise `Refusal` to put that off.
BeforeErasing = Callable[[Community, Player], AbstractAsyncContextManager[None]]


class Players:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock
        self._listeners: list[OnPlayerRemoved] = []
        self._on_wallet_changed: list[OnWalletChanged] = []
        self._guards: list[BeforeErasing] = []

    def on_removed(self, listener: OnPlayerRemoved) -> None:
        self._listeners.append(listener)

    def on_wallet_changed(self, listener: OnWalletChanged) -> None:
        self._on_wallet_changed.append(listener)

    def before_erasing(self, guard: BeforeErasing) -> None:
        """Guards are entered in the order in which they were added."""
        self._guards.append(guard)

    async def must_wait_to_link(self, community: Community, player: Player) -> bool:
        return bool(await limits.total(self._db, community, [player], _WAIT, self._clock.now()))

    async def link(
        self, community: Community, accounts: Sequence[Player], check: Callable[[], Awaitable[None]]
    ) -> None:
        """Make one wallet of these and of those linked to them. `check` may raise `Refusal`."""
        people = community.people
        async with self._db.transaction() as tx:
            await check()
            parts = list(dict.fromkeys(people.wallet(people.as_one(each)) for each in accounts))
            everyone = dict.fromkeys(account for part in parts for account in part)
            together = sorted(everyone, key=lambda each: _precedence(community, each))
            await wallets.link(tx, community.id, together)
            await progress.join(tx, community.id, parts)
        people.link(together)
        self._removed(community, together[1:], Removal.LINKED)
        await self._wallet_changed(community, together)

    async def unlink(self, community: Community, player: Player) -> None:
        async with self._db.transaction() as tx:
            await self._leave_wallet(tx, community, player)
        wallet = community.people.wallet(player)
        community.people.unlink(player)
        await self._wallet_changed(community, wallet)

    async def bar(self, community: Community, player: Player, entry: AuditEntry) -> None:
        async with self._db.transaction() as tx:
            await bans.bar(tx, community, player, self._clock.now())
            await audit.record(tx, community.id, entry, self._clock.now())
        community.people.bars = await bans.barred(self._db, community.id)
        self._removed(community, community.people.wallet(player), Removal.BARRED)

    async def unbar(self, community: Community, player: Player, entry: AuditEntry) -> None:
        people = community.people
        async with self._db.transaction() as tx:
            await bans.unbar(tx, community, player)
            await erased_bars.lift(tx, community.id, map(people.hashed, people.wallet(player)))
            await audit.record(tx, community.id, entry, self._clock.now())
        people.bars = await bans.barred(self._db, community.id)

    async def unbar_erased(self, community: Community, hashed_id: str, entry: AuditEntry) -> None:
        async with self._db.transaction() as tx:
            await erased_bars.lift(tx, community.id, [hashed_id])
            await audit.record(tx, community.id, entry, self._clock.now())
        community.people.bars = await bans.barred(self._db, community.id)

    async def erase(
        self, community: Community, player: Player, entry: AuditEntry | None = None
    ) -> None:
        """Raises `Refusal` if that can't be done now. `entry` is for when an admin does it."""
        async with AsyncExitStack() as guards:
            for guard in self._guards:
                await guards.enter_async_context(guard(community, player))
            async with self._db.transaction() as tx:
                if community.people.is_barred(player):
                    await self._keep_names(tx, community, player)
                await self._leave_wallet(tx, community, player)
                await limits.anonymise(tx, community, player)
                await imports.erase_waiting(tx, community.id, player)
                await erase_account(tx, community.id, player)
                if entry:
                    await audit.record(tx, community.id, entry, self._clock.now())
            wallet = community.people.wallet(player)
            community.people.forget(player)
            self._removed(community, [player], Removal.ERASED)
        await self._wallet_changed(community, wallet)
        await self._db.scrub()

    async def _keep_names(self, tx: Transaction, community: Community, player: Player) -> None:
        """An admin may know them by the name that they were barred under, or by a later one."""
        saved = await saved_player(self._db, community.id, player) or player
        names = {player.name, player.login, saved.name, saved.login}
        await erased_bars.keep_names(tx, community, player, names)

    async def _leave_wallet(self, tx: Transaction, community: Community, player: Player) -> None:
        """Every account of it must wait before it links again."""
        wallet, now = community.people.wallet(player), self._clock.now()
        if len(wallet) > 1:
            await wallets.unlink(tx, community.id, player)
            await limits.share(tx, community, wallet, now)
            for account in wallet:
                await limits.add(tx, community, account, _WAIT, 1, now + WAIT_DAYS * 86400, now)

    async def _wallet_changed(self, community: Community, accounts: Sequence[Player]) -> None:
        for listener in self._on_wallet_changed:
            await listener(community, accounts)

    def _removed(self, community: Community, accounts: Sequence[Player], why: Removal) -> None:
        for account in accounts:
            for listener in self._listeners:
                listener(community, account, why)


def _precedence(community: Community, account: Player) -> tuple[bool, bool, int]:
    """The first plays for its wallet: one whose name lasts, and a stream's if there is one."""
    traits, order = community.traits(account.platform), list(community.platforms)
    place = order.index(account.platform) if account.platform in order else len(order)
    return traits.name_days is not None, not traits.on_stream, place
