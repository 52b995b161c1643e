"""One package for each way in and out: Discord, Twitch and the web."""
