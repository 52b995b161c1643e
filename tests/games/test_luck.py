from collections import Counter

from games.luck import Luck


def test_a_saved_game_keeps_its_dice_in_every_version():
    assert Luck("seed").roll(8) == ((3, 5, 1, 2, 1, 1, 2, 1), Luck("seed", 8))


def test_dice_are_fair():
    counts = Counter(Luck("fair").roll(60_000)[0])
    chi_squared = sum((counts[face] - 10_000) ** 2 / 10_000 for face in range(1, 7))
    assert chi_squared < 20.5  # Five degrees of freedom, one in a thousand.


def test_every_order_of_a_shuffle_is_as_likely():
    counts = Counter(Luck(f"shuffle{n}").shuffle("abc")[0] for n in range(6000))
    assert len(counts) == 6
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 20.5
