"""One module for each game or feature: its commands and its replies."""
