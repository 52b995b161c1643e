"""What ten minutes of solo games pay a keen player, through the real rules and the default pay.

python -m tests.bench.table_pay [GAMES] [SECONDS_A_MOVE]
"""

import sys

from config.settings.tree import Settings
from games.luck import Luck
from tests.bench.figures import hold, run
from tests.declared import GAMES
from tests.keen import KEEN

PACE = 8  # Seconds to read a line, choose and type. Starting a game takes as long as a move.
EVENT = (100, 150)  # What one event pays a keen player.


def earnings(game, settings, games):
    """The mean moves and points of a game."""
    rules, moves, points = game.rules, 0, 0
    for seed in range(games):
        state = rules.set_up(1, Luck(str(seed)))
        while rules.turn(state) is not None:
            state, moves = rules.apply(state, KEEN[game.name](rules.view(state))), moves + 1
        points += game.pay(rules.outcome(state, 0), settings)
    return moves / games + 1, points / games


def main():
    games, pace = (*map(int, sys.argv[1:]), *(2000, PACE)[len(sys.argv) - 1 :])
    for game in (game for game in GAMES if game.name in KEEN):
        moves, points = earnings(game, Settings(), games)
        print(f"{game.name}: {moves:.1f} moves and {points:.1f} points a game")
        paid = points * 600 / (moves * pace)
        for relation, target in zip(("at least", "at most"), EVENT, strict=True):
            hold(f"{game.name}, ten minutes at {pace} s a move", paid, relation, target, "points")


if __name__ == "__main__":
    run(main)
