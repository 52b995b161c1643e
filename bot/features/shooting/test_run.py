"""A test event: stand-ins shoot, so that a streamer can check picture and sound alone."""

from bot.model.players import SYSTEM, Player
from config.words import Words
from games.events import TICKS

STAND_INS = 6
SHORT = {"countdown": 4, "duration": 30, "reload": 1, "volleys": 12}  # In place of the settings.
_APART = TICKS // 3  # Ticks between one stand-in's volley and the next one's.


def stand_in_to_fire(tick: int, words: Words) -> Player | None:
    turn, rest = divmod(tick, _APART)
    if rest or turn < -STAND_INS:
        return None
    number = turn % STAND_INS + 1
    return Player(SYSTEM, f"stand-in:{number}", words("barrage.test.shooter", number=number))
