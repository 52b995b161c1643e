"""What the bot says. The stand-in fails any test in which one of Twitch's limits is passed."""

import pytest

from bot.adapters.stream_chat import reader
from bot.model.community import Connection
from bot.model.players import Channel
from bot.model.reply import Reply
from tests.standins.twitch import until

SEND = "/helix/chat/messages"


def most_in(sent, seconds):
    return max(sum(0 <= each.at - first.at < seconds for each in sent) for first in sent)


def long_reply(number):
    return f"{number}: " + "word " * 80


async def test_an_account_with_no_role_keeps_to_twenty_lines_across_channels(stream, twitch):
    twitch.helix.window = 1
    await stream.start("chatcadebot", channels=("streamer", "second"), window=1)
    for community in stream.host.communities:
        await stream.host.communities.change(community, {"twitch.lines": 100})
        for number in range(12):
            channel = Channel("twitch", community.places["twitch"].id)
            stream.host.connections.say(community, channel, Reply(long_reply(number)))
    await until(lambda: len(twitch.said) == 24)
    assert most_in(twitch.helix.sent, 1) <= 20
    assert [sent.channel for sent in twitch.helix.sent].count("second") == 12


async def test_an_account_with_no_role_leaves_a_gap_between_lines(stream, twitch):
    twitch.helix.gap = 0.1
    await stream.start("chatcadebot", gap=0.1)
    for number in range(3):
        stream.say(long_reply(number))
    await until(lambda: len(twitch.said) == 3)


@pytest.mark.parametrize("badge", ["moderator", "vip"])
async def test_a_role_is_learnt_from_the_echo_and_raises_the_limit(stream, twitch, badge):
    twitch.helix.bot_badges = (badge,)
    await stream.start("chatcadebot", window=600)
    await stream.chat.set("twitch.lines", 100)
    for number in range(30):
        stream.say(long_reply(number))
    await until(lambda: len(twitch.said) == 30)


async def test_a_busy_chat_gets_merged_lines_within_the_setting(stream, twitch):
    await stream.start()
    await stream.chat.set("twitch.lines", 2)
    for number in range(60):
        await twitch.chat(f"viewer{number}", "!rewards")
    await until(lambda: " ".join(twitch.said).count("You have 0 points") == 60)
    assert most_in(twitch.helix.sent, 0.25) <= 2
    assert len(twitch.said) < 60


async def test_mods_and_announcements_go_at_once_when_viewers_have_used_the_lines(stream, twitch):
    await stream.start(window=600)
    for number in range(400):
        await twitch.chat(f"viewer{number}", "!rewards")
    await until(lambda: len(twitch.said) == 8)
    assert "🎲 @streamer " in await stream.ask("streamer", "!mod panic", "@streamer")
    await twitch.chat("streamer", "!mod status")
    await twitch.chat("streamer", "!barrage start")
    await twitch.wait_for("Barrage!")
    assert len(twitch.said) == 10


async def test_a_mods_line_is_kept_also_after_announcements(stream, twitch):
    await stream.start(window=600)
    for news in ("One", "Two", "Three"):
        stream.host.connections.announce(stream.chat.community, Reply(news), None)
        await twitch.wait_for(news)
    for number in range(400):
        await twitch.chat(f"viewer{number}", "!rewards")
    await until(lambda: len(twitch.said) >= 9)
    await stream.catch_up()
    assert "🎲 @streamer " in await stream.ask("streamer", "!mod panic", "@streamer")


async def test_a_mods_answer_is_first_in_a_flood_that_goes_on(stream, twitch):
    await stream.start(window=600)
    await stream.chat.set("twitch.lines", 1)
    await stream.ask("ann", "!rewards")
    await twitch.chat("streamer", "!mod status")
    for number in range(400):
        await twitch.chat(f"viewer{number}", "!rewards")
    await twitch.chat("mod", "!cota play", badges=["moderator"])
    await until(lambda: stream.viewer("mod").table("cota"))
    await stream.catch_up()
    await stream.chat.set("twitch.lines", 3)
    await until(lambda: len(twitch.said) == 3)
    said = " ".join(twitch.said[1:])
    assert said.startswith("🎲 @streamer Twitch: connected")
    assert said.index("@mod") < said.index("@viewer")


async def test_a_mods_slow_command_does_not_hold_up_their_panic(either, twitch, monkeypatch):
    monkeypatch.setattr(reader, "MOD_PATIENCE", 0.01)
    async with either.host.db.transaction():
        await twitch.chat("streamer", "!admin set barrage.volleys 2")
        await twitch.chat("streamer", "!mod panic")
        await until(lambda: either.chat.on_air.panic)


async def test_a_flood_in_one_channel_leaves_lines_for_another(stream, twitch):
    twitch.helix.window = 600
    await stream.start("chatcadebot", channels=("streamer", "second"), window=600)
    await stream.chat.set("twitch.lines", 100)
    for number in range(30):
        stream.say(long_reply(number))
    await until(lambda: len(twitch.said) >= 8)
    await twitch.heard("second")
    await stream.ask("ann", "!rewards", "@ann", channel="second")
    assert len(twitch.said) == 9


async def test_a_line_that_hangs_in_one_channel_holds_up_no_other(stream, twitch):
    await stream.start(channels=("streamer", "second"))
    twitch.faults[SEND] = ["hang"]
    stream.say("Stuck")
    await until(lambda: twitch.requests[SEND])
    await twitch.heard("second")
    assert "0 points" in await stream.ask("ann", "!rewards", channel="second")


async def test_a_mod_is_not_shown_another_communitys_fault(stream, twitch):
    twitch.missing.add("streamer")
    await stream.start(channels=("streamer", "second"))
    await until(lambda: "no channel called streamer" in stream.status_of("streamer").detail)
    status = await stream.ask("second", "!mod status", channel="second")
    assert "Twitch: connected." in status
    assert "streamer" not in status


@pytest.mark.logs_errors
async def test_a_fault_in_one_community_cuts_nobodys_connection(either, twitch, monkeypatch):
    monkeypatch.setattr(either.host.events[either.community], "support", lambda _: 1 / 0)
    await twitch.raid(5)
    await either.catch_up()
    assert twitch.eventsub.connections + twitch.irc.connections == 1


async def test_runs_of_spaces_do_not_carry_a_line_past_the_limit(stream, twitch):
    await stream.start()
    stream.say("a" * 300 + " \n" * 150 + "b" * 150, url="http://127.0.0.1/overlay#token=x")
    assert await twitch.wait_for() == f"🎲 {'a' * 300}; {'b' * 150}"


async def test_the_same_line_twice_is_varied(stream, twitch):
    twitch.helix.window = 600
    await stream.start("chatcadebot", window=600)
    for _ in range(3):
        stream.say("Hello")
        assert (await twitch.wait_for()).startswith("🎲 Hello")


async def test_the_same_refusal_to_the_same_viewer_is_said_once(stream, twitch):
    await stream.start(window=600)
    for login in ("ann", "ann", "ann", "bob"):
        await twitch.chat(login, "!barrage start")
    await twitch.chat("ann", "!rewards")
    await until(lambda: "0 points" in (said := " ".join(twitch.said)) and "@bob" in said)
    assert " ".join(twitch.said).count("@ann") == 2


async def test_another_mistake_is_answered_though_the_refusal_is_the_same(stream, twitch):
    await stream.start(window=600)
    first = await stream.ask("ann", "!barrage start")
    await twitch.chat("ann", "!BARRAGE  start \u034f")
    assert (await stream.ask("ann", "!mod panic")).startswith(first)
    await stream.ask("ann", "!rewards", "0 points")
    assert await stream.ask("ann", "!mod panic") == first
    assert len(twitch.said) == 4


async def test_a_viewer_who_asks_again_is_answered_again(stream):
    await stream.start(window=600)
    for _ in range(2):
        assert "No event is on" in await stream.ask("ann", "!barrage status")


async def test_a_mod_gets_every_answer(stream):
    await stream.start(window=600)
    for _ in range(2):
        assert "Twitch: connected" in await stream.ask("streamer", "!mod status")


@pytest.mark.parametrize("account", ["streamer", "chatcadebot"])
async def test_the_bots_own_lines_are_neither_commands_nor_comments(stream, twitch, account):
    await stream.start(account)
    stream.say("!admin set barrage.reward 999")
    assert await twitch.wait_for() == "🎲 !admin set barrage.reward 999"
    await twitch.chat("ann", "🎲 a viewer's")
    await stream.catch_up()
    assert stream.texts == ["🎲 a viewer's"]


@pytest.mark.parametrize("fault", [429, 500, "cut", "hang"])
async def test_a_line_that_fails_is_said_later_and_once(stream, twitch, fault):
    await stream.start(request=0.5 if fault == "hang" else 90)
    twitch.faults[SEND] = [fault]
    stream.say("First")
    await twitch.wait_for("First")
    stream.say("Second")
    await twitch.wait_for("Second")
    assert fault == "hang" or twitch.said == ["🎲 First", "🎲 Second"]


@pytest.mark.parametrize("code", [None, "msg_duplicate", "msg_ratelimit", "never_seen_before"])
async def test_a_200_that_was_not_sent_is_tried_again(stream, twitch, code):
    await stream.start()
    twitch.helix.drops = [code]
    stream.say("Hello")
    await twitch.wait_for("Hello")


@pytest.mark.parametrize("drops", [["automod_held"], [None, None]])
async def test_a_line_that_twitch_will_not_show_holds_up_no_other(stream, twitch, caplog, drops):
    await stream.start()
    twitch.helix.drops = drops
    stream.say("Rude")
    await until(lambda: "would not show a reply" in caplog.text)
    stream.say("Polite")
    assert await twitch.wait_for() == "🎲 Polite"


async def test_a_refused_name_does_not_take_the_rest_of_its_line_with_it(stream, twitch):
    await stream.start()
    twitch.helix.drops = ["automod_held"] * 2
    stream.say("Rude")
    stream.say("Polite")
    assert await twitch.wait_for() == "🎲 Polite"


async def test_a_time_out_with_no_duration_is_reported_and_waited_out(stream, twitch):
    await stream.start("chatcadebot")
    twitch.helix.drops = ["user_timed_out"] * 1000
    await twitch.chat("ann", "!cota play")
    await stream.reaches(Connection.CONNECTED, "user_timed_out")
    await until(lambda: twitch.requests[SEND] > 2)
    twitch.helix.drops.clear()
    await twitch.wait_for("Black or Red?")
    await until(lambda: stream.health.detail == "")


async def test_a_warning_is_reported_and_no_reply_is_lost_to_it(stream, twitch):
    await stream.start("chatcadebot")
    twitch.helix.warned = True
    await twitch.chat("ann", "!rewards")
    await stream.reaches(Connection.CONNECTED, "acknowledge the warning")
    await until(lambda: twitch.requests[SEND] > 2)
    twitch.helix.warned = False
    await twitch.wait_for("0 points")
    await until(lambda: stream.health.detail == "")


async def test_a_refusal_for_an_unknown_reason_shows_in_the_status(stream, twitch):
    await stream.start()
    twitch.helix.drops = ["next_years_rule"] * 2
    stream.say("Hello")
    await stream.reaches(Connection.CONNECTED, "next_years_rule")
