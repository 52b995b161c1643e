"""The barrage: a gift crosses the screen once, and viewers shoot it through their own chat.

The gift falls when the hits reach a number that grows with the crowd. `games/shooting` has the
rockets, bullets and barriers.
"""
