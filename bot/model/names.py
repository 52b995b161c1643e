"""Telling apart the players of a community's different chats."""

from collections import Counter
from collections.abc import Sequence

from bot.model.community import Community
from bot.model.players import API, SYSTEM, Player
from config.text import fold
from render.marks import make_mark
from render.picture import Name


def chat_of(player: Player) -> str:
    """Their platform, or the label that a bridge gave."""
    return player.source if player.source and player.platform == API else player.platform


def chats_of(community: Community) -> list[str]:
    """Its platforms, and then the labels of its bridged chats."""
    own = [name for name in community.platforms if name in community.places and name != API]
    return own + [label for label in community.people.sources if label not in own]


def mark_of_chat(community: Community, chat: str) -> str:
    return community.traits(chat).mark or make_mark(chat[0])


def mark_of(community: Community, player: Player) -> str:
    """Empty if all play from one chat, and for a caller of the API that gave no label."""
    if (chat := chat_of(player)) in (API, SYSTEM):
        return ""
    is_needed = community.traits(chat).is_credited or len(chats_of(community)) > 1
    return mark_of_chat(community, chat) if is_needed else ""


def name_of(community: Community, player: Player, shown: Name | None = None) -> Name:
    """With their chat's mark. `shown` is what the word filter has left of their name."""
    name = shown or Name(player.name, player.login)
    if not (mark := mark_of(community, player)):
        return name
    chat = chat_of(player)
    if name.display == expired_name(community, chat):  # It says which chat already.
        return Name(name.display, name.login, mark, name.display)
    with_chat = community.words(
        "scores.with_chat", name=name.display, chat=community.title_of(chat)
    )
    return Name(name.display, name.login, mark, with_chat, community.traits(chat).is_credited)


def expired_name(community: Community, chat: str) -> str:
    return community.words("host.expired_name", chat=community.title_of(chat))


def told_apart(names: Sequence[Name]) -> list[str]:
    """For one list in plain text, where only namesakes are worth the room of their chat's name."""
    counts = Counter(fold(name.display) for name in names)
    return [
        name.with_chat
        if name.mark and (name.is_credited or counts[fold(name.display)] > 1)
        else name.display
        for name in names
    ]
