import pytest

from config.words import Words
from render.barrage import results
from render.picture import Name

TOP = [(Name(f"Shooter{place}", "login"), 20 - place, 200 - 10 * place) for place in range(1, 13)]


def test_the_best_stands_highest_and_ten_are_listed(read):
    picture = results("down", 1200, 54_000, TOP, Words())
    lines = {line.text: line.ink for line in read(picture)}
    names = sorted((text for text in lines if text.startswith("Shooter")), key=lambda t: lines[t].y)
    assert names == [f"Shooter{place}" for place in range(1, 11)]
    assert {"Congratulations!", "1,200 shooters", "54,000 points won", "+190"} <= set(lines)
    assert "1. Shooter1: 19 hits, +190." in picture.alt


@pytest.mark.parametrize("ending", ["untouched", "stopped"])
@pytest.mark.parametrize("top", [[], [(Name("Ann", "ann"), 0, 0)]])
def test_without_a_hit_there_is_no_podium(ending, top, read):
    texts = {line.text for line in read(results(ending, len(top), 0, top, Words()))}
    assert {Words()(f"picture.barrage.headline.{ending}"), "Nobody landed a hit"} <= texts
    assert "Ann" not in texts
