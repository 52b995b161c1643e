"""What of viewers' text and names may be shown on the stream: the filter, panic and bans."""
