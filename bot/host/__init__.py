"""Routes messages to commands and runs the games, knowing nothing of any platform."""
