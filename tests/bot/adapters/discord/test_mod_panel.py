"""`/mod panel`: one private message, redrawn by each click."""

import pytest

from bot.adapters.discord.controls import ANSWER
from bot.model.message import Role
from bot.store.audit import latest
from tests.shopping import rich
from tests.standins.discord import controls, menu, private


class Panel:
    def __init__(self, server, mod, message):
        self.server, self.mod, self.message = server, mod, message

    @property
    def now(self):
        return self.server.now(self.message)

    async def click(self, label):
        return await self.mod.click(self.now, label=label)

    async def press(self, label):
        """What the panel says afterwards."""
        result = await self.click(label)
        assert result.acknowledged
        assert not result.followups
        return self.now.content

    async def pick(self, label):
        (value,) = (option.value for option in menu(self.now).options if label in option.label)
        await self.mod.select(self.now, [value], custom_id=menu(self.now).custom_id)
        return self.now.content

    async def fill(self, label, text):
        await self.mod.submit_modal(await self.click(label), {ANSWER: text})
        return self.now.content


@pytest.fixture
async def panel(server):
    mod = server.member("mo", manage_messages=True)
    opened = (await mod.slash(server.games, "mod panel")).response
    assert opened.ephemeral
    return Panel(server, mod, opened.message)


async def test_the_show_is_run_from_it_and_no_button_moves(server, panel):
    buttons = list(controls(panel.now).items())
    assert "Panic is on" in await panel.press("Panic")
    await panel.press("Panic")  # As a second mod would, from a panel that is out of date.
    assert server.chat.on_air.panic
    await server.restart()
    await panel.press("End panic")
    assert not server.chat.on_air.panic
    assert "The schedule is paused." in await panel.press("Pause the schedule")
    assert "The schedule is paused" not in await panel.press("Resume it")
    await panel.press("Start a break")
    assert server.chat.overlay.screen.in_break
    await panel.press("End the break")
    assert not server.chat.overlay.screen.in_break
    assert "No event is on, so" in await panel.press("Stop the event")
    assert "A hat" not in await panel.fill("Giveaway…", "\u200b")
    await panel.fill("Giveaway…", "A hat")
    assert list(controls(panel.now).items()) == buttons
    entries = reversed(await latest(server.host.db, server.chat.community.id, 50))
    assert [f"{e.actor} {e.action} {e.detail}".strip() for e in entries][2:] == [
        *("mo mod panic off", "mo mod pause", "mo mod resume", "mo brb on", "mo brb off"),
        "mo giveaway start A hat",
    ]


async def test_stopping_asks_first_and_stops_only_what_it_asked_about(server, panel):
    runner = server.host.events[server.chat.community]
    await panel.pick("Event: Barrage")
    assert "Stop Barrage?" in await panel.press("Stop the event")
    await panel.press("Back")
    await panel.press("Stop the event")
    assert runner.active
    await runner.stop()
    await runner.start("boss")
    assert "nothing was stopped" in await panel.press("Stop it")
    assert runner.active
    await panel.press("Stop the event")
    await panel.press("Stop it")
    assert not runner.active

    for label in (option.label for option in menu(panel.now).options if "Crowd" in option.label):
        (value,) = (o.value for o in menu(panel.now).options if o.label == label)
        await panel.mod.select(panel.now, [value], custom_id=menu(panel.now).custom_id)
        assert "Chat is playing" in panel.now.content, label
        await panel.press("Stop the crowd game")
        assert "No crowd game is on" in await panel.press("Stop it")


async def test_bars_words_and_purchases_are_dealt_with_in_private(server, panel):
    chat = server.chat
    await chat.viewer("Boss", Role.ADMIN).say("!admin shop add Poster 100")
    ann = await rich(chat, "Ann")
    await ann.say("!buy poster")
    assert "Nobody is barred" in await panel.press("Lift a bar…")
    assert "Only an admin" in await panel.fill("Bar…", "boss")
    assert "Ann is barred" in await panel.fill("Bar…", "@ann")
    await panel.press("Lift a bar…")
    assert "Ann can play again" in await panel.pick("Ann")

    await panel.fill("Block a word…", "butler, the cook")
    assert not chat.on_air.is_fit("butler")
    await panel.press("Unblock…")
    await panel.pick("the cook")
    await panel.press("Unblock…")
    assert "Purchases waiting: 1" in await panel.fill("Type it…", "Butler")
    assert chat.community.settings.barrage.mod_words == ()

    (queue,) = (await panel.click("Purchases")).followups
    refund = controls(queue.message)["Refund"]
    refunded = await panel.mod.select(queue.message, ["mod refund 1"], custom_id=refund)
    assert (queue.ephemeral, await ann.points()) == (True, 1000)
    await panel.mod.click(refunded.response.message, label="Undo")
    assert await ann.points() == 900
    assert server.public() == []


async def test_a_slow_forms_answer_is_no_less_private(server, panel):
    form = await panel.click("Block a word…")
    async with server.host_blocked():
        sent = server.submit(panel.mod, panel.message, form, {ANSWER: "butler"})
        await server.acknowledged(sent, after=1)
        assert server.public() == []
    await server.shows(panel.message, "kept off the overlay: butler")
    assert server.public() == []


async def test_each_click_checks_the_role_again(server):
    role = server.guild.create_role("Helpers")
    helper = server.guild.add_member(server.env.create_user("hal"), roles=[role])
    refusal = server.chat.community.words("host.needs_mod")
    assert private(await helper.slash(server.games, "mod panel")) == refusal
    await server.chat.set("discord.mod_roles", [role.id])
    panel = Panel(server, helper, (await helper.slash(server.games, "mod panel")).response.message)
    form = await panel.click("Block a word…")
    await server.chat.set("discord.mod_roles", [])
    shown = panel.now.content
    assert private(await helper.submit_modal(form, {ANSWER: "butler"})) == refusal
    starts = menu(panel.now)
    for custom_id in set(controls(panel.now).values()) - {starts.custom_id}:
        assert private(await helper.click(panel.now, custom_id=custom_id)) == refusal
    for option in starts.options:
        picked = await helper.select(panel.now, [option.value], custom_id=starts.custom_id)
        assert private(picked) == refusal
    assert panel.now.content == shown
    assert await latest(server.host.db, server.chat.community.id, 1) == []


async def test_typed_it_gives_a_button_and_a_mentioned_mod_is_known_as_one(reading):
    mo, kim, lee = (reading.member(name, manage_messages=True) for name in ("mo", "kim", "lee"))
    ann = reading.member("ann")
    await mo.send(reading.games, "!mod panel")
    (button,) = reading.public()
    assert "Only you can see it" in private(await mo.click(button, label="Open the mod panel"))
    assert "Only you can see it" not in private(await ann.click(button, label="Open the mod panel"))
    await mo.send(reading.games, f"!mod bar {kim.mention}")
    assert "Only an admin" in reading.public()[-1].content
    for member, outcome in ((lee, "Only an admin"), (reading.member("ben"), "ben is barred")):
        assert outcome in private(await mo.slash(reading.games, "mod bar", player=member.mention))


async def test_a_pause_holds_a_channels_schedule_too(server, panel):
    await server.chat.set("discord.event_every", 10)
    await server.chat.set("discord.event_channel", [server.games.id])
    await panel.press("Pause the schedule")
    await server.wait(601)
    assert server.public() == []
    await panel.press("Resume it")
    await server.wait(601)
    assert server.host.events[server.chat.community].active
