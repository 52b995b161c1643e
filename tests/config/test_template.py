import re
import tomllib

import pytest

from bot.adapters.discord.config import DiscordConfig
from bot.app import config_keys, read_config
from config.languages import flatten
from config.model import Config
from config.template import default_config, edited_config


def test_the_default_config_changes_nothing(tmp_path):
    (tmp_path / "config.toml").write_text(default_config(), encoding="utf-8")
    assert read_config(tmp_path, {}) == Config()


def test_every_key_is_in_it_and_works_once_its_hash_is_taken_away(tmp_path):
    text = re.sub(r"(?m)^# (\w+ = )", r"\1", default_config())
    assert set(config_keys().file) <= dict(flatten(tomllib.loads(text))).keys()
    (tmp_path / "config.toml").write_text(text, encoding="utf-8")
    assert read_config(tmp_path, {}).settings == Config().settings


@pytest.mark.parametrize(
    "places",
    [
        "",
        "[Communities.Main]\nTwitch-Channel = “old”\n",
        "[communities.ann]\ntwitch_channel = 'ann'\n",
        "communities.main.twitch_channel = 'old'\n",
        "communities = { main = { discord_server = 5 } }\n",
        "[communities.ann]\n[chat]\n[communities.main]\n",
    ],
)
def test_an_edit_keeps_all_else(tmp_path, places):
    path = tmp_path / "config.toml"
    path.write_text(f"{places}[barrage]\nreward = 7  # Zoë's idea\n", encoding="utf-16")
    text = edited_config(path, {"communities.main.twitch_channel": "new", "discord.token": "t"})
    assert "reward = 7  # Zoë's idea" in text
    path.write_text(text, encoding="utf-8")
    config = read_config(tmp_path, {})
    assert {c.name: c.places.get("twitch") for c in config.communities}["main"] == "new"
    assert (config.of(DiscordConfig).token, config.settings.barrage.reward) == ("t", 7)
