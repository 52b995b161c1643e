"""Who holds a giveaway's prize. It is kept with the event, and each change is in the audit log."""

import json
from dataclasses import dataclass

from bot.model.command import AuditEntry
from bot.model.community import Community
from bot.model.players import SYSTEM, Player
from bot.store import audit
from bot.store.accounts import player_from
from bot.store.database import Database, Transaction
from bot.store.settlement import Settlement
from games.events import PRIZE

RACE = "race"


@dataclass(frozen=True, slots=True)
class SavedGiveaway:
    key: int
    ending: str
    prize: str
    hash: str
    seed: str | None  # A crash loses it.
    place: int  # Of whoever holds the prize, or 0.
    passed_at: float | None  # When a mod last passed it on.
    best: dict[int, Player]  # By place. One who has erased themselves is missing.


async def last_giveaway(source: Database | Transaction, community: int) -> SavedGiveaway | None:
    """Of those that are paid."""
    found = await source.rows(
        """SELECT id, key, ending, details FROM events WHERE community = ? AND mode = ?
        AND paid_to IS NULL AND json_type(details, ?) IS NOT NULL
        ORDER BY id DESC LIMIT 1""",
        (community, RACE, f"$.{PRIZE}"),
    )
    if not found:
        return None
    ((number, key, ending, text),) = found
    rows = await source.rows(
        """SELECT place, accounts.* FROM event_players JOIN accounts ON id = account
        WHERE event = ? AND place IS NOT NULL ORDER BY place""",
        (number,),
    )
    details = json.loads(text)
    return SavedGiveaway(
        *(key, ending, details[PRIZE], details["hash"], details["seed"]),
        place=details.get("place", 0),
        passed_at=details.get("passed_at"),
        best={row["place"]: player_from(row) for row in rows},
    )


async def log_winner(tx: Transaction, settlement: Settlement) -> None:
    """With the last part of the payment, which is committed once whatever crashes."""
    community = settlement.community
    if settlement.game != RACE:
        return
    giveaway = await last_giveaway(tx, community.id)
    if giveaway and str(giveaway.key) == settlement.id:
        actor = Player(SYSTEM, "giveaway", community.words("giveaway.actor"), "giveaway")
        if not await pass_on(tx, community, giveaway, actor, settlement.at):
            entry = AuditEntry(actor, "giveaway no winner", giveaway.prize)
            await audit.record(tx, community.id, entry, settlement.at)


async def pass_on(
    tx: Transaction, community: Community, giveaway: SavedGiveaway, actor: Player, now: float
) -> int | None:
    """To the next who isn't barred, and whose wallet hasn't had its turn. Gives their place."""
    people, is_first = community.people, not giveaway.place
    had_it = {people.as_one(each) for at, each in giveaway.best.items() if at <= giveaway.place}
    for place, player in giveaway.best.items():
        if people.as_one(player) in had_it or people.is_barred(player):
            continue
        await tx.execute(
            """UPDATE events SET details = json_set(details, '$.place', ?, '$.passed_at', ?)
            WHERE key = ?""",
            (place, None if is_first else now, giveaway.key),
        )
        action = "giveaway winner" if is_first else "giveaway next"
        await audit.record(tx, community.id, AuditEntry(actor, action, giveaway.prize, player), now)
        return place
    return None
