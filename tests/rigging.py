"""Knowing or choosing what comes next at a table."""

from dataclasses import replace

from games.cota import right_answer


def rig(viewer, game, **changes):
    """Change the state of the viewer's table."""
    table = viewer.table(game)
    viewer.chat.host.tables.repository.remember(
        replace(table, state=replace(table.state, **changes))
    )


def rig_dice(viewer, dice):
    board = viewer.table("yahtzee").state.board
    rig(viewer, "yahtzee", board=replace(board, dice=tuple(map(int, dice))))


def cota_answer(viewer, *, right):
    state = viewer.table("cota").state
    best = right_answer(state.row, state.deck[state.turned])
    answers = viewer.chat.host.tables.games["cota"].rules.legal_moves(state)
    return next((answer for answer in answers if (answer is best) == right), answers[0])


async def finish_yahtzee(*viewers):
    """Each takes the first box on offer until the game ends. Gives the last reply."""
    while table := viewers[0].table("yahtzee"):
        (mover,) = (v for v in viewers if v.player == table.seats[table.turn].player)
        reply = await mover.say(f"!score {next(iter(table.state.board.offers))}")
    return reply
