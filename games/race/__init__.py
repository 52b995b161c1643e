"""The race: viewers enter once, and watch their rockets run a course.

The seed gives each entry a ticket, and the tickets are the finishing order, so nothing that anyone
types changes the odds, and anyone who knows the seed can check the result. The course plays that
order out. Entry stays open for the first part of the race, which has no bearing on the finish.
Everyone is paid at each checkpoint, and the first three get a prize.
"""
