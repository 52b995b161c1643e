import pytest

from config.words import Words
from games.yahtzee.scorecard import Box, Scorecard
from render import yahtzee
from render.art.theme import Colour
from render.picture import Name
from render.yahtzee.sheet import shown_seats
from tests.render.pixels import blobs, decoded, where
from tests.render.scenes import BEST, FULL, finished, mid_game

PLAYERS = [Name(f"Player{letter}", "login") for letter in "ABCDEFGHIJ"]


def board(view):
    return yahtzee.board(view, PLAYERS[: len(view.cards)], Words())


def row_of(lines, label):
    """The texts level with a label, from that label to the right."""
    start = next(line.room for line in reversed(lines) if line.text == label)
    level = [line for line in lines if abs(line.room.centre[1] - start.centre[1]) < 4]
    return [line.text for line in sorted(level, key=lambda at: at.room.x) if line.room.x >= start.x]


@pytest.mark.parametrize("dice", [(1, 2, 3, 4, 5), (6, 6, 5, 1, 2)])
def test_dice_show_their_faces_and_held_ones_are_gold(dice):
    held = (True, False, False, True, False)
    image = decoded(board(mid_game(2, dice=dice, held=held)))
    for position, (face, kept) in enumerate(zip(dice, held, strict=True)):
        x = 116 + 166 * position
        die = image.crop((x - 48, 154, x + 48, 252))
        assert len(blobs(where(die, Colour.NAVY) | where(die, Colour.RED))) == face
        assert where(die, Colour.GOLD if kept else Colour.PAPER).mean() > 0.6


def test_open_boxes_show_what_they_would_pay_the_player_only(read):
    card = Scorecard().fill(Box.CHANCE, (6, 6, 6, 5, 5))
    lines = read(board(mid_game(2, 1, cards=(card, card), dice=(2, 2, 3, 3, 3))))
    assert row_of(lines, "Full House") == ["Full House", "+25"]
    assert row_of(lines, "Chance") == ["Chance", "28", "28"]
    assert row_of(lines, "Threes")[:2] == ["Threes", "+9"]
    assert {"Round 2 of 13", "PlayerB to play", "1 roll left"} <= {line.text for line in lines}


def test_a_forced_joker_offers_one_box(read):
    card = Scorecard().fill(Box.YAHTZEE, (4,) * 5)
    picture = board(mid_game(1, cards=(card,), dice=(4,) * 5))
    assert [line.text for line in read(picture) if line.text.startswith("+")] == ["+20"]
    assert "would pay: Fours 20." in picture.alt


@pytest.mark.parametrize("seats", range(1, 11))
def test_everybody_has_a_name_and_a_total(seats, read):
    view = mid_game(seats, seats - 1)
    lines = read(board(view))
    for name, card in zip(PLAYERS, view.cards, strict=False):
        assert row_of(lines, name.display)[1] == str(card.total)


def test_a_big_table_shows_the_columns_around_the_player():
    assert shown_seats(mid_game(10, 0)) == [9, 0, 1, 2]
    assert shown_seats(mid_game(10, 8, gone=(7, 9))) == [6, 8, 0, 1]
    assert shown_seats(mid_game(5, 4, gone=(0, 1, 2))) == [3, 4]


def test_the_end_adds_up_and_someone_who_left_cannot_win(read):
    picture = board(finished(BEST, FULL, gone=(0,)))
    lines = read(picture)
    assert row_of(lines, "PlayerB") == ["PlayerB", "63", "35", "212", "100", "410"]
    assert row_of(lines, "PlayerA")[1] == "out"
    assert picture.alt == "PlayerB wins! Totals: PlayerA 1,575 (unfinished), PlayerB 410."


def test_every_tied_winner_is_named_and_crowned():
    picture = board(finished(BEST, FULL, BEST, BEST, FULL))
    assert "3 players share the win! Winners: PlayerA, PlayerC, PlayerD." in picture.alt
    jewels = where(decoded(picture), Colour.RED)[260:]
    assert len(blobs(jewels, least=8)) == 3


def test_the_lobby_shows_who_sits_and_what_is_open(read):
    texts = [line.text for line in read(yahtzee.lobby(PLAYERS[:2], 5, Words()))]
    assert {"Welcome to Yahtzee!", "2 of 5 seats taken", "PlayerA", "PlayerB"} <= set(texts)
    assert texts.count("Open seat") == 3
