"""What a Yahtzee table says: its lobby, a turn, and the end."""

from dataclasses import replace

from bot.features.table_commands import LAST_ROW, button, hint_if, quit_button
from bot.host.tables.system_players import is_system, rival_level
from bot.host.tables.table import Table, TableGame
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.yahtzee.game import Keep, Score, Scored, YahtzeeMove, YahtzeeState, YahtzeeView
from games.yahtzee.scorecard import UPPER, UPPER_TARGET, keeps, spaced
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
    lines = [_scored(table, turn) for turn in _latest_turns(table, view)]
    if view.seat is None:
        return Reply(
            "\n".join(lines + _standings(table, view)),
            hint_if(table, "yahtzee.end_hint", "yahtzee"),
            picture,
            _tune(table, view),
            (
                *_dice_buttons(view, words),
                button(words, "again", "yahtzee again", Look.MAIN, LAST_ROW),
                quit_button(words, "yahtzee"),
            ),
        )
    if table.revision == 1 and not table.is_crowd:  # It started without a lobby.
        lines.append(words("yahtzee.welcome"))
    lines.append(words("yahtzee.turn", round=view.round, name=table.names[view.seat].display))
    lines.append(_dice(view, words))
    boxes = (describe(Score(box), view, words) for box in view.offers)
    choices = (*_dice_buttons(view, words), *boxes, quit_button(words, "yahtzee"))
    return Reply("\n".join(lines), _hint(table, view), picture, choices=choices)


def _tune(table: YahtzeeTable, view: YahtzeeView) -> Tune | None:
    if not view.winners:
        return None
    beaten = all(rival_level(table.seats[seat].player) for seat in view.winners)
    return Tune.SAD if beaten else Tune.HAPPY


def _latest_turns(table: YahtzeeTable, view: YahtzeeView) -> list[Scored]:
    """The turn that a person has just finished, and those of the computer players after it."""
    turns: list[Scored] = []
    for turn in reversed(view.turns if view.last else ()):
        turns.insert(0, turn)
        if not rival_level(table.seats[turn.seat].player):
            break
    return turns


def _scored(table: YahtzeeTable, last: Scored) -> str:
    words, player = table.community.words, table.seats[last.seat].player
    key = "yahtzee.rival_scored" if rival_level(player) else "yahtzee.scored"
    box, dice = words(f"yahtzee.box.{last.box}"), spaced(sorted(last.dice))
    parts = [words(key, name=player.name, points=last.points, box=box, dice=dice)]
    if last.upper_bonus:
        parts.append(words("yahtzee.upper_bonus", points=last.upper_bonus))
    if last.yahtzee_bonus:
        parts.append(words("yahtzee.yahtzee_bonus", points=last.yahtzee_bonus))
    return " ".join(parts)


def _dice(view: YahtzeeView, words: Words) -> str:
    assert view.seat is not None
    parts = [words("yahtzee.dice", dice=spaced(view.dice))]
    if view.rolls_left and any(view.held):
        held = (face for face, held in zip(view.dice, view.held, strict=True) if held)
        parts.append(words("yahtzee.held", dice=spaced(held)))
    if view.cards[view.seat].is_joker(view.dice):
        parts.append(words("yahtzee.joker"))
    parts.append(
        words("yahtzee.rolls" if view.rolls_left else "yahtzee.must_score", count=view.rolls_left)
    )
    return " ".join(parts)


def _hint(table: YahtzeeTable, view: YahtzeeView) -> str:
    """The scorecard in few words, for a chat with no pictures."""
    assert view.seat is not None
    words, own = table.community.words, view.cards[view.seat]
    offers = (
        words("yahtzee.offer", box=words(f"yahtzee.box.{box}"), points=points)
        for box, points in view.offers.items()
    )
    parts = [words("yahtzee.offers", offers=", ".join(offers))]
    if 0 < own.upper_subtotal < UPPER_TARGET and any(own[box] is None for box in UPPER):
        parts.append(words("yahtzee.upper", points=own.upper_subtotal))
    if view.last and len(view.cards) > 1:
        totals = (
            words("yahtzee.total", name=table.names[seat].display, points=card.total)
            for seat, card in enumerate(view.cards)
            if seat not in view.gone
        )
        parts.append(words("yahtzee.totals", totals=", ".join(totals)))
    elif view.round > 1:
        parts.append(words("yahtzee.own_total", points=own.total))
    return " ".join(filter(None, (*parts, *_how_to_type(table, view))))


def _how_to_type(table: YahtzeeTable, view: YahtzeeView) -> list[str]:
    words, score = table.community.words, hint_if(table, "yahtzee.score_hint", "score")
    if not view.rolls_left:
        return [score]
    if not table.teaches("keep", "score"):
        hold = hint_if(table, "yahtzee.hold_hint", "hold", "roll")
        return [hint_if(table, "yahtzee.keep_hint", "keep") or hold, score]
    example = words("yahtzee.example", faces=spaced(view.dice[:2])) if view.round == 1 else ""
    return [words("yahtzee.roll_hint"), example]


def _dice_buttons(view: YahtzeeView, words: Words) -> list[Choice]:
    choices, spent = [], not view.rolls_left
    for position, (face, held) in enumerate(zip(view.dice, view.held, strict=True), 1):
        action, look = ("release", Look.ON) if held else ("hold", Look.PLAIN)
        label = words(f"yahtzee.button.{action}", position=position, face=face)
        choices.append(Choice(label, f"{action} {position}", look, disabled=spent))
    label = words("yahtzee.button.roll", count=view.rolls_left)
    choices.append(Choice(label, "roll", Look.MAIN, row=1, disabled=spent))
    return [*choices, replace(button(words, "hint", "hint", row=1), disabled=view.seat is None)]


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
