"""Makes docs/images/setup.png, on the stand-ins: pytest tests/browser/setup_picture.py"""

import io

from PIL import Image

from scripts.reference import DOCS
from tests.browser.test_first_run import CHANNEL, discord, obs, owner, twitch  # noqa: F401

# ruff: noqa: F811

WIDTH, HEIGHT, GAP = 480, 640, 8
CHAT = {"Zoe": "hi everyone!", "pixel_ben": "is the new game ready?", "Ada": "Let's play!"}


async def test_the_first_three_screens(owner, context, twitch):
    page, shots = owner.page, []
    await page.set_viewport_size({"width": WIDTH, "height": HEIGHT})
    await owner.start()
    await page.get_by_label(CHANNEL).fill("streamer")
    shots.append(await page.screenshot())
    await owner.press("Continue")
    await owner.sees("Say something in your chat")
    for name, text in CHAT.items():
        await twitch.chat(name, text)
    await owner.sees(*CHAT.values(), "Connect to OBS and add the overlay")
    shots.append(await page.screenshot())
    await owner.press("Connect to OBS and add the overlay")
    source = await context.new_page()
    await source.set_viewport_size({"width": 160, "height": 90})
    await source.goto((owner.data_dir / "overlay.html").as_uri())
    await page.bring_to_front()
    await owner.press("Next")
    await owner.press("Start my first event")
    await owner.sees("is on air", "Showing in OBS")
    shots.append(await page.screenshot())
    sheet = Image.new("RGB", ((WIDTH + GAP) * len(shots) - GAP, HEIGHT), "#343b73")
    for number, shot in enumerate(shots):
        sheet.paste(Image.open(io.BytesIO(shot)), ((WIDTH + GAP) * number, 0))
    sheet.save(DOCS / "images" / "setup.png", optimize=True)
