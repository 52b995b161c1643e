"""The same deal is the same for everybody, however they play it."""

from collections import Counter, defaultdict
from random import Random

from games.luck import Luck
from games.turns import Ending
from games.yahtzee.daily import RIVAL, DailyYahtzee, RoundMark
from games.yahtzee.game import Keep, Score
from games.yahtzee.rivals import Level, rival_move
from games.yahtzee.scorecard import Box

RULES = DailyYahtzee()


def states(seed, choose):
    yield (state := RULES.set_up(1, Luck(seed)))
    while RULES.turn(state) is not None:
        yield (state := RULES.apply(state, choose(state)))


def ending(seed, level, solver=None):
    *_, last = states(seed, lambda state: rival_move(level, state.board, solver))
    return last


def test_a_roll_depends_only_on_its_round_its_number_and_how_many_dice_it_has():
    rolled, random = defaultdict(set), Random(1)
    for _ in range(60):
        *_, last = states("a day", lambda state: random.choice(RULES.legal_moves(state)))
        for number, turn in enumerate(last.board.turns):
            seen = [*(reroll.dice for reroll in turn.rerolls), turn.dice]
            rolled[number, 0, 5].add(seen[0])
            for roll, reroll in enumerate(turn.rerolls, 1):
                fresh = Counter(seen[roll]) - Counter(reroll.kept)
                rolled[number, roll, fresh.total()].add(tuple(sorted(fresh.elements())))
    assert len(rolled) > 100
    assert [where for where, dice in rolled.items() if len(dice) > 1] == []


def test_no_roll_repeats_another():
    def whole_rolls(seed):
        rerolling = lambda state: Keep(()) if state.board.rolls_left else RULES.timeout_move(state)  # noqa: E731
        return [state.board.dice for state in states(seed, rerolling)][:-1]

    assert len(set(whole_rolls("one") + whole_rolls("two"))) >= 76  # Of 78.


def test_it_is_won_only_by_more_than_the_rival_scores_with_the_same_dice():
    tied = ending("a day", RIVAL)
    view = RULES.view(tied)
    assert (view.rival_score, view.marks) == (tied.board.cards[0].total, (RoundMark.SAME,) * 13)
    assert RULES.outcome(tied, 0).ending is Ending.FINISHED
    ends = [ending(str(seed), Level.EASY) for seed in range(30)]
    won = [RULES.outcome(end, 0).ending is Ending.WON for end in ends]
    assert won == [end.board.cards[0].total > RULES.view(end).rival_score for end in ends]
    assert 0 < sum(won) < 10


def test_the_rivals_score_is_hidden_until_the_card_is_full():
    state = RULES.apply(RULES.set_up(1, Luck("a day")), Score(Box.CHANCE))
    for unfinished in (state, RULES.leave(state, 0)):
        assert (RULES.view(unfinished).rival_score, RULES.view(unfinished).marks) == (None, ())
