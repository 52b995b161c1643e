"""`!link` and `!unlink`: one wallet for a viewer's accounts in different chats.

Two accounts meet in one of two ways. Where replies are private, one gets a code that the other
types. Elsewhere anybody could copy a code, so there is none: each names the other by its login.
Either way a viewer may have been talked into it, so each account must then confirm, having seen the
other's name.
"""

import re

from bot.features.link import wording
from bot.features.link.addresses import address_of, chats_to_add, read_address
from bot.features.link.offers import CODE_LENGTH, LETTERS, Address, Offer, Offers
from bot.host.clock import Clock
from bot.host.command_registry import refuse_more_words
from bot.host.feature import Feature
from bot.host.parse import without_courtesy
from bot.host.players import WAIT_DAYS, Players
from bot.model.command import Call, Command, Option
from bot.model.message import Via
from bot.model.players import API, Player
from bot.model.reply import Choice, Look, Reply
from config.text import fold
from games.turns import Refusal


class Linking:
    def __init__(self, offers: Offers, players: Players) -> None:
        self._offers = offers
        self._players = players

    async def link(self, call: Call) -> list[Reply]:
        message, community, offers = call.message, call.community, self._offers
        player = message.player
        offer = offers.of(community.id, player)
        if wanted := read_address(community, call.args):
            await self._check_wait(call, player)
            offer = self._name(call, wanted)
        else:
            if (
                not offer
                and community.people.linked(player)
                and not chats_to_add(community, player)
            ):
                raise Refusal("link.already")
            await self._check_wait(call, player)
            typed = re.sub(r"[^A-Z0-9]", "", fold(call.args).upper())[:CODE_LENGTH]
            if typed and not message.traits.buttons:
                offer = self._redeem(call, typed)
        if offer and offer.second:
            return [wording.ask(call, offer)]
        if wanted:
            return [wording.name_me_back(call, wanted)]
        if not message.traits.buttons or message.via not in (Via.SLASH, Via.BUTTON):
            raise _how(call)
        if not community.works("link"):  # In the stream's chat, where the code is typed.
            raise Refusal("link.not_on_twitch")
        if not offer or offer.wanted:
            offer = offers.make(community.id, player)
        check = Choice(call.words("link.button.typed"), "link", Look.MAIN)
        return [Reply(call.words("link.code", code=offer.code), choices=(check,), verbatim=True)]

    async def confirm(self, call: Call) -> list[Reply]:
        player, community, offers = call.message.player, call.community, self._offers
        offer = offers.of(community.id, player)
        if offer and offer.wanted and not offer.second:
            return [wording.name_me_back(call, offer.wanted)]
        if offer is None or offer.second is None:
            raise Refusal("link.nothing_to_confirm")
        if player not in offer.pins or not _says_yes(call, offer):
            return [wording.ask(call, offer)]
        offer.confirmed.add(player)
        if len(offer.confirmed) < 2:
            return [wording.waiting(call, offer)]
        accounts = offer.first, offer.second

        async def check() -> None:
            if offers.of(community.id, player) is not offer:
                raise Refusal("link.nothing_to_confirm")
            _check_apart(call, *accounts)
            for account in accounts:
                await self._check_wait(call, account)

        await self._players.link(community, accounts, check)
        offers.drop(community.id, player)
        return [wording.done(call, offer)]

    async def cancel(self, call: Call) -> list[Reply]:
        self._offers.drop(call.community.id, call.message.player)
        return [Reply(call.words("link.cancelled"))]

    async def unlink(self, call: Call) -> list[Reply]:
        player, people = call.message.player, call.community.people
        if not people.linked(player):
            raise Refusal("link.not_linked")
        refuse_more_words(call, "unlink")
        await self._players.unlink(call.community, player)
        return [Reply(call.words("link.undone", days=WAIT_DAYS))]

    def _name(self, call: Call, wanted: Address) -> Offer:
        """Only its own account can make or change an offer, so no stranger can spoil one."""
        community, player, offers = call.community, call.message.player, self._offers
        own, wallet = address_of(community, player), community.people.wallet(player)
        if wanted.chat != own.chat and wanted.chat in {a.source or a.platform for a in wallet}:
            raise Refusal("link.already")
        may_add = chats_to_add(community, player) + [API] * (player.platform != API)
        if wanted.chat not in may_add or not wanted.login:
            raise _how(call)
        offer = offers.of(community.id, player)
        if offer and offer.second and address_of(community, offer.other(player)) == wanted:
            return offer
        for each in offers.current(community.id):
            is_mutual = each.wanted == own and address_of(community, each.first) == wanted
            if is_mutual and not each.second:
                _check_apart(call, each.first, player)
                offers.join(community.id, each, player)
                return each
        return offers.make(community.id, player, wanted)

    def _redeem(self, call: Call, code: str) -> Offer:
        player, offers = call.message.player, self._offers
        coded = (each for each in offers.current(call.community.id) if not each.wanted)
        offer = next((each for each in coded if each.code == code), None)
        if offer is None:
            is_like_one = len(code) == CODE_LENGTH and set(code) <= set(LETTERS)
            raise Refusal("link.bad_code") if is_like_one or not _by_name(call) else _how(call)
        if offer.second is None:
            _check_apart(call, offer.first, player)
            offers.join(call.community.id, offer, player)
        elif offer.second != player:
            raise Refusal("link.used_code")
        return offer

    async def _check_wait(self, call: Call, player: Player) -> None:
        if await self._players.must_wait_to_link(call.community, player):
            raise Refusal("link.wait", days=WAIT_DAYS)


def _check_apart(call: Call, *accounts: Player) -> None:
    """A wallet has one account on each platform, or a crowd could pool its points."""
    platforms = [each.platform for one in accounts for each in call.community.people.wallet(one)]
    if len(set(platforms)) < len(platforms):
        raise Refusal("link.already")


def _says_yes(call: Call, offer: Offer) -> bool:
    said = fold(without_courtesy(call.args))
    if call.message.is_answered_on_screen:
        return said == offer.pins[call.message.player]
    # A button names its code, so one left from an earlier try can't confirm somebody else.
    return said == fold(offer.code) or not (call.is_click or said)


def _by_name(call: Call) -> list[str]:
    """The chats to offer by name. None if a code is the easier way to all of them."""
    community = call.community
    chats = chats_to_add(community, call.message.player)
    chats.sort(key=lambda chat: community.traits(chat).buttons)
    return [] if all(community.traits(chat).buttons for chat in chats) else chats


def _how(call: Call) -> Refusal:
    community = call.community
    has_code = call.message.traits.buttons or any(
        traits.buttons and platform in community.places
        for platform, traits in community.platforms.items()
    )
    if (chats := _by_name(call)) and not call.message.traits.buttons:
        return Refusal("link.how_by_name", chats=", ".join(chats), example=chats[0])
    return Refusal("link.how" if has_code else "link.one_chat")


def feature(clock: Clock, players: Players) -> Feature:
    offers = Offers(clock)
    linking = Linking(offers, players)
    commands = (
        Command(
            "link",
            "Share one wallet between your accounts in different chats",
            linking.link,
            options=(Option("code", "The code from Discord, or another chat and your name there"),),
            actions=(
                Command(
                    "confirm",
                    "Agree to the link",
                    linking.confirm,
                    aliases=("yes",),
                    on_screen=True,
                ),
                Command(
                    "cancel",
                    "Stop a link that is under way",
                    linking.cancel,
                    aliases=("no",),
                    needs_reply=False,
                    on_screen=True,
                ),
            ),
            private=True,
            on_screen=True,
        ),
        Command(
            "unlink",
            "Take this account out of its shared wallet",
            linking.unlink,
            private=True,
            needs_reply=False,
            on_screen=True,
        ),
    )
    # The other side of a barred player's offer would come to share the bar.
    return Feature(
        commands, on_player_removed=lambda community, who, _: offers.drop(community.id, who)
    )
