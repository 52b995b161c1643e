"""What a game tells the overlay of a crowd's table."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from bot.model.reply import Frame
from render.picture import Picture


@dataclass(frozen=True, slots=True)
class TableScene:
    """The page's table scene describes each game's `board`."""

    board: Frame
    art: tuple[Picture, ...] = ()  # What `board` names. One name always stands for the same pixels.
    ask: str = ""  # What is to be decided.
    how: str = ""  # What to type for it.
    examples: tuple[str, ...] = ()  # Commands of options that fill the bars until others get votes.
    notes: Mapping[str, str] = field(default_factory=dict)  # By command, in place of its label.
    result: str = ""  # One line on how the game ended.
