"""What lies in each lane of each leg. The first leg and the home straight are clear."""

from enum import IntEnum

import numpy as np

from games.race.rules import LANES


class Hurdle(IntEnum):
    NONE = 0
    COMMENT = 1
    BOOST = 2
    PORTAL = 3
    WHIRL = 4
    STORM = 5
    SLIME = 6


# For each hurdle, in legs: what it costs a rocket, and how long that takes.
DELAY = np.array([0, 0.25, -0.2, -0.3, 0.2, 0.17, 0.2], dtype=np.float32)
HOLD = np.array([1, 0.2, 0.26, 0.07, 0.32, 0.17, 0.4], dtype=np.float32)

# Each leg has a comment, a boost, and three of these.
COURSES = {
    "orbit": (Hurdle.WHIRL, Hurdle.WHIRL, Hurdle.PORTAL, Hurdle.PORTAL, Hurdle.COMMENT),
    "storm": (Hurdle.STORM, Hurdle.STORM, Hurdle.BOOST, Hurdle.WHIRL, Hurdle.COMMENT),
    "swamp": (Hurdle.SLIME, Hurdle.SLIME, Hurdle.BOOST, Hurdle.PORTAL, Hurdle.COMMENT),
}


class Course:
    def __init__(self, legs: int, random: np.random.Generator, last: object = None) -> None:
        """It is of another kind than the `last`."""
        self.legs = legs
        self.name = str(random.choice([name for name in COURSES if name != last]))
        self.hurdles = np.zeros((legs, LANES), dtype=np.int8)
        self.spots = random.uniform(0.08, 0.3, (legs, LANES)).astype(np.float32)  # Within the leg.
        own = (*COURSES[self.name], Hurdle.NONE)
        for leg in range(1, legs - 1):
            chosen = [Hurdle.COMMENT, Hurdle.BOOST, *random.choice(own, LANES - 2, False)]
            self.hurdles[leg] = random.permutation(chosen)
