"""The tug: two teams shoot one gift towards the other's side. Red is on the left.

A hit pushes by its damage over its team's size, and pushes harder the nearer the gift is to the
team's own tower. Now and then one is a slam, and a crate doubles the push of the team that breaks
it. In the last seconds everyone gets one more volley, and every hit counts double. A team wins when
the gift reaches the other's tower, or is on the other's half as time runs out.
"""
