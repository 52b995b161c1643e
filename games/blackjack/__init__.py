"""Blackjack: `hands` counts and settles cards, and `game` deals them."""
