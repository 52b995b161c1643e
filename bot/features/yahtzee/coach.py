"""What uses the solver: hints, reviews and computer rivals."""

import asyncio
import threading
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path

from bot.features.table_commands import hint_if
from bot.features.yahtzee.board import YahtzeeTable, describe
from bot.features.yahtzee.solver_cache import hurry, load_or_build
from bot.host.connections import Connections
from bot.host.tables.system_players import rival_level
from bot.host.tasks import Tasks
from bot.model.reply import Reply
from config.words import Words
from games.yahtzee.coach import Review, review
from games.yahtzee.game import YahtzeeMove, YahtzeeView
from games.yahtzee.rivals import Level, rival_move
from games.yahtzee.solver import Solver
from render.yahtzee.mistakes import mistake_line
from render.yahtzee.review import review as review_picture


class Coach:
    """It starts to load or build the solver's table on first need."""

    def __init__(self, data_dir: Path, tasks: Tasks, connections: Connections) -> None:
        self._data_dir = data_dir
        self._tasks = tasks
        self._connections = connections
        self._solver: Future[Solver] | None = None

    async def solver(self) -> Solver:
        return self._ready() or await asyncio.wrap_future(self._load())

    def rival(self, level: str, view: YahtzeeView) -> YahtzeeMove:
        return rival_move(Level(level), view, self._ready())

    def watch(self, table: YahtzeeTable) -> None:
        """Have the solver ready by the game's end, and follow that with a review."""
        self._load()
        if any(rival_level(seat.player) == Level.PERFECT for seat in table.seats):
            hurry()  # Or it would play its first turn as a normal one.
        if table.over and not table.is_crowd and (seats := reviewable(table)):
            self._tasks.spawn(self._post_review(table, seats))

    async def _post_review(self, table: YahtzeeTable, seats: list[int]) -> None:
        reply = await review_reply(await self.solver(), table, seats)
        more = hint_if(table, "yahtzee.review_hint", "yahtzee") if reply.hint else ""
        brief = f"{reply.text}\n{more}"
        self._connections.say(table.community, table.channel, replace(reply, brief=brief))

    def _ready(self) -> Solver | None:
        hurry()
        loading = self._load()
        return loading.result() if loading.done() and not loading.exception() else None

    def _load(self) -> Future[Solver]:
        if self._solver is None:
            self._solver = loading = Future[Solver]()
            loading.set_running_or_notify_cancel()  # One waiter giving up cancels nothing.

            def load() -> None:
                try:
                    loading.set_result(load_or_build(self._data_dir, gently=True))
                except Exception as error:  # noqa: BLE001 - raised again to whoever waits.
                    loading.set_exception(error)

            # A daemon, so that stopping Chatcade doesn't wait for it.
            threading.Thread(target=load, name="solver", daemon=True).start()
        return self._solver


def hint(solver: Solver, words: Words, view: YahtzeeView) -> str:
    assert view.seat is not None
    advice = solver.advise(view.cards[view.seat], view.dice, view.rolls_left)
    choice = describe(advice.move, view, words)
    expected = round(advice.expected, 1)
    key = "yahtzee.hint_by_button" if words.is_off(choice.command) else "yahtzee.hint"
    return words(key, move=choice.label, command=choice.command, expected=expected)


def reviewable(table: YahtzeeTable) -> list[int]:
    """The seats of the people who played to the end."""
    if table.state is None:
        return []
    gone = table.state.board.gone
    return [n for n, s in enumerate(table.seats) if n not in gone and not rival_level(s.player)]


async def review_reply(solver: Solver, table: YahtzeeTable, seats: list[int]) -> Reply:
    assert table.state
    view, words, names = table.state.board, table.community.words, table.names
    reviews = await asyncio.to_thread(lambda: {seat: review(view, seat, solver) for seat in seats})
    lines = [_split(names[seat].display, found, words) for seat, found in reviews.items()]
    # Those of a whole table would fill a live chat: each player can ask for their own.
    mistakes = reviews[seats[0]].mistakes if len(seats) == 1 else ()
    costliest = [f"{words('review.costliest')}:", *(mistake_line(m, words) for m in mistakes)]
    in_words = "\n".join(costliest) if mistakes else ""
    return Reply("\n".join(lines), in_words, review_picture(reviews, names, words))


def _split(name: str, found: Review, words: Words) -> str:
    par, luck, skill = found.rounded
    return words("yahtzee.review", name=name, par=par, luck=f"{luck:+z.1f}", skill=f"{skill:+z.1f}")
