import pytest

from config.errors import Problem
from config.settings.tree import find_setting


@pytest.mark.parametrize("typed", ["1.000", "25.000", " “2.500” ", "１.０００"])
def test_a_dot_that_may_mark_thousands_is_not_guessed_at(typed):
    with pytest.raises(Problem, match=r"barrage\.reward must be written without a dot"):
        find_setting("barrage.reward").parse(typed)


def test_other_dots_are_decimal_points():
    assert find_setting("barrage.reward").parse("25.0") == 25
    assert find_setting("barrage.reload").parse("1.250") == 1.25


@pytest.mark.parametrize("key", ["cota.channels", "overlay.comments_from"])
def test_platforms_may_be_joined_by_and(key):
    assert find_setting(key).parse("Twitch, kick and Discord") == ("twitch", "kick", "discord")
    with pytest.raises(Problem, match='not "and"'):
        find_setting(key).parse("and")
