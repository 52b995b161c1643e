"""Pictures of results, for any game: a player's card and the leaderboards."""

from render.stats.card import LogLine, player_card
from render.stats.rankings import Ranking, leaderboard

__all__ = ["LogLine", "Ranking", "leaderboard", "player_card"]
