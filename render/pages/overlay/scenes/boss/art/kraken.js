/** Captain Inkbeard, a pirate kraken. He bobs up, lobs ink, and goes off like a balloon. */

import { clamp, lerp, spring } from "../../../core/motion.js";
import {
  bothSides,
  circle,
  oval,
  rim,
  roundedRect,
  shape,
  star,
  verticalGradient,
} from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import { KRAKEN } from "../sounds.js";
import {
  at,
  BONE,
  FLAME,
  MAW,
  paintPlaster,
  paintShutEye,
  paintSocket,
  SOCKET,
  STEEL,
  solid,
  TONGUE,
  tube,
  whole,
} from "./strokes.js";

/** @import { Pen } from "../../../core/shapes.js" */
/** @import { Theme } from "../../../core/theme.js" */
/** @import { Rig } from "../protocol.js" */

const HEAD = "M0-228 C84-228 138-176 134-108 C132-66 112-44 116-14 C118 22 60 34 0 34";
const HAT = `M0-92 C46-92 66-58 100-46 C126-38 150-48 168-58 C170-12 132 18 104 16
  Q56-8 0-8`;
const ROOT = { x: 84, y: -6 };
const VIOLET = "#8a4dff";

/** He darkens, and then flushes. @param {Theme} theme @param {number} phase */
function hide({ hot }, phase) {
  return [mix(hot, VIOLET, 0.5), mix(hot, VIOLET, 0.15), mix(hot, "#e3102c", 0.7)][phase];
}

/**
 * @param {Pen} pen @param {Theme} theme @param {string} skin @param {number[]} curve
 * @param {number} thick @param {number} side Which edge has the suckers.
 */
function paintTentacle(pen, { ink }, skin, curve, thick, side = 1) {
  const { path, spine } = tube(curve, thick, 5);
  const heights = spine.map(({ edge }) => edge(0)[1]);
  solid(pen, path, skin, ink, [Math.min(...heights) - thick, Math.max(...heights) + thick]);
  let [lastX, lastY] = spine[0].edge(side * 0.62);
  for (const { edge, half, angle } of spine.slice(0, -3)) {
    const [x, y] = edge(side * 0.62);
    if (Math.hypot(x - lastX, y - lastY) < half * 0.8 + 7) continue;
    [lastX, lastY] = [x, y];
    shape(pen, oval(x, y, half * 0.34 + 1, half * 0.28 + 1, angle), mix(skin, BONE, 0.8), ink, 2);
    shape(pen, circle(x, y, half * 0.12), mix(skin, ink, 0.3));
  }
}

/** @param {Pen} pen @param {Theme} theme @param {number} phase */
function paintHat(pen, { ink, panel, gold, cool }, phase) {
  if (!phase) {
    const plume = "M60-52 C70-96 128-100 160-88 l-16 8 10 8 -20 4 6 10 -22 0 Q96-44 60-52 Z";
    solid(pen, plume, cool, ink, [-98, -46]);
  }
  solid(pen, whole(HAT), mix(panel, WHITE, 0.1), ink, [-92, 16], () => {
    shape(pen, whole(HAT), null, ink, 23);
    shape(pen, whole(HAT), null, gold, 18);
    if (phase) shape(pen, star(88, -18, 17, 9, 7), ink, FLAME, 2.5);
  });
  for (const width of [11, 6]) {
    shape(pen, "M-30-62 L30-30 M30-62 L-30-30", null, width > 6 ? ink : BONE, width);
  }
  shape(pen, whole("M0-72 C24-72 24-44 11-41 V-30 H0"), BONE, ink, 3);
  bothSides(pen, () => shape(pen, circle(7.5, -53, 5), ink));
  shape(pen, "M-3.5-38 v7 M3.5-38 v7", null, ink, 2);
}

/** @param {Pen} pen @param {Theme} theme @param {number} phase */
function paintCutlass(pen, { ink, gold }, phase) {
  const blade =
    phase > 1
      ? "M-10-22 Q-14-50-10-78 l10 12 8-16 10 10 Q14-44 10-22 Z"
      : "M-10-22 Q-20-90 6-142 Q16-124 34-116 Q14-70 10-22 Z";
  solid(pen, blade, mix(STEEL, WHITE, 0.5), ink, [-142, -22], () => {
    shape(pen, "M-3-28 Q-9-86 7-124", null, WHITE, 4);
  });
  shape(pen, roundedRect(-7, -20, 14, 62, 5), mix(gold, ink, 0.55), ink);
  solid(pen, roundedRect(-28, -30, 56, 13), gold, ink, [-30, -17]);
  solid(pen, circle(0, 44, 10), gold, ink, [34, 54]);
}

/** @param {Pen} pen @param {Theme} theme */
function paintAnchor(pen, { ink, gold }) {
  shape(pen, circle(0, 50, 12), null, ink, 13);
  shape(pen, circle(0, 50, 12), null, gold, 6);
  const anchor = whole(`M0-128 C26-116 48-108 56-78 l11-4 -10 36 -28-22 11-4 Q32-94 8-98 V18 H30
    v14 H8 v8 H0`);
  solid(pen, anchor, STEEL, ink, [-128, 40]);
}

/** @param {Pen} pen @param {Theme} theme @param {number} phase @param {string} mood */
function paintEye(pen, theme, phase, mood, isCursed = false) {
  const { ink, gold, cool } = theme;
  if (mood !== "calm" && mood !== "roar") return paintShutEye(pen, mood, ink);
  const eye = oval(0, 0, 33, 35);
  shape(pen, eye, verticalGradient(pen, -30, 35, WHITE, isCursed ? cool : BONE));
  pen.save();
  pen.clip(eye);
  if (phase && !isCursed) shape(pen, "M33 6 l-10 3 -4 7 M22 28 l-6-7", null, FLAME, 2);
  shape(pen, circle(-4, 9, mood === "roar" ? 12 : 18), isCursed ? WHITE : gold, ink, 3);
  shape(pen, isCursed ? star(-4, 9, 12, 5, 4) : roundedRect(-15, 4, 22, 10), ink);
  shape(pen, circle(4, 1, 4.5), WHITE);
  const lid = `M-40 ${[-6, 2, 6][phase]} L40 ${[-22, -26, -30][phase]} V-44 H-40 Z`;
  shape(pen, lid, mix(hide(theme, phase), ink, 0.3), ink, 7);
  pen.restore();
  shape(pen, eye, null, ink, 4.5);
}

/** @param {Pen} pen @param {Theme} theme */
function paintSplash(pen, { ink, hot }) {
  const colour = mix(mix(VIOLET, hot, 0.15), ink, 0.35);
  const splash = `M-38 4 Q-34-22-51-52 Q-34-44-26-32 Q-24-54-30-76 Q-12-62-7-42 Q2-62 4-86
    Q16-64 16-40 Q26-58 40-68 Q32-46 32-28 Q42-36 51-38 Q38-18 40 4 Q0 16-38 4 Z`;
  solid(pen, splash, colour, ink, [-86, 10], () => {
    shape(pen, oval(0, -2, 30, 11), mix(colour, ink, 0.45));
  });
  for (const [x, y, size] of [
    [-42, -70, 4],
    [-16, -90, 5.5],
    [24, -84, 4.5],
    [46, -84, 3.5],
  ]) {
    shape(pen, circle(x, y, size), mix(colour, WHITE, 0.2), ink, 2);
  }
  shape(pen, "M6-66 L4-48 M-22-58 l4 14 M-36-34 l6 12", null, `${WHITE}b0`, 3);
}

/** @type {Rig} */
export const kraken = {
  paintBody(pen, theme, phase) {
    const { ink, gold } = theme;
    const skin = hide(theme, phase);
    shape(pen, circle(136, -64, 17), null, ink, 13);
    shape(pen, circle(136, -64, 17), null, gold, 6);
    solid(pen, whole(HEAD), skin, ink, [-228, 34], () => {
      const spots = [
        [-112, -140, 12],
        [-118, -108, 7],
        [112, -146, 9],
        [104, -40, 8],
        [-98, -34, 10],
        [-50, -200, 14],
        [-14, -210, 8],
        [92, -22, 5],
        [-80, -178, 8],
      ];
      for (const [x, y, size] of spots) shape(pen, circle(x, y, size), mix(skin, BONE, 0.35));
    });
    if (phase < 2) at(pen, phase * 8, -166, phase * 0.12 - 0.02, () => paintHat(pen, theme, phase));
    if (phase > 1) {
      solid(pen, "M22-222 C20-268 72-266 70-208", mix(skin, BONE, 0.3), ink, [-258, -208]);
      at(pen, 46, -228, 0.3, () => paintPlaster(pen, ink), 0.8);
      const vein = "M-7-20 q2 13-13 13 M7-20 q-2 13 13 13 M-7 20 q2-13-13-13 M7 20 q-2-13 13-13";
      at(pen, -46, -178, 0.3, () => shape(pen, vein, null, ink, 5));
    }
    if (phase) at(pen, 100, -58, 0, () => paintPlaster(pen, ink), 0.8);
    at(pen, 0, SOCKET.middle, 0, () => paintSocket(pen, gold, ink));
    rim(pen, WHITE, 4);
  },

  paintFace(pen, theme, phase, mood) {
    const { ink, gold, panel } = theme;
    bothSides(pen, (side) => {
      if (side > 0 || phase > 1) {
        return at(pen, 52, -116, 0, () => paintEye(pen, theme, phase, mood, side < 0));
      }
      shape(pen, "M130-92 L52-122 L-6-168", null, ink, 8);
      solid(pen, "M20-138 Q56-150 88-128 C92-72 16-72 20-138 Z", panel, ink, [-146, -84]);
      shape(pen, star(54, -116, 12, 5), gold);
    });
    const isOpen = mood !== "calm" && mood !== "blink";
    const mouth = isOpen
      ? whole("M0-70 Q40-70 70-78 C74-24 40-8 0-8")
      : new Path2D(
          phase
            ? "M-68-30 C-70-84 70-84 68-30 Q0-40-68-30 Z"
            : "M-66-66 Q10-52 76-78 C66-14-52-12-66-66 Z",
        );
    solid(pen, mouth, MAW, ink, [-200, -8], () => {
      if (isOpen) shape(pen, oval(0, -10, 38, 22), mood === "roar" ? VIOLET : TONGUE, ink);
      for (let tooth = -3; tooth < 4; tooth++) {
        const colour = tooth === 1 ? gold : BONE;
        if (phase > 1 && tooth === -1) continue;
        shape(pen, roundedRect(tooth * 22 - 11, -84, 22, isOpen ? 33 : 40, 6), colour, ink, 3);
        if (!isOpen) shape(pen, roundedRect(tooth * 22 - 22, -44, 22, 30, 5), BONE, ink, 3);
      }
    });
  },

  limbs: [
    {
      joint: [ROOT.x, ROOT.y],
      box: [-44, -262, 384, 336],
      swing: (time, side) => Math.sin(time * 1.5 + side) * 0.075 + 0.04,
      paint(pen, theme, phase, side) {
        const skin = hide(theme, phase);
        const behind = [0, -30, 70, -30, 120, -70, 104, -120, 92, -156, 128, -172, 140, -146];
        paintTentacle(pen, theme, mix(skin, theme.ink, 0.22), behind, 28);
        at(pen, 232, -110, 0.12, () => (side > 0 ? paintCutlass : paintAnchor)(pen, theme, phase));
        const arm = [
          0, 0, 60, 50, 110, 10, 160, -6, 220, -24, 290, -10, 282, -70, 278, -104, 240, -112, 212,
          -96,
        ];
        paintTentacle(pen, theme, skin, arm, 38);
        at(pen, SOCKET.reach - ROOT.x, SOCKET.y - ROOT.y, 0, () =>
          paintSocket(pen, theme.gold, theme.ink),
        );
        rim(pen, WHITE, 4);
      },
    },
    {
      joint: [44, 6],
      box: [-58, -34, 184, 172],
      swing: (time, side) => Math.sin(time * 2.3 - side) * 0.14,
      paint(pen, theme, phase) {
        const skin = hide(theme, phase);
        paintTentacle(
          pen,
          theme,
          skin,
          [26, 0, 26, 50, 56, 84, 88, 76, 112, 68, 104, 42, 88, 48],
          25,
        );
        paintTentacle(
          pen,
          theme,
          skin,
          [-18, 0, -26, 50, -20, 104, 12, 108, 34, 110, 38, 86, 22, 84],
          25,
        );
        rim(pen, WHITE, 4);
      },
    },
  ],

  idle: (time) => ({ y: Math.sin(time * 1.5) * 6 }),
  enter(age) {
    const wobble = Math.sin(age * 11) * 0.3 * clamp(1 - age / 1.8) ** 2;
    return { y: 1000 * (1 - spring(age / 1.3)), wide: 1 - wobble, tall: 1 + wobble };
  },
  die(age) {
    const loose = clamp(age - 0.8);
    const size = 1 + 0.2 * clamp(age / 0.8) - 1.2 * loose;
    const [x, y] = [Math.sin(loose * 11) * 620 * loose, (1 - Math.cos(loose * 11)) * 200 * loose];
    return { x, y, angle: loose * 13, wide: size, tall: size };
  },
  leave: (age) => ({
    y: -2600 * clamp(age - 1.3) ** 2,
    wide: 1 - clamp(age - 1.3),
    tall: 1 + clamp(age - 1.3),
  }),
  colour: (theme) => hide(theme, 2),
  paintBlight: paintSplash,
  muzzles: [[0, -40]],

  drawShot({ stage }, [fromX, fromY], [toX, toY], share) {
    const { ink } = stage.look.theme;
    const drop = stage.sprite("boss ink", [-42, -72, 84, 114], (pen) => {
      const outline = "M0-64 C10-36 34-22 34 2 A34 32 0 0 1-34 2 C-34-22-10-36 0-64 Z";
      solid(pen, outline, mix(VIOLET, ink, 0.35), ink, [-64, 34]);
      shape(pen, "M-21 2 Q-20-12-11-21", null, `${WHITE}c0`, 6);
      rim(pen, WHITE, 3);
    });
    const fall = share * (1.7 * share - 0.7); // It is lobbed.
    stage.stamp(drop, lerp(fromX, toX, share), lerp(fromY, toY, fall), share * 8);
  },
  sounds: KRAKEN,
};
