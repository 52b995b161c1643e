"""An event of any size without playing it, for the tests of its pay."""

from dataclasses import asdict
from itertools import count

from bot.host.events.payout import Payout
from bot.store.events import SavedEvent
from games.shooting.shootout import Totals

_KEYS = count(1000)


async def settle(chat, mode, scores, ending="down", **details):
    """An event in which each viewer has this score, for 10 points each. The first is the best."""
    players, key = [viewer.player for viewer in scores], next(_KEYS)
    event = SavedEvent(key, mode, ending, len(scores), 10 * sum(scores.values()), {}, details)
    won = ending == "down"
    rows = [
        (viewer.player, score, 10 * score, won and score > 0) for viewer, score in scores.items()
    ]
    host = chat.host
    payout = Payout(chat.community, host.db, host.clock, host.settlements)
    await payout.save(event, players, rows, players[:10])
    return key


async def save_barrage(host, community, key, players, ending="down", shooters=None):
    """Each of `players` has one hit, for 10 points."""
    size = len(players) if shooters is None else shooters
    figures = asdict(Totals(shooters=size, points=10 * size))
    event = SavedEvent(key, "barrage", ending, size, 10 * size, figures)
    payout = Payout(community, host.db, host.clock, host.settlements)
    await payout.save(event, players, ((player, 1, 10, ending == "down") for player in players))
