"""Changing the config while Chatcade runs."""

import pytest

from bot.adapters import PLATFORMS
from bot.app import open_app
from bot.model.community import Connection
from bot.model.message import Message, Role
from bot.model.players import API_CHANNEL, Player
from config.errors import Problem
from tests.clock import VirtualClock
from tests.contracts.toy_platform import Pigeon
from tests.standins.twitch import until

ROOF = '[communities.main]\npigeon_loft = "roof"\n'


class Running:
    def __init__(self, app, pigeon):
        self.app, self.pigeon, self.host = app, pigeon, app.host

    async def reload(self, text, name="config.toml"):
        (self.app.data_dir / name).write_text(text, "utf-8")
        said = await self.app.reload()
        await self.host.clock.settle()
        return said

    def community(self, name="main"):
        return next((each for each in self.host.communities if each.name == name), None)

    def status(self, name="main"):
        return self.host.connections.status(self.community(name))["pigeon"]

    async def say(self, text, name="main", role=Role.VIEWER):
        message = Message(
            self.community(name), API_CHANNEL, Player("api", "ann", "Ann"), role, text
        )
        replies = await self.app.adapter_parts("api")[0].handle(message)
        return " ".join(reply.text for reply in replies)


@pytest.fixture
async def running(tmp_path):
    pigeon, clock = Pigeon(), VirtualClock()
    async with (
        open_app(tmp_path, clock=clock, platforms=(*PLATFORMS, pigeon.platform)) as app,
        app.live(),
    ):
        clock.db = app.host.db
        yield Running(app, pigeon)


async def test_a_platform_connects_anew_only_when_its_own_part_changes(running):
    assert running.status().state is Connection.OFF
    await running.reload(ROOF)
    assert (running.status().state, running.community().live) == (Connection.CONNECTED, True)
    await running.reload(f"{ROOF}[cota]\nreward = 7")
    await running.reload(f'{ROOF}[pigeon]\nkey = "new"')
    await running.reload('[communities.main]\npigeon_loft = "barn"\n[pigeon]\nkey = "new"')
    assert running.pigeon.logins == [(["roof"], None), (["roof"], "new"), (["barn"], "new")]
    await running.reload("")
    assert (running.status().state, running.community().live) == (Connection.OFF, None)


@pytest.mark.logs_errors
async def test_one_that_gave_up_is_tried_again_and_says_nothing_once_it_is_gone(running):
    for _ in range(2):
        await running.reload(f'{ROOF}[pigeon]\nkey = "revoked"')
        assert running.status().detail == "Pigeon doesn't accept the key."
    assert len(running.pigeon.logins) == 2
    await running.reload("")
    assert (running.status().state, running.status().detail) == (Connection.OFF, "")


async def test_settings_and_wording_change_at_once_but_not_what_an_admin_has_set(running):
    await running.say("!admin set cota.reward 9", role=Role.ADMIN)
    await running.reload('[cota]\nreward = 7\n[chat]\nprefix = "?"')
    await running.reload('[scores]\nrewards = "{count} coins"', "messages.toml")
    assert (await running.say("?rewards"), running.community().settings.cota.reward) == (
        "0 coins",
        9,
    )


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[cota]\nrewrad = 7", "Did you mean cota.reward"),
        ('[chat]\ncommands = ["dance=jig"]', "no such command"),
    ],
)
async def test_a_bad_config_changes_nothing(running, text, cause):
    await running.reload(ROOF)
    with pytest.raises(Problem, match=cause):
        await running.reload(text)
    assert (running.status().state, len(running.pigeon.logins)) == (Connection.CONNECTED, 1)
    running.pigeon.chat("Ann", "!rewards")
    await until(lambda: running.pigeon.said)


async def test_a_community_that_is_taken_out_is_paid_and_comes_back_whole(running):
    both = "[communities.main]\n[communities.friend]\n[barrage]\ncountdown=1\nduration=5\nhits=99"
    await running.reload(both)
    friend = running.community("friend")
    board = await running.say("!cota play", "friend")
    await running.say("!barrage start", "friend", Role.MOD)
    await running.say("!fire", "friend")
    await running.host.clock.advance(3)
    await running.reload("[communities.main]")
    assert (running.community("friend"), list(running.host.tables)) == (None, [])
    assert running.host.communities.by_token(friend.tokens.control) is None
    await running.host.clock.advance(30 * 24 * 3600)

    await running.reload(both)
    assert await running.say("!cota show", "friend") == board
    report = running.host.events[running.community("friend")].report()
    assert (report.ending, report.paid > 0) == ("stopped", True)
    assert f"{report.paid} points" in await running.say("!rewards", "friend")


async def test_a_renamed_community_keeps_its_connection_and_its_games(running):
    await running.reload(ROOF)
    board = await running.say("!cota play")
    await running.reload(ROOF.replace("main", "friends"))
    assert await running.say("!cota show", "friends") == board
    assert (running.status("friends").state, len(running.pigeon.logins)) == (
        Connection.CONNECTED,
        1,
    )


async def test_a_command_under_way_for_a_community_that_is_taken_out_does_nothing(running):
    both = "[communities.main]\n[communities.friend]"
    await running.reload(both)
    await running.say("!cota play", "friend")
    inbox, ann = running.app.adapter_parts("api")[0], Player("api", "ann", "Ann")
    late = [
        inbox.receive(Message(running.community("friend"), API_CHANNEL, ann, Role.ADMIN, text))
        for text in ("!cota play", "!admin set cota.reward 1")
    ]
    await running.reload("[communities.main]")
    assert [await job for job in late] == [[], []]
    await running.reload(both)
    assert len(list(running.host.tables)) == 1


@pytest.mark.parametrize("harm", ["forgotten.key", "community-1.json"])
async def test_a_reload_that_fails_on_the_disk_changes_nothing_and_the_next_works(running, harm):
    await running.reload(ROOF)
    path = running.app.data_dir / "tokens" / harm
    kept = path.rename(path.with_suffix(".kept"))
    path.mkdir()
    moved = '[communities.main]\npigeon_loft = "barn"\n[communities.friend]'
    with pytest.raises(Problem, match=harm):
        await running.reload(moved)
    assert [tuple(row) for row in await running.host.db.rows("SELECT id FROM places")] == [
        ("roof",)
    ]
    assert (running.status().state, running.community("friend")) == (Connection.CONNECTED, None)

    path.rmdir()
    kept.rename(path)
    await running.reload(moved)
    assert [lofts for lofts, _ in running.pigeon.logins] == [["roof"], ["barn"]]


async def test_it_says_who_came_and_went_and_what_an_admin_has_set_over_the_file(running):
    await running.reload(ROOF)
    await running.say("!admin set cota.reward 9", role=Role.ADMIN)
    assert "still wins for cota.reward." in await running.reload(f"{ROOF}[cota]\nreward = 7")
    said = await running.reload('[communities.other]\npigeon_loft = "barn"')
    assert ("main is no longer served" in said, "other is new" in said) == (True, True)


async def test_a_config_that_has_gone_missing_disconnects_nothing(running):
    await running.reload(ROOF)
    (running.app.data_dir / "config.toml").unlink()
    with pytest.raises(Problem, match="is missing"):
        await running.app.reload()
    assert running.status().state is Connection.CONNECTED
