"""Chat as Discord shows it. A sign is markup only where Discord takes it so: `2*3=6` has none."""

import re
from collections.abc import Mapping

import discord

_DEEPEST = 5  # Styles within styles.

_SPOILER = re.compile(r"\|\|.+?\|\|", re.DOTALL)
_HEADING_OR_QUOTE = re.compile(r"^(?:>>> |> )?(?:(?:#{1,3}|-#) +(?=\S))?", re.MULTILINE)
_BULLET = re.compile(r"^ *[-*] +(?=\S)", re.MULTILINE)
# The first that fits wins. A group's name says what becomes of it, and its number tells it apart.
_RULES = (
    r"(?P<as_is1>¯\\_\(ツ\)_/¯|https?://[^\s<]*[^\s<.,:;\"')\]*_~])",
    r"\\(?P<as_is2>[^\sA-Za-z0-9])",
    r"```(?:[\w+.#-]+\n)?(?P<as_is3>.+?)```",
    r"(?P<ticks>``?)(?P<as_is4>.*?[^`])(?P=ticks)(?!`)",
    r"<(?P<as_is5>https?://[^\s<>]+)>",
    r"<a?(?P<as_is6>:\w+:)\d+>",
    r"<(?P<as_is7>/[^<>:]+):\d+>",
    r"<(?:t:-?\d+(?::\w)?|id:\w+)>",
    r"<(?:@[!&]?|#)(?P<mention>\d+)>",
    r"\[(?P<styled1>[^\[\]]+)\]\(<?https?://[^\s\[)]+\)",
    r"\*\*(?P<styled2>.+?)\*\*(?!\*)",
    r"__(?P<styled3>.+?)__(?!_)",
    r"~~(?P<styled4>.+?)~~",
    r"\*(?=\S)(?P<styled5>(?:\*\*|\\.|[^*\\]){1,500}?)(?<=\S)\*(?!\*)",
    r"(?<![A-Za-z0-9_])_(?P<styled6>(?:__|\\.|[^_\\]){1,500}?)_(?![A-Za-z0-9_])",
)
_MARKUP = re.compile("|".join(_RULES), re.DOTALL)


def spoken(message: discord.Message) -> str:
    names = {str(user.id): f"@{user.display_name}" for user in message.mentions}
    names |= {str(role.id): f"@{role.name}" for role in message.role_mentions}
    names |= {str(channel.id): f"#{channel.name}" for channel in message.channel_mentions}
    return as_shown(message.content, names)


def as_shown(content: str, names: Mapping[str, str]) -> str:
    """What is under a spoiler stays hidden. `names` are those of the mentioned, by id."""
    text = _BULLET.sub("• ", _HEADING_OR_QUOTE.sub("", _SPOILER.sub("…", content)))
    return _unstyled(text, names, _DEEPEST).strip()


def _unstyled(text: str, names: Mapping[str, str], depth: int) -> str:
    def shown(found: re.Match[str]) -> str:
        if (group := found.lastgroup) is None:
            return ""
        if group == "mention":
            return names.get(found[group], "")
        if group.startswith("styled") and depth:
            return _unstyled(found[group], names, depth - 1)
        return found[group]

    return _MARKUP.sub(shown, text)
