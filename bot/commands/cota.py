"""Ride the Cota: its menu, its answers and its board."""

from functools import partial

from bot.commands.tables import button, page, table_actions
from bot.host.command import Call, Command
from bot.host.reply import Choice, Look, Reply
from bot.host.tables.table import Table, TableGame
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
    guess = None if view.ending in (Ending.LEFT, Ending.STOPPED) else view.last
    lines = [_verdict(guess, words)] if guess else []
    if view.question:
        answers = view.question.answers
        count = view.cards_left
        lines.append(words("cota.status", tries=view.tries, count=count))
        lines.append(words(f"cota.question.{view.question.key}"))
        choices = [Choice(words(f"cota.answer.{a}"), a.value, Look.MAIN) for a in answers]
        return Reply(
            "\n".join(lines),
            _hint(view, answers, words),
            picture,
            Tune.SAD if guess and not guess.is_right else None,
            (*choices, button(words, "quit", "cota quit", row=1)),
        )
    won = view.ending is Ending.WON
    if won:
        lines += [words("cota.win"), words("cota.win_tries", count=view.tries)]
        if earned := table.seats[0].earned:
            lines.append(words("table.earned", count=earned))
    else:
        lines += [words("cota.out_of_cards")] if guess else []
        lines.append(words("cota.lose"))
    return Reply(
        "\n".join(lines),
        words("cota.end_hint"),
        picture,
        Tune.HAPPY if won else Tune.SAD,
        (
            button(words, "again", "cota play", Look.MAIN),
            button(words, "menu", "cota"),
            button(words, "quit", "cota quit"),
        ),
    )


def _verdict(guess: Guess, words: Words) -> str:
    card = _name(guess.card, words)
    if guess.is_right:
        return words("cota.right", card=card)
    why = words("cota.wrong_tie" if guess.is_tie else "cota.wrong_card", card=card)
    return f"{words('cota.wrong')} {why}"


def _hint(view: CotaView, answers: tuple[Answer, ...], words: Words) -> str:
    *first, last = (f"{words.prefix}{answer}" for answer in answers)
    hint = words("cota.answer_hint", answers=words("cota.or", first=", ".join(first), last=last))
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
)


async def welcome(call: Call) -> list[Reply]:
    words = call.words
    choices = (
        button(words, "play", "cota play", Look.MAIN),
        *(button(words, name, f"cota {name}") for name in ("rules", "stats", "credits")),
    )
    hint = words("cota.welcome_hint")
    return [Reply(words("cota.welcome"), hint, pictures.welcome(words), choices=choices)]


async def read(key: str, call: Call) -> list[Reply]:
    return page(call, call.words(key))


async def answer(move: Answer, call: Call) -> list[Reply]:
    return await Visit(call, GAME).play(lambda: move)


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
            Command("rules", "How to play", partial(read, "cota.rules")),
            Command("credits", "Who made it", partial(read, "cota.credits")),
            *table_actions(GAME),
        ),
    ),
    *(
        Command(
            move.value,
            f"Answer {move} in Ride the Cota",
            partial(answer, move),
            aliases=_ALIASES.get(move, ()),
            slash=False,
        )
        for move in Answer
    ),
)
