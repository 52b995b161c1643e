"""Reads the files of points that other bots export. It knows nothing of the host."""
