"""Crowd Yahtzee, as the overlay's page is told of it."""

from collections import Counter

from bot.features.table_commands import hint_if
from bot.features.yahtzee.board import YahtzeeTable, typed_votes
from bot.host.tables.scene import TableScene
from bot.model.reply import Frame
from config.words import Words
from games.yahtzee.game import DICE, REROLLS, YahtzeeView
from games.yahtzee.scorecard import BOXES, LOWER, UPPER, UPPER_TARGET, Box, is_yahtzee


def scene(table: YahtzeeTable, view: YahtzeeView) -> TableScene:
    words = table.community.words
    over = view.seat is None
    # A game that was stopped has not reached its last round.
    reached = max(1, len(BOXES) - len(view.cards[0].open_boxes)) if over else view.round
    board = {
        "kind": "yahtzee",
        "round": words("picture.yahtzee.round", round=reached, rounds=len(BOXES)),
        "rolls": _rolls(view, words),
        "dice": view.dice,
        "kept": _kept(view),
        "throw": None if over else f"{len(view.turns)}.{len(view.rerolls)}",
        "cheer": words("showcase.yahtzee.cheer") if is_yahtzee(view.dice) else "",
        "seat": view.seat or 0,
        "columns": _columns(view, words),
        "players": [_player(table, view, seat) for seat in range(len(view.cards))],
    }
    if over:
        totals = [card.total for card in view.cards]
        if totals[1:]:
            result = words("showcase.yahtzee.against", total=totals[0], other=totals[1])
        else:
            result = words("showcase.yahtzee.alone", total=totals[0])
        return TableScene(board, result=result)
    if view.seat:
        ask = words("picture.yahtzee.turn", name=table.names[view.seat].display)
        return TableScene(
            board, ask=ask, how=hint_if(table, "showcase.yahtzee.how.streamer", "keep", "score")
        )
    step = "roll" if view.rolls_left else "score"
    ask, typed = words(f"showcase.yahtzee.ask.{step}"), typed_votes(table, view)
    how = words(f"showcase.yahtzee.how.{typed}") if typed else ""
    notes = {
        f"score {box}": words("showcase.yahtzee.pays", count=points)
        for box, points in view.offers.items()
    }
    examples = tuple(filter(table.teaches, _examples(view)))
    return TableScene(board, ask=ask, how=how, examples=examples, notes=notes)


def _rolls(view: YahtzeeView, words: Words) -> str:
    if view.seat is None:
        return words("picture.yahtzee.final")
    if view.rolls_left:
        return words("picture.yahtzee.rolls_left", count=view.rolls_left)
    return words("showcase.yahtzee.no_rolls")


def _kept(view: YahtzeeView) -> list[bool]:
    """The dice that stayed. After the last roll the rules hold all five, which would hide that."""
    if view.seat is None:
        return [False] * DICE
    if view.rolls_left or len(view.rerolls) < REROLLS:
        return list(view.held)
    last, kept = view.rerolls[-1], [False] * DICE
    wanted = Counter(last.kept)
    for position, (before, face) in enumerate(zip(last.dice, view.dice, strict=True)):
        kept[position] = before == face and wanted[face] > 0
        wanted[face] -= kept[position]
    return kept


def _columns(view: YahtzeeView, words: Words) -> list[list[Frame]]:
    """The scorecard of whoever is to play, and at the end the crowd's."""
    card, offers = view.cards[view.seat or 0], view.offers

    def row(box: Box) -> Frame:
        return {"name": words(f"yahtzee.box.{box}"), "points": card[box], "pays": offers.get(box)}

    name = words("showcase.yahtzee.bonus", total=card.upper_subtotal, target=UPPER_TARGET)
    bonus = {"name": name, "points": card.upper_bonus or None, "pays": None, "bonus": True}
    columns = [[*map(row, UPPER), bonus], [*map(row, LOWER)]]
    if any(each.yahtzee_bonus for each in view.cards):  # Few games have one, so few need its row.
        name, points = words("picture.yahtzee.yahtzee_bonus"), card.yahtzee_bonus or None
        columns[1].append(bonus | {"name": name, "points": points})
    return columns


def _player(table: YahtzeeTable, view: YahtzeeView, seat: int) -> Frame:
    words, line = table.community.words, ""
    if last := next((turn for turn in reversed(view.turns) if turn.seat == seat), None):
        box = words(f"yahtzee.box.{last.box}")
        line = words("showcase.yahtzee.last", points=last.total, box=box)
    return {"name": table.names[seat].display, "total": view.cards[seat].total, "last": line}


def _examples(view: YahtzeeView) -> tuple[str, ...]:
    """Plain moves of each kind, to show how they are typed. They are not the coach's advice."""
    offers = view.offers
    scores = [f"score {box}" for box in sorted(offers, key=lambda box: -offers[box])]
    face = max(view.dice, key=lambda face: (view.dice.count(face), face))
    alike = " ".join([str(face)] * view.dice.count(face))
    keeps = () if is_yahtzee(view.dice) else (f"keep {alike}", "keep none")
    return (*keeps, *scores)
