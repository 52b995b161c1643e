"""Reviews, player cards and leaderboards, in the states that are hardest to lay out."""

from dataclasses import replace

from games.yahtzee.coach import Mistake, Review
from games.yahtzee.game import Keep, Score
from games.yahtzee.scorecard import Box, Scorecard
from render.stats import LogLine, Ranking, leaderboard, player_card
from render.yahtzee.review import review
from tests.render.scenes import NAMES

PAR = 254.5877287
MISTAKES = (
    Mistake(4, (6, 1, 6, 1, 6), 2, Score(Box.FULL_HOUSE), Keep((6, 6, 6)), 11.21, Scorecard()),
    Mistake(
        12,
        (2, 2, 2, 2, 5),
        0,
        Score(Box.FOUR_OF_A_KIND),
        Score(Box.THREE_OF_A_KIND),
        6.5,
        Scorecard(),
    ),
    Mistake(9, (1, 2, 3, 4, 4), 1, Keep(()), Keep((1, 2, 3, 4)), 0.004, Scorecard()),
)
FIGURES = (("Games", "1,204"), ("Wins", "311"), ("Best", "11 tries"), ("Average", "231.4"))
SCORES = [150 + (game * game * 37) % 190 for game in range(30)]
LOG = [LogLine(f"{25 - at} Dec", f"{288 - 19 * at} (won)", at % 2 == 0, at == 1) for at in range(6)]


def reviewed(score, skill, mistakes=MISTAKES):
    return Review(score, PAR, score - PAR - skill, skill, mistakes if skill else ())


def records(words, names=NAMES):
    table = {
        seat: reviewed(140 + seat * 71 % 230, -13.3 * seat, (replace(MISTAKES[0], cost=seat),))
        for seat in range(len(names))
    }
    pair = {0: reviewed(201, -30), 3: reviewed(1575, -0.01, MISTAKES[2:])}
    rows = [(name, f"{412 - 23 * at}") for at, name in enumerate(names)]
    boards = [Ranking("Today", []), Ranking("This month", rows[5:8]), Ranking("All time", rows[:5])]
    lost = [LogLine("Today", "Lost after 21 tries", False, True)]
    return {
        "review-solo": review({1: reviewed(248, -21.46)}, names, words),
        "review-flawless": review({3: reviewed(231, 0)}, names, words),
        "review-2": review(pair, names, words),
        "review-10": review(table, names, words),
        "card-full": player_card(names[0], "Yahtzee", FIGURES, SCORES, False, LOG, words),
        "card-one": player_card(names[2], "Ride the Cota", FIGURES, [7], True, lost, words),
        "card-minus": player_card(names[9], "Blackjack", FIGURES, [-3.5, 2, 0], False, LOG, words),
        "card-empty": player_card(names[4], "Yahtzee", FIGURES, [], False, [], words),
        "boards-3": leaderboard("Yahtzee leaders", boards, words),
        "boards-empty": leaderboard("Ride the Cota", boards[:1] * 3, words),
    }
