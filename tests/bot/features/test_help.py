"""Help, as Twitch's chat shows it."""

import pytest

from bot.adapters.stream_chat.backlog import Backlog, Rank
from bot.model.command import Command
from bot.model.message import Role
from tests.chat import DISCORD, TWITCH
from tests.declared import COMMANDS, MODES
from tests.shopping import told


async def on_twitch(chat, text, role=Role.VIEWER):
    """The one message that answers a viewer with the longest name there is."""
    backlog, words = Backlog(500, 0, 60), chat.community.words
    reply = await chat.viewer("x" * 25, role, TWITCH).say(text)
    backlog.add(reply, Rank.ANSWER, words, 0)
    assert len(backlog.waiting(0)) == 1, text
    return backlog.next_line(words, 0)[0]


@pytest.mark.parametrize("role", Role)
async def test_the_list_is_one_message_with_room_for_more_commands(chat, role):
    for number in range(5):
        chat.host.commands.add(Command(f"another{number}", "Does something"))
    said = await on_twitch(chat, "!help", role)
    for each in chat.host.commands:
        if each.slash and each.role <= role and each.name != "games" and not each.is_common:
            assert f"!{each.name}" in said


async def test_long_names_do_not_make_it_two(chat):
    names = [each.name for each in COMMANDS if each.slash and each.name != "games"]
    await chat.set("chat.commands", [f"{name}={name:x<25}" for name in names])
    assert f"!{'cota':x<25}" in await on_twitch(chat, "!games", Role.ADMIN)


async def test_each_command_and_action_is_explained_in_one_message(chat):
    for command in COMMANDS:
        assert "About !" in await on_twitch(chat, f"!help {command.name}", Role.ADMIN)
        for action in (action for action in command.actions if not action.secret):
            said = await on_twitch(chat, f"!help !{command.name} {action.name}", Role.ADMIN)
            assert action.about in said


@pytest.mark.parametrize("mode", MODES)
async def test_each_event_mode_is_named_and_explained(chat, mode):
    assert mode in await on_twitch(chat, "!help event")
    assert "Start a game:" not in await on_twitch(chat, f"!help {mode}")


async def test_a_long_list_of_actions_is_cut_to_names_only_in_a_streams_chat(chat):
    assert "one of: play, solo, join," in await on_twitch(chat, "!help yahtzee")
    assert "join [host]: Take a seat" in await told(
        chat.viewer("Ann", channel=DISCORD), "!help yahtzee"
    )


async def test_it_gives_the_other_names_that_work(chat):
    await chat.set("chat.commands", "games=games+ayuda, commands=off")
    assert (await on_twitch(chat, "!ayuda help")).endswith("It can also be typed !help, !ayuda.")


@pytest.mark.parametrize(
    ("command", "action", "typed", "offered"),
    [
        ("event", "start", "", ["barrage", "boss", "tug", "race"]),
        ("event", "start", "BO", ["boss"]),
        ("yahtzee", "bot", "per", ["perfect"]),
        ("admin", "token", "con", ["control"]),
        ("leaders", None, "jack", ["blackjack"]),
    ],
)
async def test_a_slash_command_offers_what_fits(chat, command, action, typed, offered):
    found = chat.host.commands.find(command)
    option = (found.action(action) if action else found).options[0]
    assert [value for _, value in option.complete(chat.community, typed, {})] == offered
