"""Randomness that is saved with a game, so that a restart can't change the next card or die."""

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import blake2b
from typing import TypeVar

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class Luck:
    """A secret seed and the count of draws so far.

    Each draw is a hash of the two: earlier draws tell nothing of later ones, and the sequence is
    the same on every machine and Python version.
    """

    seed: str
    counter: int = 0

    def draw(self, sides: Sequence[int]) -> tuple[tuple[int, ...], "Luck"]:
        """One number from 0 up to, but not including, each of `sides`."""
        drawn = tuple(self._number(self.counter + i) % n for i, n in enumerate(sides))
        return drawn, Luck(self.seed, self.counter + len(drawn))

    def roll(self, dice: int) -> tuple[tuple[int, ...], "Luck"]:
        drawn, luck = self.draw([6] * dice)
        return tuple(n + 1 for n in drawn), luck

    def shuffle(self, items: Sequence[T]) -> tuple[tuple[T, ...], "Luck"]:
        pile = list(items)
        picks, luck = self.draw(range(len(pile), 0, -1))
        return tuple(pile.pop(pick) for pick in picks), luck

    def _number(self, counter: int) -> int:
        return int.from_bytes(blake2b(f"{self.seed}:{counter}".encode(), digest_size=16).digest())
