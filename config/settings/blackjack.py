"""Settings of Blackjack."""

from config.settings.declare import setting
from config.settings.game import GameSettings


class BlackjackSettings(GameSettings):
    reward: int = setting(
        15, "Points for each +1 of a positive net score, rounded up.", low=0, high=1_000_000
    )
