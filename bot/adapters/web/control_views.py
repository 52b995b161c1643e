"""What the control page is told. `render/pages/control/api.js` has the same shapes."""

from dataclasses import asdict

from bot.adapters.web.replies import Json
from bot.host.community import Community
from bot.host.host import Host
from bot.host.shop import queue
from bot.host.tables.table import AnyGame
from bot.store import audit, recent
from bot.store.purchases import Purchase
from bot.store.shop import Kind
from config.settings.declare import Setting, show
from config.settings.tree import SETTINGS
from config.words import Words

MAX_PURCHASES = 50
MAX_RESULTS = 30
MAX_ENTRIES = 50


async def state(host: Host, community: Community) -> Json:
    waiting = await queue.waiting(host, community)
    words, screen, runner = community.words, host.screens[community], host.barrages[community]
    report = runner.report()
    return {
        "community": community.twitch_channel or community.name,
        "platforms": {platform: asdict(health) for platform, health in host.health.items()},
        "overlay": {"pages": screen.pages, "showing": screen.showing},
        "panic": runner.panicking,
        "barrage": {
            "on": runner.active,
            "test": runner.testing,
            "status": runner.status(),
            "health": report.hp / report.max_hp,
        },
        "crowd": _crowd(host, community),
        "games": [_crowd_game(game, words) for game in host.games.values() if game.crowd],
        "waiting": len(waiting),
        "queue": [_purchase(purchase) for purchase in waiting[:MAX_PURCHASES]],
    }


def _crowd(host: Host, community: Community) -> Json | None:
    table, ballot = host.tables.crowds.table(community), host.tables.crowds.ballot(community)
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


def _purchase(purchase: Purchase) -> Json:
    return {
        "id": purchase.id,
        "at": purchase.at,
        "reward": purchase.reward.name,
        "price": purchase.reward.price,
        "name": purchase.buyer.name,
        "platform": purchase.buyer.platform,
        "role": purchase.reward.kind is Kind.ROLE,
    }


async def history(host: Host, community: Community) -> Json:
    db, words = host.db, community.words
    played = await recent.games(db, community.id, MAX_RESULTS)
    fought = await recent.barrages(db, community.id, MAX_RESULTS)
    entries = await audit.latest(db, community.id, MAX_ENTRIES)
    return {
        "games": [_played(each, words) for each in played if each.game in host.games],
        "barrages": [asdict(each) for each in fought],
        "log": [asdict(entry) for entry in entries],
    }


def _played(played: recent.Played, words: Words) -> Json:
    score = words(f"{played.game}.score", count=played.outcome.score)
    return {
        "at": played.at,
        "title": words(f"{played.game}.title"),
        "name": played.name,
        "outcome": words(f"{played.game}.log.{played.outcome.ending}", score=score),
        "points": played.points,
    }


def settings(host: Host, community: Community) -> Json:
    changed = host.communities.overrides(community)
    return {
        "settings": [
            _setting(setting)
            | {"value": show(community.settings.get(key)), "changed": key in changed}
            for key, setting in SETTINGS.items()
        ]
    }


def _setting(setting: Setting) -> Json:
    return {
        "key": setting.key,
        "about": setting.about,
        "expects": setting.expects,
        "switch": isinstance(setting.default, bool),
        "list": isinstance(setting.default, tuple),
        "choices": setting.choices,
        "range": setting.range,
    }
