"""Kills `chatcade run` at random moments of mixed play, and checks what is left each time.

python -m tests.bench.crashes [KILLS [SEED]]
"""

import asyncio
import sys
import tempfile
from pathlib import Path

from tests.crash.audit import rows
from tests.crash.harness import Harness

MOST_LOST = 1  # Seconds of a barrage's hits.
LONGEST_PLAY = 4.5
LONGEST_FIGHT = 2.5
START_EVERY = 10  # After each this many kills in play comes one more, during the restart.


def has_a_hit(players):
    return players.event and not players.event.results and any(players.event.hits)


async def main(folder, kills=200, seed=1):
    harness = Harness(folder, seed, MOST_LOST)
    for kill in range(1, kills + 1):
        known = len(harness.faults)
        if kill % 3:
            await harness.kill_in_play(harness.chance.uniform(0, LONGEST_PLAY))
        else:  # Left to chance, few kills would come long enough after a barrage's first hit.
            await harness.kill_in_play(harness.chance.uniform(0, LONGEST_FIGHT), once=has_a_hit)
        for fault in harness.faults[known:]:
            print(f"  {fault}", flush=True)
        if kill % START_EVERY == 0:
            await harness.kill_while_starting()
            print(f"{kill} kills, {len(harness.faults)} faults", flush=True)
    await harness.finish()
    record = harness.record
    ended = [board for board in record.boards.values() if board.over]
    cut = [key for key, event in record.events.items() if not event.results and any(event.hits)]
    print(f"Killed {kills} times in play, and {kills // START_EVERY} times while starting")
    print(f"Announced: {record.moves.total():,} moves {dict(record.moves)}")
    print(
        f"  {len(ended):,} finished games, {sum(b.user is None for b in ended)} of them a crowd's"
    )
    print(f"  {len(record.sold):,} purchases, {len(record.closed):,} handed out or refunded")
    print(f"  {sum(bool(event.results) for event in record.events.values())} barrages' results")
    print(f"Ledger: {rows(folder, 'SELECT count(*) FROM ledger')[0][0]:,} rows")
    print(f"Barrages cut after a hit: {len(cut)}")
    print(f"Most lost: {max(harness.lost.values(), default=0):.2f} s of hits (target {MOST_LOST})")
    print(f"Over the target: {sum(s > MOST_LOST for s in harness.lost.values())}")
    print(f"Faults: {len(harness.faults)}", *harness.faults[:20], sep="\n  ")
    return bool(harness.faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        sys.exit(asyncio.run(main(Path(scratch) / "data", *map(int, sys.argv[1:]))))
