"""Table games on the overlay: the crowd's, or a viewer's own that a mod puts on by `!mod show`."""

from bot.features.player_names import tables_of_player
from bot.features.table_overlay.overlay import TableOverlay
from bot.host.clock import Clock
from bot.host.communities import Communities
from bot.host.feature import Feature
from bot.host.on_air.moderation import OnAirs
from bot.host.overlay.feed import Overlay, Overlays
from bot.host.overlay.screen import Claim
from bot.host.parse import first_word, without_courtesy
from bot.host.tables.runner import TableRunner
from bot.host.tables.table import AnyTable
from bot.host.tasks import Tasks
from bot.model.command import Call, Command, Option
from bot.model.community import Community
from bot.model.reply import Reply
from bot.store.database import Database
from config.text import fold
from games.turns import Refusal


def feature(
    db: Database,
    clock: Clock,
    tasks: Tasks,
    communities: Communities,
    tables: TableRunner,
    on_air: OnAirs,
    overlays: Overlays,
) -> Feature:
    shown: dict[int, TableOverlay] = {}

    async def load(community: Community) -> None:
        shown[community.id] = TableOverlay(
            community, db, clock, tasks, tables, on_air[community], overlays[community]
        )
        await shown[community.id].load()

    def follow(table: AnyTable) -> None:
        if table.community.id in shown:  # Else it is still being loaded.
            shown[table.community.id].follow(table)

    tables.on_change(follow)
    communities.on_change(lambda community: shown[community.id].renew())
    communities.on_removed(lambda community: shown.pop(community.id).close())
    show = Command(
        "show",
        "Put a viewer's own game on the overlay",
        lambda call: _show(call, tables, shown[call.community.id], overlays[call.community]),
        options=(
            Option("player", "Whose game, or off", required=True),
            Option("game", "Which game, if they are playing several"),
        ),
        needs_reply=False,
        logged=True,
    )
    return Feature(actions={"mod": [show]}, on_community=load)


async def _show(
    call: Call, tables: TableRunner, shown: TableOverlay, overlay: Overlay
) -> list[Reply]:
    words = call.words
    if not call.args:
        raise Refusal("showcase.show.whose")
    word, rest = first_word(call.args)
    is_just_off = word == "off" and not without_courtesy(rest)  # A player called Off is "@off".
    theirs = [] if is_just_off else _tables_meant(call, tables)
    if word == "off" and not theirs:
        if shown.guest is None:
            raise Refusal("showcase.show.nothing")
        call.detail = "off"
        await shown.show(None)
        return [Reply(words("showcase.show.off"))]
    if not theirs:
        raise Refusal("showcase.show.no_table")
    if not (theirs := [table for table in theirs if not table.game.daily]):
        raise Refusal("daily.not_on_air")
    # Of a player's several games, the one that is named, or else the one last played at.
    table = max(theirs, key=shown.moved_at)
    await shown.show(table)
    if overlay.screen.is_claimed(Claim.CROWD_GAME):
        key = "showcase.show.after_crowd"
    elif overlay.screen.has_event:
        key = "showcase.show.after_barrage"
    else:
        key = "showcase.show.on" if overlay.showing else "showcase.show.unseen"
    return [Reply(words(key, title=words(f"{table.game.name}.title")))]


def _tables_meant(call: Call, tables: TableRunner) -> list[AnyTable]:
    """The words are a player's name, or that and then a game's."""
    viewers = [table for table in tables.of(call.community) if not table.is_crowd]
    if theirs := tables_of_player(call, call.args, viewers):
        return theirs
    name, _, game = " ".join(without_courtesy(call.args).split()).rpartition(" ")
    of_game = [
        table
        for table in viewers
        if fold(game) in (table.game.name, fold(call.words.renamed(table.game.name)))
    ]
    return tables_of_player(call, name, of_game)
