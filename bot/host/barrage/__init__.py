"""Runs the barrage: its clock, its comments, its show and its pay."""
