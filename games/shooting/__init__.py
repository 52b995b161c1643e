"""What the barrage, the boss and the tug share: rockets below, a target above, chat between.

Each viewer has a rocket and a few volleys. A rocket leads the target by itself, or is aimed by hand
for double pay. Comments scroll between the rockets and the target, and each stops bullets. A mode
is a subclass of `Shootout`, which says where the target is, what a hit does, and when it is over.
"""
