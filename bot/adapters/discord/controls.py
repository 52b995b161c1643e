"""Choices as buttons and menus. A control's id says all that a click needs, so none expires."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import discord
from discord.ui import Button, Label, Modal, Select, TextInput, View

from bot.adapters.discord.text import GAP, cut
from bot.model.message import Ticket
from bot.model.reply import Choice, Form, Look

MAX_ROWS = 5
ROW_LENGTH = 5
MENU_LENGTH = 25
MAX_ID = 100
MAX_MODAL_TITLE = 45
ANSWER = "answer"

# Old messages keep these for ever: "cc:TABLE:MOVE:PLACE:COMMAND". PLACE only makes an id unique,
# and a menu's commands are its options' values.
_ID = re.compile(r"cc:(\w*):(\d{0,9}):\d+:(.*)", re.DOTALL)
_STYLES = {
    Look.PLAIN: discord.ButtonStyle.secondary,
    Look.MAIN: discord.ButtonStyle.primary,
    Look.ON: discord.ButtonStyle.success,
    Look.DANGER: discord.ButtonStyle.danger,
}


@dataclass(frozen=True, slots=True)
class Click:
    command: str
    ticket: Ticket | None


def read_click(custom_id: str, values: Sequence[str]) -> Click | None:
    if not (found := _ID.fullmatch(custom_id)):
        return None
    table, move, command = found.groups()
    return Click(values[0] if values else command, Ticket(table, int(move or 0)) if table else None)


def has_room(choices: Sequence[Choice], ticket: Ticket | None) -> bool:
    return sum(map(len, _rows(choices, ticket))) == len(choices)


def build_view(choices: Sequence[Choice], ticket: Ticket | None) -> View:
    view = View(timeout=None)
    for number, row in enumerate(_rows(choices, ticket)):
        if row[0].menu is None:
            for place, choice in enumerate(row, number * ROW_LENGTH):
                custom_id = _id(ticket, place, choice.command)
                # Never as an emoji: one that Discord doesn't know fails the whole message.
                label, style = cut(choice.label, 80).strip() or GAP, _STYLES[choice.look]
                button = Button[View](label=label, style=style, custom_id=custom_id, row=number)
                button.disabled = choice.disabled
                view.add_item(button)
        else:
            custom_id, title = _id(ticket, number * ROW_LENGTH, ""), cut(row[0].menu, 150)
            options = [_option(choice) for choice in {c.command: c for c in row}.values()]
            view.add_item(
                Select(custom_id=custom_id, placeholder=title, options=options, row=number)
            )
    # discord.py keeps every live view in memory, and gives a private one a time-out.
    view.stop()
    return view


def build_modal(form: Form, ticket: Ticket | None) -> Modal:
    title = cut(form.title, MAX_MODAL_TITLE).strip() or GAP
    modal = Modal(title=title, custom_id=_id(ticket, 0, form.command))
    field = TextInput[Modal](custom_id=ANSWER, max_length=form.most)
    modal.add_item(Label(text=cut(form.question, MAX_MODAL_TITLE), component=field))
    modal.stop()  # Like a view, it says all in its id, and needn't be kept.
    return modal


def read_answer(component: object) -> str:
    """From a modal's data, in which Discord nests the field in a label or in a row."""
    if isinstance(component, list):
        return "".join(map(read_answer, component))
    if not isinstance(component, dict):
        return ""
    if component.get("custom_id") == ANSWER:
        return str(component.get("value") or "")
    return read_answer(component.get("components") or component.get("component"))


def _rows(choices: Sequence[Choice], ticket: Ticket | None) -> list[list[Choice]]:
    groups: dict[int | str, list[Choice]] = {}
    for choice in sorted(choices, key=lambda choice: choice.row):
        if len(_id(ticket, MAX_ROWS * ROW_LENGTH, choice.command)) <= MAX_ID:
            groups.setdefault(choice.row if choice.menu is None else choice.menu, []).append(choice)
    return [row for group in groups.values() for row in _wrap(group)][:MAX_ROWS]


def _wrap(group: list[Choice]) -> Iterator[list[Choice]]:
    length = ROW_LENGTH if group[0].menu is None else MENU_LENGTH
    return (group[start : start + length] for start in range(0, len(group), length))


def _option(choice: Choice) -> discord.SelectOption:
    about = cut(choice.about, 100) if choice.about else None
    label = cut(choice.label, 100).strip() or GAP
    return discord.SelectOption(label=label, value=choice.command, description=about)


def _id(ticket: Ticket | None, place: int, command: str) -> str:
    table, move = (ticket.table, ticket.move) if ticket else ("", "")
    return f"cc:{table}:{move}:{place}:{command}"
