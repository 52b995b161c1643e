/** The medallion at an alert's left: the skin that was bought, or else a shopping bag. */

import { spring, TURN } from "../../core/motion.js";
import { circle, shape, star, verticalGradient } from "../../core/shapes.js";
import { paintRocket } from "../../core/skins.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Box, Stage } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { Sale } from "./protocol.js" */

/** @type {Box} */
const BOX = [-104, -104, 208, 208];
const SPARKS = [
  [-78, -70, 0],
  [66, -82, 0.35],
  [-84, 62, 0.7],
];

/** @param {Stage} stage @param {Sale | null} sale @param {number} x @param {number} age */
export function drawBadge(stage, sale, x, age) {
  const { theme } = stage.look;
  const { gold, ink, panel, dusk } = theme;
  const rosette = stage.sprite("alert rosette", BOX, (pen) => {
    const face = verticalGradient(pen, -96, 96, mix(gold, WHITE, 0.35), mix(gold, theme.hot, 0.25));
    shape(pen, star(0, 0, 97, 84, 16), face, ink, 5);
  });
  const inside = stage.sprite("alert disc", BOX, (pen) =>
    shape(
      pen,
      circle(0, 0, 72),
      verticalGradient(pen, -72, 72, mix(panel, WHITE, 0.14), dusk),
      ink,
      5,
    ),
  );
  const prize = stage.sprite(`alert prize ${sale?.skin} ${sale?.colour}`, BOX, (pen) => {
    if (!sale?.skin) return paintBag(pen, theme);
    pen.scale(1.75, 1.75);
    pen.translate(0, 4);
    paintRocket(pen, theme, { name: "", colour: sale.colour, skin: sale.skin });
  });
  const spark = stage.sprite("alert spark", [-22, -22, 44, 44], (pen) =>
    shape(pen, star(0, 0, 18, 6, 4), WHITE, ink, 2.5),
  );
  const size = spring((age - 0.1) / 0.4);
  if (size <= 0) return;
  stage.stamp(rosette, x, 0, 1, size, age * 0.35);
  stage.stamp(inside, x, 0, 1, size);
  stage.stamp(prize, x, 2 * Math.sin(age * 3), 1, size, 0.14 * Math.sin(age * 2.2));
  for (const [across, down, late] of SPARKS) {
    stage.stamp(
      spark,
      x + across,
      down,
      1,
      size * (0.65 + 0.35 * Math.sin(TURN * (age * 0.7 + late))),
    );
  }
}

/** @param {Pen} pen @param {Theme} theme */
function paintBag(pen, { gold, hot, ink }) {
  const handle = "M-17-14 V-28 A17 17 0 0 1 17-28 V-14";
  const bag = "M-33-24 H33 L39 36 Q40 44 32 44 H-32 Q-40 44-39 36 Z";
  shape(pen, bag, verticalGradient(pen, -24, 44, mix(hot, WHITE, 0.3), hot), WHITE, 4);
  shape(pen, handle, null, ink, 11);
  shape(pen, handle, null, WHITE, 5);
  shape(pen, star(0, 16, 20, 9), gold, ink, 3);
}
