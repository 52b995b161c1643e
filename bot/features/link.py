"""`!link` and `!unlink`: one wallet for a Twitch and a Discord account.

Discord gives a code privately, and it is typed on Twitch. Anyone may copy it from chat, or be
talked into typing it, so it only introduces the two accounts: each must then confirm, having seen
the other's name.
"""

import re
import secrets
from dataclasses import dataclass, field

from bot.host.clock import Clock
from bot.host.command_registry import refuse_more_words
from bot.host.feature import Feature
from bot.host.parse import without_courtesy
from bot.host.players import WAIT_DAYS, Players
from bot.model.command import Call, Command, Option
from bot.model.message import Via
from bot.model.players import Player
from bot.model.reply import Choice, Look, Reply
from config.text import fold
from games.turns import Refusal

CODE_SECONDS = 600
MAX_OFFERS = 10_000
_LETTERS = "ACDEFHJKMNPRTUVWXY3479"  # None that can be taken for another.
_CODE_LENGTH = 8
_GIVES_CODE, _TAKES_CODE = "discord", "twitch"


@dataclass
class Offer:
    community: int
    code: str
    discord: Player
    until: float
    twitch: Player | None = None
    shown: set[Player] = field(default_factory=set)  # Who has seen the other's name.
    confirmed: set[Player] = field(default_factory=set)


class Offers:
    """Links that are under way. A restart drops them, which costs only a new code."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._open: list[Offer] = []

    def current(self, community: int) -> list[Offer]:
        now = self._clock.monotonic()
        self._open = [offer for offer in self._open if offer.until > now]
        return [offer for offer in self._open if offer.community == community]

    def of(self, community: int, player: Player) -> Offer | None:
        return next((o for o in self.current(community) if player in (o.discord, o.twitch)), None)

    def make(self, community: int, discord: Player) -> Offer:
        self.drop(community, discord)
        if len(self._open) >= MAX_OFFERS:
            raise Refusal("link.busy")
        code = "".join(secrets.choice(_LETTERS) for _ in range(_CODE_LENGTH))
        self._open.append(Offer(community, code, discord, self._clock.monotonic() + CODE_SECONDS))
        return self._open[-1]

    def drop(self, community: int, player: Player) -> None:
        if offer := self.of(community, player):
            self._open.remove(offer)


class Linking:
    def __init__(self, offers: Offers, players: Players) -> None:
        self._offers = offers
        self._players = players

    async def link(self, call: Call) -> list[Reply]:
        player, offers = call.message.player, self._offers
        await self._check_free(call, player)
        offer = offers.of(call.community.id, player)
        typed = re.sub(r"[^A-Z0-9]", "", fold(call.args).upper())[:_CODE_LENGTH]
        if player.platform == _TAKES_CODE and typed:
            offer = self._redeem(call, typed)
        if offer and offer.twitch:
            return [_ask(call, offer)]
        if player.platform != _GIVES_CODE or call.message.via not in (Via.SLASH, Via.BUTTON):
            raise Refusal("link.how")
        if not call.community.works("link"):  # In the stream's chat, where the code is typed.
            raise Refusal("link.not_on_twitch")
        offer = offer or offers.make(call.community.id, player)
        check = Choice(call.words("link.button.typed"), "link", Look.MAIN)
        return [Reply(call.words("link.code", code=offer.code), choices=(check,), verbatim=True)]

    async def confirm(self, call: Call) -> list[Reply]:
        player, community, offers = call.message.player, call.community, self._offers
        offer = offers.of(community.id, player)
        if offer is None or offer.twitch is None:
            raise Refusal("link.nothing_to_confirm")
        # A button names its code, so one left from an earlier try can't confirm somebody else.
        is_a_plain_yes = call.message.via is not Via.BUTTON and not without_courtesy(call.args)
        if player not in offer.shown or not (is_a_plain_yes or fold(call.args) == fold(offer.code)):
            return [_ask(call, offer)]
        offer.confirmed.add(player)
        if len(offer.confirmed) < 2:
            return [Reply(call.words(f"link.waiting.{player.platform}"), verbatim=True)]
        accounts = offer.twitch, offer.discord

        async def check() -> None:
            if offers.of(community.id, player) is not offer:
                raise Refusal("link.nothing_to_confirm")
            for account in accounts:
                await self._check_free(call, account)

        await self._players.link(community, accounts, check)
        return [
            Reply(call.words("link.done", twitch=offer.twitch.name, discord=offer.discord.name))
        ]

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

    def _redeem(self, call: Call, code: str) -> Offer:
        player, offers = call.message.player, self._offers
        offer = next((o for o in offers.current(call.community.id) if o.code == code), None)
        if offer is None:
            raise Refusal("link.bad_code")
        if offer.twitch is None:
            offers.drop(call.community.id, player)
            offer.twitch = player
        elif offer.twitch != player:
            raise Refusal("link.used_code")
        return offer

    async def _check_free(self, call: Call, player: Player) -> None:
        people = call.community.people
        if people.linked(player):
            raise Refusal("link.already")
        if await self._players.must_wait_to_link(call.community, player):
            raise Refusal("link.wait", days=WAIT_DAYS)


def _ask(call: Call, offer: Offer) -> Reply:
    assert offer.twitch
    player, words = call.message.player, call.words
    other = offer.discord if player == offer.twitch else offer.twitch
    offer.shown.add(player)
    # The login too: anyone can take another's display name.
    text = words(f"link.ask.{player.platform}", name=other.name, login=other.login or other.id)
    yes = Choice(words("link.button.confirm"), f"link confirm {offer.code}", Look.ON)
    return Reply(
        text, choices=(yes, Choice(words("link.button.cancel"), "link cancel", Look.DANGER))
    )


def feature(clock: Clock, players: Players) -> Feature:
    offers = Offers(clock)
    linking = Linking(offers, players)
    commands = (
        Command(
            "link",
            "Share one wallet between your Twitch and Discord accounts",
            linking.link,
            options=(Option("code", "On Twitch: the code that Discord gave you"),),
            actions=(
                Command("confirm", "Agree to the link", linking.confirm, aliases=("yes",)),
                Command("cancel", "Stop a link that is under way", linking.cancel, aliases=("no",)),
            ),
            private=True,
        ),
        Command("unlink", "Separate your two accounts again", linking.unlink, private=True),
    )
    # The other side of a barred player's offer would come to share the bar.
    return Feature(
        commands, on_player_removed=lambda community, who, _: offers.drop(community.id, who)
    )
