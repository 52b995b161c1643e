"""A race for a prize."""

from dataclasses import dataclass

from games.events import PRIZE, Details
from games.race.race import Race
from games.race.rules import RaceRules, sha256


@dataclass(frozen=True, slots=True)
class Giveaway:
    prize: str
    seed: str  # Of the tickets. Whoever knew it early could pick an account that wins.

    @property
    def hash(self) -> str:
        return sha256(self.seed)


class GiveawayRace(Race):
    def __init__(
        self, giveaway: Giveaway, rules: RaceRules, seed: int, last_course: object
    ) -> None:
        super().__init__(rules, seed, last_course)
        self._giveaway = giveaway

    def details(self) -> Details:
        """The seed is not even saved until it is over."""
        giveaway = self._giveaway
        return {
            **super().details(),
            PRIZE: giveaway.prize,
            "hash": giveaway.hash,
            "open": int(self.is_open),
            "seed": giveaway.seed if self.ending else None,
        }
