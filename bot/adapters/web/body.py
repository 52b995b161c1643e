"""Reads a request into a model, and says exactly what is wrong with a bad one."""

import asyncio
import json
from collections.abc import Collection, Mapping
from typing import ClassVar, TypeVar

from aiohttp import web
from aiohttp.http import HttpProcessingError
from pydantic import BaseModel, ConfigDict, ValidationError
from pydantic.config import JsonDict
from pydantic_core import ErrorDetails

from bot.adapters.web.errors import Rejection, shown

MAX_BODY = 64 * 1024
BODY_SECONDS = 10

_KINDS = {bool: "true or false", dict: "an object", list: "a list", str: "a string"}
_WANTED = {
    "string_type": "a string",
    "int_type": "a whole number",
    "float_type": "a number",
    "bool_type": "true or false",
    "list_type": "a list",
    "model_type": "an object",
}


class JsonBody(BaseModel):
    model_config = ConfigDict(strict=True, extra="forbid")

    example: ClassVar[JsonDict]  # For the OpenAPI document, and for whoever sends no object.


_Body = TypeVar("_Body", bound=JsonBody)
_Model = TypeVar("_Model", bound=BaseModel)


async def read_body(
    request: web.Request, model: type[_Body], platforms: Collection[str] = ()
) -> _Body:
    """`platforms` are what a `PlatformName` in it may be."""
    return validated(model, _parse(await _read(request), model.example), platforms)


def validated(
    model: type[_Model], fields: Mapping[str, object], platforms: Collection[str]
) -> _Model:
    try:
        return model.model_validate(fields, context=platforms)
    except ValidationError as error:
        raise _bad(_unknown_field(model, fields) or _explain(error.errors()[0])) from None


async def _read(request: web.Request) -> bytes:
    if (request.content_length or 0) > MAX_BODY:
        raise _too_big()
    content = request.content
    try:
        # Most bodies come with their headers, and a timer costs more than checking them does.
        raw = content.read_nowait(MAX_BODY + 1)
        if not content.at_eof():
            async with asyncio.timeout(BODY_SECONDS):
                while len(raw) <= MAX_BODY and (chunk := await content.read(MAX_BODY + 1)):
                    raw += chunk
    except TimeoutError:
        raise Rejection(408, f"The body didn't arrive within {BODY_SECONDS} seconds.") from None
    except (web.RequestPayloadError, HttpProcessingError, ConnectionError):
        raise _bad("The body is cut short, or not encoded as its headers say.") from None
    if len(raw) > MAX_BODY:
        raise _too_big()
    return raw


def _parse(raw: bytes, example: JsonDict) -> dict[str, object]:
    """Not by pydantic, whose parser refuses a lone surrogate even in a key that is ignored."""
    if not raw.strip():
        raise _bad(f"The body is empty. Send JSON such as {json.dumps(example)}.")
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
        wanted = f"a JSON object such as {json.dumps(example)}"
        raise _bad(f"The body must be {wanted}, not {_kind(parsed)}.")
    return parsed


def _unknown_field(model: type[BaseModel], fields: Mapping[str, object]) -> str | None:
    """Told before any other fault, since a misspelt field is also a missing one."""
    if model.model_config.get("extra") == "forbid":
        known = model.model_fields
        for name in fields:
            if name not in known:
                return f"There is no field {shown(name)}. The fields are {', '.join(known)}."
    return None


def _explain(error: ErrorDetails) -> str:
    field, kind = shown(".".join(map(str, error["loc"]))), error["type"]
    if kind == "value_error":
        # A check of the whole body has no field, and gives a whole sentence.
        return f"{field} {error['ctx']['error']}" if error["loc"] else str(error["ctx"]["error"])
    if kind == "missing" or error["input"] is None:
        return f"The field {field} is missing."
    if kind in _WANTED:
        return f"{field} must be {_WANTED[kind]}, not {_kind(error['input'])}."
    return f"{field} is wrong. {error['msg']}."


def _kind(value: object) -> str:
    return "null" if value is None else _KINDS.get(type(value), "a number")


def _bad(reason: str) -> Rejection:
    return Rejection(400, reason)


def _too_big() -> Rejection:
    return Rejection(413, f"The body is over the limit of {MAX_BODY // 1024} KiB.")
