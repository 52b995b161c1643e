"""The host is told the same of each act in chat, by EventSub and by IRC."""

import pytest

from bot.adapters.twitch.connection import _Connection
from bot.adapters.twitch.text import without_cheermotes
from bot.features.barrage.report import barrage_report
from bot.model.message import Emote, Role
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption, Sub, Tip
from tests.bot.adapters.twitch.test_chat import barrage, comments, start_barrage
from tests.standins.twitch import until
from tests.standins.twitch.payloads import ChatLine, user_id

CHEER = {"cheermotes": {"Cheer100": 100}}
CAPTION = "[Happy Dance GIF by Someone]"
ANN = Player("twitch", user_id("ann"), "Ann", "ann", "#1e90ff")
AS_ANN = {"name": "Ann", "colour": "#1E90FF"}


async def test_the_text_is_what_the_viewer_typed(either, twitch):
    acts = [
        ("waves", "waves", {"action": True}),
        ("nice one", "nice one", {"reply_to": "Red Fox"}),
        ("@bob  look", "@bob  look", {"reply_to": "田中"}),
        ("so true", "so true", {"reply_to": "Trailing ", "action": True}),
        ("Cheer100 top100 on ps5", "top100 on ps5", CHEER),
        ("go Kappa5 go 4Head1", "go go", {"cheermotes": {"Kappa5": 5, "4Head1": 1}}),
        ("Cheer100 is no cheer", "Cheer100 is no cheer", {}),
        (f"😀 {CAPTION} same", "😀 same", {"gif": CAPTION}),
    ]
    for text, _, details in acts:
        await twitch.chat("ann", text, **details)
    await either.catch_up()
    assert either.texts == [typed for _, typed, _ in acts]


async def test_emotes_are_kept_beside_all_that_is_taken_off(either, twitch):
    details = {"emotes": {"Kappa": "25"}, "reply_to": "Red Fox", "action": True}
    await twitch.chat("ann", "Cheer100 Kappa", **details, **CHEER)
    (message,) = await until(lambda: either.heard)
    assert (message.text, message.emotes) == ("Kappa", (Emote("25", "Kappa"),))


async def test_fire_shoots_however_it_is_sent(either, twitch):
    await start_barrage(either)
    await twitch.chat("a", "!fire", action=True)
    await twitch.chat("b", "!fire", reply_to="Red Fox")
    await twitch.chat("c", "Cheer100 !fire", **CHEER)
    for kind in ("watch_streak", "resub", "bits_badge_tier", "announcement"):
        await twitch.notice(kind, kind, "!fire")
    await twitch.notice("resub", "stranger", "!fire", partner="friend")
    await either.catch_up()
    await either.chat.clock.advance(0.1)
    assert barrage_report(barrage(either)).shooters == 7


async def test_bots_and_captions_stay_off_the_screen(either, twitch):
    await start_barrage(either)
    await twitch.chat("nightbot", "Follow us", badges=["moderator"])
    await twitch.chat("housebot", "Stay hydrated", badges=["bot-badge"])
    await twitch.notice("announcement", "streamelements", "New merch")
    await twitch.chat("nightbot", "!fire to join in", badges=["moderator"])
    await twitch.chat("ann", CAPTION, gif=CAPTION)
    await twitch.chat("bob", "Cheer100", **CHEER)
    await twitch.notice("resub", "cy", "one more year")
    await either.catch_up()
    await twitch.ban("echo")
    await either.chat.clock.advance(4)
    assert {text for text in await comments(either) if "anyone" not in text} == {"one more year"}
    assert barrage_report(barrage(either)).shooters == 0


async def test_the_status_names_another_bot_while_the_common_words_are_on(either, twitch):
    mod = either.chat.viewer("Mod", Role.MOD)
    assert "Another bot" not in (await mod.say("!mod status")).text
    await twitch.chat("nightbot", "Follow us", badges=["moderator"])
    await either.catch_up()
    assert "Another bot, nightbot, is in this chat" in (await mod.say("!mod status")).text
    await either.chat.set("chat.common_words", "off")
    assert "Another bot" not in (await mod.say("!mod status")).text


async def test_a_bots_timer_can_still_start_an_event(either, twitch):
    await twitch.chat("nightbot", "!barrage start", badges=["moderator", "bot-badge"])
    await until(lambda: barrage(either).active)


async def test_a_caption_whose_offsets_are_wrong_is_left_out(stream, twitch):
    await stream.start(None)
    for places in ("3-9|a|b", "0-900x", "90-95|a|b"):
        await twitch.irc.send("streamer", ChatLine("ann", CAPTION, "streamer").irc(gifs=places))
    await stream.catch_up()
    assert stream.texts == []


@pytest.mark.parametrize(
    ("text", "bits", "left"),
    [("top10 Kappa100", 100, "top10"), ("d20 cheer10 myCheer10", 20, "d20"), ("!go 5", 5, "!go 5")],
)
def test_only_the_words_that_make_up_the_bits_are_cheermotes(text, bits, left):
    assert without_cheermotes(text, bits) == left


@pytest.mark.parametrize("way", ["eventsub", "irc", "both"])
async def test_all_support_is_told_once_with_its_supporter(stream, twitch, monkeypatch, way):
    if way == "both":  # As while one takes over from the other.
        cover = _Connection._cover
        monkeypatch.setattr(_Connection, "_cover", lambda self, _: cover(self, self._chats))
    await stream.start(None if way == "irc" else "streamer")
    if way == "both":
        await until(lambda: twitch.irc.listeners("streamer"))
    told = []
    monkeypatch.setattr(barrage(stream), "support", told.append)

    await twitch.raid(42, "ann", **AS_ANN)
    await twitch.notice("sub", "ann", **AS_ANN)
    await twitch.notice("resub", "ann", "one more year", **AS_ANN)
    await twitch.gift_subs(100, "ann", **AS_ANN)
    await twitch.gift_subs(1, "ann", **AS_ANN)
    await twitch.chat("ann", "Cheer100 Cheer100", **CHEER, **AS_ANN)
    await twitch.chat("ann", "go", reward="5d9f", **AS_ANN)
    await twitch.gift_subs(5, None)
    await twitch.gift_subs(1, None)
    await twitch.chat("ananonymouscheerer", "Cheer100", **CHEER)
    await twitch.notice("watch_streak", "ann")
    await twitch.notice("sub", "bob", partner="friend")
    await twitch.chat("bob", "Cheer100", partner="friend", **CHEER)
    await twitch.irc.send("streamer", ChatLine("echo", "the last by IRC", "streamer").irc())
    await stream.catch_up()
    await until(lambda: way == "eventsub" or "the last by IRC" in [m.text for m in stream.heard])

    named = [Raid(42, ANN), Sub(ANN), Sub(ANN), GiftedSubs(100, ANN), GiftedSubs(1, ANN)]
    named += [Tip(200, ANN), Redemption("", "5d9f", ANN)]
    # Players that are equal can differ in name.
    assert repr(told) == repr([*named, GiftedSubs(5), GiftedSubs(1), Tip(100)])
    assert stream.texts == ["one more year", "go"]
