"""How replies become lines."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.adapters.stream_chat.backlog import MAX_WAITING, REPEAT, Backlog, Rank
from bot.model.message import Ticket
from bot.model.players import Player
from bot.model.reply import Board, Reply
from config.words import Words, default_lines

ANN = Player("twitch", "1", "Ann", "ann")
TANAKA = Player("twitch", "2", "田中", "tanaka")


def lines(*replies, words=None, at=0):
    backlog, words, said = Backlog(500, quiet=30, stale=120), words or Words(), []
    for reply, rank in replies:
        backlog.add(reply, rank, words, 0)
    while backlog.waiting(at):
        line, pieces = backlog.next_line(words, at)
        backlog.remove(pieces)
        said.append(line)
    return said


def board(text, revision, rank=Rank.BOARD, table="a", to=ANN):
    return Reply(text, board=Board(Ticket(table, revision), revision), to=to), rank


def test_a_reply_is_one_line_that_mentions_a_login():
    reply = Reply("One\ntwo.", "A hint.", to=TANAKA)
    assert lines((reply, Rank.ANSWER)) == ["🎲 @tanaka One; two. A hint."]


def test_the_lines_of_a_list_stay_apart():
    reply = Reply("Best:\n1. Ann: 90 (2 times)\n2. Bob: 80\n3. Cy: 7")
    assert lines((reply, Rank.ANSWER)) == ["🎲 Best: 1. Ann: 90 (2 times); 2. Bob: 80; 3. Cy: 7"]


def test_a_long_reply_is_split_between_words():
    words = [f"word{number}" for number in range(200)]
    said = lines((Reply(" ".join(words), to=ANN), Rank.ANSWER))
    assert [word for line in said for word in line.removeprefix("🎲 @Ann ").split()] == words


@settings(max_examples=60, derandomize=True, deadline=None)
@given(st.lists(st.tuples(st.text("a😀 \n!/", max_size=6), st.integers(1, 400)), max_size=5))
def test_no_line_is_too_long_and_no_letter_is_lost(runs):
    texts = [text * times for text, times in runs]
    said = lines(*((Reply(text), Rank.ANSWER) for text in texts))
    assert all(len((line + REPEAT).encode("utf-16-le")) <= 1000 for line in said)
    assert all(line.startswith("🎲 ") for line in said)
    assert [c for c in "".join(said) if c not in "🎲|; "] == list("".join("".join(texts).split()))


@pytest.mark.parametrize("mark", ["", " ", "!x", "/me", ".ban", "?go", "{prefix}"])
def test_a_streamers_own_mark_cannot_make_a_line_a_command(mark):
    words = Words({**default_lines(), "twitch.mark": mark}, "?")
    assert lines((Reply("/ban ann"), Rank.ANSWER), words=words) == ["» /ban ann"]


def test_a_newer_board_replaces_a_waiting_one_of_its_own_table():
    said = lines(board("old", 1), board("other", 1, table="b"), board("new", 3), board("late", 2))
    assert said == ["🎲 @Ann other | @Ann new"]


def test_news_outlives_a_newer_board():
    said = lines(board("timed out", 1, Rank.NEWS), board("scored", 2, to=TANAKA), board("new", 3))
    assert said == ["🎲 @Ann timed out | @tanaka scored | @Ann new"]


def test_an_announcement_goes_first_and_alone():
    said = lines((Reply("Answer"), Rank.ANSWER), (Reply("Barrage!"), Rank.ANNOUNCEMENT))
    assert said == ["🎲 Barrage!", "🎲 Answer"]


def test_only_a_crowd_games_latest_vote_is_called():
    votes = [board(f"Vote {number}", number, Rank.ANNOUNCEMENT, to=None) for number in (1, 2)]
    assert lines(*votes) == ["🎲 Vote 2"]


def test_a_flood_is_bounded_and_costs_no_ending():
    flood = [(Reply(f"answer{number}"), Rank.ANSWER) for number in range(MAX_WAITING * 2)]
    said = " ".join(lines(board("You won", 9, Rank.NEWS), *flood))
    assert "You won" in said
    assert said.count("answer") == MAX_WAITING - 1


def test_old_answers_are_dropped_but_a_tables_are_not():
    assert lines((Reply("Old"), Rank.ANSWER), board("You won", 9), at=121) == ["🎲 @Ann You won"]


def test_a_refusal_may_be_said_again_after_a_while():
    backlog, said = Backlog(500, quiet=30, stale=120), []
    for now in (0, 29, 31):
        backlog.add(Reply("No", to=ANN, refused=True), Rank.ASIDE, Words(), now)
        said += [piece.since for piece in backlog.waiting(now)]
        backlog.remove(backlog.waiting(now))
    assert said == [0, 31]


def test_a_private_answer_waits_only_once_and_the_latest_is_said_last():
    linked, unlinked = ((Reply(text, to=ANN), Rank.ASIDE) for text in ("Linked", "Unlinked"))
    other = Reply("Linked", to=TANAKA), Rank.ASIDE
    said = lines(linked, other, linked, unlinked, linked)
    assert said == ["🎲 @tanaka Linked | @Ann Unlinked | @Ann Linked"]
