"""A table as a reply."""

from collections.abc import Callable
from dataclasses import replace

from bot.host.tables.ballot import Ballot
from bot.host.tables.system_players import is_system
from bot.host.tables.table import AnyTable
from bot.model.message import Ticket
from bot.model.reply import Board, Choice, Look, Reply


def board_reply(table: AnyTable, news: str = "", *, repost: bool = False) -> Reply:
    """The table as it stands, after a line of `news` about what has just happened to it.

    A `repost` is for a player who has lost their place, so it is never brief.
    """
    game = table.game
    if table.state is not None:
        reply = game.board(table, game.rules.view(table.state))
    elif table.over:
        reply = Reply(table.community.words("table.lobby_closed"))
    else:
        assert game.lobby
        reply = game.lobby(table)
    footnotes = _footnotes(table)
    is_brief = reply.brief is not None and not (repost or table.is_crowd)
    return replace(
        reply,
        text="\n".join([news, reply.text, *footnotes]).strip(),
        brief="\n".join([news, reply.brief or "", *footnotes]).strip() if is_brief else None,
        sound=None if table.stopped else reply.sound,
        board=Board(Ticket(table.id, table.move), table.revision, table.over, repost),
        private=table.is_secret,
        to=table.seats[table.turn or 0].player,
    )


def crowd_reply(
    table: AnyTable, news: str, ballot: Ballot | None, is_move: Callable[[Choice], bool]
) -> Reply:
    """The board with the vote's options for its buttons, short enough for one line of chat."""
    assert table.game.crowd
    words = table.community.words
    reply = replace(board_reply(table, news), to=None)
    if table.over:
        pot = table.seats[0].earned
        shared = f"\n{words('crowd.shared', count=pot)}" if pot else ""
        return replace(reply, text=reply.text + shared, hint="", choices=())
    # Neither chat nor the streamer has a use for a player's other buttons, such as Hint and Quit.
    moves = tuple(filter(is_move, reply.choices))
    if not ballot:
        return replace(reply, choices=moves)
    crowd = table.game.crowd
    hint = crowd.hint(table, table.game.rules.view(table.state))
    return replace(reply, hint=hint, choices=moves if crowd.by_board else tuple(ballot.choices))


def quit_question(table: AnyTable) -> Reply:
    words, game = table.community.words, table.game.name
    # Every board has Quit at its bottom left, so a second click lands on the first of these.
    choices = (
        Choice(words("table.button.stay"), f"{game} quit no", Look.MAIN),
        Choice(words("table.button.leave"), f"{game} quit yes {table.id}", Look.DANGER),
    )
    hint = words("table.quit_hint", game=game) if table.teaches(f"{game} quit") else ""
    return Reply(words("table.quit_question"), hint, choices=choices, private=True)


def _footnotes(table: AnyTable) -> list[str]:
    """Why a finished game didn't rank, or paid less than usual."""
    if table.state is None or not table.over:
        return []
    game, settings, people = table.game, table.community.settings, table.community.people
    ended = [
        (seat, outcome)
        for number, seat in enumerate(table.seats)
        if not (is_system(seat.player) or people.is_barred(seat.player))
        and (outcome := table.outcome(number))
    ]
    helped = [
        s.player.name for s, outcome in ended if s.helped and game.rank_key(outcome) is not None
    ]
    capped = [s.player.name for s, end in ended if (s.earned or 0) < game.pay(end, settings)]
    limit = settings.tables.daily_points
    return [
        table.community.words(key, names=", ".join(names), limit=limit)
        for key, names in (("table.was_helped", helped), ("table.capped", capped))
        if names
    ]
