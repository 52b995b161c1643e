"""Ride the Cota: its menu, its answers and its board."""

from functools import partial

from bot.commands.scenes import cota_scene
from bot.commands.tables import (
    button,
    crowd_action,
    end_buttons,
    menu,
    move,
    reading,
    table_actions,
)
from bot.host.command import Call, Command, Option
from bot.host.reply import Choice, Look, Reply
from bot.host.tables.table import CrowdPlay, Table, TableGame
from bot.host.tables.visit import Visit
from config.words import Words
from games.cards import Card
from games.cota import Answer, Cota, CotaState, CotaView, Guess
from games.turns import Ending
from render import cota as pictures
from render.tunes import Tune

_ALIASES = {
    Answer.OVER: ("higher",),
    Answer.UNDER: ("lower",),
    Answer.INSIDE: ("in",),
    Answer.OUTSIDE: ("out",),
    Answer.CLUBS: ("club", "♣"),
    Answer.DIAMONDS: ("diamond", "♦"),
    Answer.HEARTS: ("heart", "♥"),
    Answer.SPADES: ("spade", "♠"),
}


def board(table: Table[CotaState, Answer, CotaView], view: CotaView) -> Reply:
    words = table.community.words
    picture = pictures.board(view, table.names[0], words)
    guess = None if view.ending is Ending.LEFT else view.last
    lines = [_verdict(guess, words)] if guess else []
    if view.question:
        lines.append(words("cota.status", tries=view.tries, count=view.cards_left))
        lines.append(words(f"cota.question.{view.question.key}"))
        choices = [choice for _, choice in _options(view, words)]
        return Reply(
            "\n".join(lines),
            _hint("cota.answer_hint", view, words),
            picture,
            Tune.SAD if guess and not guess.is_right else None,
            (*choices, *(button(words, name, f"cota {name}", row=1) for name in ("odds", "quit"))),
        )
    buttons = end_buttons(words, "cota")
    if table.stopped:  # Which is no loss.
        return Reply("", words("cota.end_hint"), choices=buttons)
    won = view.ending is Ending.WON
    if won:
        lines += [words("cota.win"), words("cota.win_tries", count=view.tries)]
        if (earned := table.seats[0].earned) and not table.is_crowd:
            lines.append(words("table.earned", count=earned))
    else:
        lines += [words("cota.out_of_cards")] if guess else []
        lines.append(words("cota.lose"))
    tune = Tune.HAPPY if won else Tune.SAD
    return Reply("\n".join(lines), words("cota.end_hint"), picture, tune, buttons)


def _verdict(guess: Guess, words: Words) -> str:
    card = _name(guess.card, words)
    if guess.is_right:
        return words("cota.right", card=card)
    why = words("cota.wrong_tie" if guess.is_tie else "cota.wrong_card", card=card)
    return f"{words('cota.wrong')} {why}"


def _options(view: CotaView, words: Words) -> list[tuple[Answer, Choice]]:
    answers = view.question.answers if view.question else ()
    return [(a, Choice(words(f"cota.answer.{a}"), a.value, Look.MAIN)) for a in answers]


def _odds(words: Words, view: CotaView) -> str:
    chances = (
        words(
            "cota.chance",
            answer=words(f"cota.answer.{answer}"),
            cards=cards,
            left=view.cards_left,
            percent=round(100 * cards / view.cards_left, 1),
        )
        for answer, cards in view.odds.items()
    )
    return words("cota.odds", chances=", ".join(chances))


def _hint(key: str, view: CotaView, words: Words) -> str:
    *first, last = (f"{words.prefix}{words.renamed(answer)}" for answer, _ in _options(view, words))
    hint = words(key, answers=words("cota.or", first=", ".join(first), last=last))
    if len(view.row) < 2:
        return hint
    return f"{words('cota.row', cards=', '.join(_name(c, words) for c in view.row))} {hint}"


def _name(card: Card, words: Words) -> str:
    rank, suit = words(f"cota.rank.{card.index}"), words(f"cota.answer.{card.suit}")
    return words("cota.card", rank=rank, suit=suit)


GAME = TableGame(
    Cota(),
    board,
    reward=lambda outcome, settings: settings.cota.reward if outcome.ending is Ending.WON else 0,
    merit=lambda outcome: -outcome.score if outcome.ending is Ending.WON else None,
    crowd=CrowdPlay(_options, partial(_hint, "cota.vote_hint"), cota_scene),
)


async def welcome(call: Call) -> list[Reply]:
    return [menu(call.words, "cota", pictures.welcome(call.words), "rules", "stats", "credits")]


async def odds(call: Call) -> list[Reply]:
    return await Visit(call, GAME).help(partial(_odds, call.words))


def _answer(answer: Answer) -> Command:
    about = f"Answer {answer} in Ride the Cota"
    return move(GAME, answer.value, about, lambda _args: answer, aliases=_ALIASES.get(answer, ()))


COMMANDS = (
    Command(
        "cota",
        "Ride the Cota: guess four cards in a row",
        welcome,
        actions=(
            Command(
                "play",
                "Start a game",
                lambda call: Visit(call, GAME).open(1),
                aliases=("start", "again"),
            ),
            reading("cota", "rules", "How to play"),
            reading("cota", "credits", "Who made it"),
            Command("odds", "Each answer's chance; marks the game as helped", odds, private=True),
            *table_actions(GAME),
            crowd_action(GAME, Option("crowd", "With crowd: stop ends the game")),
        ),
    ),
    *map(_answer, Answer),
)
