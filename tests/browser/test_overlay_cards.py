"""Cards that are up at the same time leave each other in view."""

from itertools import combinations

from bot.model.players import Player
from bot.model.support import Raid, Tip

CARDS = "thanks|callout|sign|warning|aim|countdown|banner|test|results"

# Where each card was last stamped, on a canvas of 960 x 540, without the edge of its sheet.
WATCH = """async (cards) => {
  const { prototype } = (await import("./static/overlay/core/stage.js")).Stage;
  const [names, { sprite, clear }] = [new WeakMap(), prototype];
  prototype.clear = function () {
    window.boxes = [];
    clear.call(this);
  };
  prototype.sprite = function (name, ...rest) {
    const made = sprite.call(this, name, ...rest);
    if (name.match(`^(${cards})( |$)`)) names.set(made.sheet, name);
    return made;
  };
  const { drawImage } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.drawImage = function (sheet, x, y, ...rest) {
    const [at, edge] = [this.getTransform(), Math.min(sheet.height / 8, 25)];
    const from = at.transformPoint({ x: x + edge, y: y + edge });
    const to = at.transformPoint({ x: x + sheet.width - edge, y: y + sheet.height - edge });
    if (names.has(sheet)) boxes.push([names.get(sheet), from.x, from.y, to.x, to.y]);
    drawImage.call(this, sheet, x, y, ...rest);
  };
}"""


async def are_apart(studio, *texts):
    await studio.shows(*texts)
    boxes = await studio.page.evaluate("seen.canvas() && boxes")
    assert len(boxes) >= len(texts)
    for one, other in combinations(boxes, 2):
        across = min(one[3], other[3]) - max(one[1], other[1])
        down = min(one[4], other[4]) - max(one[2], other[2])
        assert min(across, down) <= 0, (one, other)


async def test_thanks_cover_no_countdown_warning_or_team_and_an_ending_asks_for_nothing(studio):
    ann = studio.chat.viewer("Ann")
    await studio.chat.set("barrage.countdown", 2)
    await studio.open()
    await studio.page.evaluate(WATCH, CARDS)
    await studio.mod.send("!event start boss 60")
    studio.runner.support(Tip(0, ann.player))
    await ann.send("!fire")
    await studio.play(1)
    await are_apart(studio, "Thanks for the support, Ann!", "to fight the boss")
    while not studio.runner.session.simulation.strikes.mark:
        await studio.play(1)
    studio.runner.support(Raid(9, Player("twitch", "1", "MangoTheGreat")))
    await studio.play(3.2)
    await are_apart(studio, "Thanks for the raid", "is coming!", "Heat 0")
    await studio.mod.send("!event stop")
    await studio.drops("!fire to shoot")
    assert await studio.has("playing")

    await studio.mod.send("!event start tug 20")
    studio.runner.support(Tip(5, ann.player))
    await studio.play(1)
    await are_apart(studio, "Thanks for cheering", "to join a team", "MangoTheGreat", "Home")
