"""An event of any size without playing it, for the tests of its pay."""

from dataclasses import asdict

from bot.host.events.payout import Payout
from bot.store.events import SavedEvent
from games.shooting.shootout import Totals


async def save_barrage(host, community, key, players, ending="down", shooters=None):
    """Each of `players` has one hit, for 10 points."""
    count = len(players) if shooters is None else shooters
    figures = asdict(Totals(shooters=count, points=10 * count))
    event = SavedEvent(key, "barrage", ending, count, 10 * count, figures)
    payout = Payout(community, host.db, host.clock, host.settlements)
    await payout.save(event, players, ((player, 1, 10, ending == "down") for player in players))
