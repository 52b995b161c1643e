"""What the public API answers. Keys are sent in the order in which they are declared."""

import json
from contextlib import suppress
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, NonNegativeInt, WithJsonSchema
from pydantic.json_schema import SkipJsonSchema
from pydantic_core import PydanticSerializationError

from bot.adapters.web.json_schema import BY_PLATFORM, COMPONENT
from bot.host.events.mode import Phase
from bot.model.community import Connection
from bot.model.reply import Look
from games.barrage.rules import BarrageEnding

LookName = Annotated[
    str, WithJsonSchema({"type": "string", "enum": [look.name.lower() for look in Look]})
]
PublicPhase = Literal[Phase.IDLE, Phase.COUNTDOWN, Phase.RUNNING, Phase.ENDED]


class ApiAnswer(BaseModel):
    """A field that has a default is optional: its key is sent only when it is given a value."""

    model_config = ConfigDict(extra="forbid")

    def to_json(self) -> str:
        """In ASCII, for Windows scripts that read an answer in their own code page."""
        # pydantic takes a third of the time, but escapes no letters and fails on a lone surrogate.
        with suppress(PydanticSerializationError):
            if (text := self.model_dump_json(exclude_unset=True)).isascii():
                return text
        return json.dumps(self.model_dump(exclude_unset=True), separators=(",", ":"))


class ErrorAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Error"}):
    error: str = Field(
        description="The cause, for people to read.", json_schema_extra={"minLength": 1}
    )


class OkAnswer(ApiAnswer):
    status: Literal["ok"]


class ChoiceAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Choice"}):
    label: str
    command: str = Field(description="Send this as the text of the viewer who pressed it.")
    look: LookName = Field(default="plain", description="With rich=1.")
    row: NonNegativeInt = Field(
        default=0, description="With rich=1. Choices with the same number belong side by side."
    )
    menu: str | None = Field(
        default=None, description="With rich=1. The title of a list that it belongs to."
    )
    about: str | None = Field(default=None, description="With rich=1. A line of explanation.")


class ButtonAnswer(ChoiceAnswer, json_schema_extra={COMPONENT: "Button"}):
    disabled: bool = Field(description="It can't be used now. Draw it greyed out, in its place.")


class TableAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Table"}):
    id: str
    move: NonNegativeInt
    revision: NonNegativeInt = Field(
        description="A board replaces any with the same id and a lower revision."
    )
    over: bool


class ReplyAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Reply"}):
    text: str = Field(
        description="Plain text, enough to play from. "
        "It may hold viewers' names: escape it for your chat."
    )
    image: str | None = Field(description="The address of a PNG.")
    sound: str | None = Field(description="The address of an MP3.")
    private: bool = Field(description="Show it to the sender alone, if your chat can.")
    choices: list[ChoiceAnswer]
    caption: str = Field(
        default="",
        description="With rich=1. The text without what the picture and the buttons show.",
    )
    buttons: list[ButtonAnswer] = Field(
        default=[],
        description="With rich=1. The choices together with those that can't be used now. "
        "Drawn from this list, no button moves from one board to the next.",
    )
    alt: str | None = Field(default=None, description="With rich=1. The picture's alt text.")
    table: TableAnswer | None = Field(
        default=None, description="With rich=1. Set if the reply is a table's whole board."
    )


class _Numbered(ApiAnswer):
    id: NonNegativeInt = Field(description="Rises with each message, across restarts too.")


class MessageAnswer(ReplyAnswer, _Numbered, json_schema_extra={COMPONENT: "Message"}):
    """The last base's fields come first, so `id` leads."""


class ChatAnswer(ApiAnswer):
    replies: list[ReplyAnswer]


class MessagesAnswer(ApiAnswer):
    replies: list[MessageAnswer]


class ConnectionAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Connection"}):
    state: Connection
    detail: str = Field(
        default="", description="With the control token: a sentence for people to read."
    )


class OverlayAnswer(ApiAnswer):
    pages: NonNegativeInt = Field(description="Overlay pages connected.")
    showing: bool = Field(description="Whether any is visible.")


class StatusAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Status"}):
    overlay_url: str = Field(description="For OBS. It holds the overlay token.")
    platforms: dict[str, ConnectionAnswer] = Field(json_schema_extra={BY_PLATFORM: True})
    overlay: OverlayAnswer | SkipJsonSchema[None] = Field(
        default=None, description="With rich=1 and the control token."
    )


class BarrageAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Barrage"}):
    phase: PublicPhase = Field(
        description="It is ended only once all is paid, and stays so until the next event."
    )
    ending: BarrageEnding | None
    hp: NonNegativeInt = Field(description="The gift's health.")
    max_hp: NonNegativeInt
    shooters: NonNegativeInt = Field(description="Viewers who have fired.")
    bullets: NonNegativeInt = Field(description="At the end, the sum of hits, blocked and missed.")
    hits: NonNegativeInt
    blocked: NonNegativeInt
    missed: NonNegativeInt
    paid: NonNegativeInt = Field(description="Points paid; 0 until the phase is ended.")


class EventAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Event"}):
    mode: str | None = Field(
        description="Such as barrage, boss, tug or race. Null before the first."
    )
    phase: PublicPhase = Field(description="As for the barrage.")
    ending: str | None = Field(description="Each mode has its own, and stopped.")
    heat: NonNegativeInt = Field(
        description="The heat that it is played at; 0 in a mode with none."
    )
    target: str | None = Field(description="Such as the barrage's gift, or which boss it is.")
    twist: str | None
    players: NonNegativeInt
    paid: NonNegativeInt = Field(description="Points paid; 0 until the phase is ended.")
    winners: list[str] = Field(
        description="Up to ten names as the overlay may show them, best first. "
        "Empty until the phase is ended."
    )


class PlayerAnswer(ApiAnswer, json_schema_extra={COMPONENT: "Player"}):
    points: NonNegativeInt = Field(description="The wallet's balance.")
    earned: NonNegativeInt = Field(description="All the points that games have paid it.")
    xp: NonNegativeInt
    level: NonNegativeInt = Field(description="From 1.")
    rank: NonNegativeInt | None = Field(description="In this season; null with no points in it.")
    streak: NonNegativeInt = Field(description="In streams.")


class PointsAnswer(ApiAnswer):
    points: NonNegativeInt
