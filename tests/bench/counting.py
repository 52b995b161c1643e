"""`chatcade`, which also prints what each event's simulation took in, once it has been paid.

The API's figures can't show a lost shot: a boss jams volleys, and some modes give free ones.
"""

import bot.cli
from bot.host.events.session import EventSession

COUNTED = r"Counted (\d+) shots and (\d+) points"
_closing = EventSession.closing


def _count_and_close(session):
    game = session.simulation
    if session.mode.name == "race":
        shots = game.racers
    else:
        shots = game.fleet.launched[~game.fleet.is_computer].sum()
    print(f"Counted {shots} shots and {game.scores()[2].sum()} points")
    return _closing(session)


def main():
    EventSession.closing = _count_and_close
    bot.cli.main()
