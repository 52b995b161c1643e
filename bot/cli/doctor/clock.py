"""When "today" ends, for daily limits and leaderboards. A container's clock is in UTC."""

import os
import re
import time
from collections.abc import Iterator
from zoneinfo import available_timezones

from bot.host.checks import Finding, note, ok, problem

_EXAMPLE = "such as TZ=Europe/Berlin (Docker: -e TZ=Europe/Berlin)"


def check_clock() -> Iterator[Finding]:
    now, zone = time.localtime(), os.environ.get("TZ", "").removeprefix(":")
    shown = time.strftime("It is %H:%M on %Y-%m-%d", now)
    is_rule_or_file = re.search(r"\d|^/", zone)
    if zone and not is_rule_or_file and not now.tm_gmtoff and zone not in available_timezones():
        yield problem("Clock", f"TZ={zone} is no time zone, so UTC is used. Give one {_EXAMPLE}.")
    elif not zone and now.tm_zone == "UTC":
        yield note(
            "Clock",
            f"{shown} in UTC, so daily limits and leaderboards start again at midnight UTC. "
            f"To have that at your own midnight, set the variable TZ, {_EXAMPLE}.",
        )
    else:
        yield ok("Clock", f"{shown}. Daily limits and leaderboards start again at midnight.")
