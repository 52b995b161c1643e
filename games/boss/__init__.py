"""The boss: one large target that fights back, in three phases of a third of its health each.

It marks a part of the user panel, and strikes it some 20 s later. A rocket that is still there, and
has no shield up, loses its next volley. From time to time a weak point opens, and the rockets that
name its side lock on to it until it closes. `games/shooting` has the rockets, bullets and barriers.
"""
