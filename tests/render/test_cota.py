import pytest

from config.words import Words
from games.cards import KING, Card, Suit
from games.cota import Answer
from render import cota
from render.art.theme import Colour
from tests.render.pixels import blobs, decoded, where
from tests.render.scenes import NAMES, RIGHT, cota_view, screens


def board(*answers, **deck):
    return cota.board(cota_view(*answers, **deck), NAMES[0], Words())


def texts(lines):
    return {line.text.strip() for line in lines}


@pytest.mark.parametrize("turned", range(4))
def test_cards_lie_face_down_until_they_are_turned(turned):
    backs = where(decoded(board(*RIGHT[:turned])), Colour.PAPER)[150:400]
    paper = [backs[:, x : x + 170].mean() for x in range(44, 850, 214)]
    assert [share > 0.1 for share in paper] == [slot < turned for slot in range(4)]


def test_the_board_asks_and_counts(read):
    picture = board(Answer.RED)
    assert {"Over or Under?", "Try 1", "51 cards left", "Zoë"} <= texts(read(picture))
    assert "Face up: Queen of Hearts. Over or Under?" in picture.alt


def test_wrong_shows_the_card_and_asks_the_next_first_question(read):
    picture = board(Answer.BLACK, top=(Card(7, Suit.DIAMONDS),))
    assert {"Wrong!", "You said Black", "Black or Red?", "Try 2"} <= texts(read(picture))
    assert len(blobs(where(decoded(picture), Colour.RED), least=500)) == 7
    assert picture.alt.startswith("Wrong! The card was the")


def test_only_an_equal_rank_gets_that_reason(read):
    kings = (Card(KING, Suit.HEARTS), Card(KING, Suit.SPADES))
    reason = Words()("picture.cota.tie")
    assert reason in texts(read(board(Answer.RED, Answer.OVER, top=kings)))
    assert reason not in texts(read(board(Answer.RED, Answer.OVER)))


def test_a_win_on_the_last_card_is_a_win(read):
    picture = board(*RIGHT, size=4)
    assert {"You Have Won The Game!", "Won on the first try"} <= texts(read(picture))
    assert picture.alt.startswith("Congratulations, You Have Won The Game!")


@pytest.mark.parametrize("answer", [Answer.RED, Answer.BLACK])
def test_an_empty_deck_loses_whether_or_not_the_last_answer_was_right(answer, read):
    assert {"You Lose!", "The deck ran out on try 1"} <= texts(read(board(answer, size=1)))


def test_leaving_loses(read):
    assert {"You Lose!", "You left on try 1"} <= texts(read(screens(Words())["cota-left"]))
