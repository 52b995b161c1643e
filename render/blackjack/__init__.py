"""The screens of Blackjack."""

from render.blackjack.screens import board, welcome

__all__ = ["board", "welcome"]
