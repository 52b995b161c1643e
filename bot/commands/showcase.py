"""`!mod show`: a viewer's own table on the overlay."""

from bot.host.command import Call, Command, Option
from bot.host.parse import is_called, plain
from bot.host.reply import Reply
from bot.host.tables.house import is_house
from bot.host.tables.table import AnyTable
from games.turns import Refusal


async def show(call: Call) -> list[Reply]:
    host, words = call.host, call.words
    showcase = host.showcases[call.community]
    typed = plain(call.args).casefold().rstrip(".!").split()
    if not typed:
        raise Refusal("showcase.show.whose")
    if typed == ["off"]:
        if showcase.guest is None:
            raise Refusal("showcase.show.nothing")
        call.detail = "off"
        await showcase.show(None)
        return [Reply(words("showcase.show.off"))]
    table = _find(call, typed[-1] if typed[1:] and typed[-1] in host.games else None)
    await showcase.show(table)
    if host.tables.crowds.table(call.community):
        key = "showcase.show.after_crowd"
    elif host.barrages[call.community].active:
        key = "showcase.show.after_barrage"
    else:
        key = "showcase.show.on" if host.screens[call.community].showing else "showcase.show.unseen"
    return [Reply(words(key, title=words(f"{table.game.name}.title")))]


def _find(call: Call, game: str | None) -> AnyTable:
    """Of several, one on the mod's own platform, and of those the one last played at."""
    host, platform = call.host, call.message.channel.platform
    tables = [
        table
        for table in host.tables.keeper
        if table.community is call.community
        and game in (None, table.game.name)
        and any(is_called(player, call.args) for player in table.playing if not is_house(player))
    ]
    if not tables:
        raise Refusal("showcase.show.no_table")
    return max(tables, key=lambda t: (t.channel.platform is platform, host.showcases.moved_at(t)))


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
