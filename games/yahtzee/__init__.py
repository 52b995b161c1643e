"""Yahtzee by Hasbro's rules, with the Forced Joker."""
