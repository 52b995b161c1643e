"""What a table of Ride the Cota says: a question, a verdict, the odds, and the end."""

from bot.features.table_commands import button, end_buttons
from bot.host.tables.table import Table
from bot.model.reply import Choice, Look, Reply
from config.words import Words
from games.cota import Answer, CotaState, CotaView, Guess
from games.turns import Ending
from render import cota as pictures
from render.tunes import Tune

CotaTable = Table[CotaState, Answer, CotaView]


def board(table: CotaTable, view: CotaView) -> Reply:
    words = table.community.words
    picture = pictures.board(view, table.names[0], words)
    guess = None if view.ending is Ending.LEFT else view.last
    lines = [_verdict(guess, words)] if guess else []
    if view.question:
        lines.append(words("cota.status", tries=view.tries, count=view.cards_left))
        lines.append(words(f"cota.question.{view.question.key}"))
        choices = [choice for _, choice in vote_options(view, words)]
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
    card = pictures.card_name(guess.card, words)
    if guess.is_right:
        return words("cota.right", card=card)
    why = words("cota.wrong_tie" if guess.is_tie else "cota.wrong_card", card=card)
    return f"{words('cota.wrong')} {why}"


def vote_options(view: CotaView, words: Words) -> list[tuple[Answer, Choice]]:
    answers = view.question.answers if view.question else ()
    return [(a, Choice(words(f"cota.answer.{a}"), a.value, Look.MAIN)) for a in answers]


def vote_hint(view: CotaView, words: Words) -> str:
    return _hint("cota.vote_hint", view, words)


def odds(words: Words, view: CotaView) -> str:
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
    *first, last = (words.prefix + words.renamed(answer) for answer, _ in vote_options(view, words))
    hint = words(key, answers=words("cota.or", first=", ".join(first), last=last))
    if len(view.row) < 2:
        return hint
    row = ", ".join(pictures.card_name(card, words) for card in view.row)
    return f"{words('cota.row', cards=row)} {hint}"
