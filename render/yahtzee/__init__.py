"""The screens of Yahtzee."""

from collections.abc import Sequence

from config.words import Words
from games.yahtzee.game import YahtzeeView
from render.picture import Name, Picture
from render.yahtzee.final import final
from render.yahtzee.turn import turn
from render.yahtzee.welcome import lobby

__all__ = ["board", "lobby"]


def board(view: YahtzeeView, players: Sequence[Name], words: Words) -> Picture:
    """The turn being played, or the final scores once the game is over."""
    if view.seat is None:
        return final(view, tuple(players), words)
    return turn(view, view.seat, tuple(players), words)
