"""Kills `chatcade run` in mixed play, and checks what is left each time.

python -m tests.bench.crashes [KILLS [SEED]]

Tables, a crowd game and the shop are in play at every kill. Of each 25 kills, ten fall in a
payment (of each kind of event, a season's end or an import) or just after one of its commits. Seven
fall at random moments of events, seven just after their results are shown, and one while the next
start mends what a kill has left.
`tests/crash/victim.py` says how the process differs from a streamer's.
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from pathlib import Path

import psutil

from tests.crash.audit import rows
from tests.crash.config import STAGES
from tests.crash.harness import AIMS, Harness

MOST_LOST = 1  # Seconds of an event's play.
LONGEST_PLAY = 1.5  # After somebody has scored.
FOLDER_EVERY, REPORT_EVERY = 100, 50
ROUND = [
    *(("write", aim) for aim in (*AIMS, "import")),
    *(("play", stage) for stage in STAGES),
    *(("results", stage) for stage in STAGES),
    *[("start", None)],
]
SAVED = {
    "ledger rows": "SELECT count(*) FROM ledger",
    "XP": "SELECT total(xp) FROM progress",
    "closed seasons with a podium": "SELECT count(DISTINCT season) FROM season_places",
    "giveaway winners": "SELECT count(*) FROM audit WHERE action = 'giveaway winner'",
    "events of a break": "SELECT count(*) FROM events WHERE in_break",
}


async def kill(harness, how, aim):
    seconds = harness.chance.uniform(0, LONGEST_PLAY)
    if how == "start":
        await harness.kill_while_starting()
    elif how == "results":  # As often as not, at the very moment that they are shown.
        await harness.kill_after_results(aim, max(0, seconds - LONGEST_PLAY / 2))
    elif how == "write":
        await harness.kill_in_write(aim)
    else:
        await harness.kill_in_play(aim, seconds)


def told(harness):
    record = harness.record
    counts = {
        "moves": record.moves.total(),
        "finished games": sum(board.over for board in record.boards.values()),
        "purchases": len(record.sold),
        "events' results": sum(bool(event.results) for event in record.events.values()),
        "prizes passed on": len(record.passed_on),
        "imports": sum(bool(job.told) for job in record.imports),
    }
    return Counter(counts)


def saved(harness):
    return Counter({what: int(rows(harness.data_dir, sql)[0][0]) for what, sql in SAVED.items()})


def report(kills, harnesses, seconds):
    def line(title, count):
        total = sum(map(count, harnesses), Counter())
        print(f"  {title}:", ", ".join(f"{what} {n:,}" for what, n in sorted(total.items())))

    lost = [each for harness in harnesses for each in harness.lost.values()]
    faults = [fault for harness in harnesses for fault in harness.faults]
    own = psutil.Process()
    cpu = sum(sum(each.cpu_times()[:4]) for each in (own, *own.children()))
    print(f"{kills} kills in {seconds / 60:.1f} min ({cpu / 60:.1f} of CPU), {len(faults)} faults")
    line("Kills in a payment", lambda harness: harness.in_write)
    line("Kills that cut an event short", lambda harness: harness.in_play)
    line("Announced", told)
    line("Saved", saved)
    print(
        f"  Most lost: {max(lost, default=0):.2f} s of play.",
        f"Events over the target of {MOST_LOST} s: {sum(each > MOST_LOST for each in lost)}",
        flush=True,
    )
    return bool(faults) or max(lost, default=0) > MOST_LOST


async def main(scratch, kills=200, seed=1):
    harnesses, turns, began = [], [], time.monotonic()
    for done in range(1, kills + 1):
        if done % FOLDER_EVERY == 1:  # The audit reads all that has ever been played in it.
            harnesses.append(harness := Harness(scratch / str(done), seed + done))
        known = len(harness.faults)
        turns = turns or harness.chance.sample(ROUND, len(ROUND))
        await kill(harness, *turns.pop())
        if is_due := done % REPORT_EVERY == 0 or done == kills:
            await harness.finish()
        for fault in harness.faults[known:]:
            print(f"Fault: {fault}", flush=True)
        if is_due:
            has_failed = report(done, harnesses, time.monotonic() - began)
    return has_failed


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        sys.exit(asyncio.run(main(Path(folder), *map(int, sys.argv[1:]))))
