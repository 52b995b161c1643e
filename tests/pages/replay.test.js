import assert from "node:assert/strict";
import { test } from "node:test";
import { Replay } from "../../render/pages/overlay/shooting/replay.js";

function fight() {
  return { t: 0, rockets: [], shots: [], barriers: [], ending: null, results: null };
}

/** Each tick fires a bullet, and ends the one from 20 ticks before, part-way through the tick. */
function tick(number) {
  const t = number / 30;
  const fates = number > 20 ? [{ id: number - 20, fate: "blocked", t: t - 0.02 }] : [];
  return { type: "tick", t, shots: [{ id: number, t }], fates };
}

test("no bullet is drawn past its fate, however unevenly frames and ticks come", () => {
  const replay = new Replay(fight());
  let [sent, ended] = [0, 0];
  for (let frame = 0; frame < 3000; frame++) {
    // Bursts of ticks, and a third of a second with none.
    const burst = frame % 100 < 20 ? 0 : [0, 0, 0, 3, 0, 0, 1][frame % 7];
    for (let count = 0; count < burst; count++) replay.take(tick(++sent));
    const cues = replay.advance([1 / 144, 1 / 60, 1 / 24][frame % 3]);
    ended += cues.filter((cue) => cue.type === "fate").length;

    assert.ok(replay.now <= sent / 30);
    for (const id of replay.bullets.keys()) assert.ok(replay.now < (id + 20) / 30 - 0.02);
  }
  assert.ok(ended > sent - 30, "each bullet's end is shown");
});

test("a page that draws nothing holds on to nothing", () => {
  const replay = new Replay(fight());
  for (let number = 1; number <= 18_000; number++) replay.take(tick(number));

  assert.ok(replay.bullets.size < 40);
  assert.ok(replay.now > 599);
});

test("an ending that comes with a refresh is still shown, once", () => {
  const before = new Replay(fight());
  const after = new Replay({ ...fight(), t: 1, ending: "down" }, before);
  assert.deepEqual(after.advance(1), [{ type: "end", ending: "down" }]);

  const again = new Replay({ ...fight(), t: 1, ending: "down" }, after);
  assert.deepEqual(again.advance(1), []);
});
