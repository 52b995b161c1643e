"""Adding a Kick channel, and `doctor`'s check of it."""

import json

import pytest

from bot.adapters.kick.config import KickConfig, KickIds, read_channel, read_ids
from bot.adapters.kick.setup import STEPS, check, ids_in
from bot.host.checks import Checkup, Severity
from config.fields import Unfit
from tests.bot.adapters.prompter import take_step
from tests.standins.kick import KickStandIn


@pytest.fixture
async def far():
    async with KickStandIn() as opened:
        yield opened


async def choose(far, folder, *typed, picked=True):
    environ = {"CHATCADE_KICK_URL": far.url}
    return await take_step(STEPS[0], folder, environ, typed, picked=picked)


async def severities(folder, config):
    return [finding.severity for finding in await check(Checkup(folder, config, [], []))]


async def test_it_is_opt_in_labelled_unofficial_and_checked(far, tmp_path):
    config, read = await choose(far, tmp_path, False, picked=False)
    assert (config.places("kick"), read, far.asked) == ({}, "Add a Kick channel?", [])
    config, read = await choose(far, tmp_path, "two words", "nobody", "https://kick.com/Streamer")
    assert "unofficial" in STEPS[0].title
    for said in ("doesn't support", "as in kick.com/NAME", "no channel called nobody"):
        assert said in read
    assert config.places("kick") == {"main": "streamer"}
    assert config.of(KickConfig).ids_of("streamer") == KickIds(10, 20, 30)
    assert await severities(tmp_path, config) == [Severity.OK]
    far.is_down = True
    assert await severities(tmp_path, config) == [Severity.PROBLEM]


async def test_when_kick_refuses_the_look_up_the_streamer_pastes_the_page(far, tmp_path):
    far.refusal = 403, "Just a moment..."
    config, read = await choose(far, tmp_path, "streamer", "")
    assert f"Open {far.url}/api/v2/channels/streamer in your browser" in read
    assert "can't be heard" in read
    assert await severities(tmp_path, config) == [Severity.NOTE]

    pages = ["Just a moment...", json.dumps(far.page("friend")), json.dumps(far.page())]
    config, read = await choose(far, tmp_path, "", *pages)
    assert "no chatroom id" in read
    assert "is of the channel friend, and must be of streamer" in read
    assert config.of(KickConfig).ids == "streamer 10 20 30"
    assert await severities(tmp_path, config) == [Severity.OK]


@pytest.mark.parametrize(
    "page",
    [
        'Pretty-print\n{"id":20,"slug":"big-ann","chatroom":{"id":10,"channel_id":20}}',
        '{\r\n  "chatroom": {\r\n    "id": 10,\r\n    "x": "y",\r\n    "channel_id": 20\r\n}}',
        'id\t20\nuser_id\t30\nslug\t"big_ann"\nchatroom\t\nid\t10\nchannel_id\t20',
        " 10, 20",
    ],
)
def test_the_page_is_read_however_a_browser_lays_it_out(page):
    assert ids_in(page, "big_ann") == KickIds(10, 20, 30 if "user_id" in page else 0)


@pytest.mark.parametrize(
    "typed",
    ["Big-Ann", "@big-ann", " “kick.com/big-ann/” ", "https://kick.com/popout/big-ann/chat?x=1"],
)
def test_a_channel_is_read_as_people_paste_it(typed):
    assert read_channel(typed) == "big-ann"


def test_what_is_no_channel_or_no_ids_is_refused():
    for typed in ("kick.com/", "https://kick.com/category/chess", "twitch.tv/ann", "a/../b"):
        with pytest.raises(Unfit, match="com/NAME"):
            read_channel(typed)
    assert read_ids(" Ann  10 20 ,bob 1 2,") == "ann 10 20, bob 1 2"
    with pytest.raises(Unfit, match="name 10 20"):
        read_ids("10 20")
