"""One vote of a crowd game, and each community's game with its open vote."""

from collections.abc import Sequence
from contextlib import suppress
from random import Random
from unicodedata import normalize

from bot.host.tables.system_players import CROWD
from bot.host.tables.table import AnyTable
from bot.model.command import MoveReader
from bot.model.players import Player
from bot.model.reply import Choice
from games.turns import Refusal

EMPTY_VOTES_TO_END = 3
MAX_VOTERS = 100_000
MAX_SPELLINGS = 4096
MAX_GIST = 64
_NEW = -1


class Ballot:
    """Each viewer's last vote counts. Casting one touches nothing but memory."""

    def __init__(self, table: AnyTable) -> None:
        self.move = table.move
        self._table = table
        self._words = table.community.words
        options, rules = self._options(), table.game.rules
        self.moves = [move for move, _ in options]
        self._choices = [choice for _, choice in options]
        self.counts = [0] * len(options)
        self.votes: dict[Player, int] = {}
        self.chosen: int | None = None
        # Moves that lead to the same state are one option, as "keep none" and "roll" are.
        self._by_result = {rules.apply(table.state, m): n for n, m in enumerate(self.moves)}
        self._spellings: dict[tuple[MoveReader, str], int | None] = {}

    @property
    def choices(self) -> list[Choice]:
        """In the community's words of now, which may change while the vote is open."""
        if self._words is not (words := self._table.community.words):
            self._words = words
            self._choices = [choice for _, choice in self._options()]
        return self._choices

    def cast(self, voter: Player, reader: MoveReader, args: str) -> int | None:
        """The option voted for. None if that is no option now, and an earlier vote stands."""
        option = self._spellings.get((reader, args), _NEW)
        if option == _NEW:  # Viewers add something to repeat a vote, so most such are seen once.
            found = reader.gist.match(normalize("NFKC", args[:MAX_GIST]))  # For wide digits.
            gist = found[0] if found else ""
            if (option := self._spellings.get((reader, gist), _NEW)) == _NEW:
                option = self._learn(reader, gist)
        voter = self._table.community.plays_as(voter)
        earlier = self.votes.get(voter)
        if option is None or (earlier is None and len(self.votes) >= MAX_VOTERS):
            return None
        if earlier is not None:
            self.counts[earlier] -= 1
        self.votes[voter] = option
        self.counts[option] += 1
        return option

    def withdraw(self, voter: Player) -> None:
        if (option := self.votes.pop(voter, None)) is not None:
            self.counts[option] -= 1

    def winner(self, lot: Random) -> tuple[object, Choice, int]:
        """The move with the most votes, its choice and its votes. A tie is drawn by lot."""
        most = max(self.counts)
        self.chosen = option = lot.choice(
            [n for n, count in enumerate(self.counts) if count == most]
        )
        return self.moves[option], self.choices[option], most

    def _options(self) -> Sequence[tuple[object, Choice]]:
        game = self._table.game
        assert game.crowd
        return game.crowd.options(game.rules.view(self._table.state), self._words)

    def _learn(self, reader: MoveReader, args: str) -> int | None:
        if len(self._spellings) >= MAX_SPELLINGS:
            self._spellings.clear()
        option = None
        with suppress(Refusal):
            result = self._table.game.rules.apply(self._table.state, reader.read(args))
            option = self._by_result.get(result)
        self._spellings[reader, args] = option
        return option


class Ballots:
    """A community has one crowd game at a time, since it has one overlay."""

    def __init__(self) -> None:
        self.tables: dict[int, AnyTable] = {}  # By community, like the next.
        self.open: dict[int, Ballot] = {}  # Only while it is the crowd's turn.

    def follow(self, table: AnyTable) -> None:
        """Keep up with a crowd table that has changed."""
        key = table.community.id
        ballot = self.open.pop(key, None)
        self.tables.pop(key, None)
        if not table.over:
            self.tables[key] = table
            if table.mover == CROWD:
                self.open[key] = ballot if ballot and ballot.move == table.move else Ballot(table)
