"""Settings of Twitch chat, which is the streamer's stage."""

from config.settings.declare import Section, setting


class TwitchSettings(Section):
    tables: int = setting(
        2,
        "Tables in play at once in Twitch chat, and in bridged chat; 0 allows none.",
        low=0,
        high=50,
    )
    lines: int = setting(10, "The most lines that the bot says in 30 seconds.", low=1, high=100)
    pause_tables: bool = setting(
        True, "Pause tables in Twitch chat and bridged chat during an event."
    )
    shared_chat: bool = setting(
        False, "During Shared Chat, let viewers of the partner channels play too."
    )
