"""The shop: what admins list, what viewers buy, and how they come to have it."""

from bot.features.shop import skins
from bot.features.shop.admins import ShopAdmin
from bot.features.shop.buying import Buying
from bot.features.shop.checkout import Checkout
from bot.features.shop.listing import Suggestions
from bot.features.shop.mods import PurchaseQueue
from bot.features.shop.role_delivery import RoleDelivery
from bot.features.shop.viewers import ShopCommands
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.store.database import Database
from bot.store.webhook_queue import WebhookQueue


def feature(
    db: Database,
    clock: Clock,
    tasks: Tasks,
    communities: Communities,
    connections: Connections,
    webhooks: WebhookQueue,
) -> Feature:
    checkout, suggestions = Checkout(clock, webhooks), Suggestions(db)
    roles = RoleDelivery(db, clock, tasks, communities, connections, checkout)
    buying = Buying(db, checkout, roles)

    async def load(community: Community) -> None:
        community.people.skins = await skins.worn(db, community.id)
        await suggestions.load(community)
        roles.wake(community)

    return Feature(
        ShopCommands(db, buying, suggestions).declare(),
        actions={
            "admin": [ShopAdmin(db, clock, roles, suggestions).declare()],
            "mod": PurchaseQueue(db, clock, connections, checkout, roles).declare(),
        },
        on_community=load,
        before_erasing=buying.before_erasing,
    )
