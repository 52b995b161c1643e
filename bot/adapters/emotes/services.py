"""Where each service lists its emotes, and how its answer is read."""

import asyncio
import json
import re
from collections.abc import Awaitable, Callable, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice
from typing import TypeVar

from bot.adapters.emotes.client import PICTURE_HOSTS, EmoteClient, EmoteError, NoSuchEmotes, is_at
from bot.adapters.stream_chat.json_values import MISSHAPEN, Json
from bot.model.emotes import MAX_WIDTH, EmoteKind

MAX_LIST = 12 * 2**20  # Bytes. A set of 1,000 on 7TV has about 2 MB.
MAX_EMOTES = 3000  # Of one list.
EVERYONE = ("", "")  # In place of a channel.

Owner = tuple[str, str]  # A platform, and its own id of the streamer.
_Read = TypeVar("_Read")

_ID = re.compile(r"[\w-]{1,64}", re.ASCII)
_WORD = re.compile(r"\S{1,100}")
_ADDRESS = re.compile(r"[\w:/.-]{1,200}", re.ASCII)
_FILES = ("2x.webp", "2x.gif", "2x.png", "1x.webp")  # The best first.
_ZERO_WIDTH, _MEANT_ZERO_WIDTH = 1, 1 << 8
_SEXUAL, _FLASHING, _BARRED_ON_TWITCH = 1 << 16, 1 << 17, 1 << 24
# No field of BetterTTV's marks these.
_ON_TOP = {
    "SoSnowy",
    "IceCold",
    "SantaHat",
    "TopHat",
    "ReinDeer",
    "CandyCane",
    "cvMask",
    "cvHazmat",
}


@dataclass(frozen=True, slots=True)
class Listed:
    word: str
    address: str
    kind: EmoteKind
    width: float  # In heights.


@dataclass(frozen=True)
class EmoteService:
    title: str
    platforms: tuple[str, ...]  # Whose channels can have a list.
    ask: Callable[[EmoteClient, Owner], Awaitable[list[Listed]]]  # Raises `EmoteError`.


def read_7tv(answer: Json) -> list[Listed]:
    def read(emote: Json) -> Listed | None:
        data = emote["data"]
        if data["listed"] is not True or data["flags"] & (_SEXUAL | _FLASHING | _BARRED_ON_TWITCH):
            return None
        files = {file["name"]: file for file in data["host"]["files"]}
        name = min(files.keys() & _FILES, key=_FILES.index)
        is_on_top = emote.get("flags", 0) & _ZERO_WIDTH or data["flags"] & _MEANT_ZERO_WIDTH
        kind = EmoteKind.ON_TOP if is_on_top else EmoteKind.PICTURE
        return _listed(emote["name"], f"{data['host']['url']}/{name}", kind, files[name])

    return _each(read, answer.get("emotes") or ())


def read_betterttv(answer: Json) -> list[Listed]:
    def read(emote: Json) -> Listed | None:
        word = emote["code"]
        kind = EmoteKind.ON_TOP if word in _ON_TOP else EmoteKind.PICTURE
        address = f"https://cdn.betterttv.net/emote/{_id(emote['id'])}/2x.webp"
        return _listed(word, address, EmoteKind.EFFECT if emote.get("modifier") else kind, emote)

    is_bare = isinstance(answer, list)
    return _each(read, answer if is_bare else answer["channelEmotes"] + answer["sharedEmotes"])


def read_frankerfacez(answer: Json) -> list[Listed]:
    def read(emote: Json) -> Listed | None:
        kind = EmoteKind.PICTURE
        if emote.get("modifier"):
            kind = EmoteKind.EFFECT if emote.get("modifier_flags") else EmoteKind.ON_TOP
        elif emote.get("hidden"):
            return None
        sizes = emote.get("animated") or emote["urls"]
        return _listed(emote["name"], sizes.get("2") or sizes["1"], kind, emote)

    sets = [answer["room"]["set"]] if "room" in answer else answer["default_sets"]
    return _each(read, (emote for each in sets for emote in answer["sets"][str(each)]["emoticons"]))


def _each(read: Callable[[Json], Listed | None], emotes: Iterable[Json]) -> list[Listed]:
    """One that can't be read costs only itself."""
    found = []
    for emote in islice(emotes, MAX_EMOTES):
        with suppress(*MISSHAPEN):
            found.append(read(emote))
    return list(filter(None, found))


def _listed(word: str, address: str, kind: EmoteKind, size: Json) -> Listed | None:
    address = re.sub("^//", "https://", address)
    if not (
        _WORD.fullmatch(word) and _ADDRESS.fullmatch(address) and is_at(address, PICTURE_HOSTS)
    ):
        return None
    width, height = int(size.get("width") or 0), int(size.get("height") or 0)
    return Listed(word, address, kind, min(max(1, width / height), MAX_WIDTH) if height else 1)


def _id(raw: str) -> str:
    if not _ID.fullmatch(raw):
        raise ValueError
    return raw


def read_answer(content: bytes, read: Callable[[Json], _Read]) -> _Read:
    try:
        # Without a hook in Python, the parser keeps the event loop's thread waiting to its end.
        return read(json.loads(content, object_hook=lambda each: each))
    except MISSHAPEN:
        raise EmoteError("sent an answer that Chatcade can't read") from None


async def _ask(client: EmoteClient, address: str, read: Callable[[Json], _Read]) -> _Read:
    return await asyncio.to_thread(read_answer, await client.get(address, MAX_LIST), read)


async def _ask_7tv(client: EmoteClient, owner: Owner) -> list[Listed]:
    def set_of(user: Json) -> str | None:
        return _id(found) if (found := user["emote_set_id"]) else None

    platform, streamer = owner
    chosen = "global" if owner == EVERYONE else None
    # Its clients and its server don't agree on what YouTube is called.
    for name in ("youtube", "google") if platform == "youtube" else (platform,):
        with suppress(NoSuchEmotes):
            address = f"https://7tv.io/v3/users/{name}/{streamer}"
            chosen = chosen or await _ask(client, address, set_of)
    return await _ask(client, f"https://7tv.io/v3/emote-sets/{chosen}", read_7tv) if chosen else []


async def _ask_betterttv(client: EmoteClient, owner: Owner) -> list[Listed]:
    path = "emotes/global" if owner == EVERYONE else f"users/{owner[0]}/{owner[1]}"
    return await _ask(client, f"https://api.betterttv.net/3/cached/{path}", read_betterttv)


async def _ask_frankerfacez(client: EmoteClient, owner: Owner) -> list[Listed]:
    path = "set/global" if owner == EVERYONE else f"room/id/{owner[1]}"
    return await _ask(client, f"https://api.frankerfacez.com/v1/{path}", read_frankerfacez)


def is_id(streamer: str) -> bool:
    return bool(_ID.fullmatch(streamer))


# By their names in `overlay.emotes`.
SERVICES: Mapping[str, EmoteService] = {
    "7tv": EmoteService("7TV", ("twitch", "youtube", "kick"), _ask_7tv),
    "betterttv": EmoteService("BetterTTV", ("twitch", "youtube"), _ask_betterttv),
    "frankerfacez": EmoteService("FrankerFaceZ", ("twitch",), _ask_frankerfacez),
}
