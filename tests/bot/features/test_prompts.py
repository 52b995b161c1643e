"""Help, hints and prompts teach only the commands that work where they are read."""

import pytest

from bot.model.community import Connection
from bot.model.message import Role, Via
from config.words import Words
from tests.chat import DISCORD, TWITCH
from tests.shopping import told


@pytest.mark.parametrize(
    ("key", "value", "command", "on_twitch", "on_discord"),
    [
        ("chat.commands", "fire=shoot", "fire", True, True),
        ("chat.commands", "fire=off", "fire", False, False),
        ("chat.commands", "fire=off", "z", False, False),
        ("chat.commands", "z=off", "fire", True, True),
        ("chat.commands", "barrage=off", "barrage me", False, False),
        ("barrage.channels", "twitch", "aim 20", True, False),
        ("cota.channels", DISCORD.id, "red", False, True),
        ("barrage.channels", "none", "barrage stop", True, True),
    ],
)
async def test_which_commands_work_where(chat, key, value, command, on_twitch, on_discord):
    await chat.twitch_says(state=Connection.CONNECTED)
    await chat.set(key, value)
    works = chat.community.works
    assert (works(command, TWITCH), works(command, DISCORD)) == (on_twitch, on_discord)
    assert works(command) == on_twitch


async def test_where_the_bot_only_reads_shots_and_votes_work_and_questions_do_not(chat):
    assert chat.community.works("barrage me")
    await chat.twitch_says(state=Connection.READ_ONLY)
    assert [c for c in ("fire", "red", "barrage me") if chat.community.works(c)] == ["fire", "red"]
    assert chat.community.works("barrage me", DISCORD)


async def test_advice_to_type_a_command_that_is_off_is_left_out(chat):
    boss = chat.viewer("Boss", Role.ADMIN)
    await boss.say("!admin command shop off")
    assert await told(boss, "!buy mug") == "The shop has no such reward."
    assert "!shop lists them" in await told(boss, "buy mug", via=Via.SLASH)
    words = Words(renames={"cota": "off", "fire": "off", "yahtzee": "dice"})
    assert words("table.gone", game="cota") == "That table is gone."
    assert words("table.gone", game="yahtzee").endswith("Start a new one with !dice.")
    opening = words("barrage.opening", seconds=1.5, count=5)
    assert opening == "Barrage! A gift sets off in 1.5 s. You have 5 volleys."
