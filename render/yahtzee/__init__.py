"""The screens of Yahtzee."""

from collections.abc import Sequence

from config.words import Words
from games.yahtzee.game import YahtzeeView
from render.alt import spoken
from render.art.plain import plain
from render.picture import Name, Picture


def lobby(players: Sequence[Name], seats: int, words: Words) -> Picture:
    taken = words("picture.yahtzee.seats", taken=len(players), seats=seats)
    return plain("yahtzee-lobby", taken, *map(spoken, players))


def board(view: YahtzeeView, players: Sequence[Name], words: Words) -> Picture:
    dice = map(str, view.dice)
    return plain("yahtzee-board", words("yahtzee.title"), *dice, *map(spoken, players))
