"""The replies that wait to be said in one channel, and how they become lines of chat."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import IntEnum

from bot.model.players import Player
from bot.model.reply import Board, Reply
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
    refusals: int = 0

    @property
    def is_vote(self) -> bool:
        """A crowd game's call for the next move, which is of no use once that has been made."""
        return self.rank is Rank.ANNOUNCEMENT and self.board is not None and not self.board.over


def mark(words: Words) -> str:
    """Starts every line, so that no bot takes it for a command, and we know our own echo."""
    chosen = " ".join(words("twitch.mark")[:_MAX_MARK].split())
    return chosen if chosen and not chosen.startswith((words.prefix, *"!/.\\@")) else "»"


def length(text: str) -> int:
    """In UTF-16 units, the strictest way in which a platform might count."""
    return len(text.encode("utf-16-le", errors="replace")) // 2


class Backlog:
    def __init__(self, longest_line: int, quiet: float, stale: float) -> None:
        self._longest_line = longest_line
        self._quiet = quiet
        self._stale = stale
        self._pieces: list[Piece] = []
        self._refusals: dict[tuple[Player | None, str], float] = {}

    def add(self, reply: Reply, rank: Rank, words: Words, now: float) -> None:
        text = _run_together(f"{reply.text}\n{reply.hint}")
        if not text or (rank is Rank.ASIDE and reply.refused and self._told(reply.to, text, now)):
            return
        if reply.board and not self._make_way(reply.board, reply.to, rank):
            return
        address = f"{_address(reply.to, words)} " if reply.to else ""
        room = self._longest_line - length(f"{mark(words)} {address}{REPEAT}")
        parts = [address + part for part in _split(text, room)]
        if rank is Rank.ASIDE:  # Asked again before it was answered: the later answer serves both.
            asides = (piece for piece in self._pieces if piece.rank is rank)
            self.remove([piece for piece in asides if piece.text in parts and piece.to == reply.to])
        self._pieces += [Piece(part, rank, now, reply.board, reply.to) for part in parts]
        while len(self._pieces) > MAX_WAITING:
            self._pieces.remove(min(self._pieces, key=lambda piece: piece.rank))

    def waiting(self, now: float) -> list[Piece]:
        """In the order of saying. What a table has to tell is never too old."""
        self._pieces = [p for p in self._pieces if p.board or now - p.since < self._stale]
        return sorted(self._pieces, key=lambda piece: piece.rank is not Rank.ANNOUNCEMENT)

    def next_line(self, words: Words, now: float) -> tuple[str, list[Piece]]:
        """As many pieces as fit. They stay here until `remove()`."""
        first, *others = self.waiting(now)
        line, taken = f"{mark(words)} {first.text}", [first]
        # An announcement stands alone; so does what was refused, lest it take others down with it.
        if first.rank is not Rank.ANNOUNCEMENT and not first.refusals:
            for piece in others:
                if length(line + _BETWEEN + piece.text + REPEAT) > self._longest_line:
                    break
                line += _BETWEEN + piece.text
                taken.append(piece)
        return line, taken

    def remove(self, pieces: Sequence[Piece]) -> None:
        self._pieces = [piece for piece in self._pieces if piece not in pieces]

    def _make_way(self, board: Board, to: Player | None, rank: Rank) -> bool:
        """Drop the boards that this one outdates. False if it is outdated itself."""
        outdated = []
        for piece in self._pieces:
            if piece.board is None or piece.board.ticket.table != board.ticket.table:
                continue
            if piece.board.revision > board.revision:
                return rank is Rank.NEWS
            # A board for another player has the news of how the turn came to them.
            if piece.is_vote or (piece.rank is Rank.BOARD and piece.to == to):
                outdated.append(piece)
        self.remove(outdated)
        return True

    def _told(self, to: Player | None, text: str, now: float) -> bool:
        """Whether the viewer has had this refusal lately. If not, they are about to."""
        while self._refusals:
            oldest, said = next(iter(self._refusals.items()))
            if now - said < self._quiet and len(self._refusals) < _MAX_REMEMBERED:
                break
            del self._refusals[oldest]
        if (to, text) in self._refusals:
            return True
        self._refusals[to, text] = now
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
    while length(text) > room:
        end = room
        while (excess := length(text[:end]) - room) > 0:
            end -= (excess + 1) // 2
        space = text.rfind(" ", 0, end + 1)
        end = space if space > 0 else end
        yield text[:end]
        text = text[end:].lstrip()
    yield text
