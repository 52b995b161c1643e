"""A test event: stand-ins shoot, so that a streamer can check picture and sound alone."""

from dataclasses import replace

from bot.host.barrage.fight import Fight
from bot.model.players import Platform, Player
from config.words import Words
from games.barrage.rules import TICKS, Rules

STAND_INS = 6
_APART = TICKS // 3  # Ticks between one stand-in's volley and the next one's.


def short(rules: Rules) -> Rules:
    """The community's layout and rewards, in an event that the stand-ins win before long."""
    return replace(rules, countdown=4, duration=30, reload=1, volleys=12, hits=110)


class Rehearsal:
    """Takes the purse's place, and keeps nothing."""

    failing = False

    def __init__(self, fight: Fight, words: Words) -> None:
        self._fight = fight
        self._stand_ins = [
            Player(Platform.HOUSE, f"stand-in:{n}", words("barrage.test.shooter", number=n))
            for n in range(1, STAND_INS + 1)
        ]

    def shoot(self) -> None:
        """Call it before each tick."""
        turn, rest = divmod(self._fight.game.tick, _APART)
        if not rest and turn >= -STAND_INS:
            self._fight.fire(self._stand_ins[turn % STAND_INS])

    async def save(self) -> bool:
        return True
