"""What can happen to a table. Each function gives the next table or raises `Refusal`."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from bot.host.tables.deadlines import is_solo
from bot.host.tables.system_players import forgotten, rival_level
from bot.host.tables.table import AnyTable
from bot.model.players import Player
from bot.store.tables import Seat
from games.luck import Luck
from games.turns import Refusal

MISSES_TO_DROP = 2


def start(table: AnyTable, luck: Luck) -> AnyTable:
    seats = len(table.seats)
    state = table.game.rules.set_up(seats, luck)
    return replace(table, state=state, capacity=seats, move=table.move + 1)


def start_if_full(table: AnyTable, luck: Luck) -> AnyTable:
    return start(table, luck) if len(table.seats) >= table.capacity else table


def sit(table: AnyTable, player: Player) -> AnyTable:
    if table.over or table.state is not None:
        raise Refusal("table.not_open")
    return replace(table, seats=(*table.seats, Seat(player)))


def resize(table: AnyTable, capacity: int) -> AnyTable:
    if capacity < len(table.seats):
        raise Refusal("table.too_few_seats", count=len(table.seats))
    return replace(table, capacity=capacity)


def play(table: AnyTable, player: Player, move: object) -> AnyTable:
    turn = own_turn(table, player)
    return _apply(table.with_seat(turn, replace(table.seats[turn], missed=0)), move)


def mark_helped(table: AnyTable, player: Player) -> AnyTable:
    turn = own_turn(table, player)
    return table.with_seat(turn, replace(table.seats[turn], helped=True))


def play_rivals(table: AnyTable, choose: Callable[[str, object], object]) -> AnyTable:
    """Make the computer players' moves, until a person is to move. They don't play on alone."""
    if table.state is not None and table.turn is not None and not table.playing:
        return close(table)
    while table.mover and (level := rival_level(table.mover)):
        table = _apply(table, choose(level, table.game.rules.view(table.state)))
    return table


def own_turn(table: AnyTable, player: Player) -> int:
    if table.over:
        raise Refusal("table.over")
    if (turn := table.turn) is None:
        raise Refusal("table.not_started", game=table.game.name)
    if table.seats[turn].player != player:
        raise Refusal("table.not_your_turn", name=table.seats[turn].player.name)
    return turn


def time_out(table: AnyTable) -> AnyTable:
    """Finish the turn for the player, and drop them if it is one too many."""
    turn = table.turn
    assert turn is not None
    seat = replace(table.seats[turn], missed=table.seats[turn].missed + 1)
    table = _apply(table.with_seat(turn, seat), table.game.rules.timeout_move(table.state))
    if seat.missed >= MISSES_TO_DROP and table.turn is not None:
        with suppress(Refusal):  # That was their last turn anyway.
            return leave(table, seat.player)
    return table


def leave(table: AnyTable, player: Player) -> AnyTable:
    seat = table.seat_of(player)
    assert seat is not None
    if table.state is None:
        if table.playing == [player]:
            return close(table)
        others = (*table.seats[:seat], *table.seats[seat + 1 :])
        # The first seat is the owner's, and a computer can't be that.
        return replace(
            table, seats=tuple(sorted(others, key=lambda s: bool(rival_level(s.player))))
        )
    state = table.game.rules.leave(table.state, seat)
    # Somebody else's leaving must not spoil the buttons of the player whose turn it is.
    return replace(table, state=state, move=table.move + (seat == table.turn))


def close(table: AnyTable) -> AnyTable:
    """End it for everyone."""
    if table.state is not None:
        for number, seat in enumerate(table.seats):
            if not table.game.rules.outcome(table.state, number):
                with suppress(Refusal):  # They had played all their turns, and keep their result.
                    table = leave(table, seat.player)
    return replace(table, over=True, move=table.move + 1)


def run_out(table: AnyTable) -> tuple[AnyTable, str]:
    """The table once its deadline has passed, and the news of that."""
    words = table.community.words
    if table.turn is None:
        return close(table), words("table.lobby_expired", name=table.names[0].display)
    name = table.names[table.turn].display
    if is_solo(table):
        return close(table), words("table.idle", name=name)
    after = time_out(table)
    dropped = after.turn is not None and table.game.rules.outcome(after.state, table.turn)
    return after, words("table.dropped" if dropped else "table.timed_out", name=name)


def erase(table: AnyTable, player: Player) -> AnyTable:
    """The player leaves, and a seat that stays loses their name."""
    if player in table.playing:
        with suppress(Refusal):  # They have played all their turns.
            table = leave(table, player)
    if (number := table.seat_of(player)) is None:
        return table
    nobody = forgotten(f"{table.id}:{number}", table.community.words)
    return table.with_seat(number, replace(table.seats[number], player=nobody))


def _apply(table: AnyTable, move: object) -> AnyTable:
    rules = table.game.rules
    state = rules.apply(table.state, move)
    return replace(table, state=state, move=table.move + rules.advances(move))
