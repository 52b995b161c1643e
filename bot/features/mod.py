"""`!mod`: keeping the show going."""

from bot.features.barrage import PANIC
from bot.features.shop import mods as shop
from bot.features.showcase import SHOW
from bot.host.command import Call, Command, Option
from bot.host.message import Role
from bot.host.parse import first_word
from bot.host.reply import Reply
from bot.host.tables.table import AnyTable
from bot.host.tables.whose import tables_named
from games.turns import Refusal


async def end(call: Call) -> list[Reply]:
    """End the one game in this channel, all of them, or a player's games in any channel."""
    tables = _tables(call)
    here = [table for table in tables if table.is_crowd or table.channel == call.message.channel]
    if call.args:  # Names come first: "All Star" must not end everybody's game.
        chosen = tables_named(call, tables) or (here if first_word(call.args)[0] == "all" else [])
    elif len(here) > 1:
        raise Refusal("mod.which_table", names=", ".join(t.playing[0].name for t in here[:10]))
    else:
        chosen = here
    ended = [table for open_table in chosen if (table := await call.host.tables.end(open_table.id))]
    if not ended:
        raise Refusal("mod.no_table")
    for table in ended:
        call.host.tables.tell(table, call.words("table.stopped"))
    return [Reply(call.words("mod.ended", count=len(ended)), private=True)]


async def status(call: Call) -> list[Reply]:
    words = call.words
    lines = [
        words(
            "mod.platform_detail" if health.detail else "mod.platform",
            platform=words(f"mod.name.{platform}"),
            state=words(f"mod.link.{health.state}"),
            detail=health.detail,
        )
        for platform, health in call.host.health.items()
    ]
    lines.append(words("mod.tables", count=len(_tables(call))))
    lines.append(call.host.barrages[call.community].status())
    return [Reply("\n".join(lines))]


def _tables(call: Call) -> list[AnyTable]:
    return [table for table in call.host.tables.repository if table.community is call.community]


COMMAND = Command(
    "mod",
    "Tools for mods",
    role=Role.MOD,
    private=True,
    actions=(
        Command(
            "end",
            "End a stuck game, which counts against nobody",
            end,
            options=(Option("player", "Whose game, or all in this channel"),),
            needs_reply=False,
            logged=True,
        ),
        PANIC,
        SHOW,
        *shop.ACTIONS,
        Command("status", "Show the connections, the overlay and the next event", status),
    ),
)
