"""The replies that wait to be said in one channel, and how they become lines of chat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.adapters.stream_chat.rate_limit import Urgency
from bot.model.players import Player
from bot.model.reply import Board, Reply
from config.text import fold, utf16_length
from config.words import Words

MAX_WAITING = 200
REPEAT = " ·"  # Makes a line differ from the one before, as platforms require.

_MAX_MARK = 24
_MAX_ADDRESS = 80
_MAX_REMEMBERED = 2000
_BETWEEN = " | "


class Rank(IntEnum):
    """What is kept longest when there is too much to say."""

    ASIDE = 0  # Meant for one viewer alone.
    ANSWER = 1
    BOARD = 2
    NEWS = 3  # A table's, which no later board repeats.
    ANNOUNCEMENT = 4


@dataclass(eq=False)
class Piece:
    """A reply, or as much of one as fits a line."""

    text: str
    rank: Rank
    since: float
    board: Board | None = None
    to: Player | None = None
    urgency: Urgency = Urgency.ORDINARY
    refusals: int = 0

    @property
    def is_vote(self) -> bool:
        """A crowd game's call for the next move, which is of no use once that has been made."""
        return self.rank is Rank.ANNOUNCEMENT and self.board is not None and not self.board.over


def mark(words: Words) -> str:
    """Starts every line, so that no bot takes it for a command, and we know our own echo."""
    chosen = " ".join(words("twitch.mark")[:_MAX_MARK].split())
    return chosen if chosen and not chosen.startswith((words.prefix, *"!/.\\@")) else "»"


class Backlog:
    def __init__(self, longest_line: int, quiet: float, stale: float) -> None:
        self._longest_line = longest_line
        self._quiet = quiet
        self._stale = stale
        self._pieces: list[Piece] = []
        self._refusals: dict[Player | None, tuple[str, str, float]] = {}  # Each one's latest.

    def add(
        self,
        reply: Reply,
        rank: Rank,
        words: Words,
        now: float,
        *,
        typed: str = "",
        for_mod: bool = False,
    ) -> None:
        """`typed` is the command that it answers."""
        text = _run_together(f"{reply.text}\n{reply.hint}" if reply.brief is None else reply.brief)
        if rank is not Rank.ASIDE or not reply.refused:
            self._refusals.pop(reply.to, None)
        elif self._told(reply.to, fold(typed), text, now):
            return
        if not text or (reply.board and not self._make_way(reply.board, reply.to, rank)):
            return
        address = f"{_address(reply.to, words)} " if reply.to else ""
        room = self._longest_line - utf16_length(f"{mark(words)} {address}{REPEAT}")
        parts = [address + part for part in _split(text, room)]
        if rank is Rank.ASIDE:  # Asked again before it was answered: the later answer serves both.
            asides = (piece for piece in self._pieces if piece.rank is rank)
            self.remove([piece for piece in asides if piece.text in parts and piece.to == reply.to])
        urgency = Urgency.MOD if for_mod else Urgency.ORDINARY
        urgency = Urgency.ANNOUNCEMENT if rank is Rank.ANNOUNCEMENT else urgency
        if for_mod and reply.board:  # It takes its table's earlier news along, to keep their order.
            for piece in self._of_table(reply.board):
                piece.urgency = max(piece.urgency, urgency)
        self._pieces += [Piece(part, rank, now, reply.board, reply.to, urgency) for part in parts]
        while len(self._pieces) > MAX_WAITING:
            self._pieces.remove(min(self._pieces, key=lambda piece: (piece.urgency, piece.rank)))

    def waiting(self, now: float) -> list[Piece]:
        """In the order of saying. What a table has to tell is never too old."""
        self._pieces = [p for p in self._pieces if p.board or now - p.since < self._stale]
        # Announcements and mods' answers take turns as they came, so neither shuts the other out.
        return sorted(self._pieces, key=lambda piece: piece.urgency is Urgency.ORDINARY)

    def next_line(
        self, words: Words, now: float, urgency: Urgency = Urgency.ORDINARY
    ) -> tuple[str, list[Piece]]:
        """As many pieces as fit, from the first that is so urgent. They stay until `remove()`."""
        waiting = self.waiting(now)
        first = next(piece for piece in waiting if piece.urgency >= urgency)
        line, taken = f"{mark(words)} {first.text}", [first]
        # An announcement stands alone; so does what was refused, lest it take others down with it.
        if first.rank is not Rank.ANNOUNCEMENT and not first.refusals:
            for piece in waiting:
                if piece is first or piece.rank is Rank.ANNOUNCEMENT:
                    continue
                if utf16_length(line + _BETWEEN + piece.text + REPEAT) > self._longest_line:
                    break
                line += _BETWEEN + piece.text
                taken.append(piece)
        return line, taken

    def remove(self, pieces: Sequence[Piece]) -> None:
        self._pieces = [piece for piece in self._pieces if piece not in pieces]

    def _of_table(self, board: Board) -> list[Piece]:
        return [p for p in self._pieces if p.board and p.board.ticket.table == board.ticket.table]

    def _make_way(self, board: Board, to: Player | None, rank: Rank) -> bool:
        """Drop the boards that this one outdates. False if it is outdated itself."""
        outdated = []
        for piece in self._of_table(board):
            if piece.board and piece.board.revision > board.revision:
                return rank is Rank.NEWS
            # A board for another player has the news of how the turn came to them.
            if piece.is_vote or (piece.rank is Rank.BOARD and piece.to == to):
                outdated.append(piece)
        self.remove(outdated)
        return True

    def _told(self, to: Player | None, typed: str, text: str, now: float) -> bool:
        """Whether the viewer has only repeated a mistake that they were just told of."""
        while self._refusals:
            oldest, (*_, said) = next(iter(self._refusals.items()))
            if now - said < self._quiet and len(self._refusals) < _MAX_REMEMBERED:
                break
            del self._refusals[oldest]
        if to in self._refusals and self._refusals[to][:2] == (typed, text):
            return True
        self._refusals.pop(to, None)
        self._refusals[to] = typed, text, now
        return False


def _address(player: Player, words: Words) -> str:
    # A mention works only by login, and a display name may be in another script altogether.
    name = player.name if player.name.lower() == player.login or not player.login else player.login
    return " ".join(words("twitch.to", name=name)[:_MAX_ADDRESS].split())


def _run_together(text: str) -> str:
    """Chat has no line breaks, and "1. Ann: 90 2. Bob: 80" can't be read without them."""
    *lines, last = text.strip().splitlines() or [""]
    ended = (f"{line};" if line[-1:].isalnum() or line.endswith(")") else line for line in lines)
    return " ".join(" ".join([*ended, last]).split())


def _split(text: str, room: int) -> Iterator[str]:
    while utf16_length(text) > room:
        end = room
        while (excess := utf16_length(text[:end]) - room) > 0:
            end -= (excess + 1) // 2
        space = text.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        yield text[:end]
        text = text[end:].lstrip()
    yield text
