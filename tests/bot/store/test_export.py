import csv
import json

import pytest

from bot.store.export import Format, export
from tests.bot.store.folders import give
from tests.rigging import finish_yahtzee

FORMULAS = ["=1+1", "+1", "-1", "@SUM(A1)", " =1", "\t=1", "＝1", "a;=1", 'a;"=1', "a\n=1", "a,=1"]


def rows(path, **dialect):
    with path.open(encoding="utf-8-sig", newline="") as file:
        return list(csv.reader(file, **dialect))


async def test_csv_is_ready_for_a_spreadsheet(chat, tmp_path):
    await give(chat, "Zoë, 遊", 70)
    await give(chat, "Zoë, 遊", -20, "fine")
    points, ledger, _ = export(chat.data_dir, tmp_path, Format.CSV)
    assert points.read_bytes().startswith(b"\xef\xbb\xbf")
    assert rows(points) == [
        ["community", "platform", "user_id", "name", "login", "points"],
        ["main", "api", "zoë, 遊", "Zoë, 遊", "zoë, 遊", "50"],
    ]
    time, *_, amount, reason, key = rows(ledger)[2]
    assert (time, amount, reason, key) == ("2027-01-15T08:00:00Z", "-20", "cota", "fine")


@pytest.mark.parametrize("separator", [",", ";", "\t"])
async def test_no_name_becomes_a_formula_whatever_the_separator(chat, tmp_path, separator):
    for name in FORMULAS:
        await give(chat, name, 1)
    for path in export(chat.data_dir, tmp_path, Format.CSV):
        cells = [cell for row in rows(path, delimiter=separator) for cell in row]
        assert not [cell for cell in cells if cell.strip().startswith(tuple("=+-@＝"))]
    assert rows(tmp_path / "points.csv")[1][3] == "'=1+1"


async def test_json_keeps_names_as_they_are(chat, tmp_path):
    ann = chat.viewer("=Ann")
    await ann.say("!yahtzee solo")
    await finish_yahtzee(ann)
    paths = export(chat.data_dir, tmp_path, Format.JSON)
    (account,), (payment,), (result,) = (json.loads(path.read_bytes()) for path in paths)
    assert account["name"] == result["name"] == "=Ann"
    assert account["points"] == payment["amount"] == await ann.points()
    assert (result["game"], result["score"] > 0) == ("yahtzee", True)
