/** What the gift travels along. The shade above it calms a busy stream. */

import { roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { WHITE } from "../../core/theme.js";
import { CHROME } from "./targets/parts.js";

/** @import { BarrageView } from "./scene.js" */

/** @param {BarrageView} view */
export function drawRoad({ stage, map: { width }, replay, lineUp }) {
  const { field } = replay.event;
  const [top, ground] = [field.panels.gift.top, field.road.top + field.road.height];
  const { ink, dusk, soft } = stage.look.theme;
  const [sky, isRails] = [top - ground, lineUp?.target === "train"];
  const road = stage.sprite(`road ${sky} ${width} ${isRails}`, [0, sky, width, 9 - sky], (pen) => {
    const shade = verticalGradient(pen, sky, 0, `${dusk}00`, `${dusk}60`, `${dusk}90`);
    shape(pen, roundedRect(0, sky, width, -sky, 0), shade);
    for (let x = 6; isRails && x < width; x += 34) {
      shape(pen, roundedRect(x, -1, 18, 8, 2), "#b97a3c", ink, 2);
    }
    if (isRails) shape(pen, roundedRect(-4, -4, width + 8, 5, 0), CHROME, ink, 2);
    else shape(pen, roundedRect(-4, -6, width + 8, 10, 0), ink, `${soft}80`, 1.5);
    for (let x = 12; !isRails && x < width - 110; x += 56) {
      shape(pen, roundedRect(x, -2.5, 28, 3), soft);
    }
    for (let square = 0; square < 16; square++) {
      shape(pen, roundedRect(width - 80 + square * 5, (square % 2) * 5 - 6, 5, 5, 0), WHITE);
    }
  });
  stage.stamp(road, 0, ground);
}
