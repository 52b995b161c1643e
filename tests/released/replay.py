"""Opens a copy of a released folder, says what is in it, and plays its games on."""

import json
import shutil
from contextlib import asynccontextmanager

from bot.app import read_config
from bot.features.barrage.report import barrage_report
from bot.features.shop import purchases
from bot.model.message import Role
from bot.model.players import API_CHANNEL
from bot.store.periods import Period
from bot.store.results import high_scores, history
from config.settings.declare import show
from tests.bot.one_game import chats
from tests.chat import DISCORD, TWITCH, Chat

CHANNELS = {channel.platform: channel for channel in (API_CHANNEL, TWITCH, DISCORD)}
WAIT = "wait"
MONTHS = 90 * 24 * 3600


@asynccontextmanager
async def reopened(released, scratch, after=MONTHS):
    """Unless told otherwise, long after it was left, so that every deadline in it has passed."""
    shutil.copytree(released, scratch)
    chat = Chat(scratch, read_config(scratch, {}))
    await chat.clock.advance(after)
    async with chat:
        yield chat


def person(chat, who):
    """From "twitch:Ann". Mod and Boss have the roles that their names say."""
    platform, name = who.split(":")
    if platform not in CHANNELS:
        return chats.viewer(chat, platform, name)
    role = {"Mod": Role.MOD, "Boss": Role.ADMIN}.get(name, Role.VIEWER)
    return chat.viewer(name, role, CHANNELS[platform])


async def take_step(chat, who, what):
    if who == WAIT:
        await chat.clock.advance(what)
    else:
        await person(chat, who).send(what)


async def facts(chat, people, games):
    """In no terms of the schema or the wording, both of which may change."""
    host, community = chat.host, chat.community
    report, now = barrage_report(host.events[community]), chat.clock.now()
    found = {
        "people": {who: await _about(chat, person(chat, who), games) for who in people},
        "high scores": {
            game: [
                (best.player.name, best.score, best.times)
                for best in await high_scores(host.db, community.id, game, Period.ALL, now, 20)
            ]
            for game in games
        },
        "tables": sorted(
            (table.game.name, [seat.player.id for seat in table.seats if seat.earned is None])
            for table in host.tables.repository
        ),
        "barrage": (report.ending, report.shooters, report.hits, report.paid),
        "settings": {k: show(v) for k, v in host.communities.overrides(community).items()},
        "queue": [
            (p.id, p.buyer.name, p.reward.name)
            for p in await purchases.waiting(host.db, community.id)
        ],
    }
    return json.loads(json.dumps(found))


async def _about(chat, viewer, games):
    people, player = chat.community.people, viewer.player
    logs = {g: await history(chat.host.db, chat.community.id, player, g, 20) for g in games}
    partner = next(iter(people.linked(player)), None)
    about = {
        "points": await viewer.points(),
        "linked to": partner and partner.name,
        "barred": people.is_barred(player),
        "skin": people.skin(player),
        **{game: [past.outcome.score for past in log.recent] for game, log in logs.items()},
    }
    return {key: value for key, value in about.items() if value or key == "points"}
