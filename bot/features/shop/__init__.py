"""The shop: what admins list, what viewers buy, and how they come to have it."""

from bot.features.shop import skins
from bot.features.shop.admins import ShopAdmin
from bot.features.shop.alerts import Alerts
from bot.features.shop.buying import Buying
from bot.features.shop.checkout import Checkout
from bot.features.shop.listing import Suggestions
from bot.features.shop.mods import PurchaseQueue
from bot.features.shop.role_delivery import RoleDelivery
from bot.features.shop.viewers import ShopCommands
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.players import Removal
from bot.host.tasks import Tasks
from bot.model.community import Community
from bot.model.players import Player
from bot.store.database import Database
from bot.store.webhook_queue import WebhookQueue


def feature(
    db: Database,
    clock: Clock,
    tasks: Tasks,
    communities: Communities,
    connections: Connections,
    webhooks: WebhookQueue,
    on_air: OnAirs,
    overlays: Overlays,
    events: Events,
) -> Feature:
    checkout, suggestions = Checkout(clock, webhooks, on_air), Suggestions(db)
    roles = RoleDelivery(db, clock, tasks, communities, connections, checkout)
    buying = Buying(db, checkout, roles)
    alerts: dict[int, Alerts] = {}

    languages: dict[int, str] = {}

    async def follow_language(community: Community) -> None:
        await skins.name_starters(db, community)
        await suggestions.load(community)

    def changed(community: Community) -> None:
        if languages.get(community.id) != community.words.locale:
            languages[community.id] = community.words.locale
            tasks.spawn(follow_language(community))

    communities.on_change(changed)

    async def load(community: Community) -> None:
        alerts[community.id] = Alerts(
            community, clock, tasks, on_air[community], overlays[community], events[community]
        )
        await skins.stock_new_shop(db, community)
        community.people.skins = await skins.worn(db, community.id)
        languages[community.id] = community.words.locale
        await follow_language(community)
        roles.wake(community)

    def player_removed(community: Community, player: Player, why: Removal) -> None:
        if why is Removal.ERASED:
            alerts[community.id].filter.forget(player)

    return Feature(
        ShopCommands(db, buying, suggestions, alerts).declare(),
        actions={
            "admin": [ShopAdmin(db, clock, roles, suggestions).declare()],
            "mod": PurchaseQueue(db, clock, connections, checkout, roles, alerts).declare(),
        },
        on_community=load,
        before_erasing=buying.before_erasing,
        on_player_removed=player_removed,
    )
