"""`!admin points`, `bar` and `unbar`."""

import re
import secrets

from bot.features.link import Offers
from bot.host.command import Call, Command, Option
from bot.host.parse import plain, tidy
from bot.host.reply import Reply
from bot.model.players import Platform, Player
from bot.store import audit
from bot.store.accounts import accounts_called
from bot.store.ledger import Payment, pay
from bot.store.limits import BAR
from bot.store.wallets import balance, spend
from games.turns import Refusal

MAX_AMOUNT = 1_000_000

_PLAYER_AND_AMOUNT = re.compile(
    r"(.+?),?\s+([-+−]?)([0-9]{1,3}(?:,[0-9]{3})+|[0-9]{1,12})[.,!]*(?:\s\D*)?"
)
_MENTION = re.compile(r"<@!?([0-9]{1,20})>")
_NAME_ALONE = re.compile(r"<@!?[0-9]{1,20}>|@\w+(?:\.\w+)*|.*\w(?=\W+$)")
_WITH_PLATFORM = re.compile(r"(twitch|discord|api):\s*(.+)", re.IGNORECASE)


async def points(call: Call) -> list[Reply]:
    found = _PLAYER_AND_AMOUNT.fullmatch(call.args)
    amount = int(found[3].replace(",", "")) if found else 0
    if not found or not 0 < amount <= MAX_AMOUNT:
        raise Refusal("admin.points_usage", most=MAX_AMOUNT)
    player, taking = await find_player(call, found[1]), found[2] in ("-", "−")
    community, now = call.community.id, call.host.clock.now()
    payment = Payment(player, amount, "admin", f"admin:{secrets.token_hex(8)}")
    async with call.host.db.transaction() as tx:
        if not taking:
            await pay(tx, community, [payment], now)
        elif not await spend(tx, community, payment, now):
            has = await balance(tx, community, player)
            raise Refusal("admin.points_lacking", name=player.name, points=has)
        change = f"{-amount if taking else amount:+}"
        await audit.record(tx, community, call.deed("admin points", change, player))
        has = await balance(tx, community, player)
    return [Reply(call.words("admin.points_done", change=change, name=player.name, points=has))]


async def bar(call: Call) -> list[Reply]:
    host, community, player = call.host, call.community, await _named_first(call)
    people = community.people
    async with host.db.transaction() as tx:
        for account in people.wallet(player):
            await people.marks.add(tx, account, BAR, 1, None, host.clock.now())
        await audit.record(tx, community.id, call.deed("admin bar", subject=player))
    people.bars = await people.marks.bars(host.db)
    for account in people.wallet(player):
        host.barrages[community].retract(player=account)
        host.service(Offers).drop(community.id, account)  # Its other side would share the bar.
        if ballot := host.tables.crowds.ballot(community):
            ballot.withdraw(account)
    host.screens[community].refresh()
    return [Reply(call.words("admin.barred", name=player.name))]


async def unbar(call: Call) -> list[Reply]:
    player, people = await _named_first(call), call.community.people
    if not people.is_barred(player):
        raise Refusal("admin.not_barred", name=player.name)
    async with call.host.db.transaction() as tx:
        await people.marks.remove(tx, people.wallet(player), BAR)
        await audit.record(tx, call.community.id, call.deed("admin unbar", subject=player))
    people.bars = await people.marks.bars(call.host.db)
    return [Reply(call.words("admin.unbarred", name=player.name))]


async def _named_first(call: Call) -> Player:
    """As with Twitch's own ban, a reason may follow an @name. Punctuation may follow any."""
    try:
        return await find_player(call, call.args)
    except Refusal as refusal:
        if refusal.reason != "admin.no_player" or not (found := _NAME_ALONE.match(call.args)):
            raise
    return await find_player(call, found[0])


async def find_player(call: Call, typed: str) -> Player:
    """The one player that a name, a login, "twitch:name" or a Discord mention stands for."""
    platform, name = None, typed.strip()
    if mention := _MENTION.fullmatch(name):
        platform, name = Platform.DISCORD, mention[1]
    elif qualified := _WITH_PLATFORM.fullmatch(name):
        platform, name = Platform(qualified[1].lower()), qualified[2]
    name = name.removeprefix("@")
    if not name:
        raise Refusal("admin.which_player")
    folded, people = name.casefold(), call.community.people
    seen = (p for p in people.recent() if p.id == name or folded in _names(p))
    known = await accounts_called(call.host.db, call.community.id, name)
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
        return Player(Platform.DISCORD, name, name)
    raise Refusal("admin.no_player")


def _names(player: Player) -> tuple[str, str]:
    return plain(player.name).casefold(), player.login.casefold()


_PLAYER = Option("player", "A name or an @mention", required=True)

ACTIONS = (
    Command(
        "points",
        "Give a player points, or take some",
        points,
        options=(_PLAYER, Option("amount", "Such as 50, or -50 to take", required=True)),
        needs_reply=False,
    ),
    Command("bar", "Shut a player out of all games", bar, options=(_PLAYER,), needs_reply=False),
    Command("unbar", "Let a barred player back in", unbar, options=(_PLAYER,), needs_reply=False),
)
