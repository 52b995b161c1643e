"""Blackjack: its menu, its plays and its board."""

from contextlib import suppress
from functools import partial
from math import ceil

from bot.features.table_commands import (
    TableCommands,
    end_buttons,
    hint_if,
    menu,
    quit_button,
    reading,
    short_line,
    table_feature,
    typed_moves,
)
from bot.host.feature import Feature
from bot.host.tables.table import Table, TableGame
from bot.model.command import Call, Command
from bot.model.reply import Choice, Look, Reply
from config.settings.tree import Settings
from config.words import Words
from games.blackjack.game import Blackjack, BlackjackState, BlackjackView, Play
from games.turns import Ending, Outcome, Refusal
from render import blackjack as pictures
from render.blackjack import phrases
from render.tunes import Tune

_PLAYED_OUT = (Ending.WON, Ending.FINISHED, Ending.LOST)


def board(table: Table[BlackjackState, Play, BlackjackView], view: BlackjackView) -> Reply:
    words = table.community.words
    picture = pictures.board(view, table.names[0], words)
    lines = [phrases.result(showdown, words) for showdown in view.settled if view.just_settled]
    lines += phrases.standing(view, words)
    plays = [_choice(play, view, words) for play in Play]
    if not view.ending:
        hint = _hint(typed_moves(table, view.plays), words)
        choices = (*plays, quit_button(words, "blackjack"))
        # The plays are taught on the first hand, and again when there is a pair to split.
        is_known = table.move > 1 and Play.SPLIT not in view.plays
        brief = "\n".join(_brief(lines, view, words)) if is_known else None
        return Reply("\n".join(lines), hint, picture, choices=choices, brief=brief)
    if earned := table.seats[0].earned:
        lines.append(words("table.earned", count=earned))
    return Reply(
        "\n".join(lines),
        hint_if(table, "blackjack.end_hint", "blackjack"),
        picture,
        Tune.HAPPY if view.ending in (Ending.WON, Ending.FINISHED) else Tune.SAD,
        (*plays, *end_buttons(words, "blackjack")),
    )


def _brief(lines: list[str], view: BlackjackView, words: Words) -> list[str]:
    """The hand's number and the net score are said only when they have changed."""
    if view.just_settled or view.upcard is None:
        return lines
    values = phrases.progress(view, words) | {"card": view.upcard.index}
    return [*lines[1:], short_line(words, "blackjack.status", **values)]


def _hint(typed: list[str], words: Words) -> str:
    if len(typed) > 1:
        return words("blackjack.play_hint", first=", ".join(typed[:-1]), last=typed[-1])
    return words("blackjack.only_hint", play=typed[0]) if typed else ""


def _choice(play: Play, view: BlackjackView, words: Words) -> Choice:
    look = Look.MAIN if play in (Play.HIT, Play.STAND) else Look.PLAIN
    return Choice(
        words(f"blackjack.play.{play}"), play.value, look, disabled=play not in view.plays
    )


def _pay(outcome: Outcome, settings: Settings) -> int:
    return ceil(outcome.score * settings.blackjack.reward) if outcome.ending is Ending.WON else 0


GAME = TableGame(
    Blackjack(),
    board,
    pay=_pay,
    # Only all ten hands rank, or quitting would protect a lead.
    rank_key=lambda outcome: outcome.score if outcome.ending in _PLAYED_OUT else None,
)


def feature(tables: TableCommands) -> Feature:
    async def welcome(call: Call) -> list[Reply]:
        """The menu, or for somebody with a game going, their table."""
        with suppress(Refusal):
            return await tables.at(call, GAME).show()
        return [menu(call.words, "blackjack", pictures.welcome(call.words), "rules", "stats")]

    move = partial(tables.word_move, GAME)
    actions = (
        tables.solo(GAME, "play", "Start a game", "start", "again", "deal"),
        reading("blackjack", "rules", "How to play"),
        *tables.usual_actions(GAME),
    )
    return table_feature(
        GAME,
        Command("blackjack", "Blackjack: ten hands against the dealer", welcome, actions=actions),
        move(Play.HIT, "Take a card in Blackjack", also=("me", "it")),
        move(Play.STAND, "Take no more cards", "stay", also=("pat",)),
        move(Play.DOUBLE, "Take one last card, and have the hand count twice", also=("down", "it")),
        move(Play.SPLIT, "Make two hands of two cards that count the same", also=("them", "it")),
    )
