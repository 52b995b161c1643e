"""Each kind of broken file has a way out that a button takes, and that loses nothing."""

import os

import pytest

from bot.adapters.web.setup.repair import Repair, RepairBody
from bot.app import open_app
from bot.store.backups import Occasion, back_up
from config.errors import Problem
from tests.bot.store.folders import HARMS, NOW, change, give, points_in
from tests.chat import Chat

TWO_CLAIMS = '[communities.a]\ntwitch_channel = "x"\n[communities.b]\ntwitch_channel = "x"'


async def repair_of(folder):
    try:
        async with open_app(folder):
            return None
    except Problem as problem:
        return Repair(folder, problem)


@pytest.mark.parametrize(
    ("name", "text", "shown", "switched_off"),
    [
        ("config.toml", "# Mine\n[Barrage]\nbonus = 1\nRe-ward = 5", [2, 4], [4]),
        ("config.toml", "[barage]  # Oops\nreward = 5", [1, 2], [2]),
        ("config.toml", '"barrage" . reward = -1', [1], [1]),
        ("config.toml", "[barrage]\nreward = 1\nreward = 2", [3], [3]),
        (
            "config.toml",
            '[event]\nmodes = [\n  "golf",\n]\nbreak_points = 1',
            [1, 2, 3, 4],
            [2, 3, 4],
        ),
        ("config.toml", TWO_CLAIMS, [3, 4], [4]),
        ("config.toml", '[chat]\ncommands = ["golf=off"]', [1, 2], [2]),
        ("config.toml.txt", "Dear diary\n[barrage]", [1], [1]),
        (".env", "OTHER=1\nset CHATCADE_BARRAGE_REWARD=lots", [2], [2]),
        (".env", "\nCHATCADE_PORT=1", [2], [2]),
        ("messages.toml", '[control]\nactor = "{nobody}"', [1, 2], [2]),
        ("messages.toml", 'about.golf = "Golf"', [1], [1]),
    ],
)
async def test_a_wrong_line_is_found_and_can_be_turned_off(
    tmp_path, name, text, shown, switched_off
):
    (tmp_path / name).write_text(text, encoding="utf-16")
    repair = await repair_of(tmp_path)
    assert [line["number"] for line in repair.view()["lines"]] == shown
    assert str(tmp_path) not in repair.view()["text"]
    repair.take(RepairBody(way="turn_off"))
    lines = [f"{'# ' * (n in switched_off)}{line}" for n, line in enumerate(text.split("\n"), 1)]
    assert (tmp_path / name).read_text(encoding="utf-8") == "\n".join(lines)
    assert await repair_of(tmp_path) is None


@pytest.mark.parametrize(
    ("line", "is_hidden"),
    [
        ("rewrad = 5", False),
        ('tokn = "MTIzNDU2Nzg5MDEyMzQ1Njc4OTAx.GaBcDe.abcdefghijklmnopqrstuvwxyz012"', True),
        ('api_key = "short"', True),
        ("a password on a line of its own", True),
    ],
)
async def test_a_line_that_may_hold_a_secret_is_marked(tmp_path, line, is_hidden):
    (tmp_path / "config.toml").write_text(line)
    assert [each["secret"] for each in (await repair_of(tmp_path)).view()["lines"]] == [is_hidden]


async def test_an_edit_made_meanwhile_is_not_written_over(tmp_path):
    (path := tmp_path / "config.toml").write_text("rewrad = 5")
    repair = await repair_of(tmp_path)
    path.write_text(edited := "# Mine\nrewrad = 5")
    for asked, why in (
        (RepairBody(way="mend", lines=["a = 1"]), "changed in the meantime"),
        (RepairBody(way="mend"), "Give 1 lines"),
        (RepairBody(way="afresh"), "no way out"),
    ):
        with pytest.raises(Problem, match=why):
            repair.take(asked)
    assert path.read_text() == edited


@pytest.mark.parametrize(
    ("name", "beside"),
    [("config.toml", ""), ("config.toml", "config.toml.txt"), ("tokens/community-1.json", "")],
)
async def test_a_file_with_no_line_to_blame_is_set_aside(tmp_path, name, beside):
    (path := tmp_path / name).parent.mkdir(exist_ok=True)
    path.write_bytes(data := b"{\\rtf1 Mine")
    os.utime(path, (0, 0))
    if beside:
        (tmp_path / beside).write_text("# Newer")
    (await repair_of(tmp_path)).take(RepairBody(way="set_aside"))
    assert [each.read_bytes() for each in tmp_path.glob(f"{name}.set-aside-*")] == [data]
    assert await repair_of(tmp_path) is None


@pytest.mark.parametrize("kind", ["database", "too_new"])
async def test_a_bad_backup_changes_nothing_and_starting_afresh_keeps_the_file(tmp_path, kind):
    async with Chat(tmp_path) as chat:
        await give(chat, "Ann", 70)
    database, backup = tmp_path / "chatcade.db", back_up(tmp_path, Occasion.DAILY, NOW)
    HARMS["cut short"](backup)
    change(database, "DROP TABLE ledger" if kind == "database" else "PRAGMA user_version = 999")
    damaged, repair = database.read_bytes(), await repair_of(tmp_path)
    assert repair.view()["kind"] == kind
    for name, why in ((backup.name, "can't be used either"), ("../chatcade.db", "no such backup")):
        with pytest.raises(Problem, match=why):
            repair.take(RepairBody(way="restore", backup=name))
    repair.take(RepairBody(way="afresh"))
    assert [each.read_bytes() for each in tmp_path.glob("backups/set-aside-*/*.db")] == [damaged]
    assert await repair_of(tmp_path) is None
    assert points_in(database) == {}
