"""The barrage: a gift crosses the screen once, and viewers shoot it through their own chat.

Each viewer has a rocket and a few volleys of three bullets. A rocket leads the gift by itself, or
is aimed by hand for double pay. Comments scroll between the rockets and the gift, and each stops
bullets. The gift falls when the hits reach a number that grows with the crowd.

The simulation takes fixed steps, and gives the same result for the same seed and inputs.
"""
