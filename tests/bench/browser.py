"""Chromium at 1080p with no graphics card, and pages that draw a frame only when asked."""

import sys
from contextlib import asynccontextmanager

from playwright.async_api import async_playwright

from tests.browser.chromium import ARGUMENTS, find_chromium, why_missing

# Reading a pixel makes the browser finish the frame.
STEPPED = """{
  let now = 0, next;
  performance.now = () => now;
  window.requestAnimationFrame = (draw) => { next = draw; };
  window.step = (frames) => {
    for (let frame = 0; frame < frames; frame++) {
      next?.((now += 1000 / 60));
      document.querySelector("canvas").getContext("2d").getImageData(0, 0, 1, 1);
    }
  };
}"""


@asynccontextmanager
async def chromium():
    program = find_chromium() or sys.exit(why_missing())
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(executable_path=program, args=ARGUMENTS)
        try:
            yield browser
        finally:
            await browser.close()


async def full_hd(browser, first_script):
    page = await browser.new_page(viewport={"width": 1920, "height": 1080})
    await page.add_init_script(first_script)
    return page


async def thread_seconds(page, work):
    """The CPU time of the page's thread while the coroutine `work` runs."""
    tools = await page.context.new_cdp_session(page)
    await tools.send("Performance.enable", {"timeDomain": "threadTicks"})
    await work
    metrics = (await tools.send("Performance.getMetrics"))["metrics"]
    await tools.detach()
    return next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration")
