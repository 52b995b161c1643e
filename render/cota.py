"""The screens of Ride the Cota."""

from config.words import Words
from games.cota import CotaView
from render.alt import spoken
from render.art.plain import plain
from render.picture import Name, Picture


def welcome(words: Words) -> Picture:
    return plain("cota-welcome", words("cota.title"))


def board(view: CotaView, player: Name, words: Words) -> Picture:
    cards = [f"{card.index} {card.suit}" for card in view.row]
    return plain("cota-board", spoken(player), words("picture.cota.try", tries=view.tries), *cards)
