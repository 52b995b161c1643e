"""`!forgetme`: erasing a player."""

import secrets
from contextlib import suppress
from dataclasses import replace

from bot.features.link import Offers, part
from bot.host.command import Call, Command
from bot.host.host import Host
from bot.host.message import Via
from bot.host.reply import Choice, Look, Reply
from bot.host.shop.counter import settled_up
from bot.host.tables import changes, system_players
from bot.model.players import Player
from bot.store.accounts import erase_account
from bot.store.limits import subject
from games.turns import Refusal

CONFIRM_SECONDS = 120


class Requests:
    """Who has just been asked whether they mean it."""

    def __init__(self, host: Host) -> None:
        self._clock = host.clock
        self._open: dict[tuple[int, Player], tuple[str, float]] = {}

    def add(self, call: Call) -> str:
        """Gives what this question's button must say."""
        now, ref = self._clock.monotonic(), secrets.token_hex(4)
        self._open = {who: asked for who, asked in self._open.items() if asked[1] > now}
        self._open[call.community.id, call.message.player] = ref, now + CONFIRM_SECONDS
        return ref

    def take(self, call: Call) -> bool:
        ref, until = self._open.pop((call.community.id, call.message.player), ("", 0))
        # Else a double click on an old button, or on somebody else's, would ask and confirm.
        is_its_answer = call.message.via is not Via.BUTTON or call.args == ref
        return is_its_answer and until > self._clock.monotonic()


async def ask(call: Call) -> list[Reply]:
    ref = call.host.service(Requests).add(call)
    erase = Choice(call.words("forget.button"), f"forgetme confirm {ref}", Look.DANGER)
    return [Reply(call.words("forget.ask"), choices=(erase,))]


async def confirm(call: Call) -> list[Reply]:
    host, community, player = call.host, call.community, call.message.player
    people = community.people
    if not host.service(Requests).take(call):
        return await ask(call)
    # Its payment would bring the account back.
    if host.barrages[community].report().phase in ("countdown", "running"):
        raise Refusal("forget.barrage")
    async with settled_up(host, community, player), host.tables.lock:
        await _leave_tables(call)
        async with host.db.transaction() as tx:
            await part(tx, call)
            await people.marks.anonymise(tx, player)
            await erase_account(tx, community.id, player)
        if ballot := host.tables.crowds.ballot(community):
            ballot.withdraw(player)
    if subject(player) in people.bars:
        people.bars = people.bars - {subject(player)} | {people.marks.hashed(player)}
    people.forget(player)
    host.barrages[community].retract(player=player)  # From results that are still to be shown.
    host.service(Offers).drop(community.id, player)
    await host.db.scrub()
    return [Reply(call.words("forget.done"))]


async def _leave_tables(call: Call) -> None:
    """Others' games go on, with a nameless seat where the player was."""
    room, player = call.host.tables, call.message.player
    for table in room.repository:
        if table.community is not call.community or table.seat_of(player) is None:
            continue
        after = table
        if player in table.playing:
            with suppress(Refusal):  # They have played all their turns.
                after = changes.leave(table, player)
        if (number := after.seat_of(player)) is not None:
            nobody = system_players.forgotten(f"{table.id}:{number}", call.words)
            after = after.with_seat(number, replace(after.seats[number], player=nobody))
        room.tell(await room.commit(after))


COMMAND = Command(
    "forgetme",
    "Erase all that Chatcade keeps about you here",
    ask,
    actions=(Command("confirm", "Go ahead and erase it", confirm, aliases=("yes",)),),
    private=True,
    for_barred=True,
)
