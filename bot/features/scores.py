"""Points and leaderboards."""

from collections.abc import Collection, Sequence
from itertools import islice

from bot.host.clock import Clock
from bot.host.feature import Feature
from bot.model.command import Call, Command, Option, one_of
from bot.model.names import name_of, told_apart
from bot.model.players import Player
from bot.model.reply import Reply, ShownNames
from bot.store.database import Database
from bot.store.periods import Period
from bot.store.ranks import rank_of
from bot.store.results import History, high_score_place, high_scores, history
from bot.store.wallets import balance, richest
from config.text import WORD, fold
from games.turns import Refusal
from render.stats import Ranking, leaderboard

PLACES, ON_SCREEN = 5, 3
POINTS = "points"

Rows = list[tuple[Player, str]]


class Scores:
    def __init__(self, db: Database, clock: Clock, games: Collection[str]) -> None:
        self._db = db
        self._clock = clock
        self._games = games

    async def points(self, call: Call) -> list[Reply]:
        player = call.message.player
        points = await balance(self._db, call.community.id, player)
        text = call.words("scores.rewards", count=points, name=player.name)
        card = call.words("answer.points", count=points)
        if not call.community.earns(player):
            card += f"\n{call.words('answer.for_fun')}"
        return [Reply(text, private=call.is_click, card=lambda _: card)]

    async def leaders(self, call: Call) -> list[Reply]:
        """The picture has all three periods, and the text the one that was asked for."""
        words = call.words
        asked = [word for word in WORD.findall(fold(call.args)) if not word.isdecimal()]  # !top 10
        period = next((period for period in Period if period in asked), Period.ALL)
        typed = {game: words.renamed(game) for game in self._games}
        game = next((game for game in typed if fold(typed[game]) in asked or game in asked), POINTS)
        if "season" in asked and call.works("season"):
            raise Refusal("scores.see_season")
        if asked and game == POINTS and not {POINTS, "barrage", *Period}.intersection(asked):
            raise Refusal(
                "scores.no_such_game", games=", ".join([words.typed.name(POINTS), *typed.values()])
            )
        boards = {span: await self.ranking(call, game, span) for span in Period}
        rankings = [
            Ranking(
                words(f"scores.period.{span}"), [(name_of(call.community, p), s) for p, s in rows]
            )
            for span, rows in boards.items()
        ]
        title = words("scores.points" if game == POINTS else f"{game}.title")
        rows, own = boards[period], await self._own(call, game, period)
        text = "\n".join([listing(call, game, period, rows), *own])

        def card(shown: ShownNames) -> str:
            names = [shown.name(player) for player, _ in rows[:ON_SCREEN]]
            return "\n".join([listing(call, game, period, rows[:ON_SCREEN], names), *own])

        picture = leaderboard(title, rankings, words)
        return [Reply(text, picture=picture, private=call.is_click, card=card)]

    async def history(self, call: Call, game: str, length: int) -> History:
        return await history(self._db, call.community.id, call.message.player, game, length)

    async def ranking(self, call: Call, game: str, period: Period) -> Rows:
        # The database can't tell whose a bar is once they have erased themselves and come back.
        people = call.community.people
        rows = await self._top(call, game, period, PLACES + people.count_erased_bars())
        return list(islice((row for row in rows if not people.is_barred(row[0])), PLACES))

    async def _own(self, call: Call, game: str, period: Period) -> list[str]:
        """A line for the place of whoever asked, if they have one."""
        community, player, key = call.community, call.message.player, period.key(self._clock.now())
        if game != POINTS:
            place = await high_score_place(self._db, community.id, player, game, key)
            return [call.words("scores.own_place", place=place)] if place else []
        own = await rank_of(self._db, community, player, key)
        return [call.words("scores.own_points", place=own.place, count=own.points)] if own else []

    async def _top(self, call: Call, game: str, period: Period, length: int) -> Rows:
        db, community, now = self._db, call.community.id, self._clock.now()
        if game == POINTS:
            rows = await richest(db, community, period.key(now), length)
            return [(player, call.words.number(points)) for player, points in rows]
        return [
            (
                best.player,
                call.words(
                    "scores.repeated",
                    score=call.words(f"{game}.score", count=best.score),
                    count=best.times,
                ),
            )
            for best in await high_scores(db, community, game, period, now, length)
        ]


def listing(call: Call, game: str, period: Period, rows: Rows, names: Sequence[str] = ()) -> str:
    words = call.words
    if game == POINTS:
        title = words(f"scores.points_title.{period}")
    else:
        title = words(f"scores.game_title.{period}", title=words(f"{game}.title"))
    names = names or told_apart([name_of(call.community, player) for player, _ in rows])
    entries = [
        words("scores.entry", place=place, name=names[place - 1], score=score)
        for place, (_, score) in enumerate(rows, 1)
    ]
    return "\n".join([title, *(entries or [words("scores.nobody")])])


def feature(db: Database, clock: Clock, games: Collection[str]) -> Feature:
    scores = Scores(db, clock, games)
    options = (
        Option(
            "game", "Whose high scores to show, if not the points", complete=one_of([POINTS], games)
        ),
        Option("period", "today, month or all", complete=one_of(Period)),
    )
    about = "Show the most points, or a game's high scores"
    return Feature(
        [
            Command(
                "rewards", "Show your points", scores.points, common=("points",), on_screen=True
            ),
            Command(
                "leaders", about, scores.leaders, options=options, common=("top",), on_screen=True
            ),
        ]
    )
