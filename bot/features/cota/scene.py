"""Crowd Cota, as the overlay's page is told of it."""

import io
from functools import partial

from bot.features.cota.board import CotaTable
from bot.host.tables.scene import TableScene
from games.cards import Card
from games.cota import QUESTIONS, CotaView
from games.turns import Ending
from render.art.cards import card_sprite
from render.picture import Picture

CARD_WIDTH = 200  # Pixels. More than the page shows, since a card grows as it flips.


def scene(table: CotaTable, view: CotaView) -> TableScene:
    words = table.community.words
    guess = None if view.ending is Ending.LEFT else view.last
    turned = (*guess.row, guess.card) if guess else view.row
    board = {
        "kind": "cota",
        "row": [_art_name(card) for card in view.row],
        "turned": [_art_name(card) for card in turned],
        "wrong": words("cota.wrong") if guess and not guess.is_right else None,
        "why": words("picture.cota.tie") if guess and guess.is_tie else "",
        "steps": [words(f"picture.cota.step.{question.key}") for question in QUESTIONS],
        "tries": words("picture.cota.try", tries=view.tries),
        "left": view.cards_left,
        "deck": words("picture.cota.cards_left", count=view.cards_left),
    }
    art = tuple(Picture(_art_name(c), "", partial(_card_png, c)) for c in (None, *turned))
    if view.question:
        ask = words(f"cota.question.{view.question.key}")
        return TableScene(board, art, ask, words("showcase.how"))
    if view.ending is Ending.WON:
        return TableScene(board, art, result=words("picture.cota.won_in", count=view.tries))
    return TableScene(board, art, result=words("picture.cota.ran_out", tries=view.tries))


def _art_name(card: Card | None) -> str:
    return f"{card.suit}-{card.index}" if card else "back"


def _card_png(card: Card | None) -> bytes:
    card_sprite(card, CARD_WIDTH).save(png := io.BytesIO(), "PNG")
    return png.getvalue()
