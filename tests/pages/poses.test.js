import assert from "node:assert/strict";
import { test } from "node:test";
import { Poses } from "../../render/pages/overlay/core/poses.js";

let made = 0;
globalThis.OffscreenCanvas = class {
  transferToImageBitmap() {
    made++;
    return { ...this };
  }
  getContext() {
    return { canvas: this, drawImage() {}, setTransform: (...matrix) => (this.matrix = matrix) };
  }
};

const bullet = () => ({ sheet: { width: 20, height: 90 }, left: -10, top: 0, scale: 1 });

function kept(poses, ...asked) {
  for (let uses = 0; uses < 20; uses++) {
    const pose = poses.find(...asked);
    if (pose) return pose;
  }
  assert.fail("It was never kept");
}

test("a pose is made only once it is in use, and then once", () => {
  const [poses, sprite, before] = [new Poses(), bullet(), made];
  assert.equal(poses.find(sprite, 1, 1, 0.5, 2), null);
  const pose = kept(poses, sprite, 1, 1, 0.5, 2);
  assert.equal(poses.find(sprite, 1, 1, 0.5 - 2 * Math.PI, 2), pose);
  assert.equal(made, before + 1);
});

test("the far end is within the slack, and on the sheet, however it is turned or flipped", () => {
  const [poses, sprite] = [new Poses(), bullet()];
  for (let angle = -7; angle < 7; angle += 0.13) {
    for (const [wide, high] of [
      [1, 1],
      [-1, 1],
      [0.8, -0.7],
    ]) {
      const { sheet, left, top } = kept(poses, sprite, wide, high, angle, 2);
      const [x, y] = [sheet.matrix[2] * 90, sheet.matrix[3] * 90];
      const off = Math.hypot(x + Math.sin(angle) * 90 * high, y - Math.cos(angle) * 90 * high);
      assert.ok(off <= 2 * Math.SQRT2, `${off} at ${angle}`);
      assert.ok(x >= left && x <= left + sheet.width && y >= top && y <= top + sheet.height);
    }
  }
});

test("a pose that is no longer used is let go", () => {
  const [poses, sprite] = [new Poses(), bullet()];
  const pose = kept(poses, sprite, 1, 1, 1, 2);
  const big = { sheet: { width: 1000, height: 1000 }, left: 0, top: 0, scale: 1 };
  for (let step = 1; step < 40; step++) kept(poses, big, 1, 1, step / 50, 2);
  assert.notEqual(kept(poses, sprite, 1, 1, 1, 2), pose);
});
