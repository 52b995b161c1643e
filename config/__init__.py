"""Typed settings, the config file and the message catalogue."""
