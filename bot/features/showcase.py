"""`!mod show`: a viewer's own table on the overlay."""

import re

from bot.host.command import Call, Command, Option
from bot.host.parse import first_word
from bot.host.reply import Reply
from bot.host.tables.table import AnyTable
from bot.host.tables.whose import tables_named
from games.turns import Refusal


async def show(call: Call) -> list[Reply]:
    host, words = call.host, call.words
    showcase = host.showcases[call.community]
    if not call.args:
        raise Refusal("showcase.show.whose")
    if first_word(call.args)[0] == "off":
        if showcase.guest is None:
            raise Refusal("showcase.show.nothing")
        call.detail = "off"
        await showcase.show(None)
        return [Reply(words("showcase.show.off"))]
    table = _find(call)
    await showcase.show(table)
    if host.tables.crowds.table(call.community):
        key = "showcase.show.after_crowd"
    elif host.barrages[call.community].active:
        key = "showcase.show.after_barrage"
    else:
        key = "showcase.show.on" if host.screens[call.community].showing else "showcase.show.unseen"
    return [Reply(words(key, title=words(f"{table.game.name}.title")))]


def _find(call: Call) -> AnyTable:
    """Of a player's several games, the one that is named, or else the one last played at."""
    host, after_name = call.host, call.args.partition(" ")[2]
    games = set(host.games).intersection(re.findall(r"\w+", after_name.lower())) or host.games
    tables = (
        table
        for table in host.tables.repository
        if table.community is call.community and table.game.name in games and not table.is_crowd
    )
    if not (theirs := tables_named(call, tables)):
        raise Refusal("showcase.show.no_table")
    return max(theirs, key=host.showcases.moved_at)


SHOW = Command(
    "show",
    "Put a viewer's own game on the overlay",
    show,
    options=(
        Option("player", "Whose game, or off", required=True),
        Option("game", "Which game, if they are playing several"),
    ),
    needs_reply=False,
    logged=True,
)
