"""What a table of Ride the Cota says: a question, a verdict, the odds, and the end."""

from dataclasses import replace

from bot.features.table_commands import (
    button,
    end_buttons,
    hint_if,
    quit_button,
    typed_moves,
)
from bot.host.tables.table import Table
from bot.model.reply import Choice, Look, Reply
from config.text import fold
from config.words import Words
from games.cota import Answer, CotaState, CotaView, Guess, Question
from games.turns import Ending
from render import cota as pictures
from render.tunes import Tune

CotaTable = Table[CotaState, Answer, CotaView]

# Every answer has a place of its own, so a click that comes late can't answer the next question.
_ROWS = {Question.COLOUR: 0, Question.HEIGHT: 0, Question.RANGE: 1, Question.SUIT: 2}


def board(table: CotaTable, view: CotaView) -> Reply:
    words = table.community.words
    picture = pictures.board(view, table.names[0], words)
    guess = None if view.ending is Ending.LEFT else view.last
    lines = [_verdict(guess, words)] if guess else []
    moves = [
        _choice(answer, words, row, is_asked=question is view.question)
        for question, row in _ROWS.items()
        for answer in question.answers
    ]
    odds_button = button(words, "odds", "cota odds", row=_ROWS[Question.SUIT])
    moves.append(replace(odds_button, disabled=not view.question))
    if view.question:
        status = words("cota.status", tries=view.tries, count=view.cards_left)
        question = words(f"cota.question.{view.question.key}")
        brief = [*lines, "" if view.row else status, *_brief_question(table, view, question)]
        return Reply(
            "\n".join([*lines, status, question]),
            _hint("cota.answer_hint", table, view),
            picture,
            Tune.SAD if guess and not guess.is_right else None,
            (*moves, quit_button(words, "cota")),
            brief="\n".join(filter(None, brief)),
        )
    buttons = (*moves, *end_buttons(words, "cota"))
    hint = hint_if(table, "cota.end_hint", "cota")
    if table.stopped:  # Which is no loss.
        return Reply("", hint, choices=buttons)
    won = view.ending is Ending.WON
    if won:
        lines += [words("cota.win"), words("cota.win_tries", count=view.tries)]
        if (earned := table.seats[0].earned) and not table.is_crowd:
            lines.append(words("table.earned", count=earned))
    else:
        lines += [words("cota.out_of_cards")] if guess else []
        lines.append(words("cota.lose"))
    tune = Tune.HAPPY if won else Tune.SAD
    return Reply("\n".join(lines), hint, picture, tune, buttons)


def _verdict(guess: Guess, words: Words) -> str:
    card = pictures.card_name(guess.card, words)
    if guess.is_right:
        return words("cota.right", card=card)
    why = words("cota.wrong_tie" if guess.is_tie else "cota.wrong_card", card=card)
    return f"{words('cota.wrong')} {why}"


def vote_options(view: CotaView, words: Words) -> list[tuple[Answer, Choice]]:
    answers = view.question.answers if view.question else ()
    return [(answer, _choice(answer, words)) for answer in answers]


def _choice(answer: Answer, words: Words, row: int = 0, *, is_asked: bool = True) -> Choice:
    look = Look.MAIN if is_asked else Look.PLAIN
    return Choice(words(f"cota.answer.{answer}"), answer.value, look, row, disabled=not is_asked)


def vote_hint(table: CotaTable, view: CotaView) -> str:
    return _hint("cota.vote_hint", table, view)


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


def _brief_question(table: CotaTable, view: CotaView, question: str) -> list[str]:
    """Its commands are taught once, unless they aren't the question's own words."""
    assert view.question
    words = table.community.words
    is_plain = all(fold(words.renamed(each)) in fold(question) for each in view.question.answers)
    is_known = is_plain and len(view.row) < view.answered
    return [
        _row(view, words) if view.question is Question.RANGE else "",
        question,
        "" if is_known else _how_to_type("cota.answer_hint", table, view),
    ]


def _hint(key: str, table: CotaTable, view: CotaView) -> str:
    row = _row(view, table.community.words) if len(view.row) > 1 else ""
    return f"{row} {_how_to_type(key, table, view)}".strip()


def _how_to_type(key: str, table: CotaTable, view: CotaView) -> str:
    words = table.community.words
    if not (typed := typed_moves(table, view.question.answers if view.question else ())):
        return ""
    *first, last = typed
    answers = words("cota.or", first=", ".join(first), last=last) if first else last
    return words(key, answers=answers)


def _row(view: CotaView, words: Words) -> str:
    return words("cota.row", cards=", ".join(pictures.card_name(card, words) for card in view.row))
