"""The boss's buttons, and its picture."""

from bot.model.players import API_CHANNEL
from tests.bot.adapters.discord.test_barrage import announced
from tests.standins.discord import controls, private


async def test_a_member_shields_and_aims_with_buttons_and_gets_the_picture(server):
    await server.chat.set("barrage.countdown", 1)
    runner, ann = server.host.events[server.chat.community], server.member("ann")
    await runner.start("boss", 20, origin=API_CHANNEL)
    call = await announced(server)
    await server.wait(1)
    aim = f"Aim {runner.unpaid.simulation.weak_points.side.name.lower()}"
    clicks = [server.press(ann, call, controls(call)[label]) for label in ("Shield", aim, "Fire")]
    await server.settle()
    assert [private(click) for click in clicks[:2]] == [
        "Your shield is up until the strike has landed.",
        "You are locked on to the weak point. Now fire!",
    ]

    await server.wait(30)
    results = await announced(server, count=2)
    assert runner.report().figures["struck"] == 0
    assert (await results.attachments[0].read()).startswith(b"\x89PNG")
