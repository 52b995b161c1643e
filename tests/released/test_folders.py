import json
import tomllib
from pathlib import Path

import pytest

from config.settings.tree import SETTINGS
from tests.released import make
from tests.released.feature_facts import feature_facts
from tests.released.replay import facts, person, reopened, take_step
from tests.rigging import finish_yahtzee

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
async def test_a_released_database_keeps_its_points_and_its_games_can_be_finished(folder, tmp_path):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    people, games = expected["found"]["people"], expected["found"]["high scores"]
    async with reopened(folder, tmp_path / "data") as chat:
        assert await facts(chat, people, games) == expected["found"]
        if "features" in expected:
            assert await feature_facts(chat, people) == expected["features"]
        await chat.restart()
        assert await facts(chat, people, games) == expected["found"]

        for step in expected["steps"]:
            await take_step(chat, *step)
        assert await facts(chat, people, games) == expected["finished"]

        # A lobby has no luck yet, so its dice are this version's.
        ida, jo = person(chat, "twitch:Ida"), person(chat, "twitch:Jo")
        await ida.say("!yahtzee start")
        await finish_yahtzee(ida, jo)
        after = await facts(chat, ["twitch:Ida", "twitch:Jo"], games)
        for about in after["people"].values():
            assert about["points"] == about["yahtzee"][0] // 10
        assert after["tables"] == []


@pytest.mark.parametrize("folder", FOLDERS[1:], ids=lambda folder: folder.name)
async def test_a_show_that_was_cut_short_goes_on_a_minute_later(folder, tmp_path):
    soon = json.loads((folder / "expected.json").read_text(encoding="utf-8"))["a minute later"]
    people = soon["found"]["people"]
    async with reopened(folder, tmp_path / "data", soon["after"]) as chat:
        assert await feature_facts(chat, people) == soon["found"]
        for step in soon["steps"]:
            await take_step(chat, *step)
        assert await feature_facts(chat, people) == soon["finished"]

        # What config.toml and messages.toml say.
        assert "takes A signed poster home" in (await person(chat, "api:Bob").say("!giveaway")).text
        written = tomllib.loads((folder / "config.toml").read_text(encoding="utf-8"))
        for group in written.keys() - {"communities"}:
            for key, value in written[group].items():
                if setting := SETTINGS.get(f"{group}.{key}"):
                    typed = ", ".join(value) if isinstance(value, list) else str(value)
                    in_force = getattr(getattr(chat.community.settings, group), key)
                    assert in_force == setting.parse(typed), key

        # The break goes on with the first viewer, whose event has this version's luck.
        await person(chat, "twitch:Mod").send("!cota crowd stop")
        await person(chat, "twitch:Late").send("!fire")
        assert chat.host.events[chat.community].unpaid.in_break


def test_this_version_has_its_folder():
    assert make.VERSION in [f.name for f in FOLDERS], "run python -m tests.released.make"


def test_a_released_folder_is_not_overwritten(tmp_path):
    (tmp_path / make.VERSION).mkdir()
    with pytest.raises(SystemExit, match="--force"):
        make.main([], tmp_path)
