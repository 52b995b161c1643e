"""Settings of YouTube's chat."""

from config.settings.declare import Section, setting


class YouTubeSettings(Section):
    rewards: bool = setting(
        True, "Let YouTube's viewers win points, XP and giveaways. If off, they play for fun."
    )
