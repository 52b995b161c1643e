import pytest

from config.words import PLACEHOLDER, Words
from games.blackjack.game import Blackjack
from render import blackjack
from render.art.canvas import WIDTH
from render.picture import Name
from tests.render.layout import LONG_NAMES, WORDY, assert_in_their_places
from tests.render.pixels import decoded
from tests.shoes import BOTH_NATURAL, DEALER_NATURAL, LONGEST, LOSS, NATURAL, WIN, played, seen

ANN = Name("Ann", "ann")
LONG_SPLIT = "2 2 2 2 2 2 " + "2 " * 5 + "A " * 6 + "2 2 3 3 3 A A " + "A 2 2 2 2 3 "
VIEWS = {
    "first": seen("A 9 6 K"),
    "bust": seen(WIN + "K 6 5 9 8 8 K 8 4", "stand hit"),
    "natural": seen(LOSS + DEALER_NATURAL + "5 6 6 K", "stand"),
    "naturals": seen("5 6 6 K 9 8 " + NATURAL * 2 + BOTH_NATURAL, "double"),
    "split": seen(NATURAL + "8 6 8 K 4 A K", "split double"),
    "longest": seen(LONGEST, "hit " * 17),
    "long-split": seen(LONG_SPLIT, "split " + "hit " * 11 + "stand " + "hit " * 6),
    "after-long": seen(LONG_SPLIT, "split " + "hit " * 11 + "stand " + "hit " * 7 + "stand"),
    "won": seen(WIN * 3 + LOSS + NATURAL + WIN * 4 + NATURAL, "stand " * 8),
    "lost": seen(LOSS * 7 + NATURAL, "stand " * 9),
    "even": seen("", "stand " * 10),
    "left": Blackjack().view(Blackjack().leave(played(WIN * 2, "stand stand"), 0)),
}


def texts(read, name):
    return [line.text for line in read(blackjack.board(VIEWS[name], ANN, Words()))]


def test_the_table_shows_the_hand_the_score_and_the_last_result(read):
    assert {
        *("Ann", "Hand 3 of 10", "Net 0", "Hand 2: Bust (−1)", "23", "15"),
        *("Dealer shows K", "You have 16", "+1", "−1"),
    } <= set(texts(read, "bust"))


@pytest.mark.parametrize(
    ("name", "expected"),
    [
        ("split", {"1st: 22 ×2, bust", "2nd: soft 19", "Hand 1: Blackjack! (+1.5)"}),
        ("natural", {"Hand 1: You lose (−1)", "Then: Dealer's blackjack (−1)"}),
        ("naturals", {"Hand 1: Dealer busts (+2)", "Then 3 blackjack hands (+3)"}),
        ("lost", {"The dealer wins", "−5.5"}),
        ("left", {"A game left early isn't ranked or paid"}),
    ],
)
def test_a_screen_says_what_happened(read, name, expected):
    assert expected <= set(texts(read, name))


def test_the_hole_card_leaves_no_trace():
    one, other = (blackjack.board(seen(f"9 7 5 {hole}"), ANN, Words()) for hole in "2K")
    assert (one.draw(), one.alt) == (other.draw(), other.alt)


def test_alt_text_tells_the_table():
    assert blackjack.board(VIEWS["first"], ANN, Words()).alt == (
        "Ann's table in Blackjack. Hand 1 of 10, net 0. The dealer shows 9. You have A+6 = soft 17."
    )
    for view in VIEWS.values():
        assert not PLACEHOLDER.search(blackjack.board(view, ANN, Words()).alt)


@pytest.mark.parametrize("name", ["longest", "long-split"])
def test_long_hands_stay_on_the_table(name):
    short, long = (decoded(blackjack.board(VIEWS[n], ANN, Words())) for n in ("first", name))
    for margin in ((0, 0, 36, 740), (WIDTH - 36, 0, WIDTH, 740)):
        assert long.crop(margin).tobytes() == short.crop(margin).tobytes()


@pytest.mark.parametrize("name", ["first", "split", "naturals", "after-long", "won", "left"])
def test_long_words_and_names_stay_in_their_places(name, read):
    assert_in_their_places(read(blackjack.board(VIEWS[name], LONG_NAMES[0], WORDY)))


def test_half_points_follow_the_locale(read):
    picture = blackjack.board(VIEWS["lost"], ANN, Words(locale="de"))
    assert {"−5,5", "+1,5"} <= {line.text for line in read(picture)}
    assert "-5,5" in picture.alt
