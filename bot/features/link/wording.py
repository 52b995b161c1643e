"""What each step of a link says, in chat and on the overlay."""

from collections.abc import Callable

from bot.features.link.addresses import address_of
from bot.features.link.offers import Address, Offer
from bot.model.command import Call
from bot.model.names import chat_of
from bot.model.players import Player
from bot.model.reply import Choice, Look, Reply, ShownNames

_FIRST_PAIR = {"twitch", "discord"}  # Streamers have reworded the lines that name these two.


class _AsTheyAre:
    def name(self, player: Player) -> str:
        return player.name

    def login(self, player: Player) -> str:
        return player.login or player.id


def name_me_back(call: Call, wanted: Address) -> Reply:
    """It never repeats what was typed, which could be anything."""
    community, player = call.community, call.message.player
    return _reply(
        lambda names: call.words(
            "link.name_back",
            chat=community.title_of(wanted.chat),
            own_chat=address_of(community, player).chat,
            login=names.login(player) or call.words("link.own_name"),
        )
    )


def ask(call: Call, offer: Offer) -> Reply:
    words, message = call.words, call.message
    other, pin = offer.other(message.player), offer.warn(message.player)

    def text(names: ShownNames) -> str:
        # The login too: anyone can take another's display name.
        who = {"name": names.name(other), "login": names.login(other) or "…"}
        if message.is_answered_on_screen:
            return words("link.ask.on_screen", **who, chat=_title(call, other), pin=pin)
        if _is_first_pair(offer) and not offer.wanted:
            return words(f"link.ask.{message.player.platform}", **who)
        return words("link.ask.any", **who, chat=_title(call, other))

    yes = Choice(words("link.button.confirm"), f"link confirm {offer.code}", Look.ON)
    no = Choice(words("link.button.cancel"), "link cancel", Look.DANGER)
    return Reply(text(_AsTheyAre()), choices=(yes, no), card=text)


def waiting(call: Call, offer: Offer) -> Reply:
    player = call.message.player
    other = offer.other(player)
    if _is_first_pair(offer):
        return Reply(call.words(f"link.waiting.{player.platform}"), verbatim=True)
    key = "slash" if call.community.traits(other.platform).buttons else "any"
    return Reply(call.words(f"link.waiting.{key}", chat=_title(call, other)), verbatim=True)


def done(call: Call, offer: Offer) -> Reply:
    one, other = offer.first, offer.other(offer.first)
    if _is_first_pair(offer):
        pair = one, other
        return _reply(
            lambda names: call.words("link.done", **{p.platform: names.name(p) for p in pair})
        )
    chats = {"chat": _title(call, one), "other_chat": _title(call, other)}
    return _reply(
        lambda names: call.words(
            "link.joined", name=names.name(one), other=names.name(other), **chats
        )
    )


def _reply(text: Callable[[ShownNames], str]) -> Reply:
    return Reply(text(_AsTheyAre()), verbatim=True, card=text)


def _is_first_pair(offer: Offer) -> bool:
    return {offer.first.platform, offer.other(offer.first).platform} == _FIRST_PAIR


def _title(call: Call, player: Player) -> str:
    return call.community.title_of(chat_of(player))
