"""What the barrage, the boss and the tug share on air. `games/shooting` has their rules."""
