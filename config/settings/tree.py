"""All the settings together. A key such as `barrage.reward` is also its path in `config.toml`."""

from collections.abc import Mapping
from typing import cast

from config.errors import Problem, suggest
from config.settings.barrage import BarrageSettings, StreamSettings
from config.settings.blackjack import BlackjackSettings
from config.settings.chat import ChatSettings
from config.settings.declare import Section, Setting, Value, quote
from config.settings.discord import DiscordSettings
from config.settings.event import EventSettings
from config.settings.game import GameSettings
from config.settings.overlay import OverlaySettings
from config.settings.progress import ProgressSettings, SeasonSettings
from config.settings.tables import (
    CotaSettings,
    CrowdSettings,
    DailySettings,
    TablesSettings,
    YahtzeeSettings,
)
from config.settings.twitch import TwitchSettings
from config.settings.youtube import YouTubeSettings
from config.text import fold

# The defaults for a community that 0.1.0 made, whose show must not change until an admin says so.
_UPGRADED: dict[str, Value] = {
    "event.modes": ("barrage",),
    "chat.common_words": False,
    "yahtzee.reward_percent": 10,
    "blackjack.reward": 10,
}


class Settings(Section):
    barrage: BarrageSettings = BarrageSettings()
    event: EventSettings = EventSettings()
    stream: StreamSettings = StreamSettings()
    overlay: OverlaySettings = OverlaySettings()
    chat: ChatSettings = ChatSettings()
    tables: TablesSettings = TablesSettings()
    crowd: CrowdSettings = CrowdSettings()
    cota: CotaSettings = CotaSettings()
    yahtzee: YahtzeeSettings = YahtzeeSettings()
    blackjack: BlackjackSettings = BlackjackSettings()
    progress: ProgressSettings = ProgressSettings()
    season: SeasonSettings = SeasonSettings()
    daily: DailySettings = DailySettings()
    twitch: TwitchSettings = TwitchSettings()
    discord: DiscordSettings = DiscordSettings()
    youtube: YouTubeSettings = YouTubeSettings()

    def get(self, key: str) -> Value:
        section, name = key.split(".")
        return cast(Value, getattr(getattr(self, section), name))

    def game(self, name: str) -> GameSettings:
        return cast(GameSettings, getattr(self, name))

    def changed(self, values: Mapping[str, Value]) -> "Settings":
        """A copy with `values`, which `Setting.parse` has checked, in place."""
        sections: dict[str, Section] = dict(self)
        for key, value in values.items():
            section, name = key.split(".")
            sections[section] = sections[section].model_copy(update={name: value})
        return self.model_copy(update=sections)

    def for_upgraded(self) -> "Settings":
        """With an upgraded community's defaults, wherever the config has no value."""
        given = {f"{name}.{key}" for name, section in self for key in section.model_fields_set}
        return self.changed({key: value for key, value in _UPGRADED.items() if key not in given})


SETTINGS = {
    f"{section}.{name}": Setting(f"{section}.{name}", field)
    for section, model in Settings()
    for name, field in type(model).model_fields.items()
}


def find_setting(key: str) -> Setting:
    plain = fold(key).replace("-", "_")
    if plain not in SETTINGS:
        raise Problem(f"There is no setting {quote(key)}.{suggest(plain, SETTINGS)}")
    return SETTINGS[plain]
