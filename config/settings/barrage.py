"""Settings of the barrage and of the stream that shows it."""

from config.settings.declare import Section, setting
from config.settings.game import GameSettings


class BarrageSettings(GameSettings):
    duration: float = setting(60, "Seconds that the gift takes to cross.", low=1, high=600)
    countdown: float = setting(15, "Seconds of countdown before it sets off.", low=1, high=300)
    reload: float = setting(10, "Seconds between one viewer's volleys.", low=1, high=600)
    volleys: int = setting(
        5, "Volleys for each viewer. Unless you set it, a longer event has more.", low=1, high=100
    )
    variety: bool = setting(True, "Heat, other targets, twists and weapons. Off is the plain game.")
    reward: int = setting(10, "Points for a hit; double if aimed by hand.", low=0, high=1_000_000)
    bonus: int = setting(
        50, "Points for everyone with a hit when the gift goes down.", low=0, high=1_000_000
    )
    hits: int = setting(
        0, "Hits that down the gift; 0 scales with the crowd.", low=0, high=10_000_000
    )
    every: float = setting(20, "Minutes between events; 0 turns them off.", low=0, high=1440)
    on_raid: int = setting(
        0, "A raid of this many viewers starts an event; 0 is off.", low=0, high=1_000_000
    )
    on_gifted_subs: int = setting(
        0, "This many subs gifted at once start an event; 0 is off.", low=0, high=1000
    )
    on_reward: str = setting(
        "none", "The title of a channel-point reward that starts an event, or none."
    )
    comment_delay: float = setting(
        2, "Seconds that a comment waits before it appears, for mods to act.", low=0, high=60
    )
    blocked_words: tuple[str, ...] = setting(
        (), "Words never shown in a comment or a name, besides the built-in ones."
    )
    mod_words: tuple[str, ...] = setting(
        (), "More blocked words. Mods can read and change these, and not the others."
    )
    allowed_words: tuple[str, ...] = setting(
        (), "Words and names that are shown although the word filter would drop them."
    )

    @property
    def all_blocked(self) -> tuple[str, ...]:
        return self.blocked_words + self.mod_words


class StreamSettings(Section):
    delay: float = setting(5, "Seconds that viewers see the stream late.", low=0, high=120)
