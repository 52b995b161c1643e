"""What Twitch's IRC lines mean."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache

from irctokens.line import Line, tokenise

from bot.adapters.twitch.chat import Standing, TwitchChat, standing_of
from bot.adapters.twitch.config import TWITCH
from bot.model.message import Emote
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid

_ACTION = "\x01ACTION "
_FIRST_RANGE = re.compile(r"(\w+):(\d{1,4})-(\d{1,4})", re.ASCII)
# Chat with the usual tags, in Twitch's order. Each * stands for a value.
_USUAL = re.compile(
    (
        r"@badge-info=*;badges=(*);(?:client-nonce=*;|)color=(*);display-name=(*);"
        r"(?:emote-only=*;|)emotes=(*);first-msg=*;(?:flags=*;|)id=(*);mod=(*);"
        r"(?:returning-chatter=*;|)room-id=*;subscriber=*;tmi-sent-ts=*;turbo=*;user-id=(*);"
    ).replace("*", "[^;]*+")
    + r"user-type=\w*+(?:;vip=1|) :(?P<login>\w++)![!-~]*+ PRIVMSG (?P<channel>#\w++) :(.*)",
    re.ASCII | re.DOTALL,
)


def usual_chat(raw: str) -> re.Match[str] | None:
    """The way past irctokens for most chat: its unescaping costs more than the rest of a shot."""
    # The pattern doesn't look for escapes, line ends or spaces in a value: this is far quicker.
    if "\\" in raw or "\0" in raw or "\r" in raw or "\n" in raw:
        return None
    usual = _USUAL.fullmatch(raw)
    return usual if usual and raw.find(" ") + 2 == usual.start("login") else None


def parse(raw: str) -> Line | None:
    """None for what is no IRC line."""
    try:
        return tokenise(raw)
    except (ValueError, IndexError):
        return None


def read_usual(chat: TwitchChat, usual: re.Match[str]) -> bool:
    """Whether it started a command."""
    return _read_chat(chat, usual.groups(), False)


def read_message(chat: TwitchChat, line: Line) -> bool:
    """Whether it started a command."""
    tags, login = line.tags or {}, (line.source or "").partition("!")[0]
    from_partner = _is_from_partner(tags)
    if (reward := tags.get("custom-reward-id")) and tags.get("user-id") and not from_partner:
        chat.redeem(tags.get("id", ""), reward)
    used = ("badges", "color", "display-name", "emotes", "id", "mod", "user-id")
    said = (*(tags.get(name, "") for name in used), login, line.params[0], line.params[-1])
    return _read_chat(chat, said, from_partner)


def _read_chat(chat: TwitchChat, said: Sequence[str], from_partner: bool) -> bool:
    badges, colour, name, placed, message_id, mod, user_id, login, _, text = said
    if not user_id:
        return False
    if text.startswith(_ACTION):
        text = text[len(_ACTION) :].removesuffix("\x01")
    player = Player(TWITCH, user_id, name or login, login, colour.lower() or None)
    emotes = _emotes(placed, text) if placed else ()
    return chat.hear(message_id or None, player, _standing(badges, mod), text, emotes, from_partner)


@lru_cache(maxsize=4096)
def _standing(badges: str, mod: str) -> Standing:
    names = [badge.partition("/")[0] for badge in badges.split(",")]
    return standing_of([*names, "moderator"] if mod == "1" else names)


def read_other(chat: TwitchChat, line: Line) -> None:
    tags = line.tags or {}
    match line.command:
        case "CLEARMSG" if target := tags.get("target-msg-id"):
            chat.moderate(Deleted(target))
        case "CLEARCHAT":
            chat.moderate(Banned(user) if (user := tags.get("target-user-id")) else Cleared())
        case "ROOMSTATE":  # After the first, it names only what has changed.
            emote_only, slow, unique = (_number(tags, n) for n in ("emote-only", "slow", "r9k"))
            chat.set_modes(_switch(emote_only), slow, _switch(unique))
        case "USERNOTICE" if not _is_from_partner(tags):
            if not tags.get("id") or chat.is_new(tags["id"]):
                _read_notice(chat, tags)


def _read_notice(chat: TwitchChat, tags: Mapping[str, str]) -> None:
    match tags.get("msg-id"):
        case "raid":
            chat.support(Raid(_number(tags, "msg-param-viewerCount") or 0))
        case "submysterygift":
            chat.support(GiftedSubs(_number(tags, "msg-param-mass-gift-count") or 0))
        case "subgift" if not tags.get("msg-param-community-gift-id"):
            chat.support(GiftedSubs(1))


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
