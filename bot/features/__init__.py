"""Every game and feature there is. Each has one file or folder, and one line here."""

from collections.abc import Callable

from bot.features import (
    admin,
    barrage,
    blackjack,
    boss,
    break_mode,
    cota,
    daily,
    earned_roles,
    events,
    forget,
    join,
    link,
    mod,
    name_expiry,
    point_import,
    progress,
    race,
    scores,
    seasons,
    shop,
    table_overlay,
    tug,
    yahtzee,
)
from bot.features import help as help_page
from bot.features.table_commands import TableCommands
from bot.host.feature import Feature
from bot.host.host import Host

MakeFeature = Callable[[Host], Feature]


def table_commands(host: Host) -> TableCommands:
    return TableCommands(
        host.tables, host.crowds, scores.Scores(host.db, host.clock, host.tables.games)
    )


# In the order of `!games`.
FEATURES: tuple[MakeFeature, ...] = (
    lambda h: help_page.feature(h.commands, h.tables.games, h.events.modes),
    lambda h: cota.feature(table_commands(h)),
    lambda h: yahtzee.feature(table_commands(h), h.data_dir, h.tasks, h.connections),
    lambda h: blackjack.feature(table_commands(h)),
    lambda h: daily.feature(
        table_commands(h), h.db, h.clock, h.tasks, h.communities, h.connections
    ),
    lambda h: events.feature(h.events, h.overlays),
    lambda h: barrage.feature(h.events, h.overlays),
    lambda h: boss.feature(h.events),
    lambda _: tug.feature(),
    lambda h: race.feature(h.db, h.clock, h.events, h.on_air, h.overlays),
    lambda h: join.feature(h.clock, h.events, h.tables),
    lambda h: scores.feature(h.db, h.clock, h.tables.games),
    lambda h: progress.feature(h.db, h.clock, h.tasks, h.on_air, h.connections),
    lambda h: seasons.feature(
        h.db, h.clock, h.tasks, h.communities, h.on_air, h.overlays, h.connections
    ),
    lambda h: table_overlay.feature(
        h.db, h.clock, h.tasks, h.communities, h.tables, h.on_air, h.overlays
    ),
    lambda h: shop.feature(
        h.db,
        h.clock,
        h.tasks,
        h.communities,
        h.connections,
        h.webhooks,
        h.on_air,
        h.overlays,
        h.events,
    ),
    lambda h: earned_roles.feature(h.db, h.clock, h.tasks, h.connections),
    lambda h: link.feature(h.clock, h.players),
    lambda h: point_import.feature(h.db, h.clock, h.tasks),
    lambda h: forget.feature(h.clock, h.players),
    lambda h: name_expiry.feature(h.db, h.clock, h.tasks),
    lambda h: break_mode.feature(h.breaks, h.overlays),
    lambda h: mod.feature(
        h.db,
        h.clock,
        h.tasks,
        h.communities,
        h.players,
        h.tables,
        h.events,
        h.on_air,
        h.overlays,
        h.connections,
    ),
    lambda h: admin.feature(
        h.db, h.clock, h.communities, h.commands, h.players, h.addresses, h.gift_dir
    ),
)
