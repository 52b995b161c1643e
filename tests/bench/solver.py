"""The Yahtzee table on one thread, beside yatzy-solver's (Rust). Needs the `bench` extra.

python -m tests.bench.solver
"""

import os
import tracemalloc

from games.yahtzee.scorecard import Scorecard
from games.yahtzee.solver import Solver, build_table
from tests.bench.figures import cpu_seconds, hold, run

RUNS = 3


def main():
    os.environ["RAYON_NUM_THREADS"] = "1"  # The peer would otherwise use every core.
    import yatzy_solver

    variant = yatzy_solver.Variant("american+forced-joker")
    ours, theirs = [], []
    for _ in range(RUNS):
        seconds, table = cpu_seconds(build_table)
        ours.append(seconds)
        seconds, peer = cpu_seconds(lambda: yatzy_solver.Solver.build(variant))
        theirs.append(seconds)
    solver = Solver(table)
    value, peer_value = solver.expected(Scorecard()), peer.state_value("upper 0 | filled -")
    print(f"Chatcade      {min(ours):6.2f} CPU-seconds, empty card {value:.7f}")
    print(f"yatzy-solver  {min(theirs):6.2f} CPU-seconds, empty card {peer_value:.7f}")
    assert abs(value - peer_value) < 1e-9, "They have not solved the same game."
    hold(f"Best of {RUNS}, faster by", min(theirs) / min(ours), "at least", 4, "times")

    seconds, _ = cpu_seconds(
        lambda: [solver.advise(Scorecard(), (1, 2, 3, 4, 6), 2) for _ in range(1000)]
    )
    print(f"The slowest kind of hint: {seconds:.2f} ms")
    tracemalloc.start()
    build_table()
    print(f"Peak memory of a build: {tracemalloc.get_traced_memory()[1] / 2**20:.0f} MiB")


if __name__ == "__main__":
    run(main)
