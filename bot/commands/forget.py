"""`!forgetme`: erasing a player."""

from contextlib import suppress
from dataclasses import replace

from bot.commands.link import Offers, part
from bot.host.command import Call, Command
from bot.host.host import Host
from bot.host.reply import Choice, Look, Reply
from bot.host.shop.counter import settled_up
from bot.host.tables import changes, house
from bot.store.accounts import erase_account
from bot.store.marks import subject
from bot.store.players import Player
from games.turns import Refusal

CONFIRM_SECONDS = 120


class Requests:
    """Who has just been asked whether they mean it."""

    def __init__(self, host: Host) -> None:
        self._clock = host.clock
        self._until: dict[tuple[int, Player], float] = {}

    def add(self, call: Call) -> None:
        now = self._clock.monotonic()
        self._until = {who: until for who, until in self._until.items() if until > now}
        self._until[call.community.id, call.message.player] = now + CONFIRM_SECONDS

    def take(self, call: Call) -> bool:
        return (
            self._until.pop((call.community.id, call.message.player), 0) > self._clock.monotonic()
        )


async def ask(call: Call) -> list[Reply]:
    call.host.service(Requests).add(call)
    erase = Choice(call.words("forget.button"), "forgetme confirm", Look.DANGER)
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
    host.service(Offers).drop(community.id, player)
    await host.db.scrub()
    return [Reply(call.words("forget.done"))]


async def _leave_tables(call: Call) -> None:
    """Others' games go on, with a nameless seat where the player was."""
    room, player = call.host.tables, call.message.player
    for table in room.keeper:
        if table.community is not call.community or table.seat_of(player) is None:
            continue
        after = table
        if player in table.playing:
            with suppress(Refusal):  # They have played all their turns.
                after = changes.leave(table, player)
        if (number := after.seat_of(player)) is not None:
            nobody = house.forgotten(f"{table.id}:{number}", call.words)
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
