"""`!profile`: one line, and a picture where there are pictures."""

from dataclasses import dataclass

from bot.features.seasons.calendar import Season
from bot.host.clock import Clock
from bot.model.command import Call, Command
from bot.model.community import Community
from bot.model.players import Player
from bot.model.reply import Reply
from bot.store import daily, progress, seasons, streams
from bot.store.database import Database
from bot.store.periods import Period
from bot.store.ranks import rank_of
from bot.store.wallets import balance
from config.words import Words
from games.achievements import ACHIEVEMENTS, Achievement, earned
from games.progress import Progress
from render.picture import Name
from render.profile import ProfileCard, profile_card

_TYPED = ("cota", "yahtzee", "blackjack", "daily")


@dataclass(frozen=True, slots=True)
class Profile:
    progress: Progress
    points: int
    earned: int  # By playing, in all.
    played: int
    rank: int | None  # In this season.
    streak: int


async def profile_of(db: Database, community: Community, player: Player, now: float) -> Profile:
    wallet, season = community.people.wallet(player), Season.at(community, now)
    whole = await progress.progress_of(db, community.id, wallet)
    played, _, points_earned = await progress.totals_of(db, community.id, wallet)
    rank = await rank_of(db, community, player, season.period)
    streak = whole.streak_at(await streams.latest_stream(db, community.id))
    points = await balance(db, community.id, player)
    return Profile(whole, points, points_earned, played, rank.place if rank else None, streak)


class Profiles:
    def __init__(self, db: Database, clock: Clock) -> None:
        self._db = db
        self._clock = clock

    def declare(self) -> Command:
        about = "Show your level, streak and achievements"
        return Command("profile", about, self._show, yields=True, common=("stats",), on_screen=True)

    async def _show(self, call: Call) -> list[Reply]:
        community, player, words = call.community, call.message.player, call.words
        mine = await profile_of(self._db, community, player, now := self._clock.now())
        days = await daily.streak_on(self._db, community.id, player, Period.TODAY.key(now))
        whole, has = mine.progress, earned(mine.progress.achievements)
        medals = await seasons.medals_of(self._db, community.id, community.people.wallet(player))
        goal = _next_goal(community, has)
        goal_line = _about(goal, words) if goal else ""
        within = whole.within_level
        to_next = within and words(
            "profile.to_next", count=within[1] - within[0], level=whole.level + 1
        )
        facts = [
            words("profile.points", count=mine.points),
            mine.rank and words("profile.rank", place=mine.rank),
            mine.streak > 1 and words("profile.streak", count=mine.streak),
            days > 1 and words("profile.daily_streak", count=days),
            medals and words("profile.medals", count=len(medals)),
            words("profile.achievements", count=len(has), all=len(ACHIEVEMENTS)),
        ]
        level = words("profile.level", name=player.name, level=whole.level)
        facts_line = words("profile.facts", facts=", ".join(map(str, filter(None, facts))))
        # A community with no stream has only the daily's streak.
        kind, streak = ("daily_streak", days) if days > mine.streak else ("streak", mine.streak)
        card = ProfileCard(
            Name(player.name, player.login),
            whole,
            figures=(
                (words("profile.tile.points"), words.number(mine.points)),
                (
                    words("profile.tile.rank"),
                    words("profile.tile.place", place=mine.rank) if mine.rank else "–",
                ),
                (words(f"profile.tile.{kind}"), words.number(streak)),
                (words("profile.tile.played"), words.number(mine.played)),
            ),
            medals=[(Season.named(period).title(words), place) for period, place in medals],
            goal=goal_line,
            skin=community.people.skin(player),
        )
        text = " ".join(filter(None, (level, to_next, facts_line, goal_line)))
        short = "\n".join(filter(None, (words("answer.level", level=whole.level), facts_line)))
        picture = profile_card(card, words)
        return [Reply(text, picture=picture, private=call.is_click, card=lambda _: short)]


def _next_goal(community: Community, has: list[Achievement]) -> Achievement | None:
    """The first that they lack in the game that they have fewest in, if it is played here."""
    modes = community.settings.event.modes
    lacking = [
        each
        for each in ACHIEVEMENTS
        if each not in has
        and (each.game in modes or (each.game in _TYPED and community.works(each.game)))
    ]
    return min(lacking, key=lambda goal: sum(each.game == goal.game for each in has), default=None)


def _about(goal: Achievement, words: Words) -> str:
    title, how = (words(f"achievement.{goal.name}.{part}") for part in ("title", "how"))
    return words("profile.goal", achievement=title, how=how)
