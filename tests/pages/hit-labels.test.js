import assert from "node:assert/strict";
import { test } from "node:test";
import { HitLabels } from "../../render/pages/overlay/shooting/hit-labels.js";

test("a label stays on the stage when its target moves to the edge", () => {
  const target = { x: 960, width: 700 };
  let edges = [];
  const stage = {
    look: { theme: {}, say: () => "+10" },
    label: (text, { align = 0.5 }) => ({ width: text.length * 25, align }),
    stamp: ({ width, align }, x) => edges.push(x - width * align, x + width * (1 - align)),
  };
  const labels = new HitLabels({
    stage,
    map: { width: 1920, stretch: 1 },
    replay: { event: { field: { panels: { gift: { top: 100, height: 140 } } } } },
    margin: 0,
    target: () => target,
    sideOf: () => 0,
  });
  for (const name of ["viewer_1", "viewer_2", "viewer_3"]) {
    labels.add({ name, colour: "#ff6b6b", points: 10 });
    labels.draw(0.2);
  }
  for (target.x of [400, 1520]) {
    edges = [];
    labels.draw(0.1);
    assert.equal(edges.length, 12);
    assert.ok(Math.min(...edges) >= 0 && Math.max(...edges) <= 1920, String(edges));
  }
});
