"""`!admin points`, `bar` and `unbar`."""

import asyncio
import re
import secrets
from collections.abc import Awaitable, Callable

from bot.features.player_names import MENTION, PlayerName, the_one
from bot.host.clock import Clock
from bot.host.parse import without_courtesy
from bot.host.players import Players
from bot.host.tables.chatter import without_chatter
from bot.model.command import Call, Command, Option
from bot.model.message import Role
from bot.model.players import SYSTEM, Player
from bot.model.reply import Reply
from bot.store import audit, erased_bars
from bot.store.accounts import accounts_like, player_from
from bot.store.database import Database
from bot.store.ledger import Payment, pay
from bot.store.wallets import balance, spend
from config.amounts import in_english_digits, read_whole
from config.text import fold
from games.turns import Refusal

MAX_AMOUNT = 1_000_000
_AMOUNT_WORDS = 4  # As in "- 5 k points".

_REASON = re.compile(r"\s(?:for|because)\s", re.IGNORECASE)
_SIGN = re.compile(r".*[-−–—]|[*/]")  # At the end of the name, it may be the amount's.
_NO_REASON = re.compile(
    r"[\d@]|^\s*(?:and|off)\b|\b(?:second|minute|hour|day|week|month|year|today|tonight)s?\b",
    re.IGNORECASE,
)
PLAYER = Option("player", "A name or an @mention", required=True)
Check = Callable[[Call, Player], Awaitable[None]]  # It may raise `Refusal`.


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
                options=(PLAYER, Option("amount", "Such as 50, or -50 to take", required=True)),
                needs_reply=False,
            ),
            Command(
                "bar",
                "Shut a player out of all games",
                self.bar,
                options=(PLAYER,),
                needs_reply=False,
            ),
            Command(
                "unbar",
                "Let a barred player back in",
                self.unbar,
                options=(PLAYER,),
                needs_reply=False,
            ),
        )

    async def points(self, call: Call) -> list[Reply]:
        name, change = _name_and_amount(call.args, call.words.locale)
        if not (found := await self._called(call, name)):
            # Its last word may be a part of the amount, as in "ann 2 500".
            raise Refusal("admin.points_whom" if " " in name else "admin.no_player")
        player, community, now = the_one(found), call.community.id, self._clock.now()
        payment = Payment(player, abs(change), "admin", f"admin:{secrets.token_hex(8)}")
        async with self._db.transaction() as tx:
            if change > 0:
                await pay(tx, community, [payment], now)
            elif not await spend(tx, community, payment, now):
                has = await balance(tx, community, player)
                raise Refusal("admin.points_lacking", name=player.name, points=has)
            entry = call.audit("admin points", f"{change:+}", player)
            await audit.record(tx, community, entry, now)
            has = await balance(tx, community, player)
        signed = "+" * (change > 0) + call.words.number(change)
        return [Reply(call.words("admin.points_done", change=signed, name=player.name, points=has))]

    async def bar(self, call: Call, by: str = "admin", check: Check | None = None) -> list[Reply]:
        for name in _with_and_without_reason(call.args):
            if found := await self._called(call, name):
                player = the_one(found)
                if check:
                    await check(call, player)
                entry = call.audit(f"{by} bar", subject=player)
                await self._players.bar(call.community, player, entry)
                return [Reply(call.words("admin.barred", name=player.name))]
        raise _nobody(call, by, "bar")

    async def unbar(self, call: Call, by: str = "admin", check: Check | None = None) -> list[Reply]:
        community = call.community
        for name in _with_and_without_reason(call.args):
            found = await self._called(call, name)
            barred = [player for player in found if community.people.is_barred(player)]
            # A mention may be all that is left of an erased player, and the log mustn't keep it.
            is_known = any(player.name != player.id for player in barred)
            if not is_known and (erased := await self._erased(call, name)):
                await self._players.unbar_erased(community, erased, call.audit(f"{by} unbar"))
                return [Reply(call.words("admin.unbarred", name=call.words("table.forgotten")))]
            if found:
                player = the_one(barred or found)
                if not barred:
                    raise Refusal("admin.not_barred", name=player.name)
                if check:
                    await check(call, player)
                entry = call.audit(f"{by} unbar", subject=player)
                await self._players.unbar(community, player, entry)
                return [Reply(call.words("admin.unbarred", name=player.name))]
        raise _nobody(call, by, "unbar")

    async def _called(self, call: Call, typed: str) -> list[Player]:
        """One account of each wallet that fits, among those who have played or lately spoken."""
        community, people = call.community, call.community.people
        name = PlayerName.read(typed, community.platforms)
        spellings = {*name.spellings, *map(fold, name.spellings)}
        saved = await accounts_like(self._db, community.id, spellings)
        seen = [player for player in people.recent() if player.platform != SYSTEM]
        # Folding a large community's names would hold up an event.
        found = await asyncio.to_thread(lambda: name.among([*map(player_from, saved), *seen]))
        # Nothing says that such a stranger is no mod, so only an admin may name one.
        if not found and name.is_mention and name.platform and call.message.role is Role.ADMIN:
            return [Player(name.platform, name.spellings[0], name.spellings[0])]
        return list({people.as_one(player): player for player in found}.values())

    async def _erased(self, call: Call, typed: str) -> str | None:
        """The hashed id of the barred player who had that name before they erased themselves."""
        community, found = call.community, set[str]()
        name = PlayerName.read(typed, community.platforms)
        for platform in [name.platform] if name.platform else community.platforms:
            for spelling in name.spellings:
                found |= await erased_bars.called(self._db, community, platform, spelling)
        if len(found) > 1:
            raise Refusal("admin.many_erased")
        return next(iter(found), None)


def _name_and_amount(args: str, language: str) -> tuple[str, int]:
    """A reason may follow, but no other words: "5 million" must not give 5."""
    before_reasons = (args[: reason.start()] for reason in _REASON.finditer(args))
    for text in (*before_reasons, args, without_chatter(args)):
        words = without_courtesy(text).split()
        for start in range(max(1, len(words) - _AMOUNT_WORDS), len(words)):
            typed = in_english_digits(" ".join(words[start:]), language)
            if (amount := read_whole(typed)) is not None:
                if 0 < abs(amount) <= MAX_AMOUNT and not _SIGN.fullmatch(words[start - 1]):
                    return " ".join(words[:start]), amount
                break
    raise Refusal("admin.points_usage", most=MAX_AMOUNT)


def _with_and_without_reason(args: str) -> list[str]:
    """As with Twitch's own ban, one may follow. A length of time or a second player may not."""
    mention, reason = MENTION.match(args), _REASON.search(args)
    end = mention.end() if mention else reason.start() if reason else None
    return [args] if end is None or _NO_REASON.search(args[end:]) else [args, args[:end]]


def _nobody(call: Call, by: str, action: str) -> Refusal:
    if " " in without_courtesy(call.args):
        return Refusal(f"{by}.bar_whom", action=action)
    return Refusal("admin.no_player" if call.args.strip("@") else "admin.which_player")
