import json
from importlib.metadata import version
from pathlib import Path

import pytest

from tests.released import make
from tests.released.replay import facts, person, reopened, take_step
from tests.rigging import finish_yahtzee

FOLDERS = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.mark.parametrize("folder", FOLDERS, ids=lambda folder: folder.name)
async def test_a_released_database_keeps_its_points_and_its_games_can_be_finished(folder, tmp_path):
    expected = json.loads((folder / "expected.json").read_text(encoding="utf-8"))
    people, games = expected["found"]["people"], expected["found"]["high scores"]
    async with reopened(folder, tmp_path / "data") as chat:
        assert await facts(chat, people, games) == expected["found"]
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


def test_this_version_has_its_folder():
    assert version("chatcade") in [f.name for f in FOLDERS], "run python -m tests.released.make"


def test_a_released_folder_is_not_overwritten(tmp_path):
    (tmp_path / version("chatcade")).mkdir()
    with pytest.raises(SystemExit, match="--force"):
        make.main([], tmp_path)
