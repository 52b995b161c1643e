"""Timed events on the overlay, of any mode: their clock, schedule, checkpoints and pay."""
