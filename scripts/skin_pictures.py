"""Copies the overlay's rocket skins into render/art/skins/: python scripts/skin_pictures.py

Chatcade has no browser of its own, so Pillow's pictures paste these.
"""

import base64
import sys
from pathlib import Path

from playwright.sync_api import Route, sync_playwright

from bot.features.shop.skins import SKINS
from tests.browser.chromium import ARGUMENTS, find_chromium, why_missing

RENDER = Path(__file__).resolve().parent.parent / "render"
SITE = "http://localhost/"

_PAINT = """async (skin) => {
  const { BOX, paintRocket } = await import("/overlay/core/skins.js");
  const { THEMES } = await import("/overlay/core/theme.js");
  const [left, top, width, height] = BOX, scale = 4;
  const canvas = new OffscreenCanvas(width * scale, height * scale);
  const pen = canvas.getContext("2d");
  pen.setTransform(scale, 0, 0, scale, -left * scale, -top * scale);
  pen.lineJoin = pen.lineCap = "round";
  paintRocket(pen, THEMES.arcade, { colour: THEMES.arcade.cool, skin });
  const png = await (await canvas.convertToBlob()).arrayBuffer();
  return btoa(String.fromCharCode(...new Uint8Array(png)));
}"""


def serve(route: Route) -> None:
    if name := route.request.url.removeprefix(SITE):
        route.fulfill(path=RENDER / "pages" / name, content_type="text/javascript")
    else:
        route.fulfill(body="", content_type="text/html")


def main() -> None:
    program = find_chromium() or sys.exit(why_missing())
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=program, args=ARGUMENTS).new_page()
        page.route("**", serve)
        page.goto(SITE)
        for skin in SKINS:
            png = base64.b64decode(page.evaluate(_PAINT, skin))
            (RENDER / "art" / "skins" / f"{skin}.png").write_bytes(png)


if __name__ == "__main__":
    main()
