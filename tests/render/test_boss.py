import pytest

from config.words import Words
from games.boss.bosses import BOSSES
from render.boss import results
from render.picture import Name


@pytest.mark.parametrize("top", [[], [(Name("Ann", "ann"), 3, 40)]])
def test_each_boss_has_its_own_portrait_with_a_podium_or_without(top):
    words = Words()
    nameless = Words({**words.lines, **{f"overlay.boss.{b.name}.name": "X" for b in BOSSES}})
    drawn = {results(boss.name, "down", 1, 40, top, nameless).draw() for boss in BOSSES}
    assert len(drawn) == len(BOSSES)
