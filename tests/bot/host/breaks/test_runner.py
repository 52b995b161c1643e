"""A break: what it starts and when, and what chat hears of it."""

from collections import Counter

import pytest

from bot.host.breaks.runner import FORGOTTEN_AFTER, OFFLINE_ENDS_IT
from bot.model.message import Role, Via
from bot.model.moderation import Banned
from bot.model.players import Player
from bot.model.support import Raid, Sub
from games.events import STOPPED
from tests.bot.host.breaks.room import Room, card_on
from tests.declared import MODES

WAITING = "Nobody is playing, so the games are waiting. Type !fire to start the next one."


def on_screen(scenes):
    """What a page draws, by the last whole state of each scene."""
    for name, frame in scenes.items():
        if frame.get("event"):
            return "demo" if frame["event"]["test"] else name
    if scenes["table"]["table"]:
        return "table"
    card = scenes["break"]["card"]
    return "card" if card and not card["covered"] else None


async def watch(room, seconds, each_second=None):
    """Gives the seconds that each thing had the screen, and the most that one had it at a time."""
    seen, scenes, last, streak, longest = Counter(), {}, None, 0, Counter()
    async with room.page() as page:
        for _ in range(seconds):
            if each_second:
                await each_second()
            await room.wait(1)
            while True:  # A table's art is encoded on a thread, in real time.
                scenes |= {f["type"]: f for f in page.frames if f["type"] == f.get("scene")}
                page.frames.clear()
                if not room.crowd_game or scenes["table"]["table"] or room.runner.active:
                    break
                await room.chat.host.db.rows("SELECT 1")
            now = on_screen(scenes)
            streak, last = streak + 1 if now == last else 1, now
            seen[now] += 1
            longest[now] = max(longest[now], streak)
    return seen, longest


async def test_two_hours_with_and_without_viewers_and_a_restart_never_leave_the_screen_empty(room):
    chat = room.chat

    async def play():
        await room.ann.send("!fire")
        if ballot := chat.host.crowds.ballot(chat.community):
            await room.ann.send(f"!{ballot.choices[-1].command}")

    await chat.set("barrage.every", "1")
    await chat.set("crowd.vote_seconds", "1")
    await room.mod.send("!brb")
    empty = await watch(room, 1800)
    assert room.said == ["Dice! Type !fire to roll.", WAITING]
    busy = await watch(room, 1500, play)
    await chat.restart(after=30)
    chat.on_air.set_panic(True)
    in_panic = await watch(room, 900, play)
    chat.on_air.set_panic(False)
    await room.until(lambda: not room.crowd_game)
    chat.unasked.clear()
    left = await watch(room, 3000)
    assert (room.said[-1], len(room.said) <= 5) == (WAITING, True)
    for seen, longest in (empty, busy, in_panic, left):
        assert None not in seen
        assert 7 <= longest["card"] <= 10
    assert empty[0]["demo"] > 900
    assert set(busy[0]) >= {"dice", "cups", "table"}
    assert in_panic[0]["dice"] > 0
    assert await room.ann.points() == await room.ledger() == 1000


async def test_only_a_mods_plain_brb_starts_one_and_a_viewers_is_not_answered(room):
    for text in ("!brb", "!brb off", "!brb getting tea"):
        assert await room.ann.send(text) == []
    assert (await room.ann.say("brb", via=Via.SLASH)).refused
    assert (await room.mod.say("!brb getting tea")).text == (
        "Nothing was changed. Type !brb to start a break, or !brb off to end it."
    )
    assert (await room.mod.say("!brb off")).text == "No break is on. Start one with !brb."
    assert not room.is_on
    assert (await room.mod.say("!BRB please")).text == (
        "Break time! Games run one after another until !brb off. "
        "No overlay is showing, so nobody can see it."
    )
    assert (await room.mod.say("!brb")).text == "A break is on already. End it with !brb off."
    assert (await room.ann.say("!event")).text.startswith("A break is on. No event is on. No over")
    assert (await room.mod.say("!brb off")).text == "The break is over."
    log = await room.chat.host.db.rows("SELECT action, detail FROM audit ORDER BY id")
    assert list(map(tuple, log)) == [("brb", "on"), ("brb", "off")]


async def test_it_is_refused_where_nobody_could_play_and_starts_no_event_there(room):
    await room.mod.send("!brb")
    await room.set(channels="none")
    await room.wait(60)
    assert (room.said, (await room.card())["invites"]) == ([], False)
    await room.mod.send("!brb off")
    assert (await room.mod.say("!brb")).text.startswith("Events are turned off")


@pytest.mark.parametrize("word", ["!fire", "!play", "!join", "!shoot"])
@pytest.mark.parametrize("during", ["demo", "card"])
async def test_the_first_viewer_turns_what_they_see_into_a_real_event(room, during, word):
    async with room.page() as page:
        await room.mod.send("!brb")
        await room.until(lambda: room.runner.testing)
        assert page.of_type("look")[-1]["words"]["test.badge"].startswith("DEMO")
        shown = room.runner.session.mode.name
        if during == "card":
            await room.until(lambda: card_on(page)["left"])
            shown = card_on(page)["next"]["title"].lower()
            assert card_on(page)["invites"]
        await room.ann.send(word)
        assert (room.runner.is_unpaid, room.runner.report().mode) == (True, shown)
        await room.until(lambda: not room.runner.active)
        assert await room.ann.points() == room.runner.report().paid > 0
        await room.mod.send("!brb off")
        await room.wait(0)
        assert page.of_type("look")[-1]["words"]["test.badge"].startswith("TEST")


@pytest.mark.parametrize("mode", MODES)
async def test_an_event_that_nobody_joins_is_called_off_and_leaves_the_heat(chat, mode):
    room = Room(chat)
    await chat.set("event.modes", mode)
    await chat.set("stream.delay", "0")
    await room.set(countdown=1)
    await room.mod.send("!brb")
    await room.next_event()
    await room.until(lambda: not room.runner.session, seconds=12)
    last = room.runner.report()
    assert (last.mode, last.ending, last.paid) == (mode, STOPPED, 0)
    assert last.details.get("next_heat") == last.details.get("heat")
    assert room.said[1:] == [WAITING]
    assert (await room.card())["next"] == {
        key: chat.community.words(f"{mode}.{key}") for key in ("title", "about")
    }


async def test_every_fourth_game_is_a_crowds_which_one_empty_vote_ends(room):
    await room.mod.send("!brb")
    for game in ("cota", "yahtzee"):
        modes = [(await room.play(room.ann)).mode for _ in range(3)]
        assert modes[0] != modes[1] != modes[2]
        await room.until(lambda: room.crowd_game or room.runner.active)
        assert (room.crowd_game.game.name, (await room.card())["covered"]) == (game, True)
        await room.until(lambda: not room.crowd_game, seconds=22)
        assert room.said[-1].startswith("Nobody voted, so the break moves on.")


async def test_a_mods_event_replaces_one_that_nobody_plays_and_no_other(room):
    await room.mod.send("!brb")
    await room.next_event()
    await room.mod.send("!event start cups")
    assert (room.runner.report().mode, room.runner.report().in_break) == ("cups", False)
    await room.play(room.ann)
    await room.next_event()
    await room.ann.send("!fire")
    assert (await room.mod.say("!event start cups")).text.startswith("An event is on already")
    assert (await room.mod.say("!event stop")).text.endswith("goes on. End it with !brb off.")
    assert (await room.play(room.ann)).in_break


async def test_a_demo_thanks_supporters_and_gives_way_to_a_raid_and_to_a_mods_crowd_game(room):
    await room.set(on_raid=5)
    async with room.page() as page:
        await room.mod.send("!brb")
        await room.until(lambda: room.runner.testing)
        room.runner.support(Sub(supporter=Player("twitch", "1", "Bea")))
        await room.wait(0.1)
        assert page.of_type("thanks")[-1]["thanks"]["name"] == "Bea"
        room.runner.support(Raid(5))
        assert (room.runner.is_unpaid, room.runner.report().in_break) == (True, False)
        await room.until(lambda: room.runner.testing)
        await room.mod.send("!cota crowd")
        await room.wait(0.5)
        await room.ann.send("!fire")
        assert (room.runner.session, room.crowd_game.game.name) == (None, "cota")


async def test_at_its_end_a_played_event_finishes_and_an_empty_one_goes_at_once(room):
    await room.mod.send("!brb")
    await room.next_event()
    await room.ann.send("!fire")
    assert (await room.mod.say("!brb off")).text.endswith("The game that is on plays to its end.")
    assert (await room.play(room.ann)).ending == "rolled"
    await room.wait(60)
    assert (await room.card(), len(room.said), room.chat.overlay.screen.holder) == (None, 2, None)
    await room.mod.send("!brb")
    await room.next_event()
    assert (await room.mod.say("!brb off")).text == "The break is over."
    await room.wait(0.1)
    assert (room.runner.session, len(room.said)) == (None, 3)
    await room.chat.restart()
    assert not room.is_on


async def test_it_waits_for_a_stream_and_ends_when_that_has_been_off_for_a_while(room):
    await room.chat.twitch_says(live=False)
    await room.mod.send("!brb")
    for live, seconds in ((False, OFFLINE_ENDS_IT + 5), (True, 1), (False, OFFLINE_ENDS_IT - 5)):
        await room.chat.twitch_says(live=live)
        await room.wait(seconds)
        assert room.is_on
    await room.wait(10)
    assert not room.is_on


async def test_it_does_not_come_back_with_the_next_days_stream(room):
    await room.mod.send("!brb")
    room.chat.clock.jumped += FORGOTTEN_AFTER
    await room.wait(30)
    await room.chat.restart(after=60)
    assert room.is_on
    await room.chat.restart(after=FORGOTTEN_AFTER)
    assert not room.is_on


@pytest.mark.parametrize("how", ["panic", "ban", "filter", "bar"])
async def test_the_standings_drop_a_name_at_once(room, how):
    chat = room.chat
    await room.mod.send("!brb")
    report = await room.play(room.ann)
    async with room.page() as page:
        await room.wait(1)
        (first,) = card_on(page)["standings"]
        assert (first["name"], first["points"]) == ("Ann", report.paid)
        if how == "panic":
            chat.on_air.set_panic(True)
        elif how == "ban":
            chat.moderate(Banned("ann"))
        else:
            command = "bar Ann" if how == "bar" else "set barrage.blocked_words ann"
            assert not (await chat.viewer("Boss", Role.ADMIN).say(f"!admin {command}")).refused
        await room.wait(0)
        assert card_on(page)["standings"][0]["name"] == ("" if how == "panic" else "A viewer")
