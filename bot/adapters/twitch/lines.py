"""What Twitch's IRC lines mean."""

import re
from collections.abc import Mapping

from irctokens.line import Line, tokenise

from bot.adapters.twitch.room import Room
from bot.host.barrage.triggers import GiftedSubs, Raid
from bot.host.message import Emote
from bot.store.players import Platform, Player

_ACTION = "\x01ACTION "
_CHAT = re.compile(r"@([^ ]*) :([^ \0\r\n]+) PRIVMSG (#[^ \0\r\n]+) :([^\0\r\n]*)")
_USED_TAG = re.compile(
    r";(badges|color|custom-reward-id|display-name|emotes|id|mod|room-id|source-room-id|user-id)"
    r"=([^;]*)"
)
_FIRST_RANGE = re.compile(r"(\w+):(\d{1,4})-(\d{1,4})", re.ASCII)


def parse(raw: str) -> Line | None:
    """None for what is no IRC line. A chat message may have only the tags that are used here."""
    # irctokens unescapes every tag a letter at a time, which costs as much as the rest of a shot.
    if chat := _CHAT.fullmatch(raw):
        tags = dict(_USED_TAG.findall(f";{chat[1]}"))
        if "\\" not in raw or "\\" not in "".join(tags.values()):
            return Line(tags, chat[2], "PRIVMSG", [chat[3], chat[4]])
    try:
        return tokenise(raw)
    except (ValueError, IndexError):
        return None


def read_message(room: Room, line: Line) -> bool:
    """Whether it started a command."""
    tags, text = line.tags, line.params[-1]
    if not tags or not (user_id := tags.get("user-id")):
        return False
    if text.startswith(_ACTION):
        text = text[len(_ACTION) :].removesuffix("\x01")
    login = (line.source or "").partition("!")[0]
    colour = tags.get("color", "").lower() or None
    player = Player(Platform.TWITCH, user_id, tags.get("display-name") or login, login, colour)
    listed, placed, message_id = tags.get("badges"), tags.get("emotes"), tags.get("id")
    badges = [badge.partition("/")[0] for badge in listed.split(",")] if listed else []
    if tags.get("mod") == "1":
        badges.append("moderator")
    from_partner = _is_from_partner(tags)
    if (reward := tags.get("custom-reward-id")) and not from_partner:
        room.redeem(message_id or "", reward)
    emotes = _emotes(placed, text) if placed else ()
    return room.hear(message_id, player, badges, text, emotes, from_partner)


def read_other(room: Room, line: Line) -> None:
    tags = line.tags or {}
    match line.command:
        case "CLEARMSG" if target := tags.get("target-msg-id"):
            room.retract(message_id=target)
        case "CLEARCHAT":
            room.retract(user_id=tags.get("target-user-id"))
        case "ROOMSTATE":  # After the first, it names only what has changed.
            emote_only, slow, unique = (_number(tags, n) for n in ("emote-only", "slow", "r9k"))
            room.set_modes(_switch(emote_only), slow, _switch(unique))
        case "USERNOTICE" if not _is_from_partner(tags):
            if not tags.get("id") or room.is_new(tags["id"]):
                _read_notice(room, tags)


def _read_notice(room: Room, tags: Mapping[str, str]) -> None:
    match tags.get("msg-id"):
        case "raid":
            room.trigger(Raid(_number(tags, "msg-param-viewerCount") or 0))
        case "submysterygift":
            room.trigger(GiftedSubs(_number(tags, "msg-param-mass-gift-count") or 0))
        case "subgift" if not tags.get("msg-param-community-gift-id"):
            room.trigger(GiftedSubs(1))


def _is_from_partner(tags: Mapping[str, str]) -> bool:
    source = tags.get("source-room-id")
    return bool(source) and source != tags.get("room-id")


def _emotes(placed: str, text: str) -> tuple[Emote, ...]:
    """Twitch's offsets are sometimes wrong, so only one that marks a whole word is believed."""
    words, found = set(text.split()), []
    for entry in placed.split("/"):
        if place := _FIRST_RANGE.match(entry):
            first, last = int(place[2]), int(place[3])
            if last < len(text) and (word := text[first : last + 1]) in words:
                found.append(Emote(place[1], word))
    return tuple(found)


def _number(tags: Mapping[str, str], name: str) -> int | None:
    value = tags.get(name, "")
    return int(value) if value.isascii() and value.isdigit() and len(value) < 10 else None


def _switch(number: int | None) -> bool | None:
    return None if number is None else number > 0
