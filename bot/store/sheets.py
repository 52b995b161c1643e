"""What an export holds: a query for each sheet, and for each shape that the database has had."""

from dataclasses import dataclass

from games.achievements import BITS
from games.progress import FORGIVEN, LEVEL_STARTS

_WHO = (
    "communities.name AS community, accounts.platform AS platform, user_id, accounts.name AS name"
)
_ACCOUNTS = "accounts JOIN communities ON communities.id = accounts.community"
_TIME = "strftime('%Y-%m-%dT%H:%M:%SZ', at, 'unixepoch') AS time"
_COMMUNITY = "JOIN communities ON communities.id = {}.community"
_LEVELS = ", ".join(f"({start})" for start in LEVEL_STARTS)
_ACHIEVEMENTS = ", ".join(f"('{name}', {bit})" for name, bit in BITS.items())
_BARRAGE_FIGURES = ", ".join(
    f"json_extract(figures, '$.{name}') AS {name}"
    for name in ("shooters", "bullets", "hits", "blocked", "missed")
)

_SHOP = f"""SELECT communities.name AS community, rewards.name AS reward, price, kind, item,
        seconds, stock, per_viewer{{}}
    FROM rewards {_COMMUNITY.format("rewards")} ORDER BY communities.id, rewards.id"""
_PURCHASES = f"""SELECT {_TIME}, {_WHO}, purchases.name AS reward, price, kind, state,
        'shop:' || purchases.id AS key{{}}
    FROM {_ACCOUNTS} JOIN purchases ON account = accounts.id ORDER BY purchases.id"""


def _named(account: str) -> str:
    """Columns for an account that is joined under this name."""
    columns = ("platform", "user_id", "name")
    return ", ".join(f"{account}.{column} AS {account}_{column}" for column in columns)


@dataclass(frozen=True)
class Sheet:
    name: str
    table: str  # It is written from whichever database has this. Export never upgrades one.
    query: str
    column: str | None = None  # Only if the table has this too. It then replaces an earlier sheet.


SHEETS = (
    Sheet(
        "points",
        "accounts",
        f"""SELECT {_WHO}, login, points FROM accounts NOT INDEXED {_COMMUNITY.format("accounts")}
        ORDER BY communities.id, points DESC, accounts.id""",
    ),
    Sheet(
        "ledger",
        "ledger",
        f"""SELECT {_TIME}, {_WHO}, amount, reason, key
        FROM {_ACCOUNTS} JOIN ledger ON account = accounts.id ORDER BY ledger.id""",
    ),
    Sheet(
        "results",
        "results",
        f"""SELECT {_TIME}, {_WHO}, game, ending, score
        FROM {_ACCOUNTS} JOIN results ON account = accounts.id ORDER BY results.id""",
    ),
    Sheet(
        "dailies",
        "dailies",
        f"""SELECT {_TIME}, {_WHO}, day, IIF(is_shared, 'shared', 'own') AS dice, ending, score,
            rounds, streak
        FROM {_ACCOUNTS} JOIN dailies ON account = accounts.id ORDER BY dailies.id""",
    ),
    Sheet(
        "barrages",
        "events",
        f"""SELECT {_TIME}, communities.name AS community, ending, {_BARRAGE_FIGURES}, points,
            'barrage:' || key AS key
        FROM events {_COMMUNITY.format("events")}
        WHERE mode = 'barrage' AND paid_to IS NULL ORDER BY events.id""",
    ),
    Sheet(
        "barrages",
        "barrages",
        f"""SELECT {_TIME}, communities.name AS community, ending, shooters, bullets, hits, blocked,
            missed, points, 'barrage:' || key AS key
        FROM barrages {_COMMUNITY.format("barrages")}
        WHERE ending IS NOT NULL ORDER BY barrages.id""",
    ),
    Sheet(
        "links",
        "wallets",
        f"""WITH linked AS (SELECT wallet, accounts.* FROM wallets JOIN accounts ON id = account)
        SELECT communities.name AS community,
            one.user_id AS twitch_user_id, one.name AS twitch_name,
            other.user_id AS discord_user_id, other.name AS discord_name, shared.points AS points
        FROM wallet_points AS shared {_COMMUNITY.format("shared")}
        JOIN linked AS one ON one.wallet = shared.wallet AND one.platform = 'twitch'
        JOIN linked AS other ON other.wallet = shared.wallet AND other.platform = 'discord'
        WHERE period = 'all' ORDER BY communities.id, one.id""",
    ),
    Sheet(
        "links",
        "links",
        f"""SELECT communities.name AS community,
            one.user_id AS twitch_user_id, one.name AS twitch_name,
            other.user_id AS discord_user_id, other.name AS discord_name,
            one.points + other.points AS points
        FROM links {_COMMUNITY.format("links")} JOIN accounts AS one ON one.id = twitch
        JOIN accounts AS other ON other.id = discord ORDER BY communities.id, one.id""",
    ),
    Sheet(
        "wallets",
        "wallets",
        f"""SELECT {_WHO}, wallet FROM {_ACCOUNTS} JOIN wallets ON account = accounts.id
        ORDER BY communities.id, wallet, position""",
    ),
    Sheet(
        "progress",
        "progress",
        f"""WITH wholes AS (
            SELECT wallet, sum(xp) AS xp FROM wallets JOIN progress USING (account) GROUP BY wallet
        )
        SELECT {_WHO}, progress.xp AS xp,
            (SELECT count(*) FROM (VALUES {_LEVELS})
                WHERE column1 <= IFNULL(wholes.xp, progress.xp)) AS level,
            IIF(streams.number - stream <= {FORGIVEN + 1}, streak, 0) AS streak
        FROM {_ACCOUNTS} JOIN progress ON progress.account = accounts.id
        LEFT JOIN streams ON streams.community = accounts.community
        LEFT JOIN wallets ON wallets.account = accounts.id LEFT JOIN wholes USING (wallet)
        ORDER BY accounts.id""",
    ),
    Sheet(
        "achievements",
        "progress",
        f"""SELECT {_WHO}, column1 AS achievement
        FROM {_ACCOUNTS} JOIN progress ON account = accounts.id
        JOIN (VALUES {_ACHIEVEMENTS}) ON achievements & column2 ORDER BY accounts.id, column2""",
    ),
    Sheet(
        "seasons",
        "season_places",
        f"""SELECT period AS season, {_WHO}, place, season_places.points AS points
        FROM {_ACCOUNTS} JOIN season_places ON account = accounts.id
        JOIN seasons ON seasons.id = season ORDER BY seasons.id, place, accounts.id""",
    ),
    Sheet(
        "waiting",
        "imported",
        f"""SELECT {_TIME}, communities.name AS community, platform, user_id, login,
            imported.points AS points, 'import:' || import AS key
        FROM imported JOIN imports ON imports.id = import {_COMMUNITY.format("imports")}
        WHERE account IS NULL AND state IN ('paying', 'done') ORDER BY import, user_id, login""",
    ),
    Sheet("shop", "rewards", _SHOP.format("")),
    Sheet("shop", "rewards", _SHOP.format(", ask, cooldown, viewer_cooldown, alert"), "ask"),
    Sheet("purchases", "purchases", _PURCHASES.format("")),
    Sheet("purchases", "purchases", _PURCHASES.format(", text"), "text"),
    Sheet(
        "audit",
        "audit",
        f"""SELECT {_TIME}, communities.name AS community, {_named("actor")}, action, detail,
            {_named("subject")}
        FROM audit {_COMMUNITY.format("audit")}
        LEFT JOIN accounts AS actor ON actor.id = audit.actor
        LEFT JOIN accounts AS subject ON subject.id = audit.subject ORDER BY audit.id""",
    ),
    Sheet(
        "settings",
        "settings",
        f"""SELECT communities.name AS community, key, value
        FROM settings {_COMMUNITY.format("settings")} ORDER BY communities.id, key""",
    ),
    Sheet(
        "events",
        "events",
        f"""SELECT {_TIME}, communities.name AS community, mode, ending, players, points,
            mode || ':' || key AS key
        FROM events {_COMMUNITY.format("events")} WHERE paid_to IS NULL ORDER BY events.id""",
    ),
    Sheet(
        "events",
        "barrages",
        f"""SELECT {_TIME}, communities.name AS community, 'barrage' AS mode, ending,
            shooters AS players, points, 'barrage:' || key AS key
        FROM barrages {_COMMUNITY.format("barrages")}
        WHERE ending IS NOT NULL ORDER BY barrages.id""",
    ),
)
# The events that a crash cut short, or that are on now. By table, like the sheets.
UNPAID = {
    "events": f"""SELECT communities.name, mode FROM events {_COMMUNITY.format("events")}
        WHERE paid_to IS NOT NULL""",
    "barrages": f"""SELECT communities.name, 'barrage' FROM barrages {_COMMUNITY.format("barrages")}
        WHERE ending IS NULL""",
}
