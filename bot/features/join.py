"""`!join`, `!play` and `!shoot` as common words: whatever can be joined at this moment."""

from bot.features.events.commands import GAME
from bot.host.clock import Clock
from bot.host.events.mode import Phase
from bot.host.events.runners import Events
from bot.host.feature import Feature
from bot.host.parse import first_word, is_called
from bot.host.rate_limit import RateLimit
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyTable
from bot.model.command import Call, Command, Option
from bot.model.message import TYPED
from bot.model.reply import Reply
from config.text import fold

ANSWERS_A_MINUTE = 3  # In a channel. A whole raid may type the word, and one answer serves many.


class Joining:
    def __init__(self, clock: Clock, events: Events, tables: TableRunner) -> None:
        self._clock = clock
        self._events = events
        self._tables = tables
        self._answers = RateLimit()

    def join(self, call: Call) -> str | None:
        """What they name, or else what is before their eyes: the stream, or their channel."""
        message, runner = call.message, self._events[call.community]
        has_event = self._has_event(call) and call.community.plays(GAME, message.channel)
        comes_first = has_event and runner.active and not message.traits.many_channels
        if comes_first and not call.args:  # As a whole crowd types it.
            return "play"
        lobbies = self._lobbies(call)
        word, rest = first_word(call.args)
        for game in self._games(call):
            if word in (game, fold(call.words.renamed(game))):
                is_waiting = any(lobby.game.name == game for lobby in lobbies)
                return f"{game} {'join' if is_waiting else 'play'} {rest}"
        for lobby in lobbies:
            if is_called(lobby.seats[0].player, call.args):
                return f"{lobby.game.name} join {call.args}"
        if lobbies and not comes_first:
            return f"{lobbies[0].game.name} join {call.args}"
        # Also while the results show: the stream is late, and so are its viewers.
        return (
            f"play {call.args}" if has_event and (runner.active or message.via is TYPED) else None
        )

    def shoot(self, call: Call) -> str | None:
        is_on = self._has_event(call) and not call.words.is_off("fire")
        return f"fire {call.args}" if is_on else None

    async def nothing_open(self, call: Call) -> list[Reply]:
        community, message, words = call.community, call.message, call.words
        here, now = (community.id, message.channel), self._clock.monotonic()
        if message.via is TYPED and not self._answers.allows(here, ANSWERS_A_MINUTE, now):
            return []
        if crowd := self._tables.ballots.tables.get(community.id):
            assert crowd.game.crowd
            how = crowd.game.crowd.hint(crowd, crowd.game.rules.view(crowd.state))
            title = words(f"{crowd.game.name}.title")
            return [Reply(f"{words('help.join.vote', title=title)} {how}", private=True)]
        lines = [words("help.join.nothing")]
        if call.works("event"):
            lines.append(words("help.join.next_event"))
        if games := [words.prefix + words.renamed(game) for game in self._games(call)]:
            lines.append(words("help.join.own_game", commands=", ".join(games)))
        return [Reply(" ".join(lines), private=True)]

    async def nothing_to_shoot(self, call: Call) -> list[Reply]:
        return [] if call.words.is_off("fire") else await self.nothing_open(call)

    def _has_event(self, call: Call) -> bool:
        """One is on the screen, or a break's card is, where the first viewer starts one."""
        runner = self._events[call.community]
        has_vote = call.community.id in self._tables.ballots.tables
        return runner.phase is not Phase.IDLE or (runner.on_knock is not None and not has_vote)

    def _games(self, call: Call) -> list[str]:
        return [game for game in self._tables.games if call.works(game)]

    def _lobbies(self, call: Call) -> list[AnyTable]:
        tables = self._tables.of(call.community)
        return [each for each in tables if each.state is None and each.is_in(call.message.channel)]


def feature(clock: Clock, events: Events, tables: TableRunner) -> Feature:
    joining = Joining(clock, events, tables)
    return Feature(
        [
            Command(
                "join",
                "Join the event that is on, or a table that waits for players",
                joining.nothing_open,
                stands_for=joining.join,
                options=(Option("game", "Which game, or whose table"),),
                common=("join", "play"),
            ),
            Command(
                "shoot",
                "Shoot in an event",
                joining.nothing_to_shoot,
                stands_for=joining.shoot,
                common=("shoot",),
                private=True,
            ),
        ]
    )
