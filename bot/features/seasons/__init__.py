"""Seasons: a leaderboard of what was earned, which closes with a podium and starts again."""

from collections.abc import Sequence

from bot.features.seasons.calendar import Season
from bot.features.seasons.keeper import SeasonKeeper, count_for_season
from bot.features.seasons.standings import SHOWN, Standings, days_left
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.connections import Connections
from bot.host.feature import Feature
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlays
from bot.host.tasks import Tasks
from bot.model.command import Call, Command
from bot.model.community import Community
from bot.model.names import name_of, told_apart
from bot.model.players import Player
from bot.model.reply import Reply
from bot.store import ranks
from bot.store.database import Database, Transaction
from bot.store.settlement import Settlement
from render.podium import MOST_PLACES
from render.season import season_podium


def feature(
    db: Database,
    clock: Clock,
    tasks: Tasks,
    communities: Communities,
    on_air: OnAirs,
    overlays: Overlays,
    connections: Connections,
) -> Feature:
    standings: dict[int, Standings] = {}
    keepers: dict[int, SeasonKeeper] = {}

    async def load(community: Community) -> None:
        overlay, source = overlays[community], overlays.standings(community)
        shown = standings[community.id] = Standings(
            community, db, clock, on_air[community], overlay, source
        )
        keeper = keepers[community.id] = SeasonKeeper(
            community, db, clock, overlay, connections, shown
        )
        await keeper.follow_calendar()
        tasks.spawn(shown.run())
        tasks.spawn(keeper.run())

    def changed(community: Community, *_: object) -> None:
        if community.id in standings:  # Else an event that a crash cut short is being paid.
            standings[community.id].changed()

    def follow_settings(community: Community) -> None:
        overlays.standings(community).refresh()
        keepers[community.id].alarm.ring()

    async def settled(tx: Transaction, settlement: Settlement) -> None:
        await count_for_season(tx, settlement)
        tx.after_commit.append(lambda: changed(settlement.community))

    async def wallet_changed(community: Community, _accounts: Sequence[Player]) -> None:
        changed(community)

    async def show(call: Call) -> list[Reply]:
        await keepers[call.community.id].follow_calendar()
        return [await _season(call, db, clock.now())]

    communities.on_change(follow_settings)
    return Feature(
        [
            Command(
                "season",
                "Show this season's leaders, and your place",
                show,
                yields=True,
                common=("rank",),
                on_screen=True,
            )
        ],
        on_community=load,
        on_settled=settled,
        on_player_removed=changed,
        on_wallet_changed=wallet_changed,
    )


async def _season(call: Call, db: Database, now: float) -> Reply:
    community, words = call.community, call.words
    season = Season.at(community, now)
    best = await ranks.top(db, community, season.period, MOST_PLACES)
    own = await ranks.rank_of(db, community, call.message.player, season.period)
    title = season.title(words)
    top = [(name_of(community, player), each.points) for player, each in best]
    names = told_apart([name for name, _ in top[:SHOWN]])
    places = ", ".join(
        words("season.entry", place=each.place, name=name, points=each.points)
        for name, (_, each) in zip(names, best, strict=False)
    )
    lines = [
        words("season.heading", season=title, count=days_left(season, now)),
        words("season.own", place=own.place, count=own.points) if own else words("season.unranked"),
        words("season.leaders", places=places) if best else "",
    ]
    picture = season_podium(title, top, words, is_over=False)
    text, without_names = " ".join(filter(None, lines)), " ".join(lines[:2])
    return Reply(text, picture=picture, private=call.is_click, card=lambda _: without_names)
