"""What the control page is told. `render/pages/control/api.js` has the same shapes."""

from dataclasses import asdict

from bot.adapters.web.event_views import ending_line, events_view
from bot.adapters.web.replies import Json
from bot.features.shop import purchases
from bot.features.shop.purchases import Purchase
from bot.features.shop.rewards import RewardKind
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.events.mode import mode_title
from bot.host.events.runners import Events
from bot.host.on_air.moderation import OnAir, OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyGame
from bot.model.community import Community
from bot.store import audit, events
from bot.store.database import Database
from bot.store.results import Played, latest_results
from config.languages import own_name
from config.settings.declare import Setting, show
from config.settings.tree import SETTINGS
from config.words import Words

MAX_PURCHASES = 50
MAX_RESULTS = 30
MAX_ENTRIES = 50


class ControlViews:
    def __init__(
        self,
        db: Database,
        communities: Communities,
        connections: Connections,
        on_air: OnAirs,
        overlays: Overlays,
        events: Events,
        tables: TableRunner,
    ) -> None:
        self._db = db
        self._communities = communities
        self._connections = connections
        self._on_air = on_air
        self._overlays = overlays
        self._events = events
        self._tables = tables

    async def state(self, community: Community, listed: set[int]) -> Json:
        """The queue has the oldest purchases that wait, and whatever became of those `listed`."""
        waiting = await purchases.waiting(self._db, community.id)
        queue = waiting[:MAX_PURCHASES]
        for number in listed - {purchase.id for purchase in queue}:
            if purchase := await purchases.find(self._db, community.id, number):
                queue.append(purchase)
        words, overlay, runner = community.words, self._overlays[community], self._events[community]
        streams = (
            p.id for p in community.places.values() if community.traits(p.platform).on_stream
        )
        return {
            "community": next(streams, community.name),
            "language": words.locale,
            "main": community is self._communities.main,
            "platforms": {
                platform: {"state": status.state, "detail": words.phrase(status.detail)}
                for platform, status in self._connections.status(community).items()
            },
            "overlay": {"pages": overlay.pages, "showing": overlay.showing},
            "panic": self._on_air[community].panic,
            "paused": community.settings.event.paused,
            "events": events_view(self._events.modes, runner, overlay.screen, words),
            "status": runner.status(),
            "crowd": self._crowd(community),
            "games": [
                _crowd_game(game, words) for game in self._tables.games.values() if game.crowd
            ],
            "waiting": len(waiting),
            "queue": [_purchase(purchase, self._on_air[community]) for purchase in queue],
        }

    async def history(self, community: Community) -> Json:
        played = await latest_results(self._db, community.id, MAX_RESULTS)
        paid = await events.latest(self._db, community.id, None, MAX_RESULTS)
        words, modes = community.words, self._events.modes
        lines = await audit.latest(self._db, community.id, MAX_ENTRIES)
        return {
            "games": [_played(p, words) for p in played if p.game in self._tables.games],
            "events": [
                {
                    "at": each.at,
                    "title": mode_title(each.mode, words),
                    "ending": ending_line(each, modes[each.mode], words),
                    "players": each.players,
                    "points": each.points,
                }
                for each in paid
                if each.mode in modes
            ],
            "log": [asdict(line) for line in lines],
        }

    async def settings(self, community: Community) -> Json:
        changed = self._communities.overrides(community)
        ticks = {"event.modes": {n: mode_title(n, community.words) for n in self._events.modes}}
        return {
            "settings": [
                _setting(setting, community.words)
                | {"value": _as_field(community.settings.get(key)), "changed": key in changed}
                | {"ticks": ticks.get(key)}
                for key, setting in SETTINGS.items()
            ]
        }

    def _crowd(self, community: Community) -> Json | None:
        ballots = self._tables.ballots
        table, ballot = ballots.tables.get(community.id), ballots.open.get(community.id)
        if table is None:
            return None
        return {
            "game": table.game.name,
            "title": community.words(f"{table.game.name}.title"),
            "mover": table.mover and table.mover.name,
            "votes": len(ballot.votes) if ballot else None,
        }


def _crowd_game(game: AnyGame, words: Words) -> Json:
    opponents = {"streamer": words("crowd.name.streamer")} | words.under("table.rival")
    return {
        "name": game.name,
        "title": words(f"{game.name}.title"),
        "opponents": opponents if game.rival else {},
    }


def _purchase(purchase: Purchase, on_air: OnAir) -> Json:
    return {
        "id": purchase.id,
        "at": purchase.at,
        "reward": purchase.reward.name,
        "price": purchase.reward.price,
        "name": purchase.buyer.name,
        "platform": purchase.buyer.platform,
        "role": purchase.reward.kind is RewardKind.ROLE,
        "state": purchase.state,
        "text": purchase.text,
        "unfit": bool(purchase.text) and not on_air.is_fit(purchase.text),
    }


def _played(played: Played, words: Words) -> Json:
    score = words(f"{played.game}.score", count=played.outcome.score)
    return {
        "at": played.at,
        "title": words(f"{played.game}.title"),
        "name": played.name,
        "outcome": words(f"{played.game}.log.{played.outcome.ending}", score=score),
        "points": played.points,
    }


def _as_field(value: object) -> str:
    """Not "none" for an empty list or text, or what is typed next would be added to that word."""
    return "" if show(value) == "none" else show(value)


def _setting(setting: Setting, words: Words) -> Json:
    return {
        "key": setting.key,
        "about": words.phrase(setting.about),
        "expects": words.phrase(setting.expects),
        "switch": isinstance(setting.default, bool),
        "list": setting.is_list,
        "optional": setting.is_list or setting.default == "none",
        "choices": setting.choices,
        "labels": {t: own_name(t) for t in setting.choices if setting.key == "chat.language"},
        "range": setting.range,
    }
