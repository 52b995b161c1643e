/** The crate on its parachute, and the power-up that it gave. */

import { fit, take } from "../core/layout.js";
import { write } from "../core/lettering.js";
import { clamp, easeOut, TURN } from "../core/motion.js";
import { circle, rim, roundedRect, shape, verticalGradient } from "../core/shapes.js";
import { WIDTH } from "../core/stage.js";
import { mix, WHITE } from "../core/theme.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Box } from "../core/stage.js" */
/** @import { Theme } from "../core/theme.js" */
/** @import { ShootingView } from "./view.js" */

export const WOOD = "#d9964a";
/** @type {Box} */
export const CRATE_BOX = [-76, -134, 152, 186];
const [FALL, STAY] = [1.5, 12]; // Seconds.

/** About 44 across. @type {Record<string, (pen: Pen, ink: string) => void>} */
const SIGNS = {
  pierce(pen, ink) {
    shape(pen, "M-19 4 H-9 M9 4 H19", null, ink, 7);
    shape(pen, "M0-20 L13-3 H4.5 V19 H-4.5 V-3 H-13 Z", ink);
  },
  homing(pen, ink) {
    shape(pen, circle(0, 0, 13), null, ink, 4.5);
    shape(pen, "M0-20 V-9 M0 20 V9 M-20 0 H-9 M20 0 H9", null, ink, 4.5);
    shape(pen, circle(0, 0, 3.5), ink);
  },
  double: (pen, ink) => shape(pen, "M6-21 L-14 4 H-2 L-6 21 L14-5 H2 Z", ink, ink, 2),
};

/** @param {Pen} pen @param {Theme} theme @param {string} power */
function paintSign(pen, { gold, ink }, power) {
  shape(pen, circle(0, 0, 28), verticalGradient(pen, -28, 28, mix(gold, WHITE, 0.5), gold), ink);
  SIGNS[power]?.(pen, ink);
}

/**
 * About the middle of the box.
 * @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme @param {string} power
 */
export function paintCrate(pen, theme, power) {
  const { hot, ink } = theme;
  shape(pen, "M-68-76 L-44-38 M-23-76 L-16-38 M23-76 L16-38 M68-76 L44-38", null, ink, 2.5);
  const hem = "Q46-88 23-76 Q0-88-23-76 Q-46-88-68-76 Z";
  shape(
    pen,
    `M-68-76 C-62-142 62-142 68-76 ${hem}`,
    verticalGradient(pen, -126, -76, mix(hot, WHITE, 0.25), hot),
  );
  shape(pen, "M-23-76 Q-20-116 0-125 Q20-116 23-76 Q0-88-23-76 Z", WHITE, ink, 2);
  shape(pen, `M-68-76 C-62-142 62-142 68-76 ${hem}`, null, ink, 3.5);
  const [light, dark] = [mix(WOOD, WHITE, 0.25), mix(WOOD, ink, 0.35)];
  shape(pen, roundedRect(-56, -40, 112, 84, 7), verticalGradient(pen, -40, 44, WOOD, dark), ink, 4);
  shape(pen, "M-46-10 H46 M-46 14 H46", null, mix(WOOD, ink, 0.55), 2);
  for (const y of [-40, 31]) shape(pen, roundedRect(-56, y, 112, 13, 5), light, ink, 2.5);
  for (const x of [-56, 42]) shape(pen, roundedRect(x, -40, 14, 84, 5), light, ink, 2.5);
  for (const x of [-49, 49]) for (const y of [-33, 37]) shape(pen, circle(x, y, 2.2), ink);
  pen.save();
  pen.translate(0, 2);
  if (power) paintSign(pen, theme, power);
  pen.restore();
  rim(pen, WHITE, 3);
}

/** @param {ShootingView} view */
export function drawCrate({ stage, map, replay }) {
  const { crate } = replay.event.facts;
  if (!crate) return;
  const age = replay.now - crate.since;
  const sprite = stage.sprite(
    `crate ${crate.power}`,
    CRATE_BOX,
    (pen) => paintCrate(pen, stage.look.theme, crate.power),
    0.7,
  );
  const [x, y] = map.point(replay.pose("crate"), replay.event.field.crates);
  const fallen = (easeOut(age / FALL) - 1) * 170 + Math.sin(age * 2) * 4;
  const alpha = clamp(Math.min(age / 0.4, (FALL + STAY - age) / 0.4));
  stage.stamp(sprite, x, y + 30 + fallen, alpha, 1, Math.sin(age * 1.6) * 0.07);
}

/** At the right, over the rockets, with the time that it has left. @param {ShootingView} view */
export function drawPowerUp({ stage, map, replay }) {
  const { power } = replay.event.facts;
  if (!power) return;
  const { theme } = stage.look;
  const left = power.until - replay.now;
  const spot = fit(stage, 490, 130, { x: WIDTH, y: map.sky.top, zoom: map.spot.zoom }, map.sky);
  stage.frame(take(stage, spot, 490, 100));
  const [x, y] = [188, -8];
  const badge = stage.sprite(`power ${power.kind}`, [-420, -44, 464, 88], (pen) => {
    const style = { size: 44, colour: theme.gold, edge: theme.ink, align: 1, max: 360 };
    write(pen, stage.look.say(`power.${power.kind}`), -50, 0, style);
    shape(pen, circle(0, 0, 40), theme.ink);
    paintSign(pen, theme, power.kind);
  });
  stage.stamp(badge, x, y, left * 3);
  const ring = new Path2D();
  ring.arc(x, y, 34, -TURN / 4, TURN * (clamp(left / power.seconds) - 0.25));
  shape(stage.pen(left * 3), ring, null, theme.cool, 6);
  stage.frame(map.spot);
}
