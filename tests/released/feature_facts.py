"""What a folder of 0.2.0 or later holds besides, in no terms of the schema or the wording."""

import json

from bot.features.earned_roles import records
from bot.features.progress.profile import profile_of
from bot.features.race.winners import last_giveaway
from bot.features.shop import purchases
from bot.store import events, imports, seasons
from games.achievements import earned
from tests.released.replay import person


async def feature_facts(chat, people):
    db, community = chat.host.db, chat.community
    giveaway = await last_giveaway(db, community.id)
    season = await seasons.last_closed(db, community.id)
    found = {
        "people": {who: await _about(chat, person(chat, who)) for who in people},
        "events": [
            (event.mode, event.ending, event.players, event.points)
            for event in await events.latest(db, community.id, None, 20)
        ],
        "giveaway": (giveaway.prize, giveaway.best[giveaway.place].name, giveaway.seed),
        "break": chat.host.breaks[community].is_on,
        "last season": [(who.name, own.place, own.points) for who, own in season.best],
        "answers": [each.text for each in await purchases.waiting(db, community.id) if each.text],
        "earned roles": [
            (each.role.name, each.level) for each in await records.listed(db, community.id)
        ],
        "roles given": sorted(
            (held.member.name, held.role) for held in await records.grants(db, community.id)
        ),
        "mod links": [(each.name, each.token) for each in community.mod_links],
        "overlay token": community.tokens.overlay,
        "imports": [
            (each["points"], await imports.count_waiting(db, each["id"]))
            for each in await imports.saved_imports(db, community.id)
        ],
        "chats": sorted(community.places),
    }
    return json.loads(json.dumps(found))


async def _about(chat, viewer):
    db, community = chat.host.db, chat.community
    wallet = community.people.wallet(viewer.player)
    profile = await profile_of(db, community, viewer.player, chat.clock.now())
    daily = viewer.table("daily")
    about = {
        "points": profile.points,
        "earned": profile.earned,
        "xp": profile.progress.xp,
        "streak": profile.streak,
        "achievements": [each.name for each in earned(profile.progress.achievements)],
        "medals": await seasons.medals_of(db, community.id, wallet),
        "wallet": wallet[1:] and sorted(each.source or each.platform for each in wallet),
        "daily": daily and daily.revision,
    }
    return {key: value for key, value in about.items() if value}
