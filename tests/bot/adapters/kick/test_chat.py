"""What Kick's events mean to the host, on both of its services."""

import pytest

from bot.features.barrage.report import barrage_report
from bot.model.message import Emote, Role
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption, Sub, Tip
from tests.bot.adapters.kick.stream import kick_stream
from tests.standins.kick import EVENTS, KickStandIn, chat_event, user_id
from tests.standins.twitch import until

GIFTS, STREAM, TIPS = "chatroom_10", "channel.20", "channel_20"


@pytest.fixture(params=["centrifugo", "pusher"])
async def stream(request, tmp_path):
    async with KickStandIn(request.param) as far, kick_stream(tmp_path, far) as opened:
        await opened.joins()
        yield opened


def player(name):
    return Player("kick", str(user_id(name)), name)


async def test_badges_give_roles_and_a_bot_is_heard_only_for_a_request(stream):
    for name, badges in (
        ("Streamer", ["broadcaster"]),
        ("Mo", ["subscriber", "moderator"]),
        ("Vi", ["vip", "og", "staff", "verified"]),
        ("Helper", ["bot", "moderator"]),
        ("BotRix", []),
    ):
        await stream.far.chat(name, " hello ", badges)
    heard = [(m.player.name, m.role, m.text, m.player.colour) for m in await stream.heard()]
    assert heard == [
        (name, role, "hello", "#75fd46")
        for name, role in (("Streamer", Role.ADMIN), ("Mo", Role.MOD), ("Vi", Role.VIEWER))
    ]
    await stream.far.chat("Helper", "!barrage start", ["bot", "moderator"])
    runner = stream.chat.host.events[stream.chat.community]
    await until(runner.report)
    shots = [chat_event(name, "!fire", type="reply") for name in ("Ann", "Bob", "Ann")]
    await stream.far.publish(f"{EVENTS}ChatMessageEvent", *shots)
    await until(lambda: barrage_report(runner).shooters == 2)


async def test_an_emote_is_its_name_which_stays_text_and_an_id_of_digits_alone(stream):
    await stream.far.chat("Ann", "!fire 45[emote:123:annWave][emote:7:<b>]")
    await stream.far.chat("Ann", "[emote:../x:odd] [emote:٣:odd] \ud83d")
    first, second = await stream.heard()
    assert first.text == "!fire 45 annWave <b>"
    assert first.emotes == (Emote("kick_123", "annWave"), Emote("kick_7", "<b>"))
    assert (second.text, second.emotes) == ("[emote:../x:odd] [emote:٣:odd] ?", ())


async def test_deletes_bans_and_clears_name_their_targets(stream):
    line = await stream.far.chat("Bob", "hello")
    await stream.far.delete(line)
    ban = {"id": "e2", "user": line["sender"], "banned_by": {"id": 0, "username": "Mo"}}
    timed, lasting = ban | {"permanent": False, "duration": 5}, ban | {"permanent": True}
    await stream.far.publish(f"{EVENTS}UserBannedEvent", timed, lasting)
    await stream.far.publish(f"{EVENTS}UserUnbannedEvent", ban)
    await stream.far.publish("ChatroomClearEvent", {"id": "e3"})
    bob = str(user_id("Bob"))
    assert (await stream.heard())[1:] == [Deleted(line["id"]), Banned(bob), Banned(bob), Cleared()]


async def test_each_kind_of_support_counts_once_and_a_name_finds_its_viewer(stream):
    far = stream.far
    line = await far.chat("Bob", "hello")
    await far.publish(f"{EVENTS}SubscriptionEvent", {"username": "bob", "months": 3})
    await far.publish(f"{EVENTS}StreamHostEvent", {"host_username": "Cy", "number_viewers": 40})
    gift = {"gifter_username": "Bob", "gifted_usernames": ["Di"], "gifter_total": 300}
    pieces = [
        gift | {"gifted_total": 100, "chunk_details": {"chunk_index": n, "correlation_id": "c"}}
        for n in (1, 0, 2, 0)
    ]
    unnamed = gift | {"gifter_username": "Anonymous"}
    await far.publish("GiftedSubscriptionsEvent", *pieces, unnamed, channel=GIFTS)
    reward = {"reward_title": "Barrage", "username": "Bob"}
    await far.publish("RewardRedeemedEvent", reward, channel=GIFTS)
    tip = {"gift_transaction_id": "t1", "sender": line["sender"], "gift": {"amount": 10}}
    await far.publish("KicksGifted", tip, tip, channel=TIPS)
    older = ("ChannelSubscription", "LuckyUsersWhoGotGiftSubscriptions", "StreamHosted")
    for name in (*older, "ChatMessageSent"):
        await far.publish(f"{EVENTS}{name}Event", line | gift | {"id": "x", "username": "Bob"})
    bob = player("Bob")
    _, *support = await stream.heard()
    assert support == [
        Sub(bob),
        Raid(40, Player("kick", "@cy", "Cy")),
        GiftedSubs(100, bob),
        GiftedSubs(1),
        Redemption("Barrage", "", bob),
        Tip(10, bob),
    ]
    assert support[1].supporter.name == "Cy"


async def test_chat_goes_on_through_a_new_stream_and_past_what_cannot_be_read(stream):
    far = stream.far
    for name, live in (("StreamerIsLive", True), ("StopStreamBroadcast", False)) * 2:
        await far.publish(EVENTS + name, {"livestream": {"id": 1}}, channel=STREAM)
        await until(lambda live=live: stream.chat.community.live is live)
    for junk in ("", "nonsense", "[1]", "null", {"push": 1}, {"event": 2}, "[" * 5000):
        await far.send(junk)
    for spoilt in ({"sender": None}, {"content": 5}, {"id": {}}, {"chatroom_id": 11}):
        await far.chat("Ann", "spoilt", **spoilt)
    await far.chat("Ann", "x" * 2001)
    await far.chat("Ann", "whole")
    assert [message.text for message in await stream.heard()] == ["whole"]
    assert sum("connection" in path and "chat" in path for path in far.asked) == 1
