"""Seats that no viewer's account holds. They earn nothing and are on no leaderboard."""

from bot.model.players import SYSTEM, Player
from config.words import Words

CROWD = Player(SYSTEM, "crowd", "")  # Moved by chat's votes.
STREAMER = Player(SYSTEM, "streamer", "")  # Moved by any admin, against the crowd.
_RIVAL = "rival"


def named(seat: Player, words: Words) -> Player:
    return Player(seat.platform, seat.id, words(f"crowd.name.{seat.id}"), seat.id)


def forgotten(seat: str, words: Words) -> Player:
    """In place of a player who has asked to be erased."""
    return Player(SYSTEM, f"forgotten:{seat}", words("table.forgotten"), "?")


def rival(level: str, seated: list[Player], words: Words) -> Player:
    """A computer player, numbered if the table has one of that level already."""
    number = 1 + sum(rival_level(player) == level for player in seated)
    name = words(f"table.rival.{level}") + (f" {number}" if number > 1 else "")
    return Player(SYSTEM, f"{_RIVAL}:{level}:{number}", name, level)


def rival_level(player: Player) -> str | None:
    parts = player.id.split(":")
    return parts[1] if is_system(player) and parts[0] == _RIVAL else None


def is_system(player: Player) -> bool:
    return player.platform == SYSTEM
