/** Over each team's fleet: its name, its size, and how many are firing. */

import { take } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { clamp, seconds } from "../../core/motion.js";
import { roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { BLACK, legible, mix, WHITE } from "../../core/theme.js";
import { heading, paintShield } from "./emblems.js";

/** @import { TugView } from "./scene.js" */

const [WIDTH, HALF_HEIGHT] = [470, 47];
const [TEXT, TEXT_WIDTH] = [100, 350]; // From the outer edge.
const BOTH = 1100; // With less room than this they are smaller.
const CROWN = "M-22 0 l-6-27 16 11 12-17 12 17 16-11 -6 27 Z";

/** Above the rockets' names. @param {TugView} view */
export function bannersY({ stage, map, replay: { event } }) {
  const lift = stage.tall ? 278 : 226;
  return map.point(0, event.field.height)[1] - lift;
}

/** @param {TugView} view @param {number} team */
export function drawBanner(view, team) {
  const { stage, map, replay, setup, facts } = view;
  const [{ look }, livery, way] = [stage, view.livery(team), heading(team)];
  const { ink, panel, gold } = look.theme;
  const { colour } = livery;
  const x = map.dock.left + (team ? map.dock.width - 14 : 14);
  const y = bannersY(view);
  const { spot } = map;
  const zoom = spot.zoom * Math.min(1, Math.floor((10 * map.dock.width) / BOTH) / 10);
  const edge = { ...map.onStage(x, y), zoom };
  take(stage, { ...edge, x: edge.x + (way * WIDTH * zoom) / 2 }, WIDTH, 2 * HALF_HEIGHT);
  stage.frame(edge);
  const left = team ? -WIDTH : 0;
  const key = `banner ${team} ${setup.names[team]}`;
  const banner = stage.sprite(key, [left - 8, -56, WIDTH + 16, 112], (pen) => {
    const outline = roundedRect(left, -HALF_HEIGHT, WIDTH, 2 * HALF_HEIGHT, 22);
    shape(pen, outline, null, ink, 10);
    shape(pen, outline, verticalGradient(pen, -47, 47, mix(panel, colour, 0.25), ink), colour, 4);
    paintShield(pen, livery, way * 50, 0, 1.05);
    const style = { size: 50, least: 36, colour: legible(colour), align: team, max: TEXT_WIDTH };
    write(pen, setup.names[team], way * TEXT, -20, style);
  });
  stage.stamp(banner, 0, 0);

  const [count, firing] = [facts.viewers[team], facts.firing[team]];
  const from = way * TEXT;
  const bar = (/** @type {number} */ length) =>
    roundedRect(team ? from - length : from, 7, length, 32, 9);
  shape(stage.pen(), bar(TEXT_WIDTH), mix(ink, BLACK, 0.4));
  const isOn = replay.now > 0 && count > 0;
  if (isOn) shape(stage.pen(), bar((TEXT_WIDTH * firing) / count), mix(colour, ink, 0.45));
  const text = look.say(isOn ? "tug.firing" : "tug.players", { count, firing });
  const style = { size: 33, colour: WHITE, max: TEXT_WIDTH - 16 };
  write(stage.pen(), text, from + (way * TEXT_WIDTH) / 2, 23, style);

  if (view.ahead === team) {
    const crown = stage.sprite("tug crown", [-34, -40, 68, 46], (pen) =>
      shape(pen, CROWN, verticalGradient(pen, -33, 0, mix(gold, WHITE, 0.5), gold), ink, 4),
    );
    stage.stamp(crown, way * 50, -38);
  }
  if (facts.boost?.team === team) {
    const boost = stage.sprite("tug boost", [-62, -62, 124, 124], (pen) => {
      shape(pen, star(0, 0, 57, 42, 12), verticalGradient(pen, -57, 57, WHITE, gold, gold), ink, 4);
      write(pen, "×2", 0, 0, { size: 54, colour: ink });
    });
    const alpha = clamp((facts.boost.until - replay.now) * 3);
    stage.stamp(boost, way * (WIDTH + 34), -8, alpha, 1 + 0.06 * Math.sin(seconds() * 9));
  }
  stage.frame(spot);
}
