"""Files of points, as other bots export them and as people then save them."""

import io
import json
import zipfile
from pathlib import Path

import pytest

from bot.point_files import balances, formats
from bot.point_files.balances import read_points
from bot.point_files.model import MAX_BYTES, Unreadable, login_key
from tests.bot.point_files.workbooks import workbook

SAMPLES = Path(__file__).with_name("samples")
THREE = {"ann": 1200, "bob_99": 35, "zoe": 1234567}
CLEAN = "Name,Points\nann,1200\nzoë,35\n"


def read(data, platform="twitch", column=""):
    return read_points(data.encode() if isinstance(data, str) else data, platform, column)


def amounts(*given):
    return {login_key(row.name): row.amount for row in read(*given).rows if not row.fault}


def faults(*given):
    return [(row.line, row.fault) for row in read(*given).rows if row.fault]


def refusal(*given):
    with pytest.raises(Unreadable) as caught:
        read(*given)
    return caught.value


@pytest.mark.parametrize("path", sorted(SAMPLES.iterdir()), ids=lambda path: path.name)
def test_each_bots_shape(path):
    data, has_ids = path.read_bytes(), path.name.startswith(("firebot", "mix"))
    assert (amounts(data), faults(data)) == (THREE, [])
    ids = [row.user_id for row in read(data).rows]
    assert ids == (["40001", "40002", "40003"] if has_ids else [""] * 3)


@pytest.mark.parametrize("header", [[], [("Name", "Rank", "Points", "Hours")]])
def test_streamlabs_chatbots_workbook(header):
    rows = [(name, "Unranked", points, 2.5) for name, points in THREE.items()]
    assert amounts(workbook(Quotes=[(1, "Hello")], Currency=header + rows)) == THREE


@pytest.mark.parametrize(
    "data",
    [
        *(CLEAN.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-be", "utf-32", "cp1252")),
        *(CLEAN.replace(",", mark) for mark in (";", "\t", "|", ", ", " ; ", " ")),
        *(CLEAN.replace("\n", end) for end in ("\r\n", "\r", "\r\r\n", "\n\n", ",,\n", "\n,\n")),
        "sep=;\nName;Points\nann;1200\nzoë;35",
        '\ufeff"sep=,"\n" USER NAME ","POINTS"\n"@Ann","1200.0"\n"@ZOË ","+35"\n\x1a',
        "My viewers, January\n\n,Name,Points\n,ann,1200\n,zoë,35\n",
        "ann,1200\nzoë,35\n",
        "1,ann,1200\n2,zoë,35\n",
        "1200,ann\n35,zoe\u0308\u200b\n",
        "Benutzer;Punkte\nann;1.200\nzoë;35,0\n",
        "ID,Username,Points\n1,ann,1200\n2,zoë,35\n",
        "Name,Points\nhttps://twitch.tv/Ann,1 200\nName,Points\nzoë,35 points\n",
        'Name,Note,Points\nann,"two\nlines",1200\nzoë,,35\n',
        'Name,Points,Note\nann,1200,"unclosed\nzoë,35,\n',
        '{"ann": 1200, "zoë": "35"}',
        '```json\n// Saved today\n{\n  "ann": 1200,\n  "zoë": 35\n}\n```\n',
        '{"points": {"ann": 1200, "zoë": 35}}',
        '[["ann", 1200], ["zoë", 35]]',
        '[["name", "points"], ["ann", 1200], ["zoë", 35]]',
        '{"name":"ann","currency":{"a1":1200}}\n{"name":"zoë","currency":{"a1":35}}\n',
        '[{"user":"ann","points":1200,"items":[{"name":"hat","points":1}]},{"user":"zoë","points":35}]',
        '[{"users":[{"name":"ann","points":1200}]},{"users":[{"name":"zoë","points":35}]}]',
        '[{"points": 35, "name": "zoë"}, {"name": "ann", "points": 1.2e3}]'.encode("utf-16"),
        workbook(Notes=[("Hello",)], Two=[(), ("name", "points"), ("ann", "1200"), ("zoë", 35)]),
    ],
    ids=lambda data: ascii(data)[:50] if data[:2] != b"PK" else "xlsx",
)
def test_a_file_as_people_save_it_is_the_clean_one(data):
    assert (amounts(data), faults(data)) == ({"ann": 1200, "zoë": 35}, [])
    assert read(data).fingerprint == read(CLEAN).fingerprint != read(f"{CLEAN}cy,1").fingerprint


@pytest.mark.parametrize(
    ("separator", "cells", "values"),
    [
        (",", ["1,234", "12"], [1234, 12]),
        (";", ["1.234", "12"], [1234, 12]),
        (",", ["1.234", "12"], [None, 12]),
        (";", ["1,234", "12"], [None, 12]),
        (",", ["1.234", "1.234.567"], [1234, 1234567]),
        (",", ["1,234", "12,5"], [1.234, 12.5]),
        (";", ["1.234", "12.5"], [1.234, 12.5]),
        (";", ["1,234", "1,234,567.5"], [1234, 1234567.5]),
        (",", ["1,234", "1,5", "1.5"], [None, 1.5, 1.5]),
        (",", ["1\u202f234,5", "1'234", "١٢", "0,125"], [1234.5, 1234, 12, 0.125]),
        (",", ["12,34,567", "1.5E+06"], [1234567, 1.5e6]),
        (",", ["1,23,4", "10²", "1.2k", "nan", "(5)", "−5", "7"], [*[None] * 6, 7]),
    ],
)
def test_the_column_decides_what_a_mark_means(separator, cells, values):
    rows = (f'v{at}{separator}"{cell}"' for at, cell in enumerate(cells))
    file = read("\n".join([f"name{separator}points", *rows]))
    assert [None if row.fault else row.amount for row in file.rows] == values
    assert file.thousands == (cells[0] if values[0] == 1234 else "")


def test_a_saved_web_page_is_no_file_of_points():
    assert refusal("<!DOCTYPE html>\n<title>Top 10</title>\nError 404\n").reason == "other_kind"


def test_a_total_in_the_column_of_ids_is_no_viewer():
    assert faults("ID,Username,Coins\n4001,ann,5\n4002,bob,7\nTotal,,12\n") == [(4, "total")]


def test_each_skipped_row_has_its_line_and_reason():
    rows = ["ann,5", "", ",5", "bob,", "cy,lots", "di,-5", "ed,0", "@ANN,9", "flo,1,234"]
    text = "\n".join(["name,points", *rows, "\x1b[2J,5", f"{'x' * 101},5", "Total,2000"])
    assert amounts(text) == {"ann": 9}
    assert faults(text) == [
        *((2, "repeat"), (4, "no_name"), (5, "no_points"), (6, "not_a_number"), (7, "negative")),
        *((8, "zero"), (10, "extra_cells"), (11, "bad_name"), (12, "bad_name"), (13, "total")),
    ]


def test_viewers_whose_names_look_like_something_else():
    assert amounts("user,5\n123,9\npoints,7\ntotal,3") == {
        "user": 5,
        "123": 9,
        "points": 7,
        "total": 3,
    }
    assert amounts(workbook(A=[("name", "points"), (123, 5)])) == {"123": 5}
    assert amounts("name,points\n名前 (ann),5") == {"ann": 5}


def test_an_id_that_a_spreadsheet_rounded_gives_way_to_the_login():
    ids = ["123456789012345678", "1.23457E+17", "123456789012345000", "40001.0"]
    text = "user_id,name,points\n" + "\n".join(f"{id_},v{at},5" for at, id_ in enumerate(ids))
    assert [row.user_id for row in read(text, "discord").rows] == [ids[0], "", "", "40001"]
    whole = json.dumps([{"user_id": int(ids[0]), "points": 5}])
    assert read(whole, "discord").rows[0].user_id == ids[0]


def test_only_the_chosen_platform_is_read():
    assert faults("platform,name,points\ntwitch,ann,5\nYouTube,bob,6") == [(3, "other_platform")]
    mixed = (SAMPLES / "mix_it_up.txt").read_bytes()
    assert refusal(mixed, "discord").reason == "no_names"


def test_two_currencies_are_asked_about():
    text = "ID,Username,Gold Coins,Gems\n40001,ann,5,7"
    assert refusal(text).choices == ["Gold Coins", "Gems"]
    assert amounts(text, "twitch", "gems") == {"ann": 7}
    assert refusal(text, "twitch", "Rubies").reason == "no_such_column"
    assert refusal("ann,86400,5").choices == ["2", "3"]
    assert amounts("ann,86400,5", "twitch", "3") == {"ann": 5}


def zipped(name, size):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(name, b" " * size)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        ("", "empty"),
        ("Name,Points\n", "empty"),
        ("ID,Username,Last Seen,Minutes in Channel\n40001,ann,2026-01-31,90", "no_points"),
        ('[{"name": "ann", "points": 5}, {"name": "b', "bad_json"),
        ("[" * 100, "bad_json"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "other_kind"),
        (zipped("points.csv", 5), "bad_workbook"),
        (workbook(A=[("ann", 5)])[:-40], "bad_workbook"),
        ("ann,5\n" + "," * 30_000, "long_line"),
        ("ann" + ",5" * 300, "too_many_columns"),
    ],
    ids=lambda value: value if isinstance(value, str) and value.isidentifier() else "",
)
def test_a_file_that_cant_be_read(data, reason):
    assert refusal(data).reason == reason


def test_past_each_limit_it_is_refused(monkeypatch):
    assert refusal(bytes(MAX_BYTES + 1)).reason == "too_big"
    monkeypatch.setattr(formats, "MAX_UNPACKED", 2000)
    monkeypatch.setattr(formats, "MAX_PART", 1000)
    assert refusal(zipped("xl/worksheets/sheet1.xml", 2001)).reason == "unpacks_too_big"
    assert refusal(zipped("xl/sharedStrings.xml", 1001)).reason == "unpacks_too_big"
    monkeypatch.setattr(balances, "MAX_ROWS", 2)
    assert len(amounts(CLEAN)) == 2
    assert refusal(f"{CLEAN}cy,1").reason == "too_many_rows"
