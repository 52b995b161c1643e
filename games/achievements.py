"""What there is to achieve. Each is saved by its place in the list, so add at the end."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from games.events import Details

ANY_EVENT = "event"


@dataclass(frozen=True)
class Achievement:
    """It is earned when a game is settled and all that it names holds."""

    name: str
    game: str | None  # Or an event's mode, or `ANY_EVENT`. None is any game at all.
    # Of `score`, `won` and `place` in this game, of `played`, `wins` and `total` (of scores) in all
    # such games, and of `streak`.
    at_least: Mapping[str, int] = field(default_factory=dict)
    at_most: Mapping[str, int] = field(default_factory=dict)
    event: Mapping[str, int] = field(default_factory=dict)  # The least of the event's details.
    target: str = ""  # What the name of the event's target starts with.
    after: tuple[str, ...] = ()  # Other achievements.

    def applies(self, game: str, details: Details | None) -> bool:
        """`details` are an event's, and None for a table game."""
        if self.game not in (None, game) and not (self.game == ANY_EVENT and details is not None):
            return False
        given = details or {}
        return str(given.get("target")).startswith(self.target) and all(
            int(given.get(key) or 0) >= least for key, least in self.event.items()
        )


_WON = {"won": 1}

ACHIEVEMENTS = (
    Achievement("lift_off", "barrage"),
    Achievement("unwrapped", "barrage", _WON),
    Achievement("sharpshooter", "barrage", {"score": 15}),
    Achievement("heatwave", "barrage", _WON, event={"heat": 5}),
    Achievement("gold_rush", "barrage", _WON, target="golden"),
    Achievement("demolition", "barrage", {"wins": 25}),
    Achievement("thousand_hits", "barrage", {"total": 1000}),
    Achievement("face_off", "boss"),
    Achievement("giant_slayer", "boss", _WON),
    Achievement("inferno", "boss", _WON, event={"heat": 5}),
    Achievement("monster_hunter", "boss", {"wins": 10}),
    Achievement("team_player", "tug"),
    Achievement("heave_ho", "tug", _WON),
    Achievement("anchor", "tug", {"wins": 10}),
    Achievement("on_the_grid", "race"),
    Achievement("chequered_flag", "race", _WON),
    Achievement("road_warrior", "race", {"played": 25}),
    Achievement("podium", ANY_EVENT, at_most={"place": 3}, event={"players": 5}),
    Achievement("top_gun", ANY_EVENT, at_most={"place": 1}, event={"players": 10}),
    Achievement(
        "all_rounder", ANY_EVENT, after=("lift_off", "face_off", "team_player", "on_the_grid")
    ),
    Achievement("off_the_bus", "cota", _WON),
    Achievement("express", "cota", _WON, at_most={"score": 1}),
    Achievement("commuter", "cota", {"wins": 25}),
    Achievement("full_card", "yahtzee"),
    Achievement("high_roller", "yahtzee", {"score": 250}),
    Achievement("dice_master", "yahtzee", {"score": 350}),
    Achievement("table_champion", "yahtzee", _WON),
    Achievement("marathon", "yahtzee", {"total": 5000}),
    Achievement("beat_the_dealer", "blackjack", _WON),
    Achievement("hot_hand", "blackjack", {"score": 4}),
    Achievement("card_shark", "blackjack", {"wins": 25}),
    Achievement("voice_of_chat", "crowd"),
    Achievement("hive_mind", "crowd", {"wins": 10}),
    Achievement("early_bird", "daily"),
    Achievement("star_of_the_day", "daily", _WON),
    Achievement("daily_habit", "daily", {"played": 30}),
    Achievement("back_again", None, {"streak": 3}),
    Achievement("regular", None, {"streak": 10}),
    Achievement("part_of_the_show", None, {"streak": 30}),
)
BITS = {achievement.name: 1 << place for place, achievement in enumerate(ACHIEVEMENTS)}


def earned(bits: int) -> list[Achievement]:
    return [each for each in ACHIEVEMENTS if bits & BITS[each.name]]
