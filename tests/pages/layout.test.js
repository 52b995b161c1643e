import assert from "node:assert/strict";
import { test } from "node:test";
import { fit, fitBeside, strip, take } from "../../render/pages/overlay/core/layout.js";

function stage(height, ...boxes) {
  const keepClear = boxes.map(([left, top, width, high]) => ({ left, top, width, height: high }));
  return { height, tall: height > 1920, keepClear, area: { left: 0, top: 0, width: 1920, height } };
}

test("a card stays where it is wanted while nothing is in its way", () => {
  assert.deepEqual(fit(stage(1080, [0, 800, 300, 280]), 800, 400), { x: 960, y: 540, zoom: 1 });
});

test("a card is whole, on the stage and clear of every box, wherever they are", () => {
  let seed = 1;
  const random = (most) => {
    seed = (seed * 16807) % 2147483647;
    return (seed / 2147483647) * most;
  };
  for (let round = 0; round < 500; round++) {
    const height = [823, 1080, 3413][round % 3];
    const box = () => [random(1500), random(height * 0.8), 50 + random(500), 50 + random(400)];
    const boxes = Array.from({ length: 1 + (round % 4) }, box);
    const { x, y, zoom } = fit(stage(height, ...boxes), 1200, 600);
    const [left, top, right, foot] = [
      x - 600 * zoom,
      y - 300 * zoom,
      x + 600 * zoom,
      y + 300 * zoom,
    ];
    assert.ok(left > -0.01 && top > -0.01 && right < 1920.01 && foot < height + 0.01);
    assert.ok(zoom > 0.2);
    for (const [l, t, w, h] of boxes) {
      assert.ok(right <= l || left >= l + w || foot <= t || top >= t + h);
    }
  }
});

test("cards make way for what is taken, and cover it only when there is no room", () => {
  const wide = { ...stage(1080), taken: [] };
  const band = { left: 0, top: 700, width: 1920, height: 200 };
  take(wide, { x: 960, y: 800, zoom: 2 }, 800, 50);
  assert.deepEqual(fitBeside(wide, 1400, 100, { y: 810 }), { x: 960, y: 910, zoom: 1 });
  assert.deepEqual(fitBeside(wide, 1400, 100, { y: 810 }, band), { x: 960, y: 690, zoom: 1 });
  wide.taken.push(wide.area);
  assert.deepEqual(fitBeside(wide, 1400, 100, { y: 810 }), { x: 960, y: 810, zoom: 1 });
});

test("a strip goes beside a facecam in a corner, and under one in the middle", () => {
  const beside = strip(stage(1080, [1440, 0, 480, 330]), 416, "top");
  assert.deepEqual(beside, { left: 0, top: 0, width: 1430, height: 416 });
  const under = strip(stage(1080, [760, 0, 400, 200]), 416, "top");
  assert.deepEqual(under, { left: 0, top: 210, width: 1920, height: 416 });
});
