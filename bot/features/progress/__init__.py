"""XP, levels, streaks and achievements, from every game that is settled."""

from bot.features.progress.awards import Awards
from bot.features.progress.news import News
from bot.features.progress.profile import Profiles
from bot.host.clock import Clock
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.on_air.moderation import OnAirs
from bot.host.tasks import Tasks
from bot.store.database import Database


def feature(
    db: Database, clock: Clock, tasks: Tasks, on_air: OnAirs, connections: Connections
) -> Feature:
    news = News(clock, tasks, on_air, connections)
    awards = Awards(db, news)
    return Feature(
        [Profiles(db, clock).declare()],
        on_community=awards.load,
        on_settled=awards.settled,
        on_wallet_changed=awards.wallet_changed,
        after_event=news.of_event,
    )
