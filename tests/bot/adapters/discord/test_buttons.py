"""No button moves, or changes its meaning, under the pointer."""

import pytest

from tests.bot.adapters.discord.plays import control, cota_answer
from tests.standins.discord import controls, private


def layout(server, board):
    """What each place stands for. Holding a die and letting it go are one switch."""
    return [
        [item.custom_id.split(":")[-1].replace("release", "hold") for item in row.children]
        for row in server.now(board).components
    ]


async def start(server, ann, game):
    return (await ann.slash(server.games, game, action="play")).response


async def test_after_the_last_roll_roll_stays_and_cannot_be_clicked(server):
    ann = server.member("ann")
    board = await start(server, ann, "yahtzee")
    first = layout(server, board)
    for command in ("hold 1", "roll", "roll"):
        await ann.click(board, custom_id=control(server, board, command))
        assert layout(server, board) == first
    assert list(controls(server.now(board))) == ["Hint", "Score in a box", "Quit"]
    await ann.select(board, ["score chance"])
    assert layout(server, board) == first


@pytest.mark.parametrize("game", ["cota", "blackjack"])
async def test_each_move_has_one_place_from_the_deal_to_the_end(server, game):
    ann = server.member("ann")
    board = await start(server, ann, game)
    first = layout(server, board)
    while server.table(ann, game):
        assert layout(server, board) == first
        move = cota_answer(server, ann, right=True) if game == "cota" else "hit"
        await ann.click(board, custom_id=control(server, board, move))
    assert layout(server, board)[:-1] == first[:-1]
    assert list(controls(server.now(board))) == ["Play Again", "Menu", "Quit"]


@pytest.mark.parametrize("game", ["cota", "blackjack", "yahtzee"])
async def test_quit_asks_first_and_an_old_answer_ends_no_later_game(server, game):
    ann = server.member("ann")
    board = await start(server, ann, game)
    before = server.table(ann, game)
    question = (await ann.click(board, label="Quit")).response
    assert question.ephemeral
    assert private(await ann.click(question, label="No, keep playing")) == "Your game goes on."
    assert server.table(ann, game) == before

    assert (await ann.click(question, label="Yes, quit")).acknowledged
    assert server.table(ann, game) is None
    assert "Goodbye, ann." in server.now(board).content
    assert [message.id for message in server.public()] == [board.id]

    await start(server, ann, game)
    assert private(await ann.click(question, label="Yes, quit")) == "That game is over."
    assert server.table(ann, game)
