"""`!forgetme`: erasing a player, once they have said that they mean it."""

import secrets
from collections import OrderedDict

from bot.host.clock import Clock
from bot.host.feature import Feature
from bot.host.parse import without_courtesy
from bot.host.players import Players
from bot.model.command import Call, Command
from bot.model.players import Player
from bot.model.reply import Choice, Look, Reply

CONFIRM_SECONDS = 120
MAX_ASKED = 100_000  # Past that, the earliest are asked again.


class Forgetting:
    def __init__(self, clock: Clock, players: Players) -> None:
        self._clock = clock
        self._players = players
        # Who has just been asked, with what their button must say and until when. Oldest first.
        self._asked: OrderedDict[tuple[int, Player], tuple[str, float]] = OrderedDict()

    async def ask(self, call: Call) -> list[Reply]:
        now, ref, asked = self._clock.monotonic(), secrets.token_hex(4), self._asked
        while asked and (len(asked) >= MAX_ASKED or next(iter(asked.values()))[1] <= now):
            asked.popitem(last=False)
        who = call.community.id, call.message.player
        asked[who] = ref, now + CONFIRM_SECONDS
        asked.move_to_end(who)
        erase = Choice(call.words("forget.button"), f"forgetme confirm {ref}", Look.DANGER)
        return [Reply(call.words("forget.ask"), choices=(erase,))]

    async def confirm(self, call: Call) -> list[Reply]:
        ref, until = self._asked.pop((call.community.id, call.message.player), ("", 0))
        # Else a double click on an old button, or on somebody else's, would ask and confirm.
        is_a_plain_yes = not call.is_click and not without_courtesy(call.args)
        if not (is_a_plain_yes or call.args == ref) or until <= self._clock.monotonic():
            return await self.ask(call)
        await self._players.erase(call.community, call.message.player)
        return [Reply(call.words("forget.done"))]


def feature(clock: Clock, players: Players) -> Feature:
    forgetting = Forgetting(clock, players)
    command = Command(
        "forgetme",
        "Erase all that Chatcade keeps about you here",
        forgetting.ask,
        actions=(
            Command(
                "confirm",
                "Go ahead and erase it",
                forgetting.confirm,
                aliases=("yes",),
                needs_reply=False,
                on_screen=True,
            ),
        ),
        private=True,
        needs_reply=False,  # Being erased mustn't depend on the overlay.
        on_screen=True,
        for_barred=True,
    )
    return Feature([command])
