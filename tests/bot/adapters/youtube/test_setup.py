"""Adding a YouTube channel, and `doctor`'s check of it."""

import pytest

from bot.adapters.youtube.config import YouTubeConfig, read_channel
from bot.adapters.youtube.setup import STEPS, check
from bot.host.checks import Checkup, Severity
from config.fields import Unfit
from tests.bot.adapters.prompter import take_step
from tests.standins.youtube import CHANNEL, KEY


async def choose(far, folder, *typed, picked=True, **options):
    environ = {"CHATCADE_YOUTUBE_URL": far.url}
    return await take_step(STEPS[0], folder, environ, typed, picked=picked, **options)


async def test_the_key_and_the_channel_are_each_checked_as_they_are_given(far, tmp_path):
    config, read = await choose(far, tmp_path, False, picked=False)
    assert (config.places("youtube"), read) == ({}, "Add a YouTube channel?")
    config, read = await choose(far, tmp_path, "")
    assert "Without a key" in read
    keys = ("12-ab.apps.googleusercontent.com", "wrong", f' "{KEY}" ')
    channels = ("youtube.com/c/Streamer", "@nobody", "https://www.youtube.com/@Streamer/live")
    config, read = await choose(far, tmp_path, *keys, *channels, False)
    for said in ("OAuth client", "doesn't know this", "@NAME", "at @nobody", "Found The Show"):
        assert said in read
    assert KEY not in read + repr(config)
    assert config.places("youtube") == {"main": "@streamer"}
    assert config.of(YouTubeConfig).api_key == KEY
    for quota, severity in ((10_000, Severity.OK), (0, Severity.NOTE)):
        far.quota = quota
        (finding,) = await check(Checkup(tmp_path, config, [], []))
        assert finding.severity is severity


async def test_a_channel_without_a_key_and_a_key_without_a_channel_are_named(far, tmp_path):
    for answers, said in (
        ({"youtube_channel": "@streamer"}, "needs an API key"),
        ({"youtube_channel": "-", "youtube.api_key": KEY}, "no channel"),
    ):
        config, read = await choose(far, tmp_path, picked=False, answers=answers)
        (finding,) = await check(Checkup(tmp_path, config, [], []))
        assert said in finding.text
        assert ("needs an API key" in read) is ("youtube.api_key" not in answers)


@pytest.mark.parametrize("says_yes", [True, False])
async def test_both_platforms_rules_are_told_and_each_answer_is_kept(far, tmp_path, says_yes):
    (tmp_path / "config.toml").write_text('[communities.main]\ntwitch_channel = "streamer"\n')
    config, read = await choose(far, tmp_path, KEY, "@streamer", says_yes, says_yes)
    assert "forbid rewards" in read
    assert "merged chat" in read
    assert config.settings.youtube.rewards is not says_yes
    assert config.settings.overlay.comments_from == (("twitch",) if says_yes else ("all",))
    _, read = await choose(far, tmp_path, "", "", says_yes)
    assert "merged chat" not in read


@pytest.mark.parametrize(
    ("place", "forms"),
    [
        ("@ann.b", ["Ann.B", " @ann.b ", "m.youtube.com/@Ann.B/streams?x=1", "＠ann.b"]),
        ("@山田", ["https://www.youtube.com/@%E5%B1%B1%E7%94%B0"]),
        (CHANNEL, [f"https://studio.youtube.com/channel/{CHANNEL}/livestreaming"]),
        (
            "youtu.be/aB-cD_eF012",
            [
                "https://youtu.be/aB-cD_eF012?si=x",
                "https://www.youtube.com/watch?app=desktop&v=aB-cD_eF012&t=5",
                "YouTube.com/live/aB-cD_eF012?feature=share",
                "https://studio.youtube.com/video/aB-cD_eF012/livestreaming",
                "https://www.youtube.com/live_chat?is_popout=1&v=aB-cD_eF012",
            ],
        ),
    ],
)
def test_a_channel_is_read_as_people_paste_it(place, forms):
    assert {read_channel(form) for form in (place, *forms)} == {place}


@pytest.mark.parametrize("typed", ["The Show", "youtube.com", "youtu.be/short", "twitch.tv/ann"])
def test_what_names_no_channel_is_refused(typed):
    with pytest.raises(Unfit, match="@NAME"):
        read_channel(typed)
