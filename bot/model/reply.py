"""What the host hands back to an adapter.

All text is plain, with no markup of ours, and may hold viewers' names: an adapter escapes the whole
of it for its platform.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Protocol

from bot.model.message import Ticket
from bot.model.players import Player
from render.picture import Picture
from render.tunes import Tune

Frame = Mapping[str, object]  # What an overlay page is sent, as JSON.


class Look(Enum):
    PLAIN = auto()
    MAIN = auto()
    ON = auto()  # A toggle that is on, such as a held die.
    DANGER = auto()


@dataclass(frozen=True, slots=True)
class Choice:
    """A button: a label and the command, without a prefix, that it stands for."""

    label: str
    command: str
    look: Look = Look.PLAIN
    row: int = 0
    menu: str | None = None  # Choices with the same title form one drop-down, in their own row.
    about: str | None = None  # A line of explanation, where there is room.
    disabled: bool = False  # Of no use now. It keeps its place, so that the others keep theirs.


@dataclass(frozen=True, slots=True)
class Form:
    """A question with one field. The answer comes back as a click: `command`, a space, and it."""

    title: str
    question: str
    command: str
    most: int  # Characters.


@dataclass(frozen=True, slots=True)
class Board:
    """Marks a reply as the whole present state of a table, which replaces any earlier one."""

    ticket: Ticket  # To send back with a click on any of the reply's choices.
    revision: int  # Rises with every change: never show a lower one after a higher.
    over: bool = False
    repost: bool = False  # The player asked to see it: post it anew, don't edit the old one.


class ShownNames(Protocol):
    """Players as the overlay may show them at this moment."""

    def name(self, player: Player) -> str:
        """With their chat's mark, or else a stand-in."""

    def login(self, player: Player) -> str:
        """Empty unless all of it may be shown."""


# Gives an event as it stands now, or None once it is over. It never waits and never raises.
Live = Callable[[], "Reply | None"]


@dataclass(frozen=True, slots=True)
class Reply:
    text: str
    hint: str = ""  # What picture and buttons would show. Follows `text` where there are none.
    picture: Picture | None = None
    sound: Tune | None = None
    choices: tuple[Choice, ...] = ()
    form: Form | None = None  # In place of all the rest, where the platform can open one.
    private: bool = False  # For the sender alone, where the platform can do that.
    url: str | None = None  # An address of ours, to show unescaped after the text.
    board: Board | None = None
    to: Player | None = None  # Whom to address, in a chat where replies are not threaded.
    refused: bool = False  # The command was not carried out, and this says why.
    verbatim: bool = False  # Its commands are meant as typed, and never as slash commands.
    once: str = ""  # Said unasked, it is left out if the channel has had one of this name.
    brief: str | None = None  # What a stream's chat says in place of `text` and `hint`.
    # Of an event with no stream. Its opening is redrawn from this, and becomes its closing.
    live: Live | None = None
    # What the overlay shows in place of `text`. Needed if that holds a name and is `on_screen`.
    card: Callable[[ShownNames], str] | None = None

    def spoken(self) -> "Reply | None":
        """Without the lines that the streamer has silenced. None if nothing at all is left."""
        text = "\n".join(line for part in self.text.splitlines() if (line := part.strip()))
        if text or self.hint or self.picture or self.choices or self.url or self.board:
            # A button can't be silent: without a label it shows its command.
            choices = (c if c.label.strip() else replace(c, label=c.command) for c in self.choices)
            return replace(self, text=text, choices=tuple(choices))
        return None

    @property
    def usable(self) -> tuple[Choice, ...]:
        """The choices that can be made now."""
        return tuple(choice for choice in self.choices if not choice.disabled)

    @property
    def full_text(self) -> str:
        return "\n".join(part for part in (self.text, self.hint, self.url) if part)
