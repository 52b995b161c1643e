"""Reads the body of `POST /api/v1/chat`, and says exactly what is wrong with a bad one."""

import asyncio
import json
import re
from dataclasses import dataclass

from aiohttp import web
from aiohttp.http import HttpProcessingError

from bot.adapters.web.errors import Rejection, shown
from bot.model.message import MAX_TEXT, Role, Ticket
from bot.model.players import API, Player

MAX_BODY = 64 * 1024
MAX_ID = 128
BODY_SECONDS = 10

_FIELDS = ("user", "name", "text", "role", "platform", "table")
_ROLES = {role.name.lower(): role for role in Role}
_PLATFORMS = ["twitch", "discord", API]
_EXAMPLE = '{"user": "ann", "text": "!cota"}'
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_KINDS = {bool: "true or false", dict: "an object", list: "a list", str: "a string"}


@dataclass(frozen=True, slots=True)
class ChatBody:
    player: Player
    role: Role
    text: str
    ticket: Ticket | None


async def read_chat(request: web.Request) -> ChatBody:
    fields = await _read_object(request)
    for name in fields:
        if name not in _FIELDS:
            raise _bad(f"There is no field {shown(name)}. The fields are {', '.join(_FIELDS)}.")
    user = fields.get("user")
    user = user_id(str(user) if type(user) is int else _string(fields, "user"))
    text = _string(fields, "text")
    name = _string(fields, "name", "").strip() or user
    role = _ROLES[_one_of(fields, "role", list(_ROLES), "viewer")]
    platform = _one_of(fields, "platform", _PLATFORMS, API)
    # A platform's own id is a number, and no stand-in for a name that can't be drawn.
    player = Player(platform, user, name, user if platform == API else "")
    return ChatBody(player, role, text[:MAX_TEXT], _ticket(fields.get("table")))


async def read_text(request: web.Request, field: str) -> str:
    """From a body that has one string."""
    text = _string(await _read_object(request), field)
    if len(text) > MAX_TEXT:
        raise _bad(f"'{field}' has {len(text):,} characters, and the most is {MAX_TEXT:,}.")
    return text


def user_id(user: str) -> str:
    if not user.strip():
        raise _bad("'user' is empty. Give an id that stays the same for this viewer.")
    if len(user) > MAX_ID:
        raise _bad(f"'user' has {len(user):,} characters, and the most is {MAX_ID}.")
    if _CONTROL.search(user) or _SURROGATE.search(user):
        raise _bad("'user' holds a control character, or one that is not valid Unicode.")
    return user


async def _read_object(request: web.Request) -> dict[str, object]:
    too_big = Rejection(413, f"The body is over the limit of {MAX_BODY // 1024} KiB.")
    if (request.content_length or 0) > MAX_BODY:
        raise too_big
    raw = b""
    try:
        async with asyncio.timeout(BODY_SECONDS):
            while chunk := await request.content.read(MAX_BODY + 1):
                raw += chunk
                if len(raw) > MAX_BODY:
                    raise too_big
    except TimeoutError:
        raise Rejection(408, f"The body didn't arrive within {BODY_SECONDS} seconds.") from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise _bad("The body is cut short, or not encoded as its headers say.") from None
    return _parse(raw)


def _parse(raw: bytes) -> dict[str, object]:
    if not raw.strip():
        raise _bad(f"The body is empty. Send JSON such as {_EXAMPLE}.")
    try:
        parsed: object = json.loads(raw.decode("utf-8-sig"))
    except UnicodeDecodeError:
        raise _bad("The body is not UTF-8.") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise _bad(f"The body is not JSON: {error.msg.removesuffix(' at')} at {where}.") from None
    except (ValueError, RecursionError):
        raise _bad("The body's JSON is nested too deeply, or a number is too long.") from None
    if not isinstance(parsed, dict):
        raise _bad(f"The body must be a JSON object such as {_EXAMPLE}, not {_kind(parsed)}.")
    return parsed


def _string(fields: dict[str, object], name: str, default: str | None = None) -> str:
    value = default if fields.get(name) is None else fields[name]
    if value is None:
        raise _bad(f"The field '{name}' is missing.")
    if not isinstance(value, str):
        raise _bad(f"'{name}' must be a string, not {_kind(value)}.")
    if "\0" in value:
        raise _bad(f"'{name}' holds a NUL character.")
    if _SURROGATE.search(value):
        raise _bad(f"'{name}' holds a lone surrogate, which is not valid Unicode.")
    return value


def _one_of(fields: dict[str, object], name: str, allowed: list[str], default: str) -> str:
    value = _string(fields, name, default)
    if (plain := value.strip().lower()) not in allowed:
        listed = f"{', '.join(allowed[:-1])} or {allowed[-1]}"
        raise _bad(f"'{name}' must be {listed}, not {shown(value)}.")
    return plain


def _ticket(table: object) -> Ticket | None:
    match table:
        case None:
            return None
        case {"id": str(name), "move": int(move)} if name.isascii() and name.isalnum():
            return Ticket(name, move)
        case _:
            raise _bad("'table' must be the object that came with the reply whose choice this is.")


def _kind(value: object) -> str:
    return "null" if value is None else _KINDS.get(type(value), "a number")


def _bad(reason: str) -> Rejection:
    return Rejection(400, reason)
