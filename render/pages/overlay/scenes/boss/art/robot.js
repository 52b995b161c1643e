/** Lord Lag, an old television in a cape. He loads in, throws lightning, and is switched off. */

import { between, clamp, lerp, TURN } from "../../../core/motion.js";
import {
  bothSides,
  circle,
  rim,
  roundedRect,
  shape,
  star,
  verticalGradient,
} from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import { ROBOT } from "../sounds.js";
import { at, BONE, FLAME, paintSocket, SOCKET, STEEL, solid, tube, whole } from "./strokes.js";

/** @import { Pen } from "../../../core/shapes.js" */
/** @import { Theme } from "../../../core/theme.js" */
/** @import { Rig } from "../protocol.js" */

const CAPE = "M0-60 H120 Q150 20 186 84 Q150 70 126 98 Q96 76 64 102 Q30 82 0 102";
const SHOULDER = { x: 84, y: 4 };
const [PIXEL, FACE_X, MONOCLE] = [10, -16, { x: 30, y: -138 }];
// In rows from the top. An eye is his left one, and a mouth is its own left half.
const EYES = {
  calm: ["##....", "####..", "######", "##.###", ".####."],
  blink: ["", "", "", "######"],
  roar: ["#.....", "###...", "#####.", "######", "######"],
  laugh: ["", "..##..", ".####.", "##..##", "#....#"],
  beaten: ["#...#", ".#.#.", "..#..", ".#.#.", "#...#"],
};
const MOUTHS = {
  smirk: ["#......", "##.....", ".######", "...#..."],
  teeth: [".######", "#..#..#", "#..#..#", ".######"],
  fangs: ["#...#..", "##.###.", ".###.##", "..#...#"],
  open: ["#######", "###.###", "##.....", ".###...", "...####"],
};

function screen() {
  return roundedRect(-120, -188, 208, 148, 30);
}

/** @param {Theme} theme @param {number} phase */
function glow({ cool, gold, hot }, phase) {
  return [cool, gold, mix(hot, "#ff3b30", 0.6)][phase];
}

/** @param {Pen} pen @param {string[]} rows @param {number} left @param {number} top @param {string} colour */
function paintPixels(pen, rows, left, top, colour) {
  const path = new Path2D();
  for (const [y, row] of rows.entries()) {
    for (const { index } of row.matchAll(/#/g)) {
      path.rect(left + index * PIXEL, top + y * PIXEL, PIXEL - 1, PIXEL - 1);
    }
  }
  shape(pen, path, null, `${colour}38`, 8);
  shape(pen, path, mix(colour, WHITE, 0.25));
}

/** @param {Pen} pen @param {Theme} theme @param {number} phase */
function paintSet(pen, theme, phase) {
  const { ink, gold, hot, cool, soft } = theme;
  bothSides(pen, (side) => {
    const isBent = phase > (side > 0 ? 0 : 1);
    const [rod, x, y] = isBent
      ? ["M10-214 L48-246 L88-232", 88, -232]
      : ["M10-214 L72-250", 72, -250];
    shape(pen, rod, null, ink, 11);
    shape(pen, rod, null, STEEL, 5);
    solid(pen, circle(x, y, 12), glow(theme, phase), ink, [y - 12, y + 12]);
  });
  solid(pen, whole("M0-244 L13-222 L36-236 L31-200 H0"), gold, ink, [-244, -200]);
  solid(
    pen,
    roundedRect(-142, -206, 284, 186, 34),
    mix(mix(soft, WHITE, 0.35), ink, phase * 0.14),
    ink,
    [-206, -20],
    () => {
      shape(pen, "M-128-172 Q-126-194-104-196", null, WHITE, 5);
      for (let y = -84; y < -40; y += 11) shape(pen, `M100 ${y} h28`, null, ink, 4);
      if (phase) shape(pen, "M-142-70 l14 10 -6 14 16 8 -4 18 M60-206 l8 10 -6 8", null, ink, 3);
    },
  );
  for (const [y, angle] of [
    [-162, 0.6],
    [-118, -0.9],
  ]) {
    at(pen, 114, y, angle + phase * 1.3, () => {
      solid(pen, circle(0, 0, 16), gold, ink, [-16, 16]);
      shape(pen, "M0-11 V11", null, ink, 5);
    });
  }
  const tint = mix(ink, glow(theme, phase), 0.24);
  shape(pen, screen(), verticalGradient(pen, -188, -40, tint, ink, tint), ink, 7);
  if (phase < 2) return;
  shape(pen, "M92-208 h22 q30 2 30 32 v34 l-16-10 -10 12 -8-22 -16-6 6-16 Z", ink, ink);
  for (const [wire, colour] of [
    ["M118-176 q20-50 44-30", hot],
    ["M126-166 q40-16 40 16", cool],
    ["M110-186 q-4-36 20-44", gold],
  ]) {
    shape(pen, wire, null, ink, 10);
    shape(pen, wire, null, colour, 5);
  }
  shape(pen, star(166, -206, 17, 6, 6), WHITE, ink, 2.5);
}

/** @type {Rig} */
export const robot = {
  paintBody(pen, theme, phase) {
    const { ink, hot, gold, panel } = theme;
    const cloth = mix(hot, ink, 0.12 + phase * 0.12);
    bothSides(pen, () =>
      solid(pen, "M60-20 Q170-50 196-176 Q150-150 100-150 Z", cloth, ink, [-176, -20]),
    );
    solid(pen, whole(CAPE), cloth, ink, [-60, 102], () => {
      shape(pen, whole(CAPE), null, gold, 15);
      bothSides(pen, () => shape(pen, "M96 0 L124 90 M60 20 L64 94", null, `${ink}60`, 4));
    });
    shape(pen, whole("M0 60 H26 Q28 92 0 120"), glow(theme, phase), ink);
    shape(pen, whole("M0 60 H13 Q14 84 0 100"), WHITE);
    solid(pen, roundedRect(-38, 54, 76, 22, 7), mix(panel, STEEL, 0.4), ink, [54, 76]);
    solid(pen, whole("M0-24 H92 Q96 30 56 62 H0"), STEEL, ink, [-24, 62], () => {
      shape(pen, "M-100-14 H100", null, `${ink}50`, 14);
      // His signal gets worse.
      for (let bar = 0; bar < 4; bar++) {
        const colour = bar < 3 - phase ? glow(theme, phase) : mix(STEEL, ink, 0.6);
        shape(pen, roundedRect(36 + bar * 10, 20 - bar * 6, 8, 10 + bar * 6, 2), colour, ink, 2);
      }
      for (const [n, colour] of [hot, gold].entries()) {
        shape(pen, circle(-66 + n * 21, 14, 7), colour, ink, 2.5);
      }
    });
    at(pen, 0, SOCKET.middle, 0, () => paintSocket(pen, gold, ink));
    paintSet(pen, theme, phase);
    rim(pen, WHITE, 4);
  },

  paintFace(pen, theme, phase, mood) {
    const colour = glow(theme, phase);
    const isOpen = mood === "roar" || mood === "laugh";
    const mouth = isOpen ? MOUTHS.open : [MOUTHS.smirk, MOUTHS.teeth, MOUTHS.fangs][phase];
    pen.save();
    pen.clip(screen());
    at(pen, FACE_X, 0, 0, () => {
      paintPixels(pen, EYES[mood], -78, -165, colour);
      bothSides(pen, () => paintPixels(pen, mouth, -69.5, -98, colour));
    });
    shape(pen, "M-124-110 L-56-192 h30 L-124-74 Z", `${WHITE}14`);
    const cracks = [
      "M-120-70 l26-8 10-16 M-94-78 l8 20 -8 18",
      "M-20-190 l8 26 -12 18 10 22 M-12-164 l20-8 M88-60 l-22-12 -4-18",
    ];
    for (const crack of cracks.slice(0, phase)) shape(pen, crack, null, `${WHITE}c0`, 2.5);
    pen.restore();
    shape(pen, `M${MONOCLE.x + 30} ${MONOCLE.y + 18} q14 50 36 44`, null, theme.gold, 3);
    shape(pen, circle(MONOCLE.x, MONOCLE.y, 35), null, theme.gold, 6);
  },

  limbs: [
    {
      joint: [SHOULDER.x, SHOULDER.y],
      box: [-30, -222, 336, 282],
      swing: (time, side) => Math.sin(Math.floor(time * 3) * 0.9 + side) * 0.07,
      paint(pen, theme, phase) {
        const { ink, gold, soft, panel } = theme;
        const { path, spine } = tube(
          [0, 0, 50, 44, 100, 30, 146, -16, 176, -40, 206, -40, 222, -84],
          22,
          19,
        );
        solid(pen, path, mix(panel, STEEL, 0.5), ink, [-90, 50], () => {
          for (const { edge } of spine.filter((_, step) => step % 3 === 0)) {
            shape(pen, `M${edge(-1)} L${edge(1)}`, null, ink, 3);
          }
        });
        at(pen, 226, -96, 0.22, () => {
          bothSides(pen, () => {
            solid(pen, roundedRect(12, -104, 18, 56, 7), gold, ink, [-104, -48]);
            shape(pen, circle(21, -91, 3.5), ink);
          });
          shape(pen, "M-14-96 l9-12 6 18 8-20 6 12", null, glow(theme, phase), 5);
          const shell = mix(mix(soft, WHITE, 0.35), ink, phase * 0.14);
          solid(pen, whole("M0-50 H48 C50-4 36 10 24 28 H0"), shell, ink, [-50, 28], () => {
            shape(pen, "M5-32 l-17 24 h11 l-4 20 17-26 h-11 Z", glow(theme, phase), ink, 2.5);
            if (phase > 1) shape(pen, "M48-22 l-16 6 4 12 -12 8", null, ink, 3);
          });
          solid(pen, roundedRect(-57, -62, 114, 22, 8), theme.hot, ink, [-62, -40]);
        });
        at(pen, SOCKET.reach - SHOULDER.x, SOCKET.y - SHOULDER.y, 0, () => {
          solid(pen, star(0, 0, 43, 35, 10), STEEL, ink, [-43, 43]);
          paintSocket(pen, gold, ink);
        });
        rim(pen, WHITE, 4);
      },
    },
    {
      joint: [MONOCLE.x, MONOCLE.y],
      front: true,
      single: true,
      box: [-30, -30, 60, 60],
      swing: (time) => (Math.floor(time * 9) * TURN) / 8,
      paint(pen, theme, phase) {
        for (let dot = 0; dot < 8; dot++) {
          const colour = mix(theme.ink, mix(glow(theme, phase), WHITE, 0.4), 0.2 + dot * 0.114);
          at(pen, 0, 0, (dot * TURN) / 8, () => shape(pen, circle(0, -20, 3 + dot * 0.5), colour));
        }
      },
    },
  ],

  idle: (time) => ({ y: Math.round(Math.sin(time * 2) * 1.5) * 4 }),
  enter(age) {
    const loaded = [0.1, 0.1, 0.35, 0.4, 0.4, 0.4, 0.8, 0.99, 0.99][Math.floor(age * 5)] ?? 1;
    return { x: loaded < 1 ? between(-9, 9) : 0, wide: loaded, tall: loaded };
  },
  die(age) {
    const tall = Math.max(0.05, 1 - clamp((age - 0.8) / 0.2));
    return {
      y: -90 * (1 - tall),
      wide: (1.6 - 0.6 * tall) * (1 - clamp((age - 1.15) / 0.3)),
      tall,
    };
  },
  leave: (age) => ({ x: age > 1.3 ? Math.floor((age - 1.2) * 10) * 260 : 0 }),
  colour: () => STEEL,
  muzzles: [
    [-330, -190],
    [330, -190],
  ],

  paintBlight(pen, { ink, gold, cool }) {
    shape(pen, star(0, -22, 42, 20, 8), cool, ink, 3.5);
    const bolt = "M-8-98 h34 L10-62 h22 L-12 2 L-2-40 h-24 Z";
    shape(pen, bolt, verticalGradient(pen, -98, 0, BONE, gold, FLAME), ink, 4);
  },

  drawShot({ stage }, [fromX, fromY], [toX, toY], share) {
    if (share < 0.7) return; // Lightning takes no time.
    const { ink, cool } = stage.look.theme;
    const bolt = new Path2D(`M${fromX} ${fromY}`);
    for (let bend = 1; bend <= 7; bend++) {
      const astray = bend < 7 ? between(10, 44) * (bend % 2 ? 1 : -1) : 0;
      bolt.lineTo(lerp(fromX, toX, bend / 7) + astray, lerp(fromY, toY, bend / 7));
    }
    const pen = stage.pen();
    shape(pen, bolt, null, ink, 17);
    shape(pen, bolt, null, cool, 12);
    shape(pen, bolt, null, WHITE, 5);
  },
  sounds: ROBOT,
};
