"""Places on a leaderboard of points. Of two with the same, the longer-standing player is first."""

import json
from dataclasses import dataclass

from bot.model.community import Community
from bot.model.players import Player
from bot.store import ladders
from bot.store.accounts import ACCOUNT_ID, account_key
from bot.store.database import Database, Transaction
from bot.store.wallets import points_in, richest

# The linked wallets that are ahead, and the accounts that have no place of their own.
_OTHERS = """WITH barred AS (
        SELECT accounts.id FROM json_each(?4) CROSS JOIN accounts ON community = ?1
        AND platform = json_extract(value, '$[0]') AND user_id = json_extract(value, '$[1]')
    )
    SELECT count(*), (SELECT group_concat(id) FROM (
            SELECT id FROM barred UNION ALL SELECT account FROM wallets WHERE community = ?1
        ))
    FROM wallet_points WHERE community = ?1 AND period = ?3 AND points >= ?2
    AND (points > ?2 OR wallet < ?5) AND wallet NOT IN barred"""


@dataclass(frozen=True, slots=True)
class OwnPlace:
    place: int
    points: int


async def rank_of(
    db: Database, community: Community, player: Player, period: str
) -> OwnPlace | None:
    """Of their wallet. None with no points in the period, and for one who is barred."""
    people, held = community.people, f"WITH held AS NOT MATERIALIZED ({points_in(period)})"
    points, numbers = 0, []
    for account in () if people.is_barred(player) else people.wallet(people.as_one(player)):
        ((number,),) = await db.rows(f"SELECT {ACCOUNT_ID}", account_key(community.id, account))
        query = f"{held} SELECT points, ?3 FROM held WHERE account = ?2"
        points += sum(row[0] for row in await db.rows(query, (community.id, number, period)))
        numbers.append(number)
    if points <= 0:
        return None
    barred = json.dumps([subject.split(":", 1) for subject in people.bars if ":" in subject])
    args = community.id, points, period, barred, numbers[0]
    ((wallets, unranked),) = await db.rows(_OTHERS, args)
    ladder = await ladders.ladder_of(db, community.id, period)
    singles = ladder.ahead_of(numbers[0], points, leaving_out=ladders.numbers(unranked))
    return OwnPlace(wallets + singles + 1, points)


async def top(
    db: Database | Transaction, community: Community, period: str, count: int
) -> list[tuple[Player, OwnPlace]]:
    # The database can't tell whose a bar is once they have erased themselves and come back.
    people = community.people
    rows = await richest(db, community.id, period, count + people.count_erased_bars())
    rows = [(player, points) for player, points in rows if not people.is_barred(player)][:count]
    return [(player, OwnPlace(place, points)) for place, (player, points) in enumerate(rows, 1)]
