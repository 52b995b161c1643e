import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { LAYER, SceneStack } from "../../render/pages/overlay/core/scenes.js";
import * as sceneClasses from "../../render/pages/overlay/scenes/index.js";

/** Two scenes that note what they get. Each is active while its whole state says so. */
function recordingStack() {
  const [received, drawn] = [[], []];
  const recording = (name, layer) =>
    class {
      layer = layer;
      active = false;
      receive(frame) {
        received.push(`${name} got ${frame.type}`);
        if (frame.type === name) this.active = frame.on;
      }
      draw(_elapsed, eventOnScreen) {
        drawn.push([name, eventOnScreen]);
      }
    };
  const classes = { poll: recording("poll", LAYER.panel), race: recording("race", LAYER.event) };
  return { stack: new SceneStack(classes, { frame() {} }), received, drawn };
}

test("a scene gets its own frames and those of no scene, and no other scene's", () => {
  const { stack, received } = recordingStack();
  stack.receive({ scene: "race", type: "tick" });
  stack.receive({ scene: "poll", type: "tally" });
  stack.receive({ type: "look" });

  assert.deepEqual(received, ["race got tick", "poll got tally", "race got look", "poll got look"]);
});

test("a frame of an unknown scene is ignored, whatever its type", () => {
  const { stack, received } = recordingStack();
  for (const scene of ["chess", "constructor", ""]) {
    for (const type of [scene, "race", "look"]) stack.receive({ scene, type, on: true });
  }

  assert.deepEqual(received, []);
  assert.equal(stack.active, false);
});

test("a panel is drawn over an event, and is told while one is on screen", () => {
  const { stack, drawn } = recordingStack();
  stack.receive({ scene: "poll", type: "poll", on: true });
  stack.receive({ scene: "race", type: "race", on: true });
  stack.draw(0.1);
  stack.receive({ scene: "race", type: "race", on: false });
  stack.draw(0.1);

  assert.deepEqual(drawn, [
    ["race", true],
    ["poll", true],
    ["poll", false],
  ]);
});

test("each scene's folder is listed under its own name", () => {
  const scenes = new URL("../../render/pages/overlay/scenes/", import.meta.url);
  const folders = readdirSync(scenes, { withFileTypes: true }).filter((each) => each.isDirectory());

  assert.deepEqual(Object.keys(sceneClasses), folders.map(({ name }) => name).sort());
});

test("no scene imports from another", () => {
  const scenes = new URL("../../render/pages/overlay/scenes/", import.meta.url);
  for (const name of Object.keys(sceneClasses)) {
    const folder = new URL(`${name}/`, scenes);
    for (const path of readdirSync(folder, { recursive: true }).filter((each) =>
      /\.[jt]s$/.test(each),
    )) {
      const file = new URL(path, folder);
      for (const [, source] of readFileSync(file, "utf8").matchAll(/from "(\.[^"]+)"/g)) {
        const { href } = new URL(source, file);
        assert.ok(
          href.startsWith(folder.href) || !href.startsWith(scenes.href),
          `${file}: ${source}`,
        );
      }
    }
  }
});
