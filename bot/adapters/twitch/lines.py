"""What Twitch's IRC lines mean."""

import re
from collections.abc import Mapping

from irctokens.line import Line, tokenise

from bot.adapters.twitch.chat import Standing, TwitchChat, standing_of, supporter
from bot.adapters.twitch.config import TWITCH
from bot.adapters.twitch.text import without_action, without_addressee, without_cheermotes
from bot.model.message import Emote
from bot.model.moderation import Banned, Cleared, Deleted
from bot.model.players import Player
from bot.model.support import GiftedSubs, Raid, Redemption, Sub, Support, Tip

_GIF_RANGE = re.compile(r"(?:^|,)(\d{1,4})-(\d{1,4})\|", re.ASCII)
_FIRST_RANGE = re.compile(r"(\w+):(\d{1,4})-(\d{1,4})", re.ASCII)


def parse(raw: str) -> Line | None:
    """None for what is no IRC line."""
    try:
        return tokenise(raw)
    except (ValueError, IndexError):
        return None


def read_message(chat: TwitchChat, line: Line) -> bool:
    """Whether it started a command."""
    tags = line.tags or {}
    if (player := _player(line)) is None:
        return False
    message_id, from_partner = tags.get("id") or None, _is_from_partner(tags)
    text = without_action(line.params[-1])
    emotes = _emotes(tags.get("emotes", ""), text)
    if gifs := tags.get("gifs"):
        text = _without_gifs(gifs, text)
    names = (tags.get(f"reply-parent-{part}", "") for part in ("display-name", "user-login"))
    text = without_addressee(text, *names)
    if bits := _number(tags, "bits"):
        text = without_cheermotes(text, bits)
        if not from_partner:
            chat.support(message_id, Tip(bits, supporter(player)))
    if (reward := tags.get("custom-reward-id")) and not from_partner:
        chat.support(message_id, Redemption("", reward, player))
    standing = _standing(tags.get("badges", ""), tags.get("mod", ""))
    return chat.hear(message_id, player, standing, text, emotes, from_partner)


def _player(line: Line) -> Player | None:
    tags = line.tags or {}
    if not (user_id := tags.get("user-id")):
        return None
    is_notice = line.command == "USERNOTICE"  # Which comes from Twitch itself.
    login = tags.get("login", "") if is_notice else (line.source or "").partition("!")[0]
    colour = tags.get("color", "").lower() or None
    return Player(TWITCH, user_id, tags.get("display-name") or login, login, colour)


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
            if room := tags.get("room-id"):
                chat.identify(room)
        case "USERNOTICE":
            if not _is_from_partner(tags) and (support := _support_in(tags, _player(line))):
                chat.support(tags.get("id"), support)
            if len(line.params) > 1:  # What a viewer wrote with a resub or a watch streak.
                read_message(chat, line)


def _support_in(tags: Mapping[str, str], player: Player | None) -> Support | None:
    kind = tags.get("msg-id", "")
    giver = None if kind.startswith("anon") else supporter(player)
    match kind.removeprefix("anon"):
        case "raid":
            return Raid(_number(tags, "msg-param-viewerCount") or 0, giver)
        case "sub" | "resub":
            return Sub(giver)
        case "submysterygift":
            return GiftedSubs(_number(tags, "msg-param-mass-gift-count") or 0, giver)
        case "subgift" if not tags.get("msg-param-community-gift-id"):
            return GiftedSubs(1, giver)
    return None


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


def _without_gifs(placed: str, text: str) -> str:
    """A caption is in brackets. If the offsets mark anything else, no part of the text is safe."""
    captions = [text[int(first) : int(last) + 1] for first, last in _GIF_RANGE.findall(placed)]
    if not captions or any(each[:1] + each[-1:] != "[]" for each in captions):
        return ""
    for caption in captions:
        text = text.replace(caption, "")
    return " ".join(text.split())


def _number(tags: Mapping[str, str], name: str) -> int | None:
    value = tags.get(name, "")
    return int(value) if value.isascii() and value.isdigit() and len(value) < 10 else None


def _switch(number: int | None) -> bool | None:
    return None if number is None else number > 0
