import numpy as np
import pytest

from games.cards import ACE, DECK, JACK, Card, Suit
from render.art.cards import card_sprite
from render.art.pen import Pen
from render.art.theme import Colour
from tests.render.pixels import blobs, where

WIDTH = 100


@pytest.mark.parametrize("suit", Suit)
def test_a_card_has_as_many_separate_pips_as_its_rank(suit):
    red = suit in (Suit.HEARTS, Suit.DIAMONDS)
    ink, other = (Colour.RED, Colour.NAVY) if red else (Colour.NAVY, Colour.RED)
    for rank, pips in {**{rank: rank for rank in range(2, 11)}, ACE: 1}.items():
        sprite = card_sprite(Card(rank, suit), 194)
        centres = blobs(where(sprite, ink)[:, 42:-42], least=60)
        assert len(centres) == pips
        assert np.mean([x for x, _ in centres]) == pytest.approx(55, abs=1.5)
        assert not where(sprite, other).any()


def test_all_cards_and_the_back_differ():
    assert len({card_sprite(card, WIDTH).tobytes() for card in (*DECK, None)}) == 53


def test_court_cards_are_double_headed_and_differ_in_their_figures():
    courts = [np.asarray(card_sprite(c, WIDTH), int) for c in DECK if JACK <= c.rank < ACE]
    for number, court in enumerate(courts):
        assert np.abs(court - court[::-1, ::-1]).mean() < 6
        for other in courts[:number]:
            assert np.abs(court - other)[10:-10, 25:-25].mean() > 6


def test_edges_are_smooth():
    alpha = np.asarray(card_sprite(None, WIDTH))[:10, :10, 3]
    assert (alpha[0, 0], alpha[-1, -1]) == (0, 255)
    assert len(np.unique(alpha)) > 5


def test_a_card_is_drawn_once_for_all_its_smaller_sizes(monkeypatch):
    first = card_sprite(DECK[0], WIDTH, 5)
    monkeypatch.delattr(Pen, "blank")
    assert card_sprite(DECK[0], WIDTH, 5) == first
    assert card_sprite(DECK[0], 55).size == (55, 77)
