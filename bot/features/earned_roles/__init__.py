"""Server roles that a level gives, or winning the last season."""

from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager

from bot.features.earned_roles.admins import RolesAdmin
from bot.features.earned_roles.keeper import RoleKeeper
from bot.features.shop.server_roles import ServerRoles
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.players import Player
from bot.store.database import Database, Transaction
from bot.store.settlement import Settlement


def feature(db: Database, clock: Clock, tasks: Tasks, connections: Connections) -> Feature:
    roles = ServerRoles(connections)
    keepers: dict[int, RoleKeeper] = {}

    async def load(community: Community) -> None:
        keeper = keepers[community.id] = RoleKeeper(community, db, clock, roles)
        await keeper.load()
        tasks.spawn(keeper.run())

    def changed(community: Community, *_: object) -> None:
        if community.id in keepers:  # Else an event that a crash cut short is being paid.
            keepers[community.id].wake()

    def logged_in() -> None:
        for keeper in keepers.values():
            keeper.wake()

    async def settled(tx: Transaction, settlement: Settlement) -> None:
        tx.after_commit.append(lambda: changed(settlement.community))

    async def wallet_changed(community: Community, _accounts: Sequence[Player]) -> None:
        changed(community)

    def before_erasing(community: Community, player: Player) -> AbstractAsyncContextManager[None]:
        return keepers[community.id].before_erasing(player)

    connections.on_roles(logged_in)
    return Feature(
        actions={"admin": [RolesAdmin(db, clock, roles, keepers).declare()]},
        on_community=load,
        on_settled=settled,
        before_erasing=before_erasing,
        on_player_removed=changed,
        on_wallet_changed=wallet_changed,
    )
