"""Makes the pictures in docs/images/ from the running demo: python scripts/screenshots.py

The game and the page both run on a clock that moves one frame at a time, so the animation is
smooth however slow the computer is. `tests/browser/setup_picture.py` makes the home page's.
"""

import asyncio
import io
import re
import sys
import tempfile
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from PIL import Image
from playwright.async_api import Browser, Page, async_playwright

from bot.demo.wiring import Demo, open_demo
from bot.features.barrage.report import barrage_report
from bot.host.clock import Clock
from bot.model.message import Message, Role
from bot.model.players import API, API_CHANNEL, Player
from bot.model.reply import Look, Reply
from tests.browser.chromium import ARGUMENTS, find_chromium, why_missing

IMAGES = Path(__file__).resolve().parent.parent / "docs" / "images"
SEED = 3
CROWD = 60
FRAME_MS = 100
# Each a mode and the second that it is filmed from. The first goes on from the stills.
CLIPS = ((None, 0), ("boss", 16), ("tug", 14), ("barrage", 19), ("race", 15))
CLIP_FRAMES, CLIP_EVENT, COUNTDOWN = 19, 40, 6
FILM_WIDTH = 800
FILM_BYTES = 2_400_000
DOCK = (300, 640)
PATIENCE_MS = 120_000
RED_COURT = re.compile("(Jack|Queen|King) of (Hearts|Diamonds)")

# Leaves only the stream and its overlay on the page.
FILL_THE_WINDOW = """screen => Object.assign(screen.style,
    {position: "fixed", inset: 0, maxWidth: "none", zIndex: 1})"""


class SteppedClock(Clock):
    def __init__(self) -> None:
        super().__init__()
        self._time = 0.0
        self._stepped = asyncio.Event()

    def monotonic(self) -> float:
        return self._time

    async def sleep(self, seconds: float) -> None:
        until = self._time + seconds
        await asyncio.sleep(0)
        while self._time < until:
            await self._stepped.wait()

    async def step(self, seconds: float) -> None:
        self._time += seconds
        self._stepped.set()
        self._stepped.clear()
        for _ in range(30):  # Lets the sleepers catch up.
            await asyncio.sleep(0)


class Shoot:
    def __init__(self, demo: Demo, clock: SteppedClock) -> None:
        self.demo = demo
        self.clock = clock
        self.host = demo.app.host
        self.inbox = demo.app.adapter_parts(API)[0]
        self.runner = self.host.events[self.host.communities.main]

    async def say(self, name: str, text: str, role: Role = Role.VIEWER) -> Sequence[Reply]:
        player = Player("api", name.lower(), name, name.lower())
        community = self.host.communities.main
        return await self.inbox.handle(Message(community, API_CHANNEL, player, role, text))

    async def keep(self, reply: Reply, name: str) -> None:
        assert reply.picture
        save(await self.demo.app.draw(reply.picture), name)

    async def open(self, browser: Browser, width: int, height: int) -> Page:
        page = await browser.new_page(viewport={"width": width, "height": height})
        page.set_default_timeout(PATIENCE_MS)
        await page.clock.install(time=0)
        await page.goto(self.demo.url)
        await page.wait_for_selector("#pad")
        while not self.host.overlays[self.host.communities.main].pages:  # noqa: ASYNC110
            await asyncio.sleep(0.1)
        await page.clock.pause_at(await page.evaluate("Date.now() / 1000") + 3)
        return page

    async def play(self, page: Page | None, frames: int) -> None:
        for _ in range(frames):
            await self.clock.step(FRAME_MS / 1000)
            if page:
                await asyncio.sleep(0.01)  # For the frames to cross the socket.
                await page.clock.fast_forward(FRAME_MS)

    async def play_until_busy(self, page: Page) -> None:
        """Until many bullets are in the air, or for ten seconds."""
        for _ in range(10_000 // FRAME_MS):
            now = barrage_report(self.runner)
            if now.bullets - now.hits - now.blocked - now.missed >= 12:
                break
            await self.play(page, 1)
        await self.play(page, 4)  # The page draws a little behind the game.

    async def skip_to(self, hp: int) -> None:
        while self.runner.active and barrage_report(self.runner).hp > hp:
            await self.play(None, 1)


async def events(shoot: Shoot, browser: Browser) -> None:
    await shoot.runner.start("barrage")
    for _ in range(5):
        await shoot.say("Ada", "!fire")
    await shoot.skip_to(hp=1400)
    page = await shoot.open(browser, 1440, 900)
    await page.get_by_role("button", name="Cota menu").click()
    await page.wait_for_selector(".picture img")
    await shoot.play(page, 20)
    await shoot.play_until_busy(page)
    save(await page.screenshot(), "playground.png")

    await page.set_viewport_size({"width": 1600, "height": 900})
    await page.locator(".screen").evaluate(FILL_THE_WINDOW)
    await shoot.play(page, 2)
    await shoot.play_until_busy(page)
    save(await page.screenshot(), "overlay.png")

    await page.set_viewport_size({"width": FILM_WIDTH, "height": FILM_WIDTH * 9 // 16})
    film: list[Image.Image] = []
    for mode, second in CLIPS:
        if mode:
            if shoot.runner.active:
                await shoot.runner.stop()
            await shoot.runner.start(mode, CLIP_EVENT)
            # The page needs a frame now and then, and the last few to set its effects going.
            for frame in range(round((COUNTDOWN + second) * 1000 / FRAME_MS), 0, -1):
                await shoot.play(page if frame < 10 or frame % 6 == 0 else None, 1)
        for _ in range(CLIP_FRAMES):
            await shoot.play(page, 1)
            shot = await page.screenshot(type="jpeg", quality=98)  # Much faster than PNG.
            film.append(Image.open(io.BytesIO(shot)).convert("RGB"))
    await page.close()
    save_film(film, "overlay.webp")


async def control(shoot: Shoot, browser: Browser) -> None:
    """Four of its tabs side by side, each as wide as a dock. Zoë has played already."""
    for line in ("shop add Pick the next song 300", "shop add Hydrate 50", "points Zoë 500"):
        await shoot.say("Streamer", f"!admin {line}", Role.ADMIN)
    for line in ("cota quit", "buy pick the next song", "buy hydrate"):
        await shoot.say("Zoë", f"!{line}")
    page = await browser.new_page(viewport={"width": DOCK[0], "height": DOCK[1]})
    page.set_default_timeout(PATIENCE_MS)
    await page.goto(shoot.host.addresses.control(shoot.host.communities.main))
    tabs = {
        "live": "#games li",
        "queue": "#purchases li",
        "chat": "#panel-players li",
        "shop": "#panel-rewards li",
    }
    sheet = Image.new("RGB", ((DOCK[0] + 8) * len(tabs) - 8, DOCK[1]), "#343b73")
    for number, (tab, ready) in enumerate(tabs.items()):
        await page.click(f"#tab-{tab}")
        await page.wait_for_selector(ready)
        sheet.paste(Image.open(io.BytesIO(await page.screenshot())), ((DOCK[0] + 8) * number, 0))
    await page.close()
    sheet.save(png := io.BytesIO(), "PNG")
    save(png.getvalue(), "control.png")


async def cota(shoot: Shoot) -> None:
    """Plays until the last question comes with a red court card in the row."""
    (reply,) = await shoot.say("Zoë", "!cota play")
    while reply.usable[0].command != "clubs" or not RED_COURT.search(reply.hint):
        (reply,) = await shoot.say("Zoë", f"!{reply.usable[0].command}")
    await shoot.keep(reply, "cota.png")


async def blackjack(shoot: Shoot) -> None:
    """A few hands in, so that the score has moved."""
    (reply,) = await shoot.say("Ben", "!blackjack play")
    for _ in range(4):
        (reply,) = await shoot.say("Ben", "!stand")
    await shoot.keep(reply, "blackjack.png")


async def yahtzee(shoot: Shoot) -> None:
    """Three players, half way through, each holding pairs and taking the box that pays most."""
    names = ("Ada", "Ben", "Zoë")
    await shoot.say(names[0], "!yahtzee 3")
    for name in names[1:]:
        (reply,) = await shoot.say(name, "!yahtzee join")
    for name in names * 7:
        for _ in range(2):
            reply = await hold_the_commonest(shoot, name, reply)
            if not all_held(reply):
                (reply,) = await shoot.say(name, "!roll")
        boxes = (choice for choice in reply.choices if choice.menu)
        best = max(boxes, key=lambda choice: int(choice.label.split()[-1]))
        (reply,) = await shoot.say(name, f"!{best.command}")
    await shoot.keep(await hold_the_commonest(shoot, names[0], reply), "yahtzee.png")


async def hold_the_commonest(shoot: Shoot, name: str, reply: Reply) -> Reply:
    faces = [choice.label[-2] for choice in reply.choices[:5]]
    ((commonest, _),) = Counter(faces).most_common(1)
    for die, face in zip(reply.choices, faces, strict=False):
        if (face == commonest) != (die.look is Look.ON):
            (reply,) = await shoot.say(name, f"!{die.command}")
    return reply


def all_held(reply: Reply) -> bool:
    return all(die.look is Look.ON for die in reply.choices[:5])


def save(png: bytes, name: str) -> None:
    Image.open(io.BytesIO(png)).save(IMAGES / name, optimize=True)
    print(f"{name}: {(IMAGES / name).stat().st_size:,} bytes")


def save_film(shots: list[Image.Image], name: str) -> None:
    for quality, scale in ((45, 1), (40, 0.9), (40, 0.8), (30, 0.7)):
        size = round(shots[0].width * scale), round(shots[0].height * scale)
        frames = [shot.resize(size, Image.Resampling.LANCZOS) for shot in shots]
        film = io.BytesIO()
        frames[0].save(
            film,
            "WEBP",
            save_all=True,
            append_images=frames[1:],
            duration=FRAME_MS,
            quality=quality,
            method=3,
            kmin=0,  # No key frames: each would repeat the whole background.
            kmax=0,
        )
        if len(film.getvalue()) <= FILM_BYTES:
            (IMAGES / name).write_bytes(film.getvalue())
            print(f"{name}: {len(film.getvalue()):,} bytes at quality {quality}")
            return
    sys.exit(f"{name} doesn't fit in {FILM_BYTES:,} bytes. Lower CLIP_FRAMES or FILM_WIDTH.")


async def main(program: str, folder: Path) -> None:
    clock = SteppedClock()
    async with (
        open_demo(folder, port=0, crowd=CROWD, seed=SEED, clock=clock) as demo,
        async_playwright() as playwright,
    ):
        shoot = Shoot(demo, clock)
        await shoot.host.communities.change(
            shoot.host.communities.main,
            {"chat.commands_per_minute": 0, "barrage.countdown": COUNTDOWN, "barrage.reload": 5},
        )
        browser = await playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        await yahtzee(shoot)
        await cota(shoot)
        await blackjack(shoot)
        await events(shoot, browser)
        await control(shoot, browser)
        await browser.close()


if __name__ == "__main__":
    chromium = find_chromium() or sys.exit(f"No pictures were made: {why_missing()}.")
    IMAGES.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch:
        asyncio.run(main(chromium, Path(scratch)))
