"""`!daily`: dealing a player's one game of the day, and telling how it went."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.features.daily import wording
from bot.features.daily.board import DailyGame
from bot.features.table_commands import TableCommands, bare, page
from bot.features.yahtzee.commands import READERS
from bot.host.clock import Clock
from bot.host.tables.chatter import meant
from bot.host.tables.privacy import can_keep_a_secret, is_open_chat
from bot.model.command import Call, Command, Option, one_of
from bot.model.players import Channel
from bot.model.reply import Reply
from bot.store import daily as store
from bot.store.database import Database
from bot.store.periods import Period
from games.luck import Luck
from games.turns import Refusal
from games.yahtzee.daily import Attempt, DailyState
from games.yahtzee.game import YahtzeeMove
from render import daily as pictures
from render.stats import leaderboard

PLACES = 5
_DAYS = ("today", "yesterday")


class DailyCommands:
    def __init__(self, tables: TableCommands, game: DailyGame, db: Database, clock: Clock) -> None:
        self._tables = tables
        self._game = game
        self._db = db
        self._clock = clock

    def declare(self) -> Command:
        day = Option("day", "With top: today or yesterday", complete=one_of(_DAYS))
        moves = (
            Command(
                name,
                f"Yahtzee's {name} move, in your daily",
                partial(self._move, read),
                slash=False,
            )
            for name, read in READERS.items()
        )
        actions = (
            Command(
                "play",
                "Start today's game, or go on with yours",
                bare("daily play", self._play, numbers=True),
            ),
            Command("top", "The day's best scores, and your place", self._top, options=(day,)),
            Command("share", "Show everyone your result, with no spoilers", self._share),
            Command("rules", "How the daily works", _rules),
            *self._tables.usual_actions(self._game),
            *moves,
        )
        about = "The daily challenge: one game of Yahtzee, and one try"
        return Command("daily", about, self._open, actions=actions, yields=True)

    @property
    def _today(self) -> str:
        return Period.TODAY.key(self._clock.now())

    async def _open(self, call: Call) -> list[Reply]:
        """In an open chat the word alone deals nothing, lest it use up a try at the shared dice."""
        if (said := meant(call.args)) and not said.isdecimal():
            raise Refusal("daily.which_action")
        if not is_open_chat(call.message) or self._tables.seated(call, self._game):
            return await self._play(call)
        if await self._has_played(call, self._today):
            return [await self._played(call)]
        words, community = call.words, call.community
        ids = [each for each in community.settings.daily.channels if each.isdecimal()]
        lines = [words("daily.open_chat", rival=wording.rival_name(words))]
        lines += (
            words("daily.elsewhere", platform=community.title_of(platform))
            for platform in community.places
            if community.traits(platform).buttons
            and any(community.plays("daily", Channel(platform, each)) for each in ("", *ids))
        )
        if days := await store.streak_before(
            self._db, community.id, call.message.player, self._today
        ):
            lines.append(words("daily.streak", count=days))
        return [Reply("\n".join(lines), choices=(wording.play_button(words),))]

    async def _play(self, call: Call) -> list[Reply]:
        message, words = call.message, call.words
        if not (can_keep_a_secret(message) or is_open_chat(message)):
            return [wording.invitation(self._today, None, words)]
        notes = []
        own = self._tables.seated(call, self._game)
        if own and own.state and own.state.attempt.day != self._today:
            notes.append(words("daily.earlier", day=wording.day_name(own.state.attempt.day, words)))
        if not (message.traits.buttons or self._tables.takes_moves(call, self._game)):
            notes.append(words("daily.full_moves"))
        actions = self._tables.at(call, self._game)
        replies = await actions.deal(partial(self._deal, call), "\n".join(notes))
        return replies or [await self._played(call)]

    async def _deal(self, call: Call, luck: Luck) -> DailyState | None:
        """An open chat would show everybody the shared dice, so it gets others."""
        now, community = self._clock.now(), call.community
        day, is_shared = Period.TODAY.key(now), not is_open_chat(call.message)
        if await self._has_played(call, day):
            return None
        if is_shared:
            async with self._db.transaction() as tx:
                luck = Luck(await store.shared_seed(tx, community.id, day, luck.seed))
        days = await store.streak_before(self._db, community.id, call.message.player, day)
        state = self._game.rules.set_up(1, luck)
        return replace(state, attempt=Attempt(day, now, is_shared, days + 1))

    async def _has_played(self, call: Call, day: str) -> bool:
        player, now = call.message.player, self._clock.now()
        return await store.has_played(self._db, call.community, player, day, now)

    async def _played(self, call: Call) -> Reply:
        words, community, player = call.words, call.community, call.message.player
        own = await store.result_on(self._db, community.id, player, self._today)
        if own and own.ending is None:
            return Reply(words("daily.other_account"), private=True)
        if not (own and own.is_finished):
            return Reply(words("daily.played"), choices=(wording.top_button(words),), private=True)
        card = wording.card_of(own, words)
        lines = [words("daily.played"), *await self._place(call, own)]
        return Reply(
            "\n".join([*lines, wording.share_line(card, words)]),
            picture=pictures.result(card, words),
            choices=wording.result_buttons(words),
            private=True,
        )

    async def _move(self, read: Callable[[str], YahtzeeMove], call: Call) -> list[Reply]:
        return await self._tables.at(call, self._game).play(partial(read, call.args))

    async def _top(self, call: Call) -> list[Reply]:
        words, community, said = call.words, call.community, meant(call.args)
        if said not in ("", *_DAYS) and not said.isdecimal():
            raise Refusal("daily.which_day")
        day = wording.day_before(self._today) if said == "yesterday" else self._today
        own = await store.result_on(self._db, community.id, call.message.player, day)
        title, boards, lines = words("daily.top", day=wording.day_name(day, words)), [], []
        for key, is_shared in (("shared", True), ("own", False)):
            if best := await store.best(self._db, community.id, day, PLACES, is_shared=is_shared):
                boards.append(wording.ranking(words(f"daily.board.{key}"), best, call.community))
                lines += wording.listing(boards[-1], words)
                if own and own.is_shared == is_shared:
                    lines += await self._place(call, own)
        return [
            Reply(
                "\n".join([title, *(lines or [words("daily.nobody")])]),
                picture=leaderboard(title, boards, words) if boards else None,
                private=call.is_click,
            )
        ]

    async def _place(self, call: Call, own: store.DailyResult) -> list[str]:
        found = await store.place(self._db, call.community.id, own)
        return [call.words("daily.place", place=found[0], count=found[1])] if found else []

    async def _share(self, call: Call) -> list[Reply]:
        words, player = call.words, call.message.player
        if not (own := await store.last_finished(self._db, call.community.id, player)):
            raise Refusal("daily.nothing_to_share")
        card = wording.card_of(replace(own, player=player), words)
        line = wording.share_line(card, words)
        return [
            Reply(
                f"{words('daily.shared_by', name=player.name)}\n{line}",
                picture=pictures.result(card, words),
                choices=(wording.play_button(words),),
                brief=line,
            )
        ]


async def _rules(call: Call) -> list[Reply]:
    return page(call, call.words("daily.rules", rival=wording.rival_name(call.words)))
