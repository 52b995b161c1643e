"""One state of a table, as the overlay is told of it."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from bot.features.table_overlay.vote_chart import vote_chart
from bot.host.on_air.moderation import OnAir
from bot.host.tables.ballot import EMPTY_VOTES_TO_END, Ballot
from bot.host.tables.boards import board_reply
from bot.host.tables.scene import TableScene
from bot.host.tables.system_players import is_system
from bot.host.tables.table import AnyTable
from bot.model.reply import Frame, Reply
from games.turns import Ending
from render.tunes import Tune

PICTURE = "picture"  # The kind of board that is a table's own picture, and its name in `art`.
_CUT_SHORT = (Ending.LEFT, Ending.STOPPED)


@dataclass(frozen=True)
class Vote:
    """A vote that has closed, and the table as its voters saw it."""

    ballot: Ballot
    table: AnyTable


@dataclass(frozen=True)
class TableFrame:
    table: AnyTable  # With its names fit for air.
    reply: Reply
    scene: TableScene
    ballot: Ballot | None  # The vote that is open.
    decided: Frame | None  # The vote that led here.

    @classmethod
    def of(cls, table: AnyTable, ballot: Ballot | None, last: Vote | None) -> "TableFrame":
        decided = _decided(last) if last else None
        return cls(table, board_reply(table), _scene(table), ballot, decided)

    def frame(self, art: Mapping[str, str], now: float) -> Frame:
        table, words = self.table, self.table.community.words
        title, ending = words(f"{table.game.name}.title"), self._ending()
        tune = Tune.SAD if ending is Ending.LOST else self.reply.sound
        return {
            "id": table.id,
            "move": table.move,
            "title": words("showcase.title", title=title) if table.is_crowd else title,
            "board": self.scene.board,
            "art": art,
            "tune": None if ending in _CUT_SHORT else tune,
            "turn": self._turn(now) if table.is_crowd and not table.over else None,
            "decided": self.decided,
            "end": self._end(ending) if ending else None,
        }

    def tally(self) -> Frame | None:
        return (
            vote_chart(self.ballot, self.table.community.words, self.scene) if self.ballot else None
        )

    def _ending(self) -> Ending | None:
        """How it ended for the crowd."""
        table = self.table
        outcome = table.outcome(0) if table.is_crowd else None
        return outcome.ending if outcome and table.over else None

    def _turn(self, now: float) -> Frame:
        table, settings = self.table, self.table.community.settings
        words, left = table.community.words, table.deadline - now
        if self.ballot:
            # Viewers see the clock late, so it runs out early by as much.
            seconds, left = settings.crowd.vote_seconds, left - settings.stream.delay
        else:
            seconds = table.game.turn_seconds(settings) if table.game.turn_seconds else left
        missed = table.seats[0].missed
        return {
            "ask": self.scene.ask,
            "how": self._how(),
            "seconds": seconds,
            "left": left,
            "late": words("showcase.late"),
            "empty": words("showcase.empty", count=EMPTY_VOTES_TO_END - missed) if missed else "",
            "bars": self.tally(),
        }

    def _how(self) -> str:
        if self.ballot and not any(self.table.teaches(c.command) for c in self.ballot.choices):
            return self.table.community.words("showcase.how_not_typed")
        return self.scene.how

    def _end(self, ending: Ending) -> Frame:
        table, words = self.table, self.table.community.words
        kind, line = ending.value, self.scene.result
        outcomes = [table.outcome(n) for n in range(1, len(table.seats))]
        if ending in _CUT_SHORT:
            kind = "stopped"
            line = words("showcase.cut_short" if table.stopped else "showcase.deserted")
        elif ending is Ending.WON and any(o and o.ending is Ending.WON for o in outcomes):
            kind = "tied"
        pot = table.seats[0].earned
        return {
            "happy": ending in (Ending.WON, Ending.FINISHED),
            "title": words(f"showcase.end.{kind}"),
            "line": line,
            "reward": words("showcase.shared", count=pot) if pot else words("showcase.thanks"),
        }


def fit_for_air(table: AnyTable, on_air: OnAir, since: int) -> AnyTable:
    """The table with a stand-in for each name that may not be shown."""
    for number, seat in enumerate(table.seats):
        if not is_system(player := seat.player):
            # A picture falls back on the login, so that must be fit too.
            stand_in = table.community.words("showcase.player", seat=number + 1)
            login = on_air.name(player, player.login, since) or stand_in
            player = replace(
                player, name=on_air.name(player, player.name, since) or login, login=login
            )
            table = table.with_seat(number, replace(seat, player=player))
    return table


def _scene(table: AnyTable) -> TableScene:
    """A game with no scene of its own, and any viewer's table, is shown as its picture."""
    crowd, words = table.game.crowd, table.community.words
    if table.is_crowd and crowd and crowd.scene:
        return crowd.scene(table, table.game.rules.view(table.state))
    reply = board_reply(table)
    board = {"kind": PICTURE, "lines": [] if reply.picture else reply.text.splitlines()}
    return TableScene(board, ask=words("showcase.ask"), how=words("showcase.how"))


def _decided(vote: Vote) -> Frame:
    ballot, words = vote.ballot, vote.table.community.words
    assert ballot.chosen is not None
    tie = ballot.counts.count(ballot.counts[ballot.chosen]) > 1
    label = ballot.choices[ballot.chosen].label
    return {
        "line": words("showcase.drawn" if tie else "showcase.chose", choice=label),
        "bars": vote_chart(ballot, words, _scene(vote.table)),
    }
