"""Files of points: each is read into sound balances, or refused with a whole message."""

import io
import math
import zipfile

from bot.point_files.balances import read_points
from bot.point_files.model import MAX_NAME, Unreadable, login_key
from config.words import Words
from tests.bot.point_files.test_reading import SAMPLES
from tests.bot.point_files.workbooks import workbook
from tests.fuzz.target import Target

_SHEET = "xl/worksheets/sheet1.xml"
_BOOK = zipfile.ZipFile(io.BytesIO(workbook(Points=[("name", "points"), ("ann", 5), (7, "1,5")])))


def _check(data):
    words = Words()
    try:
        file = read_points(data, "twitch")
    except Unreadable as fault:
        message = words(f"import.file.{fault.reason}", platform="Twitch", **fault.values)
    else:
        message = " ".join(file.columns.values())
        sound = [file.rows[at] for at in file.order]
        assert len({row.user_id or f"@{login_key(row.name)}" for row in sound}) == len(sound)
        for row in sound:
            assert 0 < row.amount < math.inf
            assert row.name or row.user_id
            assert len(row.name) <= MAX_NAME
            assert (row.name + row.user_id).isprintable()
        for row in file.rows:
            assert not row.fault or f"import.skip.{row.fault}" in words.lines
            assert row.detail.isprintable()
    assert message.isprintable()
    assert len(message) < 1000


async def _files(_rig):
    async def check(data):
        _check(data)

    return check


async def _sheets(_rig):
    """The input is a sheet's XML, since a changed byte of a zip would only fail its checksum."""

    async def check(data):
        with zipfile.ZipFile(file := io.BytesIO(), "w") as archive:
            for name in _BOOK.namelist():
                archive.writestr(name, data if name == _SHEET else _BOOK.read(name))
        _check(file.getvalue())

    return check


POINTS = Target(
    _files,
    [
        *(path.read_text(encoding="utf-8") for path in sorted(SAMPLES.iterdir())),
        'sep=;\n@ann;"1.234,5"\nbob;7\nTotal;1241,5\n',
        '{"ann": 5, "bob": "7"}',
        '{"user_id": 7, "name": "ann", "currency": {"a": 5}, "roles": [{"name": "vip"}]}\n',
    ],
    [
        "\n",
        ";",
        "sep=",
        "ID",
        "points",
        "username",
        "platform",
        "1.234",
        "1,234",
        "\ufeff",
        "PK\x03\x04",
    ],
)
WORKBOOKS = Target(
    _sheets,
    [_BOOK.read(_SHEET).decode()],
    ['<row r="9">', "</row>", '<c r="XFD1">', ' t="s"', ' t="d"', ' t="b"', "<v>", "&#0;", "&a;"],
)
