"""Input that once got past a parser."""

import pytest

from bot.adapters.obs.settings import read_server
from bot.app import read_config
from bot.point_files.balances import read_points
from bot.point_files.model import Unreadable
from config.errors import Problem
from config.template import edited_config
from tests.fuzz.targets import TARGETS
from tests.fuzz.twitch import _EVENTS


@pytest.mark.parametrize("file", ["config.toml", "messages.toml"])
@pytest.mark.parametrize(
    "text",
    [
        f"{'a.' * 1200}b = 1",
        f"cota.reward = [{{{'a.' * 1200}b = 1}}]",
        f"cota.reward = 0x{'f' * 4000}",
    ],
    ids=["deep key", "deep value", "long number"],
)
def test_toml_beyond_reason_is_refused(tmp_path, file, text):
    (tmp_path / file).write_text(text, encoding="utf-8")
    with pytest.raises(Problem, match=f"{file} is too far from TOML"):
        read_config(tmp_path, {})


def test_a_long_key_is_cut_short_in_its_refusal(tmp_path):
    (tmp_path / "messages.toml").write_text(f"about.{'z' * 3000} = 1", encoding="utf-8")
    with pytest.raises(Problem, match=r'there is no message "about\.z{34}…"'):
        read_config(tmp_path, {})


@pytest.mark.parametrize(
    "text", ['"twitch.client_id" = "old"\n', '[twitch]\n[Twitch]\nclient-id = "old"\n']
)
def test_setup_replaces_a_value_however_its_key_is_spelt(tmp_path, text):
    (path := tmp_path / "config.toml").write_text(text, encoding="utf-8")
    assert edited_config(path, {"twitch.client_id": "new"}) == text.replace("old", "new")


def test_an_endless_raid_is_unreadable_and_no_more(tmp_path, caplog):
    raid = next(number for number, each in enumerate(_EVENTS) if "raid" in each["event"])
    with TARGETS["eventsub"].opened(tmp_path) as check:
        check(bytes([raid, 6]) + b"Infinity")
    assert "that Chatcade can't read (OverflowError)" in caplog.text


def test_an_indented_line_in_the_settings_of_obs_is_a_line_of_its_own(obs_folder):
    obs_folder.mkdir()
    text = "[General]\nStray\n word\n[OBSWebSocket]\nServerPassword=a\n  ServerPort=7\n"
    (obs_folder / "global.ini").write_text(text, encoding="utf-8")
    assert (read_server().server_port, read_server().server_password) == (7, "a")


@pytest.mark.parametrize("before", [0, 2**16 - 400], ids=["in one piece", "across two"])
@pytest.mark.parametrize("digits", [601, 4400])
def test_an_endless_number_in_a_file_of_points_is_refused(before, digits):
    text = '{"bob": 1, ' + " " * before + f'"ann": {"9" * digits}}}'
    with pytest.raises(Unreadable) as refusal:
        read_points(text.encode(), "twitch")
    assert refusal.value.values == {"cause": "a number has more than 600 digits"}
