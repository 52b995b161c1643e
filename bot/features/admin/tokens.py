"""`/admin overlay`, `/admin control` and `!admin token`."""

from bot.features.admin import rank_pass
from bot.host.addresses import Addresses
from bot.host.clock import Clock
from bot.host.command_registry import refuse_more_words
from bot.host.communities import Communities
from bot.host.parse import first_word, without_courtesy
from bot.model.command import Call, Command, Option, one_of
from bot.model.message import Via
from bot.model.reply import Reply
from bot.model.tokens import SHARED, Access
from config.text import fold
from games.turns import Refusal

_ROLES = "roles"


class TokenCommands:
    def __init__(self, clock: Clock, communities: Communities, addresses: Addresses) -> None:
        self._clock = clock
        self._communities = communities
        self._addresses = addresses

    def declare(self) -> tuple[Command, ...]:
        return (
            Command("overlay", "Get the overlay's address for OBS", self.overlay, secret=True),
            Command(
                "control",
                "Get the control page's address",
                self.control,
                options=(
                    Option(
                        "for",
                        "roles gives a link with which the page can sell and give roles",
                        complete=one_of([_ROLES]),
                    ),
                ),
                secret=True,
            ),
            Command(
                "token",
                "Replace a token that has leaked",
                self.replace_token,
                options=(
                    Option(
                        "which",
                        "overlay, bridge or control",
                        required=True,
                        complete=one_of(SHARED),
                    ),
                ),
                needs_reply=False,
            ),
        )

    async def overlay(self, call: Call) -> list[Reply]:
        return [Reply(call.words("admin.overlay"), url=self._addresses.overlay(call.community))]

    async def control(self, call: Call) -> list[Reply]:
        address = self._addresses.control(call.community)
        if fold(call.args) != _ROLES:
            refuse_more_words(call, "admin control")
            return [Reply(call.words("control.address"), url=address)]
        rank = rank_pass.make(call.community, call.message.player, self._clock.now())
        text = call.words("control.rank_address", minutes=rank_pass.MINUTES)
        return [Reply(text, url=f"{address}&rank={rank}")]

    async def replace_token(self, call: Call) -> list[Reply]:
        """From any chat, since a leak can't wait. Only a slash reply shows the new one."""
        (word, rest), community = first_word(call.args), call.community
        if word not in SHARED or without_courtesy(rest):
            raise Refusal("admin.token_usage")
        access = Access(word)
        await self._communities.replace_token(community, access, call.audit("admin token", access))
        words, url = call.words, None
        lines = [words("admin.token_replaced", token=access)]
        if access is Access.OVERLAY:
            lines.append(words("admin.token_obs"))
        if access is Access.CONTROL and community.mod_links:
            lines.append(words("mod.links.kept"))
        if call.message.via is not Via.SLASH:
            lines.append(words("admin.token_where", number=str(community.id)))
        elif access is Access.OVERLAY:
            lines.append(words("admin.overlay"))
            url = self._addresses.overlay(community)
        else:
            url = getattr(community.tokens, access)
        return [Reply(" ".join(lines), url=url)]
