import re
from pathlib import Path

from config.words import Words, default_lines

ROOT = Path(__file__).parents[2]


def test_every_key_that_the_code_names_is_in_the_catalogue():
    used = {
        key
        for package in ("bot", "games", "render")
        for file in (ROOT / package).rglob("*.py")
        for key in re.findall(
            r'(?:words|[rR]efusal|_news)\(\s*"([a-z_]+\.[a-z_.]+)"', file.read_text("utf-8")
        )
    }
    assert len(used) > 50
    assert used - set(default_lines()) == set()


def test_counts_and_numbers():
    words = Words(prefix="?")
    assert [words("table.earned", count=n) for n in (1, 1200)] == [
        "You earn 1 point.",
        "You earn 1,200 points.",
    ]
    assert words("yahtzee.score", count=round(-0.04, 1)) == "0"
    assert "?cota play" in words("cota.welcome_hint")
