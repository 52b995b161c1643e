/** Each twist as it is seen, behind the barriers. Armour is on the gift itself. */

import { clamp, lerp, scatter } from "../../core/motion.js";
import { circle, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { CRATE_BOX, paintCrate } from "../../shooting/crates.js";

/** @import { Box } from "../../core/stage.js" */
/** @import { BarrageView } from "./scene.js" */

const BELOW_LANES = 230; // How far down weather reaches. The rest of the stream stays clear.

/**
 * Things that each go from one end of their way to the other, again and again.
 * @param {number} count @param {number} time @param {number} seconds For the slowest.
 * @returns {{ gone: number, lot: number, alpha: number }[]} All from 0 to 1.
 */
function drifting(count, time, seconds) {
  return Array.from({ length: count }, (_, at) => {
    const turns = (1000 + time / seconds) * (1 + scatter(at + 1) * 0.6);
    const gone = turns % 1;
    const lot = (at + scatter(at + Math.floor(turns))) / count;
    return { gone, lot, alpha: clamp(Math.min(gone, 1 - gone) * 8) };
  });
}

/** @param {BarrageView} view */
function weatherBand({ replay }) {
  const { gift, show } = replay.event.field.panels;
  return [gift.top + 20, show.top + BELOW_LANES];
}

/** @type {Record<string, (view: BarrageView) => void>} */
export const TWISTS = {
  wind(view) {
    const { stage, map, replay } = view;
    const [{ ink }, way, [top, foot]] = [
      stage.look.theme,
      view.lineUp?.wind ?? 1,
      weatherBand(view),
    ];
    const gust = stage.sprite(`gust ${way}`, [-130, -44, 260, 84], (pen) => {
      pen.scale(way, 1);
      const curls = "M-120 0 H84 a18 18 0 1 0-17-24 M-70 16 H36 a9 9 0 1 1-8 13 M-96-16 H10";
      shape(pen, curls, null, `${ink}50`, 9);
      shape(pen, curls, null, WHITE, 5);
    });
    const leaf = stage.sprite("leaf", [-22, -14, 44, 28], (pen) => {
      shape(pen, "M-15 0 Q0-18 19 0 Q0 18-15 0 Z", "#7ed957", ink, 2.5);
      shape(pen, "M-19 1 L9 0", null, ink, 2);
    });
    const across = (/** @type {number} */ gone) => map.width * (0.5 + way * (gone - 0.5));
    for (const { gone, lot, alpha } of drifting(8, replay.now, 3)) {
      stage.stamp(gust, across(gone), lerp(top, foot, lot), alpha * 0.85);
    }
    for (const { gone, lot, alpha } of drifting(11, replay.now, 4.4)) {
      const y = lerp(foot, top, lot) + Math.sin(gone * 17 + lot * 9) * 24;
      stage.stamp(leaf, across(gone), y, alpha, 1, gone * 22 * way);
    }
  },

  rush_hour({ stage, map: { width }, replay }) {
    const { lanes, panels } = replay.event.field;
    const [{ ink }, { top, height }] = [stage.look.theme, panels.barrage];
    const highway = stage.sprite(
      `highway ${width} ${height}`,
      [0, -44, width, height + 58],
      (pen) => {
        shape(pen, roundedRect(0, 0, width, height, 0), `${ink}b8`);
        for (let x = 0; x < width; x += 80) {
          for (const lane of lanes.slice(1)) {
            shape(pen, roundedRect(x, lane.top - top - 2, 44, 4), `${WHITE}c0`);
          }
        }
        shape(pen, roundedRect(-4, height, width + 8, 11, 0), "#ffe14a", ink, 2);
        for (let x = 0; x < width; x += 36)
          shape(pen, `M${x} ${height + 11} l9-11 h17 l-9 11 Z`, ink);
        for (let x = 110; x < width - 40; x += 240) {
          shape(pen, `M${x - 14}-6 l10-34 h8 l10 34 h5 v5 h-38 v-5 Z`, "#ff7a1f", ink, 2.5);
          shape(pen, `M${x - 9.5}-17 l3-10 h13 l3 10 Z`, WHITE);
        }
      },
    );
    stage.stamp(highway, 0, top);
  },

  crate_rain(view) {
    const { stage, map, replay } = view;
    const [top, foot] = weatherBand(view);
    const box = /** @type {Box} */ (CRATE_BOX.map((side) => side * 0.32));
    const far = stage.sprite("far crate", box, (pen) => {
      pen.scale(0.32, 0.32);
      paintCrate(pen, stage.look.theme, "");
    });
    for (const { gone, lot, alpha } of drifting(14, replay.now, 9)) {
      const x = lot * map.width + Math.sin(gone * 9 + lot * 20) * 14;
      stage.stamp(far, x, lerp(top + 20, foot, gone), alpha);
    }
  },

  rapid_fire({ stage, map, replay }) {
    const { gold, ink } = stage.look.theme;
    const chevrons = stage.sprite("chevrons", [-32, -30, 64, 130], (pen) => {
      for (const [at, alpha] of ["ff", "b0", "50"].entries()) {
        const chevron = `M0 ${at * 30 - 24} l26 22 v17 l-26-22 -26 22 v-17 Z`;
        shape(pen, chevron, `${mix(gold, "#ff5a1f", at * 0.4)}${alpha}`, `${ink}${alpha}`, 2.5);
      }
    });
    const { left, width, bottom } = map.dock;
    for (const { gone, lot, alpha } of drifting(12, replay.now, 1.3)) {
      stage.stamp(chevrons, left + lot * width, bottom - 170 - gone * 200, alpha * 0.85);
    }
  },

  ricochet({ stage, map: { width }, replay }) {
    const { hot, cool, gold, ink } = stage.look.theme;
    const phase = Math.floor(Math.abs(replay.now) * 2) % 2;
    const bumpers = stage.sprite(`bumpers ${width} ${phase}`, [0, -6, width, 44], (pen) => {
      shape(pen, roundedRect(14, -3, width - 28, 9), cool, ink, 2.5);
      for (let [at, x] = [0, 48]; x < width - 30; at++, x += 76) {
        const colour = at % 2 === phase ? gold : hot;
        shape(pen, circle(x, 15, 17), WHITE, ink, 3);
        shape(
          pen,
          circle(x, 15, 12.5),
          verticalGradient(pen, 0, 28, colour, mix(colour, ink, 0.3)),
        );
        shape(pen, star(x, 15, 8, 3.6), WHITE);
      }
    });
    stage.stamp(bumpers, 0, replay.event.field.panels.gift.top);
  },
};
