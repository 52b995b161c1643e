"""Text is kept as it was typed, in every script, and is found again however it is typed."""

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from PIL import Image

from bot.features.barrage.report import barrage_report
from bot.host.command_registry import CommandRegistry
from bot.host.events.schedule import sets_off
from bot.host.parse import read_command
from bot.model.command import Command
from bot.model.message import Role
from bot.model.support import Redemption
from config.errors import Problem
from config.settings.tree import Settings, find_setting
from config.text import fold
from config.words import Words
from tests.bot.features.barrage.test_schedule import TITLES
from tests.bot.features.test_cota import win
from tests.rigging import rig_dice
from tests.shopping import told


@pytest.fixture
def boss(chat):
    return chat.viewer("Boss", Role.ADMIN)


def settings_with(key, typed):
    try:
        return Settings().changed({key: find_setting(key).parse(typed)})
    except Problem:
        assume(False)


@pytest.mark.parametrize("title", TITLES)
async def test_a_rewards_title_is_kept_and_starts_an_event(chat, boss, title):
    done = await told(boss, f"!admin set barrage.on_reward {title} \U000e0000")
    assert done == f"Done: barrage.on_reward is now {title}."
    await chat.restart()
    runner = chat.host.events[chat.community]
    runner.support(Redemption(title))
    assert runner.active


@given(st.text(min_size=1, max_size=45))
def test_any_title_that_can_be_set_matches_itself(title):
    barrage = settings_with("barrage.on_reward", title).barrage
    assume(fold(barrage.on_reward) not in ("", "none"))
    assert sets_off(Redemption(title), barrage)


@pytest.mark.parametrize(
    ("word", "other"), [("गोली", "गाना"), ("แต้ม", "แตก"), ("Größe", "Grüße"), ("得点", "得")]
)
async def test_a_command_is_renamed_to_a_whole_word_in_any_script(chat, boss, word, other):
    assert f"is now typed !{word}." in await told(boss, f"!admin command rewards {word}")
    await chat.restart()
    assert "You have 0 points" in await told(boss, f"!{word.upper()}")
    assert await boss.send(f"!{other}") + await boss.send(f"!{word[0]}") == []
    assert f"!{word}: Show your points" in await told(boss, "!games")
    assert "is taken" in await told(boss, f"!admin command shop {word.upper()}")
    assert "!rewards works again" in await told(boss, f"!admin command {word} on")


@given(st.text(st.characters(categories=("L", "M", "Nd", "Cf")), min_size=1, max_size=8))
def test_any_word_that_a_command_can_be_renamed_to_runs_it(word):
    renames = settings_with("chat.commands", f"fire={word}").chat.renames
    assume(renames.get("fire", "off") != "off")
    commands = CommandRegistry()
    commands.add(Command("fire", ""))
    typed, args = read_command(f"!{renames['fire']} now", "!")
    assert (commands.find_typed(typed, Words(renames=renames), common=True).name, args) == (
        "fire",
        "now",
    )


@pytest.mark.parametrize(
    "typed", ["!FİRE", "!fıre", "！ｆｉｒｅ", "!fi\u200bre", "＠ann \u200b!fire🔥"]
)
async def test_a_shot_from_any_keyboard(chat, boss, typed):
    await boss.send("!barrage start")
    await boss.send(typed)
    await chat.clock.advance(0.1)
    assert barrage_report(chat.host.events[chat.community]).shooters == 1


async def test_a_move_in_wide_digits_and_letters(boss):
    await boss.say("!yahtzee ｓｏｌｏ")
    rig_dice(boss, "66325")
    for typed in ("!keep ６６", "!score ｃｈａｎｃｅ"):
        assert not (await boss.say(typed)).refused


@pytest.mark.parametrize("name", ["Émile", "ΟΔΥΣΣΕΑΣ", "गोली", "Ｚｏｅ", "D’Arcy"])
async def test_a_player_who_has_left_is_found_in_any_case(chat, boss, name):
    player = chat.viewer(name, user_id="7")
    await win(player)
    await chat.restart()
    assert f"+5 for {name}," in await told(boss, f"!admin points {fold(name).upper()} 5")


@pytest.mark.parametrize(
    "name", ["logo@2x.png", "Shot 9.41\u202fAM.png", "[new] gift #2!.PNG", "ของขวัญ.png", "🎁.png"]
)
async def test_a_gift_has_any_name_that_a_file_can_have(chat, boss, name):
    Image.new("RGB", (9, 9), "red").save(chat.data_dir / name, "PNG")
    assert (
        await told(boss, f"!admin set overlay.gift {name}") == f"Done: overlay.gift is now {name}."
    )


@pytest.mark.parametrize(
    "name",
    [
        "../a.png",
        "a\\b.png",
        "/a.png",
        "C:a.png",
        "x.db:a.png",
        "a\0.png",
        "CON.png",
        "a.db",
        ".png",
    ],
)
def test_a_gift_is_no_way_to_another_file(name):
    with pytest.raises(Problem, match="file in the data folder"):
        find_setting("overlay.gift").parse(name)
