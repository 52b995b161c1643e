"""Reading chat, which must come out the same by EventSub and by IRC."""

import asyncio

import pytest

from bot.adapters.stream_chat import reader
from bot.features.barrage.report import barrage_report
from bot.host.events.mode import Phase
from bot.model.message import Emote, Role
from bot.model.players import Channel
from tests.standins.twitch import until
from tests.standins.twitch.eventsub import MESSAGE
from tests.standins.twitch.payloads import ChatLine, user_id


def barrage(stream):
    return stream.host.events[stream.community]


async def start_barrage(stream):
    await stream.chat.set("barrage.countdown", 1)
    await stream.twitch.chat("streamer", "!barrage start 10")
    await until(lambda: barrage(stream).active)


async def comments(stream):
    barriers = (await stream.on_screen())["barriers"]
    return {"".join(p["text"] for p in each["parts"]) for each in barriers if each["colour"]}


async def test_a_message_has_its_viewer_colour_and_emotes(either, twitch):
    line = await twitch.chat(
        "tanaka", "😀 Kappa wow", name="田中", colour="#1E90FF", emotes={"Kappa": "25"}
    )
    (message,) = await until(lambda: either.heard)
    player = message.player
    assert (player.id, player.name, player.login) == (user_id("tanaka"), "田中", "tanaka")
    assert (player.colour, message.emotes) == ("#1e90ff", (Emote("25", "Kappa"),))
    assert (message.id, message.channel) == (line.id, Channel("twitch", "streamer"))


async def test_badges_give_roles(either, twitch):
    for badge in ("vip", "moderator", "lead_moderator", "staff"):
        await twitch.chat("ann", "hello", badges=["subscriber", badge])
    await twitch.chat("streamer", "hello")
    await until(lambda: len(either.heard) == 5)
    roles = [message.role for message in either.heard]
    assert roles == [Role.VIEWER, Role.MOD, Role.MOD, Role.VIEWER, Role.ADMIN]


async def test_a_message_that_twitch_sends_twice_acts_once(either, twitch):
    await twitch.deliver(await twitch.chat("ann", "hello"))
    await either.catch_up()
    assert either.texts == ["hello"]


async def test_only_so_many_ids_are_remembered(either, twitch, monkeypatch):
    monkeypatch.setattr(reader, "REMEMBERED_IDS", 5)
    lines = [await twitch.chat("ann", str(number)) for number in range(12)]
    for line in (lines[-5], lines[0]):
        await twitch.deliver(line)
    await either.catch_up()
    assert either.texts[12:] == ["0"]


async def test_shared_chat_is_a_setting_and_a_partners_mods_are_viewers(either, twitch):
    await twitch.chat("ann", "ignored", partner="friend")
    await twitch.chat("bob", "ours", partner="streamer", badges=["moderator"])
    await either.catch_up()
    await either.chat.set("twitch.shared_chat", "on")
    await twitch.chat("ann", "a mod", partner="friend", badges=["moderator"])
    await twitch.chat("friend", "a streamer", partner="friend", badges=["broadcaster"])
    await either.catch_up()
    roles = {m.text: m.role for m in either.heard if m.text in either.texts}
    assert roles == {"ours": Role.MOD, "a mod": Role.VIEWER, "a streamer": Role.VIEWER}


async def test_deletes_bans_and_clears_take_comments_off_the_screen(either, twitch):
    await start_barrage(either)
    first = await twitch.chat("ann", "one")
    for login, text in (("ann", "two"), ("bob", "three")):
        await twitch.chat(login, text)
    await either.catch_up()
    await twitch.ban("echo")
    await either.chat.clock.advance(4)
    assert await comments(either) >= {"one", "two", "three"}
    for act, left in (
        (twitch.delete(first), {"two", "three"}),
        (twitch.ban("bob"), {"two"}),
        (twitch.clear(), set()),
    ):
        await act
        await either.catch_up()
        assert await comments(either) & {"one", "two", "three"} == left


@pytest.mark.parametrize(("key", "act"), [("on_raid", "raid"), ("on_gifted_subs", "gift_subs")])
async def test_a_raid_or_a_gift_of_subs_that_is_big_enough_starts_a_barrage(
    either, twitch, key, act
):
    await either.chat.set(f"barrage.{key}", 5)
    await getattr(twitch, act)(4)
    await either.catch_up()
    assert not barrage(either).active
    await getattr(twitch, act)(5)
    await until(lambda: barrage(either).active)


async def test_one_gifted_sub_can_start_a_barrage(either, twitch):
    await either.chat.set("barrage.on_gifted_subs", 1)
    await twitch.gift_subs(1)
    await until(lambda: barrage(either).active)


async def test_a_reward_starts_a_barrage_by_its_title(stream, twitch):
    await stream.start()
    await stream.chat.set("barrage.on_reward", "Open Fire")
    await twitch.redeem("Hydrate")
    await stream.catch_up()
    assert not barrage(stream).active
    await twitch.redeem("open fire")
    assert "Type !fire" in await twitch.wait_for("Barrage!")


async def test_a_reward_that_comes_with_a_message_starts_one_by_its_id(either, twitch):
    await either.chat.set("barrage.on_reward", "5d9f-77")
    await twitch.chat("ann", "go", reward="5d9f-77")
    await until(lambda: barrage(either).active)


async def test_chat_modes_are_followed(either, twitch):
    await twitch.set_modes(slow=10, emote_only=True)
    await until(lambda: either.community.chat_modes == {"slow", "emote_only"})
    await twitch.set_modes(emote_only=False, unique=True)
    await until(lambda: either.community.chat_modes == {"slow", "unique"})


@pytest.mark.parametrize("account", ["streamer", None])
async def test_a_mode_that_was_on_before_we_came_is_known(stream, twitch, account):
    twitch.modes.emote_only = True
    await stream.start(account)
    await until(lambda: stream.community.chat_modes == {"emote_only"})


async def test_a_viewer_who_renames_or_has_a_japanese_name_is_paid_once(either, twitch):
    await either.chat.set("barrage.bonus", 0)
    await start_barrage(either)
    await twitch.chat("tanaka", "!fire", name="田中")
    await twitch.chat("suzuki", "!fire", name="鈴木", user=user_id("tanaka"))
    await twitch.chat("sato", "!fire", name="田中")
    await either.catch_up()
    await either.chat.clock.advance(15)
    report = barrage_report(barrage(either))
    assert (report.phase, report.shooters) == (Phase.ENDED, 2)
    paid = [await either.viewer(login).points() for login in ("tanaka", "sato", "suzuki")]
    assert paid[0] + paid[1] == report.paid == report.hits * 10 > 0
    assert paid[2] == 0


async def test_a_burst_after_a_stall_is_heard_in_full_with_no_task_for_each_shot(either, twitch):
    await start_barrage(either)
    await either.catch_up()
    receive, tasks, before = either.chat.app.router.receive, [], len(asyncio.all_tasks())

    def count_tasks(message):
        if len(either.heard) % 50 == 0:
            tasks.append(len(asyncio.all_tasks()))
        return receive(message)

    either.chat.app.router.receive = count_tasks
    for number in range(1500):
        await twitch.chat(f"viewer{number}", "!FIRE\u034f")
    await either.catch_up()
    await either.chat.clock.advance(0.1)
    assert barrage_report(barrage(either)).shooters == 1500
    assert max(tasks) < before + 20
    assert twitch.eventsub.connections + twitch.irc.connections == 1
    assert [line for line in twitch.said if "viewer" in line] == []


async def test_a_viewers_commands_run_in_the_order_typed(either, twitch, monkeypatch):
    monkeypatch.setattr(reader, "MOD_PATIENCE", 90)
    async with either.host.db.transaction():  # Holds up the first.
        for text in ("!admin set barrage.volleys 2", "!barrage start", "!fire"):
            await twitch.chat("streamer", text)
        await either.catch_up()
        assert not barrage(either).active
    await until(lambda: "!fire" in either.texts)
    await either.chat.clock.advance(0.1)
    assert barrage_report(barrage(either)).shooters == 1
    assert (await either.on_screen())["volleys"] == 2


async def test_commands_in_flight_are_bounded_but_a_mod_gets_through(
    stream, twitch, monkeypatch, caplog
):
    monkeypatch.setattr(reader, "MAX_BUSY_VIEWERS", 3)
    await stream.start()
    await stream.chat.set("twitch.tables", 10)
    async with stream.host.db.transaction():
        for number in range(8):
            await twitch.chat(f"viewer{number}", "!cota play")
        assert "Twitch: connected" in await stream.ask("streamer", "!mod status")
    await twitch.wait_for("@viewer2")
    assert len(list(stream.host.tables.repository)) == 3
    assert caplog.text.count("Too many commands") == 1


async def test_a_message_with_keys_missing_is_still_heard(stream, twitch):
    await stream.start()
    event = ChatLine("ann", "hello", "streamer").event()
    await twitch.eventsub.notify("streamer", MESSAGE, {k: v for k, v in event.items() if v})
    await stream.catch_up()
    assert stream.texts == ["hello"]


@pytest.mark.parametrize("field", ["chatter_user_id", "chatter_user_name", "chatter_user_login"])
async def test_a_field_of_the_wrong_type_never_reaches_the_host(stream, twitch, caplog, field):
    await stream.start()
    event = ChatLine("ann", "!cota play", "streamer").event() | {field: ["ann"]}
    await twitch.eventsub.notify("streamer", MESSAGE, event)
    await stream.catch_up()
    assert "that Chatcade can't read (TypeError)" in caplog.text


async def test_an_unreadable_message_is_reported_once_and_chat_is_never_logged(
    stream, twitch, caplog
):
    await stream.start()
    event = ChatLine("ann", "something private", "streamer").event()
    del event["chatter_user_id"]
    for _ in range(3):
        await twitch.eventsub.notify("streamer", MESSAGE, event)
    await stream.catch_up()
    assert caplog.text.count("that Chatcade can't read") == 1
    assert "something private" not in caplog.text
    assert twitch.eventsub.connections == 1
