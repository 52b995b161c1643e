"""A 1080p frame with 60 comments and nothing else, beside the canvas engine of npm's `danmaku`.

Both scroll the same comments at the same speed, in the same font and size, with a new one every 13
frames. The peer outlines its text, and the overlay sets each on a solid plate. The cost is the CPU
time of the page's thread, pixels included. The peer is installed into a temporary folder.
"""

import random
import shutil
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.host.events.comments import Comment, Part
from games.shooting.field import FULL
from tests.bench.browser import STEPPED, chromium, full_hd, thread_seconds
from tests.bench.figures import hold, run
from tests.chat import Chat

PEER = "danmaku@2.0.10"
ON_SCREEN, FRAMES, ROUNDS = 60, 300, 5
HEIGHT = FULL.lanes[0].height
WORDS = ("gg", "nice", "shot", "so", "close", "LUL", "hello", "chat", "what", "a", "crowd", "go")

# Each side gives `add` and `count`. A comment takes 780 frames to cross.
_OURS = """
  const { drawBarriers } = await import("./shooting/barriers.js");
  const barriers = new Map(), map = { stretch: 1, width: 1920 };
  const lanes = Array.from({ length: 20 }, (_, n) => ({ top: n * height, height }));
  const add = ({ text, width }, id) => barriers.set(id, {
    id, lane: id % 20, t: performance.now() / 1000, x: 1920, speed: -(1920 + width) / 13,
    width, count: 1, parts: [{ text }], colour: "#1e90ff",
  });
  const count = () => barriers.size;
  requestAnimationFrame(function draw(time) {
    requestAnimationFrame(draw);
    for (const { id, t } of barriers.values()) if (time / 1000 - t > 13) barriers.delete(id);
    stage.clear();
    const replay = { barriers, event: { field: { lanes } }, now: time / 1000 };
    drawBarriers({ stage, map, replay });
  });
"""
_THEIRS = """
  const container = document.createElement("div");
  Object.assign(container.style, { width: "1920px", height: "1080px" });
  document.body.replaceChildren(container);
  const peer = new Danmaku({ container, engine: "canvas", speed: 1920 / 13 });
  const style = {
    font: `700 ${height * 0.7}px "Source Sans 3"`, fillStyle: "#fff", strokeStyle: "#000",
    lineWidth: 2,
  };
  const add = ({ text }) => peer.emit({ text, style });
  const count = () => peer._.runningList.length;
"""
_PAGE = """async ([comments, height]) => {
  const { Stage } = await import("./core/stage.js");
  const { Look } = await import("./core/look.js");
  const stage = new Stage(document.querySelector("canvas"), new Look());
  await stage.loadFonts();
  SIDE
  let frame = 0;
  window.play = (frames) => {
    for (const end = frame + frames; frame < end; frame++) {
      if (frame % 13 === 0) add(comments[frame / 13], frame / 13);
      step(1);
    }
    return count();
  };
}"""


def install_peer(folder):
    npm = shutil.which("npm") or sys.exit("This benchmark needs Node.js, with npm.")
    quietly = ("--silent", "--no-audit", "--no-fund", "--ignore-scripts")
    subprocess.run([npm, "install", *quietly, "--prefix", folder, PEER], check=True)
    return Path(folder, "node_modules/danmaku/dist/danmaku.canvas.js").read_text(encoding="utf-8")


def comments():
    chance = random.Random(1)
    texts = (" ".join(chance.choices(WORDS, k=chance.randint(1, 7))) for _ in range(500))
    return [{"text": text, "width": Comment((Part(text),)).width(HEIGHT)} for text in texts]


async def open_side(browser, site, side, first_script):
    """The overlay's own page, with its fonts and modules but without its program."""
    page = await full_hd(browser, first_script)
    await page.route("**/main.js", lambda route: route.fulfill(content_type="text/javascript"))
    await page.goto(f"{site.url}/overlay")
    modules = await page.evaluate("new URL('.', document.scripts[0].src).href")
    script = _PAGE.replace("SIDE", side).replace('import("./', f'import("{modules}')
    await page.evaluate(script, [comments(), HEIGHT])
    await play(page, 13 * ON_SCREEN)
    return page


async def play(page, frames):
    assert abs(await page.evaluate(f"play({frames})") - ON_SCREEN) <= 1


async def main():
    with TemporaryDirectory() as scripts, TemporaryDirectory() as folder:
        peer = install_peer(scripts)
        async with (
            Chat(Path(folder)) as chat,
            chat.app.serve("127.0.0.1", 0) as site,
            chromium() as browser,
        ):
            pages = [
                await open_side(browser, site, _OURS, STEPPED),
                await open_side(browser, site, _THEIRS, f"{STEPPED};{peer}"),
            ]
            rounds = [
                [await thread_seconds(page, play(page, FRAMES)) / FRAMES * 1000 for page in pages]
                for _ in range(ROUNDS)
            ]
    ours, theirs = map(min, zip(*rounds, strict=True))
    hold(f"{ours:.2f} ms a frame beside {theirs:.2f} ms", ours / theirs, "at most", 1, "times")


if __name__ == "__main__":
    run(main)
