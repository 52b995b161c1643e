"""What callers send to the public API: bodies, and the values in an address.

A check raises `ValueError` with the rest of a sentence that starts with the field's name.
"""

import re
from collections.abc import Collection
from typing import Annotated, ClassVar, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    Field,
    NonNegativeInt,
    ValidationError,
    ValidationInfo,
    ValidatorFunctionWrapHandler,
    WithJsonSchema,
    WrapValidator,
)

from bot.adapters.web.body import JsonBody
from bot.adapters.web.errors import shown
from bot.adapters.web.json_schema import ANY_PLATFORM, COMPONENT
from bot.model.message import MAX_TEXT, Role
from bot.model.players import API, Player

MAX_ID = 128
MAX_SOURCE = 24

_ROLES = {role.name.lower(): role for role in Role}
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_CONTROL_OR_SURROGATE = re.compile(r"[\x00-\x1f\x7f-\x9f\ud800-\udfff]")
_SOURCE = f"^[A-Za-z0-9._-]{{1,{MAX_SOURCE}}}$"
_ID_LENGTH = {"minLength": 1, "maxLength": MAX_ID}


def _text(text: str) -> str:
    if "\0" in text:
        raise ValueError("holds a NUL character.")
    if not text.isascii() and _SURROGATE.search(text):
        raise ValueError("holds a lone surrogate, which is not valid Unicode.")
    return text


def _user_id(user: str) -> str:
    if not user.strip():
        raise ValueError("is empty. Give an id that stays the same for this viewer.")
    if len(user) > MAX_ID:
        raise ValueError(f"has {len(user):,} characters, and the most is {MAX_ID}.")
    if _CONTROL_OR_SURROGATE.search(user):
        raise ValueError("holds a control character, or one that is not valid Unicode.")
    return user


def _message_key(given: str) -> str:
    if not given.strip():
        raise ValueError("is empty. Give the id that the message has in its own chat.")
    return _user_id(given)


def _source(label: str) -> str:
    if not re.fullmatch(_SOURCE, label.strip()):
        raise ValueError(
            f"must be a label such as tiktok, of 1 to {MAX_SOURCE} letters from a to z, digits, "
            f"dots, dashes or underscores, not {shown(label)}."
        )
    return label.strip().lower()


def choice(*allowed: str) -> tuple[AfterValidator, WithJsonSchema]:
    """What makes a `Text` one of these words, in any case."""
    schema = WithJsonSchema({"type": "string", "enum": [*allowed]})
    return AfterValidator(lambda value: _one_of(value, allowed)), schema


def player_of(platform: str | None, user: str, name: str | None, source: str | None) -> Player:
    platform = platform or API
    # A platform's own id is a number, and no stand-in for a name that can't be drawn.
    login = user if platform == API else ""
    return Player(platform, user, (name or "").strip() or user, login, source=source or "")


def _one_of(value: str, allowed: Collection[str]) -> str:
    if (plain := value.strip().lower()) not in allowed:
        *others, last = allowed
        listed = f"{', '.join(others)} or {last}" if others else last
        raise ValueError(f"must be {listed}, not {shown(value)}.")
    return plain


def _platform(value: str, info: ValidationInfo) -> str:
    assert info.context is not None  # The host's platforms, from `validated`.
    try:
        return _one_of(value, info.context)
    except ValueError as wrong:
        raise ValueError(f"{wrong} The name of any other chat goes in 'source'.") from None


def _whole_table(value: object, validate: ValidatorFunctionWrapHandler) -> object:
    """Callers only hand it back, so which part is wrong would tell them nothing."""
    try:
        return validate(value)
    except ValidationError:
        reason = "must be the object that came with the reply whose choice this is."
        raise ValueError(reason) from None


def _flag(value: str) -> int:
    if value not in ("0", "1"):
        raise ValueError(f"must be 0 or 1, not {shown(value)}.")
    return int(value)


def _message_id(value: str) -> int:
    if not (value.isascii() and value.isdigit() and len(value) < 20):
        raise ValueError(f"must be a message's id or 0, not {shown(value)}.")
    return int(value)


Text = Annotated[str, AfterValidator(_text)]
_Id = Annotated[
    Text,
    BeforeValidator(lambda given: str(given) if type(given) is int else given),
    WithJsonSchema({"type": ["string", "integer"], **_ID_LENGTH}),
]
UserId = Annotated[_Id, AfterValidator(_user_id)]
MessageId = Annotated[_Id, AfterValidator(_message_key)]
Source = Annotated[
    Text, AfterValidator(_source), WithJsonSchema({"type": "string", "pattern": _SOURCE})
]
RoleName = Annotated[Text, *choice(*_ROLES)]
PlatformName = Annotated[
    Text, AfterValidator(_platform), WithJsonSchema({"type": "string", ANY_PLATFORM: True})
]
Rich = Annotated[
    Literal[0, 1],
    BeforeValidator(_flag),
    Field(
        description="1 adds keys for a client that draws pictures and buttons.",
        json_schema_extra={COMPONENT: "rich"},
    ),
]


class PressedTable(BaseModel, strict=True):
    id: str = Field(pattern="^[A-Za-z0-9]+$")
    # The released API takes true and false for 1 and 0.
    move: Annotated[int, BeforeValidator(lambda move: int(move) if type(move) is bool else move)]


class ChatBody(JsonBody, json_schema_extra={COMPONENT: "Chat"}):
    example: ClassVar = {"user": "ann", "name": "Ann", "text": "!cota play"}

    user: UserId = Field(description="An id that stays the same for this viewer. Case matters.")
    text: Annotated[Text, AfterValidator(lambda text: text[:MAX_TEXT])] = Field(
        description=f"What the viewer typed. The first {MAX_TEXT:,} characters are read."
    )
    name: Text | None = Field(default=None, description="The name to show; user by default.")
    role: RoleName | None = Field(
        default="viewer", description="Any but viewer needs the control token."
    )
    platform: PlatformName | None = Field(
        default=API, description=f"Any but {API} needs the control token."
    )
    table: Annotated[PressedTable, WrapValidator(_whole_table)] | None = Field(
        default=None, description="The table of the reply whose button was pressed."
    )
    id: MessageId | None = Field(
        default=None,
        description="The message's id in its own chat. A delete finds it, and a repeat is dropped.",
    )
    source: Source | None = Field(
        default=None, description="A label for the chat that it is from. It changes no account."
    )

    def claimed_role(self) -> Role:
        return _ROLES[self.role or "viewer"]

    def player(self) -> Player:
        return player_of(self.platform, self.user, self.name, self.source)


class RichParams(BaseModel):
    rich: Rich = 0


class MessagesParams(BaseModel):
    after: Annotated[NonNegativeInt, BeforeValidator(_message_id)] = Field(
        default=0, description="The id of the last message that you saw."
    )
    rich: Rich = 0


class UserParams(BaseModel):
    user: Annotated[str, AfterValidator(_user_id), WithJsonSchema({"type": "string", **_ID_LENGTH})]


class MediaParams(BaseModel):
    key: str = Field(description="Use the address that the reply gave.")
