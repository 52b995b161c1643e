"""Holds the database against what was announced. Each check yields its faults, in words."""

import sqlite3
from collections import Counter
from contextlib import closing
from math import ceil

from bot.store.folder import DATABASE
from bot.store.read_only import read_only
from tests.crash.audit_events import CHECKS, lost_seconds
from tests.crash.config import GIFT, PRICE, STOCK

_DROPPED = ("tables", "seats", "event_players")


def rows(data_dir, sql):
    with read_only(data_dir / DATABASE) as db:
        return db.execute(sql).fetchall()


def keep_old_rows(data_dir):
    """Chatcade drops old games that are over, and earlier events' players. The audit needs them."""
    with closing(sqlite3.connect(data_dir / DATABASE, timeout=60)) as db:
        for table in _DROPPED:
            db.execute(f"CREATE TABLE IF NOT EXISTS old_{table} AS SELECT * FROM {table} LIMIT 0")
        db.executescript(
            """CREATE TRIGGER IF NOT EXISTS keep_players BEFORE DELETE ON event_players BEGIN
                INSERT INTO old_event_players SELECT * FROM event_players
                WHERE event = old.event AND account = old.account;
            END;
            CREATE TRIGGER IF NOT EXISTS keep_tables BEFORE DELETE ON tables WHEN old.is_over BEGIN
                INSERT INTO old_tables SELECT * FROM tables WHERE id = old.id;
                INSERT INTO old_seats SELECT * FROM seats WHERE table_id = old.id;
            END"""
        )


def audit(data_dir, record):
    """The faults, and for each event the seconds of play that were shown and not paid."""
    with read_only(data_dir / DATABASE) as live, closing(sqlite3.connect(":memory:")) as db:
        live.backup(db)
        for table in _DROPPED:
            db.execute(f"INSERT INTO {table} SELECT * FROM old_{table}")
        lost = lost_seconds(db, record)
        faults = [
            fault
            for check in (_integrity, _tables, _shop, _ledger, *CHECKS)
            for fault in check(db, record)
        ]
    return faults, lost


def _integrity(db, _record):
    for what, sql in {
        "damaged": "SELECT * FROM pragma_integrity_check WHERE integrity_check != 'ok'",
        "a broken foreign key": "PRAGMA foreign_key_check",
        "a total that isn't the ledger's": """SELECT user_id, points FROM accounts
            WHERE points != (SELECT total(amount) FROM ledger WHERE account = accounts.id)""",
        "winnings that aren't the ledger's": """SELECT user_id FROM accounts WHERE
            (SELECT total(points) FROM winnings WHERE account = accounts.id AND length(period) = 7)
            != (SELECT total(amount) FROM ledger
                WHERE account = accounts.id
                AND reason NOT IN ('admin', 'refund', 'shop', 'import'))""",
        "a seat at a finished game without its result, or the other way round": """
            SELECT table_id, user_id FROM seats JOIN tables ON tables.id = table_id
            JOIN accounts ON accounts.id = account WHERE accounts.platform != 'house'
            AND (is_over AND state IS NOT NULL) != EXISTS (SELECT 1 FROM results
                WHERE results.account = seats.account AND results.table_id = seats.table_id)""",
        "two seats in one game": """SELECT account, game FROM seats JOIN tables ON id = table_id
            WHERE NOT is_over GROUP BY account, game HAVING count(*) > 1""",
    }.items():
        for row in db.execute(sql):
            yield f"{what}: {row}"


def _tables(db, record):
    saved = {key: rest for key, *rest in db.execute("SELECT id, revision, is_over FROM tables")}
    results = "SELECT table_id, user_id, score FROM results JOIN accounts ON accounts.id = account"
    scores = {(table, user): score for table, user, score in db.execute(results)}
    paid, pots = _paid(db), Counter()
    for (key, _), amount in paid.items():
        pots[key] += amount
    for table, board in record.boards.items():
        revision, over = saved.get(table, (0, False))
        if revision < board.revision or board.over > over:
            yield f"{board.game} {table} was announced at {board.revision}, and is at {revision}"
        elif board.user is None and pots[f"table:{table}"] < board.pot:
            yield f"the voters at {table} were promised {board.pot}"
        elif board.user and board.over:
            for user, score in board.scores.items():
                if scores.get((table, user)) != score:
                    yield f"{user}'s score of {score} at {table} is missing"
            for user, points in (board.pay or {board.user: 0}).items():
                if paid[f"table:{table}", user] != points:
                    yield f"{user} was promised {points} at {table}"


def _shop(db, record):
    saved = {key: rest for key, *rest in db.execute("SELECT id, ref, state FROM purchases")}
    for number, click in record.sold.items():
        if number not in saved or saved[number][0] != click.split()[-1]:
            yield f"purchase {number} was announced, and is missing"
    for number, state in record.closed.items():
        if number not in saved or saved[number][1] != state:
            yield f"purchase {number} was announced as {state}, and isn't"
    pressed = Counter(click.split()[-1] for click in record.clicks)
    for ref in Counter(ref for ref, _ in saved.values()) - pressed:
        yield f"more was bought with the button {ref} than was asked for"
    gone = sum(state != "refunded" for _, state in saved.values())
    for (stock,) in db.execute("SELECT stock FROM rewards WHERE kind = 'handout'"):
        if stock != STOCK - gone:
            yield f"{gone} are sold, and the stock fell by {STOCK - stock}"


def _ledger(db, record):
    """Every row must be owed for something, and all that is owed must have its row."""
    owed, of_user = Counter(), "JOIN accounts ON accounts.id = account"
    for table, user, game, ending, score in db.execute(
        f"SELECT table_id, user_id, game, ending, score FROM results {of_user}"
    ):
        owed[f"table:{table}", user] += _reward(game, ending, score)
    for number, user, state in db.execute(
        f"SELECT purchases.id, user_id, state FROM purchases {of_user}"
    ):
        owed[f"shop:{number}", user] -= PRICE
        owed[f"refund:shop:{number}", user] += PRICE * (state == "refunded")
    pots = Counter(
        dict(
            db.execute(
                f"""SELECT 'table:' || table_id, earned FROM seats {of_user}
                WHERE user_id = 'crowd' AND earned"""
            )
        )
    )
    # These have their own checks.
    others = """SELECT mode || ':' || key FROM events
        UNION SELECT key FROM ledger WHERE reason = 'import'"""
    elsewhere = {key for (key,) in db.execute(others)}
    paid, gifts = _paid(db), Counter()
    for key, user in paid.keys() | owed.keys():
        if key in pots:
            pots[key] -= paid[key, user]
        elif key.startswith("admin:"):
            gifts[user] += paid[key, user]
        elif key not in elsewhere and paid[key, user] != owed[key, user]:
            yield f"{user} is owed {owed[key, user]} for {key}, and has {paid[key, user]}"
    yield from (f"the voters of {key} are short of {rest}" for key, rest in pots.items() if rest)
    for user in gifts.keys() | record.gifts_asked.keys():
        if not record.gifts_told[user] <= gifts[user] / GIFT <= record.gifts_asked[user]:
            yield f"{user} was promised {record.gifts_told[user] * GIFT}, and got {gifts[user]}"


def _reward(game, ending, score):
    """As the manual gives it, so that the code under test doesn't mark its own work."""
    if game == "yahtzee":
        return 0 if ending in ("left", "stopped") else score // 4
    return 0 if ending != "won" else {"cota": 50, "blackjack": ceil(15 * score)}[game]


def _paid(db):
    sql = "SELECT key, user_id, amount FROM ledger JOIN accounts ON accounts.id = account"
    paid = Counter()
    for key, user, amount in db.execute(sql):
        paid[key, user] += amount
    return paid
