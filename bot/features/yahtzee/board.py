"""What a Yahtzee table says: its lobby, a turn, and the end."""

from dataclasses import replace

from bot.features.table_commands import LAST_ROW, button, hint_if, quit_button
from bot.features.yahtzee.text import brief_turn, card_text, latest_scores, turn_text
from bot.host.tables.system_players import is_system, rival_level
from bot.host.tables.table import Table, TableGame
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.yahtzee.game import Keep, Score, YahtzeeMove, YahtzeeState, YahtzeeView
from games.yahtzee.scorecard import keeps, spaced
from render import yahtzee as pictures
from render.tunes import Tune

YahtzeeGame = TableGame[YahtzeeState, YahtzeeMove, YahtzeeView]
YahtzeeTable = Table[YahtzeeState, YahtzeeMove, YahtzeeView]


def lobby(table: YahtzeeTable) -> Reply:
    words = table.community.words
    names = ", ".join(name.display for name in table.names)
    seated = words("yahtzee.lobby", count=len(table.seats), seats=table.capacity, names=names)
    return Reply(
        f"{words('yahtzee.welcome')}\n{seated}",
        hint_if(table, "yahtzee.lobby_hint", "yahtzee"),
        pictures.lobby(table.names, table.capacity, words),
        choices=(
            button(words, "join", "yahtzee join", Look.MAIN),
            button(words, "start", "yahtzee start", Look.ON),
            button(words, "rival", "yahtzee bot"),
            button(words, "rules", "yahtzee rules"),
            button(words, "quit", "yahtzee quit"),
        ),
    )


def board(table: YahtzeeTable, view: YahtzeeView) -> Reply:
    words = table.community.words
    view = replace(view, stopped=table.stopped)
    picture = pictures.board(view, table.names, words)
    lines = latest_scores(table, view)
    hint = button(words, "hint", "hint", row=1)
    if view.seat is None:
        return Reply(
            "\n".join(lines + _standings(table, view)),
            hint_if(table, "yahtzee.end_hint", "yahtzee"),
            picture,
            _tune(table, view),
            (
                *dice_buttons(view, words),
                replace(hint, disabled=True),
                button(words, "again", "yahtzee again", Look.MAIN, LAST_ROW),
                quit_button(words, "yahtzee"),
            ),
        )
    if table.revision == 1 and not table.is_crowd:  # It started without a lobby.
        lines.append(words("yahtzee.welcome"))
    choices = (
        *dice_buttons(view, words),
        hint,
        *box_buttons(view, words),
        quit_button(words, "yahtzee"),
    )
    text, brief = "\n".join([*lines, turn_text(table, view)]), brief_turn(table, view)
    return Reply(text, card_text(table, view), picture, choices=choices, brief=brief)


def _tune(table: YahtzeeTable, view: YahtzeeView) -> Tune | None:
    if not view.winners:
        return None
    beaten = all(rival_level(table.seats[seat].player) for seat in view.winners)
    return Tune.SAD if beaten else Tune.HAPPY


def dice_buttons(view: YahtzeeView, words: Words) -> list[Choice]:
    choices, spent = [], not view.rolls_left
    for position, (face, held) in enumerate(zip(view.dice, view.held, strict=True), 1):
        action, look = ("release", Look.ON) if held else ("hold", Look.PLAIN)
        label = words(f"yahtzee.button.{action}", position=position, face=face)
        choices.append(Choice(label, f"{action} {position}", look, disabled=spent))
    label = words("yahtzee.button.roll", count=view.rolls_left)
    return [*choices, Choice(label, "roll", Look.MAIN, row=1, disabled=spent)]


def box_buttons(view: YahtzeeView, words: Words) -> list[Choice]:
    return [describe(Score(box), view, words) for box in view.offers]


def describe(move: Keep | Score, view: YahtzeeView, words: Words) -> Choice:
    if isinstance(move, Score):
        box = move.box
        name = words(f"yahtzee.box.{box}")
        label = words("yahtzee.button.score", box=name, points=view.offers[box])
        menu, about = words("yahtzee.button.menu"), words(f"yahtzee.about.{box}")
        return Choice(label, f"score {box}", row=3, menu=menu, about=about)
    if not move.faces:
        return Choice(words("yahtzee.button.keep_none"), "keep none", Look.MAIN)
    faces, many = spaced(move.faces), len(move.faces) > 2
    menu = words("yahtzee.button.keep_more_menu" if many else "yahtzee.button.keep_menu")
    return Choice(
        words("yahtzee.button.keep", faces=faces), f"keep {faces}", row=1 + many, menu=menu
    )


def vote_options(view: YahtzeeView, words: Words) -> list[tuple[YahtzeeMove, Choice]]:
    kept = keeps(view.dice) if view.rolls_left else []
    moves: list[Keep | Score] = [*map(Keep, kept), *map(Score, view.offers)]
    return [(move, describe(move, view, words)) for move in moves]


def vote_hint(table: YahtzeeTable, view: YahtzeeView) -> str:
    keys = {"roll": "vote_hint", "keep": "vote_keep_hint", "score": "vote_score_hint"}
    typed = typed_votes(table, view)
    return table.community.words(f"yahtzee.{keys[typed]}") if typed else ""


def typed_votes(table: YahtzeeTable, view: YahtzeeView) -> str | None:
    """Which votes can be typed now: "keep", "score", or "roll" for both."""
    if view.rolls_left and table.teaches("keep"):
        return "roll" if table.teaches("score") else "keep"
    return "score" if table.teaches("score") else None


def _standings(table: YahtzeeTable, view: YahtzeeView) -> list[str]:
    words = table.community.words
    if len(view.cards) > 1 and view.winners:
        names = ", ".join(table.names[seat].display for seat in view.winners)
        lines = [words("yahtzee.winners" if view.winners[1:] else "yahtzee.winner", names=names)]
    else:
        lines = [words("yahtzee.finished")]
    for seat, card in sorted(enumerate(view.cards), key=lambda s: (s[0] in view.gone, -s[1].total)):
        final = "yahtzee.final_house" if is_system(table.seats[seat].player) else "yahtzee.final"
        lines.append(
            words(
                "yahtzee.final_left" if seat in view.gone else final,
                name=table.names[seat].display,
                total=card.total,
                upper=card.upper_bonus,
                bonus=card.yahtzee_bonus,
                count=table.seats[seat].earned,
            )
        )
    return lines
