"""The audit of events, breaks, giveaways, XP, seasons and imports. Each check yields its faults."""

import json
import time
from collections import Counter, defaultdict

from tests.crash.config import BALANCE, BREAK_CAP, HIT_POINTS, WEEKLY

# As the manual gives them, so that the code under test doesn't mark its own work.
BONUS, EVENT_XP, CROWD_XP, WIN_XP = 50, 20, 15, 10
TABLE_XP = {"cota": 5, "blackjack": 5, "yahtzee": 25}

_OF_USER = "JOIN accounts ON accounts.id = account"
_SHARES = f"""(SELECT key, mode, ending, in_break, user_id, score, event_players.points, won
    FROM event_players JOIN events ON events.id = event {_OF_USER})"""


def lost_seconds(db, record):
    """For each event: how much of the play that was shown is not paid."""
    saved = {key: json.loads(text) for key, text in db.execute("SELECT key, figures FROM events")}
    return {
        key: event.lost_seconds(saved.get(key, {}).get("hits" if is_shot else "points", 0))
        for key, event in record.events.items()
        if (is_shot := event.mode != "race") or event.stage != "break"  # The cap takes points too.
    }


def events(db, record):
    paid, owed = defaultdict(dict), defaultdict(dict)
    for key, user, amount in db.execute(f"SELECT key, user_id, amount FROM ledger {_OF_USER}"):
        paid[key][user] = amount
    for key, user, points in db.execute(f"SELECT key, user_id, points FROM {_SHARES} WHERE points"):
        owed[key][user] = points
    saved = {}
    for key, stage, mode, ending, points, hits in db.execute(
        """SELECT key, name, mode, IIF(paid_to IS NULL, ending, NULL), points,
        json_extract(figures, '$.hits')
        FROM events JOIN communities ON communities.id = community"""
    ):
        shares, due = paid[f"{mode}:{key}"], points
        saved[key] = ending, points
        if stage == "main":
            due = hits * HIT_POINTS + BONUS * len(shares) * (ending == "down")
        if ending is None or shares != owed[key] or not sum(shares.values()) == points == due:
            yield f"{stage} event {key} ({ending}) earned {due}, and paid {sum(shares.values())}"
    yield from _as_shown(record, saved, paid)


def _as_shown(record, saved, paid):
    for key, event in record.events.items():
        if not (results := event.results):
            continue
        if saved.get(key) != (told := (results["ending"], results["paid"])):
            yield f"{event.stage} event {key} ended with {told}, and is saved as {saved.get(key)}"
        for each in results["standings"]:
            if paid[f"{event.mode}:{key}"].get(each["name"], 0) != each["points"]:
                yield f"{event.stage} event {key} didn't pay what it showed to {each}"


def breaks(db, record):
    is_on = bool(db.execute("SELECT 1 FROM breaks").fetchall())
    if record.break_is_on not in (None, is_on):
        yield f"the break was announced as {'off' if is_on else 'on'}, and isn't"
    for user, day, points in db.execute(
        f"""SELECT user_id, date(ledger.at, 'unixepoch', 'localtime') AS day, sum(amount)
        FROM ledger {_OF_USER} WHERE key IN (SELECT mode || ':' || key FROM events WHERE in_break)
        GROUP BY account, day"""
    ):
        if points > BREAK_CAP:
            yield f"breaks paid {user} {points} on {day}, which is over the cap"
    # One who hit and got nothing must have reached the cap, or a payment was counted twice.
    for (user,) in db.execute(
        f"""SELECT user_id FROM {_SHARES} WHERE in_break AND mode != 'race' AND score AND NOT points
        EXCEPT SELECT user_id FROM ledger {_OF_USER}
        GROUP BY account, date(at, 'unixepoch', 'localtime') HAVING sum(amount) >= {BREAK_CAP}"""
    ):
        yield f"breaks held back pay from {user}, who is under the cap"


def giveaways(db, record):
    logged = defaultdict(list)
    for prize, action, user in db.execute(
        """SELECT detail, action, user_id FROM audit LEFT JOIN accounts ON accounts.id = subject
        WHERE action IN ('giveaway winner', 'giveaway no winner', 'giveaway next')"""
    ):
        logged[prize, action == "giveaway next"].append(user)
    for prize, ending in db.execute(
        """SELECT json_extract(details, '$.prize') AS prize, ending FROM events
        WHERE prize NOTNULL AND players"""
    ):
        winners = logged[prize, False]
        if len(winners) != 1 or bool(winners[0]) != (ending == "won"):
            yield f"the giveaway of {prize} ({ending}) has the winners {winners}"
    for event in record.events.values():
        if event.giveaway and event.results and event.results["ending"] == "won":
            prize, winner = event.giveaway["prize"], event.results["standings"][0]["name"]
            if logged[prize, False] != [winner]:
                yield f"{winner} was announced as the winner of {prize}, and isn't"
    for user, prize in record.passed_on:
        if logged[prize, True].count(user) != 1:
            yield f"{prize} was passed on to {user}, and that isn't logged once"


def progress(db, _record):
    """XP, and the totals that achievements are earned by."""
    xp, played = Counter(), Counter()
    for user, game, ending in db.execute(f"SELECT user_id, game, ending FROM results {_OF_USER}"):
        played[user, game] += 1
        if ending not in ("left", "stopped"):
            xp[user] += TABLE_XP[game] + WIN_XP * (ending == "won")
    for user, mode, ending, score, won in db.execute(
        f"SELECT user_id, mode, ending, score, won FROM {_SHARES}"
    ):
        played[user, mode] += 1
        if score or ending != "stopped":
            xp[user] += EVENT_XP + WIN_XP * won
    voted = Counter()  # Who voted in a game that was stopped isn't kept, so this is only a limit.
    for user, game, count, won in db.execute(
        f"SELECT user_id, game, played, won FROM totals {_OF_USER}"
    ):
        if game == "crowd":
            voted[user] = CROWD_XP * count + WIN_XP * won
        else:
            played[user, game] -= count
    yield from (f"the games played by {who} are off by {n}" for who, n in played.items() if n)
    has = Counter(dict(db.execute(f"SELECT user_id, xp FROM progress {_OF_USER}")))
    for user in xp.keys() | has.keys():
        if not xp[user] <= has[user] <= xp[user] + voted[user]:
            yield f"{user} earned {xp[user]} XP, and has {has[user]}"


def seasons(db, _record):
    """Each that has ended is closed, with the best ten of the ledger."""
    won, now = defaultdict(Counter), {}
    for stage, user, at, amount in db.execute(
        f"""SELECT communities.name, user_id, at, amount FROM ledger {_OF_USER}
        JOIN communities ON communities.id = community
        WHERE reason NOT IN ('admin', 'refund', 'shop', 'import')"""
    ):
        period = time.strftime("%G-W%V" if stage == WEEKLY else "%Y-%m", time.localtime(at))
        won[stage, period][user] += amount
    places = defaultdict(dict)
    for stage, period, closed, user, points in db.execute(
        """SELECT communities.name, period, closed, user_id, season_places.points FROM seasons
        JOIN communities ON communities.id = seasons.community
        LEFT JOIN season_places ON season = seasons.id
        LEFT JOIN accounts ON accounts.id = account"""
    ):
        if closed is None and now.setdefault(stage, period) != period:
            yield f"{stage} has two open seasons"
        if user:
            places[stage, period][user] = points
    for stage, period in won.keys() | places.keys():
        podium, earned = places[stage, period], won[stage, period]
        best = [] if now.get(stage) == period else sorted(earned.values(), reverse=True)[:10]
        if sorted(podium.values(), reverse=True) != best or not podium.items() <= earned.items():
            yield f"the season {period} of {stage} closed with {podium}, and its best won {best}"


def imports(db, record):
    """Each is there whole or not at all, and no balance is both paid and waiting."""
    states = dict(db.execute("SELECT file, state FROM imports"))
    waiting = {login for (login,) in db.execute("SELECT login FROM imported WHERE account IS NULL")}
    paid = dict(
        db.execute(
            f"SELECT user_id, sum(amount) FROM ledger {_OF_USER} WHERE reason = 'import' GROUP BY 1"
        )
    )
    for job in record.imports:
        state = states.get(job.file)
        allowed = {None: (None, "done"), "undoing": ("done", "undone")}.get(job.told, (job.told,))
        if state not in allowed:
            yield f"the import of {job.file} was announced as {job.told}, and is {state}"
        for name in job.names:
            found, due = (paid.get(name, 0), name in waiting), [(0, False)]
            if state == "done":
                due = [(BALANCE, False), *[(0, True)] * (name not in job.known)]
            if found not in due:
                yield f"the import of {job.file} ({state}) left {name} paid and waiting {found}"


CHECKS = (events, breaks, giveaways, progress, seasons, imports)
