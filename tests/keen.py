"""How somebody who knows each table game plays it, with no help."""

from games.yahtzee.game import Keep, Score
from games.yahtzee.rivals import Level, rival_move
from games.yahtzee.scorecard import spaced
from tests.bench.blackjack import basic_strategy

KEEN = {
    "cota": lambda view: max(odds := view.odds, key=odds.get),
    "yahtzee": lambda view: rival_move(Level.NORMAL, view, None),
    "blackjack": basic_strategy,
}


def as_typed(move):
    match move:
        case Keep(faces):
            return f"keep {spaced(faces) or 'none'}"
        case Score(box):
            return f"score {box}"
    return str(move)
