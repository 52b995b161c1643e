"""Seeded random play holds every turn game to the contract."""

import dataclasses
from random import Random

import pytest

from games.luck import Luck
from games.turns import Refusal
from tests.declared import GAMES

SECRET = "a-secret-seed"


def random_game(game, seed):
    """Every state of one game, in which players sometimes time out or leave."""
    random, rules = Random(seed), game.rules
    seats = random.choice([1, 1, 2, 3, rules.max_seats]) if rules.max_seats > 1 else 1
    state = rules.set_up(seats, Luck(f"{SECRET}{seed}"))
    for _ in range(5000):
        yield seats, state
        if rules.turn(state) is None:
            return
        whim = random.random()
        if whim < 0.004:
            state = rules.leave(state, rules.turn(state))
        elif whim < 0.1:
            state = rules.apply(state, rules.timeout_move(state))
        else:
            state = rules.apply(state, random.choice(rules.legal_moves(state)))
    raise AssertionError("the game does not end")


def parts(value):
    yield value
    if dataclasses.is_dataclass(value):
        for field in dataclasses.fields(value):
            yield from parts(getattr(value, field.name))
    elif isinstance(value, tuple):
        for item in value:
            yield from parts(item)


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.name)
def test_random_play_keeps_the_contract(game, seed):
    rules = game.rules
    ever_legal, settled = set(), {}
    states = list(random_game(game, seed))
    assert states == list(random_game(game, seed))
    for step, (seats, state) in enumerate(states):
        hash(state)  # Immutable all the way down.
        saved = game.codec.dump_json(state)
        assert game.codec.validate_json(saved) == state
        assert not any(isinstance(part, Luck) for part in parts(rules.view(state)))
        assert SECRET not in repr(rules.view(state))

        turn, legal = rules.turn(state), rules.legal_moves(state)
        outcomes = [rules.outcome(state, seat) for seat in range(seats)]
        assert all(outcomes[seat] == outcome for seat, outcome in settled.items())
        settled = {seat: outcome for seat, outcome in enumerate(outcomes) if outcome}
        assert (turn is None) == (not legal) == all(outcomes)
        assert len(set(legal)) == len(legal)
        if turn is not None:
            assert outcomes[turn] is None
            assert rules.timeout_move(state) in legal

        ever_legal.update(legal)
        if step % 10 == 0 or turn is None:
            for move in legal:
                assert rules.apply(state, move) != state
            for move in ever_legal.difference(legal):
                with pytest.raises(Refusal):
                    rules.apply(state, move)
    assert rules.turn(states[-1][1]) is None
