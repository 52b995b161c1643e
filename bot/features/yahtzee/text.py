"""A turn of Yahtzee in words: in full, and in brief for a stream's chat."""

from bot.features.table_commands import hint_if, short_line
from bot.host.tables.system_players import rival_level
from bot.host.tables.table import AnyTable
from config.words import Words
from games.yahtzee.game import Scored, YahtzeeView
from games.yahtzee.scorecard import UPPER, UPPER_TARGET, Box, spaced

FEW = 3  # Boxes that a brief line names with their points, and as many again without.


def latest_scores(table: AnyTable, view: YahtzeeView) -> list[str]:
    """The turn that a person has just finished, and those of the computer players after it."""
    lines: list[str] = []
    for turn in reversed(view.turns if view.last else ()):
        lines.insert(0, _scored(table, turn))
        if not rival_level(table.seats[turn.seat].player):
            break
    return lines


def turn_text(table: AnyTable, view: YahtzeeView) -> str:
    words = table.community.words
    rolls = "yahtzee.rolls" if view.rolls_left else "yahtzee.must_score"
    dice = _dice(view, words, with_held=any(view.held))
    return f"{_whose_turn(table, view)}\n{dice} {words(rolls, count=view.rolls_left)}"


def card_text(table: AnyTable, view: YahtzeeView) -> str:
    """The scorecard and how to move, for a chat with no pictures."""
    words = table.community.words
    offers = words("yahtzee.offers", offers=_with_points(view.offers, words))
    bonus, totals = _towards_bonus(view, words), _totals(table, view)
    return _joined(offers, bonus, totals, *_how_to_type(table, view))


def brief_turn(table: AnyTable, view: YahtzeeView) -> str:
    """The dice and the boxes that pay most now. The rest is said only when it has changed."""
    words, rolls = table.community.words, view.rolls_left
    held = sorted(face for face, held in zip(view.dice, view.held, strict=True) if held)
    was_toggled = tuple(held) != (view.rerolls[-1].kept if view.rerolls else ())
    is_new = bool(rolls) and not view.rerolls and not held
    roll = _joined(
        _dice(view, words, with_held=was_toggled and bool(held)),
        short_line(words, "yahtzee.rolls", count=rolls) if rolls else words("yahtzee.must_score"),
        *_best_boxes(view, words, is_new=is_new),
    )
    if not is_new:
        return roll
    assert view.seat is not None
    own = [turn for turn in view.turns if turn.seat == view.seat]
    bonus = _towards_bonus(view, words) if own and own[-1].box in UPPER else ""
    lesson = [] if own else [*_how_to_type(table, view), _how_to_show(table)]
    if len(view.cards) > 1:
        news = (*latest_scores(table, view), _whose_turn(table, view))
        return _joined(*news, roll, bonus, _totals(table, view), *lesson)
    last = _scored(table, view.last, is_short=True) if view.last else ""
    round_ = short_line(words, "yahtzee.turn", round=view.round, name=table.names[0].display)
    return _joined(roll, last, bonus, _totals(table, view), round_, *lesson)


def _best_boxes(view: YahtzeeView, words: Words, *, is_new: bool) -> list[str]:
    """By their points now, which is no advice. Others are named when there is little else left."""
    offers = view.offers
    paying = sorted(filter(offers.__getitem__, offers), key=lambda box: -offers[box])
    best = {box: offers[box] for box in paying[:FEW]}
    others = [words(f"yahtzee.box.{box}") for box in offers if box not in best]
    if not best:
        return [words("yahtzee.no_offers", boxes=", ".join(others))]
    top = short_line(words, "yahtzee.offers", offers=_with_points(best, words))
    if is_new and 0 < len(others) <= FEW:
        return [top, words("yahtzee.also_open", boxes=", ".join(others))]
    return [top]


def _whose_turn(table: AnyTable, view: YahtzeeView) -> str:
    assert view.seat is not None
    name = table.names[view.seat].display
    return table.community.words("yahtzee.turn", round=view.round, name=name)


def _scored(table: AnyTable, last: Scored, *, is_short: bool = False) -> str:
    words, player = table.community.words, table.seats[last.seat].player
    key = "yahtzee.rival_scored" if rival_level(player) else "yahtzee.scored"
    box, dice = words(f"yahtzee.box.{last.box}"), spaced(sorted(last.dice))
    values = {"name": player.name, "points": last.points, "box": box, "dice": dice}
    parts = [short_line(words, key, **values) if is_short else words(key, **values)]
    if last.upper_bonus:
        parts.append(words("yahtzee.upper_bonus", points=last.upper_bonus))
    if last.yahtzee_bonus:
        parts.append(words("yahtzee.yahtzee_bonus", points=last.yahtzee_bonus))
    return " ".join(parts)


def _dice(view: YahtzeeView, words: Words, *, with_held: bool) -> str:
    assert view.seat is not None
    parts = [words("yahtzee.dice", dice=spaced(view.dice))]
    if view.rolls_left and with_held:
        held = (face for face, held in zip(view.dice, view.held, strict=True) if held)
        parts.append(words("yahtzee.held", dice=spaced(held)))
    if view.cards[view.seat].is_joker(view.dice):
        parts.append(words("yahtzee.joker"))
    return " ".join(parts)


def _with_points(offers: dict[Box, int], words: Words) -> str:
    return ", ".join(
        words("yahtzee.offer", box=words(f"yahtzee.box.{box}"), points=points)
        for box, points in offers.items()
    )


def _towards_bonus(view: YahtzeeView, words: Words) -> str:
    assert view.seat is not None
    own = view.cards[view.seat]
    is_open = 0 < own.upper_subtotal < UPPER_TARGET and any(own[box] is None for box in UPPER)
    return words("yahtzee.upper", points=own.upper_subtotal) if is_open else ""


def _totals(table: AnyTable, view: YahtzeeView) -> str:
    assert view.seat is not None
    words = table.community.words
    if view.last and len(view.cards) > 1:
        totals = (
            words("yahtzee.total", name=table.names[seat].display, points=card.total)
            for seat, card in enumerate(view.cards)
            if seat not in view.gone
        )
        return words("yahtzee.totals", totals=", ".join(totals))
    return words("yahtzee.own_total", points=view.cards[view.seat].total) if view.round > 1 else ""


def _how_to_type(table: AnyTable, view: YahtzeeView) -> list[str]:
    words, score = table.community.words, hint_if(table, "yahtzee.score_hint", "score")
    if not view.rolls_left:
        return [score]
    if not table.teaches("keep", "score"):
        hold = hint_if(table, "yahtzee.hold_hint", "hold", "roll")
        return [hint_if(table, "yahtzee.keep_hint", "keep") or hold, score]
    example = words("yahtzee.example", faces=spaced(view.dice[:2])) if view.round == 1 else ""
    return [words("yahtzee.roll_hint"), example]


def _how_to_show(table: AnyTable) -> str:
    game = table.game.name
    return table.community.words("yahtzee.show_hint", game=game) if table.teaches(game) else ""


def _joined(*parts: str) -> str:
    return " ".join(filter(None, parts))
