"""A table as a reply."""

from dataclasses import replace

from bot.host.message import Ticket
from bot.host.reply import Board, Reply
from bot.host.tables.table import AnyTable


def board_reply(table: AnyTable, news: str = "", *, repost: bool = False) -> Reply:
    """The table as it stands, after a line of `news` about what has just happened to it."""
    game = table.game
    if table.state is not None:
        reply = game.board(table, game.rules.view(table.state))
    elif table.over:
        reply = Reply(table.community.words("table.lobby_closed"))
    else:
        assert game.lobby
        reply = game.lobby(table)
    helped = ", ".join(seat.player.name for seat in table.seats if seat.helped)
    note = table.community.words("table.was_helped", names=helped) if helped and table.over else ""
    return replace(
        reply,
        text=f"{news}\n{reply.text}\n{note}".strip(),
        board=Board(Ticket(table.id, table.move), table.revision, table.over, repost),
        to=table.seats[table.turn or 0].player,
    )
