import pytest

from games.heat import MAX_HEAT, Heat


@pytest.mark.parametrize(
    ("before", "won", "effort", "after"),
    [
        (Heat(3, 7), True, 1, Heat(4, 7)),
        (Heat(7, 7), True, 1, Heat(8, 8)),
        (Heat(7, 7), False, 0.5, Heat(5, 7)),
        (Heat(1, 7), False, 1, Heat(0, 7)),
        (Heat(7, 7), False, 0.2, Heat(7, 7)),  # Hardly anyone played.
        (Heat(7, 7), None, 1, Heat(7, 7)),  # It was stopped.
        (Heat(MAX_HEAT, MAX_HEAT), True, 1, Heat(MAX_HEAT, MAX_HEAT)),
    ],
)
def test_a_win_adds_a_step_and_a_loss_takes_two(before, won, effort, after):
    details = before.details(won, effort)
    assert (details["heat"], Heat.after(details)) == (before.level, after)


def test_a_community_starts_cold_and_each_step_is_harder_and_better_paid():
    cold, hot = Heat.after({"target": "car"}), Heat(10)
    assert (cold.toughness, cold.pay(50)) == (1, 50)
    assert (hot.toughness, hot.pay(50)) == (pytest.approx(1.79, abs=0.01), 75)
