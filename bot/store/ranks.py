"""Places on a leaderboard of points. Of two with the same, the longer-standing player is first."""

import json
from dataclasses import dataclass

from bot.model.community import Community
from bot.model.players import Player
from bot.store.accounts import ACCOUNT_ID, account_key
from bot.store.database import Database, Transaction
from bot.store.wallets import points_in, richest

_AHEAD = "(points > ?2 OR (points = ?2 AND {} < ?5))"
# Every account ahead, counted in an index. Then the few that are linked or barred are put right.
_COUNT_AHEAD = f""", pooled AS NOT MATERIALIZED (
        SELECT wallet FROM wallet_points WHERE community = ?1 AND period = ?3 AND points >= ?2
    ), barred AS (
        SELECT accounts.id FROM json_each(?4) CROSS JOIN accounts ON community = ?1
        AND platform = json_extract(value, '$[0]') AND user_id = json_extract(value, '$[1]')
    )
    SELECT (SELECT count(*) FROM held WHERE points > ?2)
        + (SELECT count(*) FROM held WHERE points = ?2 AND account < ?5)
        + (SELECT count(*) FROM wallet_points WHERE community = ?1 AND period = ?3
            AND points >= ?2 AND {_AHEAD.format("wallet")} AND wallet NOT IN barred)
        - (SELECT count(*) FROM pooled CROSS JOIN wallets USING (wallet)
            CROSS JOIN held USING (account) WHERE {_AHEAD.format("account")})
        - (SELECT count(*) FROM barred CROSS JOIN held ON account = id
            WHERE {_AHEAD.format("account")}
            AND NOT EXISTS (SELECT 1 FROM wallets WHERE account = id))"""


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
    ((ahead,),) = await db.rows(held + _COUNT_AHEAD, args)
    return OwnPlace(ahead + 1, points)


async def top(
    db: Database | Transaction, community: Community, period: str, count: int
) -> list[tuple[Player, OwnPlace]]:
    # The database can't tell whose a bar is once they have erased themselves and come back.
    people = community.people
    rows = await richest(db, community.id, period, count + people.count_erased_bars())
    rows = [(player, points) for player, points in rows if not people.is_barred(player)][:count]
    return [(player, OwnPlace(place, points)) for place, (player, points) in enumerate(rows, 1)]
