"""What a daily's table says. A turn is Yahtzee's, without its Hint."""

from dataclasses import replace

from bot.features.daily.wording import day_name, result_buttons, rival_name, share_line
from bot.features.table_commands import hint_if, quit_button
from bot.features.yahtzee.board import box_buttons, dice_buttons
from bot.features.yahtzee.text import brief_turn, card_text, latest_scores, turn_text
from bot.host.tables.table import Table, TableGame
from bot.model.reply import Reply
from games.yahtzee.daily import DailyState, DailyView
from games.yahtzee.game import YahtzeeMove
from render import daily as pictures
from render.tunes import Tune
from render.yahtzee.turn import turn

DailyGame = TableGame[DailyState, YahtzeeMove, DailyView]
DailyTable = Table[DailyState, YahtzeeMove, DailyView]


def board(table: DailyTable, view: DailyView) -> Reply:
    words, game = table.community.words, view.board
    if game.seat is None:
        return _ending(table, view)
    # Under its own command, a button needs no `yahtzee.channels` and is never a crowd's vote.
    plain = (*dice_buttons(game, words), *box_buttons(game, words))
    moves = (replace(each, command=f"daily {each.command}") for each in plain)
    lines, brief = latest_scores(table, game), brief_turn(table, game)
    if table.revision == 1:
        key = "daily.welcome" if view.attempt.is_shared else "daily.welcome_own"
        lines.append(words(key, day=day_name(view.attempt.day, words), rival=rival_name(words)))
        brief = f"{lines[-1]} {brief}"
    return Reply(
        "\n".join([*lines, turn_text(table, game)]),
        card_text(table, game),
        turn(game, 0, table.names, words, words("daily.picture.title")),
        choices=(*moves, quit_button(words, "daily")),
        brief=brief,
    )


def _ending(table: DailyTable, view: DailyView) -> Reply:
    words, name, attempt = table.community.words, table.names[0], view.attempt
    if view.rival_score is None:
        return Reply(words("daily.stopped" if table.stopped else "daily.left"))
    score, rival = view.board.cards[0].total, view.rival_score
    verdict = "won" if score > rival else "tied" if score == rival else "lost"
    day, has_won = day_name(attempt.day, words), score > rival
    card = pictures.DailyCard(
        name, day, score, view.marks, has_won, attempt.streak, rival_name(words)
    )
    lines = [
        *latest_scores(table, view.board),
        words(f"daily.end.{verdict}", score=score, other=rival, rival=card.rival),
        words("table.earned", count=earned) if (earned := table.seats[0].earned) else "",
        share_line(card, words),
    ]
    return Reply(
        "\n".join(filter(None, lines)),
        hint_if(table, "daily.end_hint", "daily"),
        pictures.result(card, words),
        Tune.HAPPY if has_won else None,
        result_buttons(words),
    )
