"""Naming an account by its chat and its login, as in `!link youtube maria`."""

import re
import unicodedata

from bot.features.link.offers import Address
from bot.host.parse import without_courtesy
from bot.model.community import Community
from bot.model.names import chat_of, chats_of
from bot.model.players import API, Player
from config.text import fold, narrow

_LONGEST = 200


def address_of(community: Community, player: Player) -> Address:
    chat = chat_of(player)
    if player.platform == API and chat in community.places:
        chat = API  # A bridge's label can't stand in for a platform that is connected.
    return _address(chat, player.login or player.id, player.platform == API)


def read_address(community: Community, args: str) -> Address | None:
    """None if no chat is named. The login is empty if only a chat is."""
    known = {fold(community.title_of(chat)): chat for chat in community.platforms}
    known |= {chat: chat for chat in (*community.platforms, *community.people.sources)}
    words = re.sub(r"^(\w+)[:：,]", r"\1 ", args[:_LONGEST]).split()
    if not (named := [word for word in words[:2] if fold(word) in known]):
        return None
    words.remove(named[0])
    # No platform's logins end in these, and a viewer's sentence may.
    chat, login = known[fold(named[0])], words[0].lstrip("@＠").rstrip("!,?") if words else ""
    if without_courtesy(" ".join(words[1:])):  # A display name, with spaces in it.
        login = ""
    is_bridged = chat == API or chat not in community.places
    return _address(chat, login if is_bridged else narrow(login), is_bridged)


def chats_to_add(community: Community, player: Player) -> list[str]:
    """Those in which the player's wallet has no account."""
    taken = {account.platform for account in community.people.wallet(player)}
    return [c for c in chats_of(community) if (c if c in community.places else API) not in taken]


def _address(chat: str, login: str, is_bridged: bool) -> Address:
    # Not folded: that would make two people's logins one. A bridge's ids even differ by case.
    login = unicodedata.normalize("NFC", login)
    return Address(chat, login.lstrip("@") if is_bridged else login.lower())
