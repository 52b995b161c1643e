"""What a Yahtzee table says: its lobby, a turn, and the end."""

from bot.commands.tables import button
from bot.host.reply import Choice, Look, Reply
from bot.host.tables.table import Table
from config.words import Words
from games.yahtzee.game import YahtzeeMove, YahtzeeState, YahtzeeView
from render import yahtzee as pictures
from render.tunes import Tune

YahtzeeTable = Table[YahtzeeState, YahtzeeMove, YahtzeeView]


def lobby(table: YahtzeeTable) -> Reply:
    words = table.community.words
    names = ", ".join(name.display for name in table.names)
    seated = words("yahtzee.lobby", count=len(table.seats), seats=table.capacity, names=names)
    return Reply(
        f"{words('yahtzee.welcome')}\n{seated}",
        words("yahtzee.lobby_hint"),
        pictures.lobby(table.names, table.capacity, words),
        choices=(
            button(words, "join", "yahtzee join", Look.MAIN),
            button(words, "start", "yahtzee start", Look.ON),
            button(words, "rules", "yahtzee rules"),
            button(words, "quit", "yahtzee quit"),
        ),
    )


def board(table: YahtzeeTable, view: YahtzeeView) -> Reply:
    words = table.community.words
    picture = pictures.board(view, table.names, words)
    lines = _last_turn(table, view)
    if view.seat is None:
        return Reply(
            "\n".join(lines + _standings(table, view)),
            words("yahtzee.end_hint"),
            picture,
            Tune.HAPPY if view.winners else None,
            (
                button(words, "again", "yahtzee again", Look.MAIN),
                button(words, "quit", "yahtzee quit"),
            ),
        )
    if table.revision == 1:  # It started without a lobby.
        lines.append(words("yahtzee.welcome"))
    lines.append(words("yahtzee.turn", round=view.round, name=table.names[view.seat].display))
    lines.append(_dice(view, words))
    return Reply("\n".join(lines), _hint(table, view), picture, choices=_choices(view, words))


def _last_turn(table: YahtzeeTable, view: YahtzeeView) -> list[str]:
    if not (last := view.last):
        return []
    words = table.community.words
    name, box = table.names[last.seat].display, words(f"yahtzee.box.{last.box}")
    parts = [words("yahtzee.scored", name=name, points=last.points, box=box)]
    if last.upper_bonus:
        parts.append(words("yahtzee.upper_bonus", points=last.upper_bonus))
    if last.yahtzee_bonus:
        parts.append(words("yahtzee.yahtzee_bonus", points=last.yahtzee_bonus))
    return [" ".join(parts)]


def _dice(view: YahtzeeView, words: Words) -> str:
    assert view.seat is not None
    parts = [words("yahtzee.dice", dice=" ".join(map(str, view.dice)))]
    if view.rolls_left and any(view.held):
        held = (str(face) for face, held in zip(view.dice, view.held, strict=True) if held)
        parts.append(words("yahtzee.held", dice=" ".join(held)))
    if view.cards[view.seat].is_joker(view.dice):
        parts.append(words("yahtzee.joker"))
    parts.append(
        words("yahtzee.rolls" if view.rolls_left else "yahtzee.must_score", count=view.rolls_left)
    )
    return " ".join(parts)


def _hint(table: YahtzeeTable, view: YahtzeeView) -> str:
    words = table.community.words
    offers = (
        words("yahtzee.offer", box=words(f"yahtzee.box.{box}"), points=points)
        for box, points in view.offers.items()
    )
    parts = [words("yahtzee.offers", offers=", ".join(offers))]
    if view.last:
        totals = (
            words("yahtzee.total", name=name.display, points=card.total)
            for name, card in zip(table.names, view.cards, strict=True)
        )
        parts.append(words("yahtzee.totals", totals=", ".join(totals)))
    parts.append(words("yahtzee.roll_hint" if view.rolls_left else "yahtzee.score_hint"))
    return " ".join(parts)


def _choices(view: YahtzeeView, words: Words) -> tuple[Choice, ...]:
    choices = []
    if view.rolls_left:
        for position, (face, held) in enumerate(zip(view.dice, view.held, strict=True), 1):
            action = "release" if held else "hold"
            label = words(f"yahtzee.button.{action}", face=face)
            choices.append(Choice(label, f"{action} {position}", Look.ON if held else Look.PLAIN))
        label = words("yahtzee.button.roll", count=view.rolls_left)
        choices.append(Choice(label, "roll", Look.MAIN, row=1))
    choices.append(button(words, "quit", "yahtzee quit", row=1))
    choices += (
        Choice(
            words("yahtzee.button.score", box=words(f"yahtzee.box.{box}"), points=points),
            f"score {box}",
            row=2,
            menu=words("yahtzee.button.menu"),
            about=words(f"yahtzee.about.{box}"),
        )
        for box, points in view.offers.items()
    )
    return tuple(choices)


def _standings(table: YahtzeeTable, view: YahtzeeView) -> list[str]:
    words = table.community.words
    if len(view.cards) > 1 and view.winners:
        names = ", ".join(table.names[seat].display for seat in view.winners)
        lines = [words("yahtzee.winners" if view.winners[1:] else "yahtzee.winner", names=names)]
    else:
        lines = [words("yahtzee.finished")]
    for seat, card in sorted(enumerate(view.cards), key=lambda s: (s[0] in view.gone, -s[1].total)):
        lines.append(
            words(
                "yahtzee.final_left" if seat in view.gone else "yahtzee.final",
                name=table.names[seat].display,
                total=card.total,
                upper=card.upper_bonus,
                bonus=card.yahtzee_bonus,
                count=table.seats[seat].earned,
            )
        )
    return lines
