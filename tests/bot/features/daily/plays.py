"""Playing a daily by typing, or on Discord by slash commands."""

from bot.model.message import Via
from games.yahtzee.rivals import Level, rival_move
from tests.keen import as_typed

DAY = 24 * 3600
TO_MIDNIGHT = 16 * 3600  # From the start of virtual time, in UTC.


async def ask(viewer, command):
    if viewer.channel.platform == "discord":
        return await viewer.say(command, via=Via.SLASH)
    return await viewer.say(f"!{command}")


async def finish(viewer, level=None):
    """With the first box on offer, or as well as a rival. Gives the last reply."""
    while table := viewer.table("daily"):
        board = table.state.board
        move = (
            as_typed(rival_move(level, board, None))
            if level
            else f"score {next(iter(board.offers))}"
        )
        reply = await ask(viewer, f"daily {move}")
    return reply


async def play(viewer, *, well=False):
    assert (await ask(viewer, "daily play")).board
    return await finish(viewer, Level.NORMAL if well else None)


async def is_dealt(viewer):
    await ask(viewer, "daily play")
    return viewer.table("daily") is not None


def streak(reply):
    return int(reply.text.rpartition("🔥")[2])
