import os
import sys

import pytest

from bot.adapters.discord.config import DiscordConfig
from bot.adapters.twitch.config import TwitchConfig
from bot.adapters.twitch.token import saved_login
from bot.app import read_config
from config.model import CommunityConfig
from tests.standins.discord_loopback import ENOUGH, TOKEN
from tests.standins.youtube import KEY


def config_of(chatcade):
    return read_config(chatcade.data_dir, os.environ)


async def test_the_whole_dialogue_with_a_slip_at_each_step(chatcade, twitch, discord, desktop):
    desktop.mkdir()
    twitch.missing.add("stremer")
    twitch.oauth.approve_as = "gamebot"
    discord.servers = [(1001, "The Den", ENOUGH), (1002, "The Attic", ENOUGH & ~32768)]
    channel = ["my channel", "stremer", "n", "@Streamer"]
    sign_in = ["y", "not-my-client-id", twitch.client_id]
    bot = ["a-bad.bot.token", f"Bot {TOKEN}", "The Attic", "2"]
    outcome = await chatcade(
        "setup", "--port", 9000, typed=[*channel, *sign_in, *bot, "y", "", "", "maybe", "Yes"]
    )

    assert outcome.status == 0
    for said in (
        "must be one channel's name",
        "Twitch has no channel called stremer",
        "doesn't accept the client id",
        "Signed in as gamebot",
        "/mod gamebot",
        f"permissions={ENOUGH}",
        "Copy Server ID",
        "The bot lacks Attach Files",
        "Is another bot in your chat? Answer yes or no.",
        str(chatcade.data_dir / "overlay.html"),
    ):
        assert said in outcome.text
    assert not [secret for secret in [TOKEN, *twitch.oauth.secrets] if secret in outcome.text]
    config = config_of(chatcade)
    assert config.communities == (
        CommunityConfig("main", {"twitch": "streamer", "discord": "1002"}),
    )
    assert config.of(DiscordConfig).token == TOKEN
    assert not config.settings.chat.common_words
    assert saved_login(config.of(TwitchConfig), chatcade.data_dir) == "gamebot"
    assert "http://127.0.0.1:9000/overlay#token=" in chatcade.read("overlay.html")
    (launcher,) = desktop.iterdir()
    assert "9000" in launcher.read_text(encoding="utf-8")
    if os.name != "nt":
        assert (chatcade.data_dir / "config.toml").stat().st_mode & 0o777 == 0o600


async def test_flags_ask_nothing_and_a_second_run_keeps_every_edit(chatcade, twitch):
    flags = ["--twitch-client-id", twitch.client_id, "--discord-token", TOKEN]
    assert (await chatcade("setup", "--channel", "#Streamer", *flags)).status == 0
    assert config_of(chatcade).communities == (
        CommunityConfig("main", {"twitch": "streamer", "discord": "1001"}),
    )
    edited = chatcade.read("config.toml").replace("# reward = 10", "reward = 25  # Mine")
    chatcade.write("config.toml", edited)

    again = await chatcade("setup", typed=[""] * 6)
    assert "Chatcade speaks as streamer" in again.text
    assert chatcade.read("config.toml") == edited

    await chatcade("setup", "--channel", "other", "--discord-token", "-")
    assert chatcade.read("config.toml") == edited.replace('"streamer"', '"other"').replace(
        TOKEN, ""
    )


@pytest.mark.parametrize("by_flags", [True, False])
async def test_a_streamer_on_three_platforms_is_told_their_rules_and_checked(chatcade, by_flags):
    if by_flags:
        flags = ["--youtube-api-key", KEY, "--youtube-channel", "@Streamer"]
        outcome = await chatcade(
            "setup", "--channel", "streamer", *flags, "--kick-channel", "streamer"
        )
    else:
        youtube, kick = ["y", KEY, "@Streamer", "y", "y"], ["y", "kick.com/streamer"]
        outcome = await chatcade("setup", typed=["streamer", "n", "", *youtube, *kick, ""])
    assert outcome.status == 0
    assert "forbid rewards" in outcome.text
    assert "merged chat" in outcome.text
    config = config_of(chatcade)
    assert config.communities[0].places.keys() == {"twitch", "youtube", "kick"}
    assert config.settings.youtube.rewards is by_flags
    checked = (await chatcade("doctor")).text
    assert "The key works, and @streamer is The Show" in checked
    assert "streamer's chat can be read" in checked
    assert KEY not in outcome.text + checked


async def test_a_revoked_sign_in_is_offered_again(chatcade, twitch):
    await chatcade("setup", "--channel", "streamer", "--twitch-client-id", twitch.client_id)
    twitch.oauth.revoke()
    outcome = await chatcade("setup", typed=["", "y", *[""] * 5])
    assert "no longer works" in outcome.text
    assert "Signed in as streamer" in outcome.text


async def test_a_bot_in_no_server_is_waited_for(chatcade, discord):
    discord.servers = []
    outcome = await chatcade("setup", typed=["", TOKEN, "y", "n", *[""] * 4])
    assert (outcome.status, outcome.text.count("Added it?")) == (0, 2)


async def test_by_flags_one_of_several_servers_is_not_guessed(chatcade, discord):
    discord.servers = [(1001, "The Den", ENOUGH), (1002, "The Attic", ENOUGH)]
    outcome = await chatcade("setup", "--discord-token", TOKEN)
    assert "(id 1002)\nChoose the server to play in with --discord-server" in outcome.text
    assert config_of(chatcade).communities[0].places.get("discord") is None


@pytest.mark.parametrize("on_desktop", ["y", "n"])
async def test_the_answers_that_a_script_gave_to_0_1_0_still_do(chatcade, desktop, on_desktop):
    desktop.mkdir()
    first = ["streamer", "n", TOKEN, "1001", on_desktop]
    again = ["other", "n", "", on_desktop]  # The server is not asked for twice.
    for typed in (first, again):
        assert (await chatcade("setup", "--no-check", typed=typed)).status == 0
        assert config_of(chatcade).communities == (
            CommunityConfig("main", {"twitch": typed[0], "discord": "1001"}),
        )
        assert len(list(desktop.iterdir())) == (on_desktop == "y")
    assert "common_words" not in config_of(chatcade).settings.chat.model_fields_set


async def test_ctrl_c_at_a_later_question_still_breaks_it_off(chatcade, monkeypatch):
    def read(_prompt):
        if not (line := sys.stdin.readline()):
            raise KeyboardInterrupt
        return line.strip()

    monkeypatch.setattr("typer._click.termui.visible_prompt_func", read)
    outcome = await chatcade("setup", typed=["streamer", "n", ""])
    assert (outcome.status, "YouTube" in outcome.text, "OBS" in outcome.text) == (1, True, False)


async def test_answers_are_kept_when_it_is_broken_off(chatcade):
    assert (await chatcade("setup", typed=["streamer"])).status == 1
    assert config_of(chatcade).communities[0].places.get("twitch") == "streamer"


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        (["--channel", "nobody"], "no channel called nobody"),
        (["--discord-token", "a-bad.bot.token"], "token"),
        (["--discord-server", "The Den"], "Copy Server ID"),
        (["--sign-in"], "needs a client id"),
        (["--community", "b", "--channel", "Streamer"], "belongs to one community"),
        (["--community", "a.b", "--yes"], "--community must be"),
    ],
)
async def test_a_bad_flag_changes_nothing(chatcade, twitch, flags, message):
    twitch.missing.add("nobody")
    chatcade.write("config.toml", before := "[communities.main]\ntwitch_channel = 'streamer'\n")
    outcome = await chatcade("setup", *flags)
    assert (outcome.status, message in outcome.text) == (1, True)
    assert chatcade.read("config.toml") == before


async def test_an_outage_does_not_stop_the_set_up(chatcade, twitch, discord):
    twitch.go_down()
    await discord.go_down()
    outcome = await chatcade("setup", "--channel", "streamer", "--discord-token", TOKEN)
    assert (outcome.status, "saved unchecked" in outcome.text) == (0, True)
    assert config_of(chatcade).of(DiscordConfig).token == TOKEN


async def test_a_second_community_gets_a_loader_of_its_own(chatcade, twitch):
    await chatcade("setup", "--no-check", "--channel", "streamer")
    await chatcade("setup", "--no-check", "--community", "Pal", "--channel", "pal")
    assert [community.name for community in config_of(chatcade).communities] == ["main", "pal"]
    assert chatcade.read("overlay-pal.html") != chatcade.read("overlay.html")
    assert not twitch.requests


async def test_the_environment_is_named_when_it_wins_and_is_never_copied(chatcade):
    chatcade.write(".env", f"CHATCADE_TWITCH_CHANNEL=old\nCHATCADE_DISCORD_TOKEN={TOKEN}")
    outcome = await chatcade("setup", "--channel", "new")
    assert "CHATCADE_TWITCH_CHANNEL wins over config.toml" in outcome.text
    assert TOKEN not in chatcade.read("config.toml")


async def test_the_port_is_remembered_before_the_first_run(chatcade, free_port):
    await chatcade("setup", "--yes", "--port", free_port)
    await chatcade("setup", "--channel", "streamer")
    assert f":{free_port}/overlay" in chatcade.read("overlay.html")
    assert f"Port {free_port} is free" in (await chatcade("doctor")).text


async def test_a_flag_says_whether_another_bot_is_in_the_chat(chatcade):
    for answer, are_on in (("yes", False), ("no", True)):
        assert (await chatcade("setup", "--other-bot", answer)).status == 0
        assert config_of(chatcade).settings.for_upgraded().chat.common_words is are_on
    assert (await chatcade("setup", "--other-bot", "Nightbot")).status == 1
