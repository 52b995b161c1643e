"""A stand-in for OBS's browser source, around a Chromium page."""

import json
from pathlib import Path

from tests.browser.chromium import ARGUMENTS

# What a local file may do differs from one OBS to the next. Chromium's own default is the last.
EVERY_WAY = (*ARGUMENTS, "--disable-features=LocalNetworkAccessChecks")
SOCKETS_ONLY = (*ARGUMENTS, "--disable-features=LocalNetworkAccessChecksWebSockets")
NO_WAY = ARGUMENTS

# OBS takes a page's sound only while Chromium finds the page audible, which it looks at 15 times
# a second, and for 2 s after.
AUDIBLE = 10 ** (-72.25 / 20)
NOTICED_AFTER, KEPT_FOR = 0.2, 2

_STUDIO = """
window.obsstudio = { getStatus: (answer) => setTimeout(answer, 20, %s) };
if (%s) Object.defineProperty(document, "hidden", { value: true });
"""


class Obs:
    def __init__(self, page):
        self.page = page

    async def start(self, *, streaming=False, hidden=False):
        """`streaming` is None for a source whose page permissions are turned off."""
        status = None if streaming is None else {"streaming": streaming, "recording": False}
        await self.page.add_init_script(_STUDIO % (json.dumps(status), json.dumps(hidden)))

    async def open_local_file(self, path):
        """It and its neighbours are served from an origin of OBS's own."""

        async def serve(route):
            file = path.with_name(Path(route.request.url).name)
            await (route.fulfill(path=file) if file.exists() else route.abort())

        await self.page.route("http://absolute/**", serve)
        await self.page.goto(address := f"http://absolute/C:/Users/Sam/{path.name}")
        return address

    async def refresh(self):
        """As the source's button does: whichever page is showing, and past every cache."""
        session = await self.page.context.new_cdp_session(self.page)
        async with self.page.expect_event("load"):
            await session.send("Page.reload", {"ignoreCache": True})

    async def says(self, name, detail=None):
        script = "([name, detail]) => dispatchEvent(new CustomEvent(name, { detail }))"
        await self.page.evaluate(script, [name, detail])


def captured(samples, rate):
    """A page's sound as it reaches OBS's mixer."""
    heard, step = samples * 0, rate // 100
    since = last = None
    for start in range(0, len(samples), step):
        now, part = start / rate, samples[start : start + step]
        if (part**2).mean() ** 0.5 > AUDIBLE:
            since, last = now if since is None else since, now
        elif last is not None and now - last > KEPT_FOR:
            since = last = None
        if since is not None and now - since >= NOTICED_AFTER:
            heard[start : start + step] = part
    return heard
