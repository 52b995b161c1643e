"""Words and names too long for any picture, and what must hold even so."""

from itertools import combinations

from config.words import Words, default_lines
from render.art.canvas import WIDTH
from render.picture import Name

WORDY = Words({key: f"{line} Wordy, wordy" * 6 for key, line in default_lines().items()})
LONG_NAMES = (Name("Ẇg" * 250, "login"),) * 10


def assert_in_their_places(lines):
    assert lines
    for line in lines:
        assert 16 <= line.room.x <= line.ink.x, line
        assert line.ink.right <= line.room.right <= WIDTH - 16, line
    for first, second in combinations(lines, 2):
        a, b = first.ink, second.ink
        apart = a.x >= b.right or b.x >= a.right or a.y >= b.bottom or b.y >= a.bottom
        assert apart, (first, second)
