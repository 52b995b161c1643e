"""`!admin points`, `bar` and `unbar`."""

import re
import secrets

from bot.host.clock import Clock
from bot.host.parse import plain, tidy
from bot.host.players import Players
from bot.model.command import Call, Command, Option
from bot.model.players import Player
from bot.model.reply import Reply
from bot.store import audit
from bot.store.accounts import accounts_called
from bot.store.database import Database
from bot.store.ledger import Payment, pay
from bot.store.wallets import balance, spend
from games.turns import Refusal

MAX_AMOUNT = 1_000_000

_PLAYER_AND_AMOUNT = re.compile(
    r"(.+?),?\s+([-+−]?)([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,12})[.,!]*(?:\s\D*)?"
)
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_NAME_ALONE = re.compile(r"<@!?[0-9]{1,20}>|@\w+(?:\.\w+)*|.*\w(?=\W+$)")
_WITH_PLATFORM = re.compile(r"(\w+):\s*(.+)")
_MENTIONS_ARE_ON = "discord"
_PLAYER = Option("player", "A name or an @mention", required=True)


class PlayerCommands:
    def __init__(self, db: Database, clock: Clock, players: Players) -> None:
        self._db = db
        self._clock = clock
        self._players = players

    def declare(self) -> tuple[Command, ...]:
        return (
            Command(
                "points",
                "Give a player points, or take some",
                self.points,
                options=(_PLAYER, Option("amount", "Such as 50, or -50 to take", required=True)),
                needs_reply=False,
            ),
            Command(
                "bar",
                "Shut a player out of all games",
                self.bar,
                options=(_PLAYER,),
                needs_reply=False,
            ),
            Command(
                "unbar",
                "Let a barred player back in",
                self.unbar,
                options=(_PLAYER,),
                needs_reply=False,
            ),
        )

    async def points(self, call: Call) -> list[Reply]:
        found = _PLAYER_AND_AMOUNT.fullmatch(call.args)
        amount = int(found[3].replace(",", "")) if found else 0
        if not found or not 0 < amount <= MAX_AMOUNT:
            raise Refusal("admin.points_usage", most=MAX_AMOUNT)
        player, taking = await find_player(self._db, call, found[1]), found[2] in ("-", "−")
        community, now = call.community.id, self._clock.now()
        payment = Payment(player, amount, "admin", f"admin:{secrets.token_hex(8)}")
        async with self._db.transaction() as tx:
            if not taking:
                await pay(tx, community, [payment], now)
            elif not await spend(tx, community, payment, now):
                has = await balance(tx, community, player)
                raise Refusal("admin.points_lacking", name=player.name, points=has)
            change = f"{-amount if taking else amount:+}"
            await audit.record(tx, community, call.audit("admin points", change, player), now)
            has = await balance(tx, community, player)
        return [Reply(call.words("admin.points_done", change=change, name=player.name, points=has))]

    async def bar(self, call: Call) -> list[Reply]:
        player = await self._named_first(call)
        await self._players.bar(call.community, player, call.audit("admin bar", subject=player))
        return [Reply(call.words("admin.barred", name=player.name))]

    async def unbar(self, call: Call) -> list[Reply]:
        player = await self._named_first(call)
        if not call.community.people.is_barred(player):
            raise Refusal("admin.not_barred", name=player.name)
        await self._players.unbar(call.community, player, call.audit("admin unbar", subject=player))
        return [Reply(call.words("admin.unbarred", name=player.name))]

    async def _named_first(self, call: Call) -> Player:
        """As with Twitch's own ban, a reason may follow an @name. Punctuation may follow any."""
        try:
            return await find_player(self._db, call, call.args)
        except Refusal as refusal:
            if refusal.reason != "admin.no_player" or not (found := _NAME_ALONE.match(call.args)):
                raise
        return await find_player(self._db, call, found[0])


async def find_player(db: Database, call: Call, typed: str) -> Player:
    """The one player that a name, a login, "twitch:name" or a Discord mention stands for."""
    platform, name = None, typed.strip()
    if mention := _MENTION.fullmatch(name):
        platform, name = _MENTIONS_ARE_ON, mention[1]
    elif (named := _WITH_PLATFORM.fullmatch(name)) and named[1].lower() in call.community.platforms:
        platform, name = named[1].lower(), named[2]
    name = name.removeprefix("@")
    if not name:
        raise Refusal("admin.which_player")
    folded, people = name.casefold(), call.community.people
    seen = (p for p in people.recent() if p.id == name or folded in _names(p))
    known = await accounts_called(db, call.community.id, name)
    found = {p: p for p in (*known, *seen) if platform in (None, p.platform)}.values()
    # Anyone can take another's display name, but not their login.
    found_by_login = [p for p in found if p.id == name or p.login.casefold() == folded]
    wallets = {people.as_one(p): p for p in found_by_login or found}
    if len(wallets) > 1:
        options = (f"{p.platform}:{p.id} ({tidy(p).name})" for p in list(wallets.values())[:5])
        raise Refusal("admin.many_players", players=", ".join(options))
    if wallets:
        return tidy(next(iter(wallets.values())))
    if mention:
        return Player(_MENTIONS_ARE_ON, name, name)
    raise Refusal("admin.no_player")


def _names(player: Player) -> tuple[str, str]:
    return plain(player.name).casefold(), player.login.casefold()
