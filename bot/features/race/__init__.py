"""The race as an event mode, and the giveaway. `games/race` has their rules."""

from bot.features.race.announcements import mine, summary
from bot.features.race.giveaway import GiveawayCommands
from bot.features.race.presenter import REMOVED, RacePresenter
from bot.features.race.winners import RACE, log_winner
from bot.host.clock import Clock
from bot.host.events.mode import EventMode
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.players import Removal
from bot.model.community import Community
from bot.model.players import Player
from bot.store.database import Database

MODE = EventMode(RACE, RacePresenter, summary, mine)


def feature(
    db: Database, clock: Clock, events: Events, on_air: OnAirs, overlays: Overlays
) -> Feature:
    def removed(community: Community, player: Player, _why: Removal) -> None:
        events[community].order(player, REMOVED, "")

    command = GiveawayCommands(db, clock, events, on_air, overlays).declare()
    return Feature([command], event_mode=MODE, on_settled=log_winner, on_player_removed=removed)
