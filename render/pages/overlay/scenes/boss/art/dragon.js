/** Queen Cinder, a vain dragon. She swoops in, breathes fire, and falls like a stone. */

import { clamp, easeOut, lerp } from "../../../core/motion.js";
import {
  bothSides,
  circle,
  oval,
  rim,
  shape,
  star,
  verticalGradient,
} from "../../../core/shapes.js";
import { mix, WHITE } from "../../../core/theme.js";
import { DRAGON } from "../sounds.js";
import {
  at,
  BONE,
  FLAME,
  MAW,
  paintPlaster,
  paintShutEye,
  paintSocket,
  SOCKET,
  solid,
  TONGUE,
  tube,
  whole,
} from "./strokes.js";

/** @import { Pen } from "../../../core/shapes.js" */
/** @import { Theme } from "../../../core/theme.js" */
/** @import { Rig } from "../protocol.js" */

const HEAD = `M0-212 C42-214 80-200 93-166 C100-146 119-131 114-105 C110-85 95-79 87-66
  C76-38 42-28 0-28`;
const TRUNK = "M0-70 H52 C62-30 96 0 92 44 C88 80 44 90 0 90";
const BELLY = "M0-50 H30 C38-20 62 6 60 44 C58 72 30 82 0 82";
const CROWN = "M0-52 L15-24 L42-44 L35 0 Q18 6 0 6";
const WING = "M0-20 L138-178 Q250-180 322-84 Q272-78 280 20 Q222 14 178 84 Q110 40 0 62 Z";
const TORN_WING = `M0-20 L138-178 Q250-180 322-84 L286-78 l-34-22 22 50 Q272-20 280 20 L246 24
  l-16-30 -8 44 Q196 56 178 84 L130 58 l-6-30 -22 22 Q60 48 0 62 Z`;
const SHOULDER = { x: 58, y: -42 };

/** She heats up. @param {Theme} theme @param {number} phase */
function hide({ cool, ink, hot }, phase) {
  return [mix(cool, ink, 0.14), mix(cool, ink, 0.36), mix(ink, hot, 0.3)][phase];
}

/** @param {Pen} pen @param {Theme} theme @param {number} phase */
function paintHead(pen, theme, phase) {
  const { ink, hot, gold, cool } = theme;
  const skin = hide(theme, phase);
  bothSides(pen, (side) => {
    const frill = "M90-168 L156-184 Q136-160 138-148 L172-124 Q142-118 134-106 L148-72 L92-82 Z";
    solid(pen, frill, phase > 1 ? FLAME : hot, ink, [-184, -72]);
    shape(pen, "M100-150 L140-172 M108-128 L154-125 M104-102 L136-82", null, `${ink}70`, 3);
    const horn =
      phase && side > 0
        ? "M48-200 Q56-218 72-230 l6 12 12-8 3 13 14 0 Q98-194 90-170 Z"
        : "M48-200 C66-238 108-240 138-262 C136-226 108-204 90-170 Z";
    solid(pen, horn, BONE, ink, [-262, -170], () => {
      shape(pen, "M58-220 Q84-214 96-190 M84-238 Q106-230 114-210", null, `${ink}55`, 3);
    });
  });
  solid(pen, whole(HEAD), skin, ink, [-212, -28], () => {
    for (const [x, y] of [
      [0, -186],
      [-15, -172],
      [15, -172],
      [0, -158],
      [-92, -116],
      [92, -116],
    ]) {
      shape(pen, `M${x - 9} ${y} q9 13 18 0`, null, phase > 1 ? FLAME : mix(skin, ink, 0.4), 3);
    }
    shape(pen, "M-80-172 Q-70-194-46-201", null, `${WHITE}90`, 6);
    if (phase < 2) return;
    const cracks = "M100-150 l-14 22 16 10 -14 22 M-104-96 l18-8 -4-16 M30-212 l8 16 -10 10";
    shape(pen, cracks, null, FLAME, 7);
    shape(pen, cracks, null, gold, 2.5);
  });
  if (phase === 1) at(pen, -88, -108, 0.2, () => paintPlaster(pen, ink), 0.85);
  if (phase > 1) {
    for (const [x, size] of [
      [-30, 0.5],
      [30, 0.5],
      [0, 0.68],
    ]) {
      at(pen, x, -198, x / 110, () => paintFlame(pen, theme), size);
    }
    return;
  }
  at(pen, phase * -10, -205, phase * -0.3, () => {
    solid(pen, whole(CROWN), gold, ink, [-52, 6]);
    for (const [x, y] of [
      [-42, -44],
      [0, -52],
      [42, -44],
    ])
      shape(pen, circle(x, y, 6), WHITE, ink);
    shape(pen, "M0-26 l10 12 -10 12 -10-12 Z", hot, ink, 2.5);
    bothSides(pen, () => shape(pen, circle(23, -12, 4.5), cool, ink, 2));
  });
}

/** @param {Pen} pen @param {Theme} theme */
function paintFlame(pen, { ink, gold, hot }) {
  const tongues = `M0 4 C-46 4-44-34-28-58 Q-24-42-15-40 Q-20-74 4-100 Q6-70 20-56 Q26-60 28-70
    C48-38 44 4 0 4 Z`;
  shape(pen, tongues, verticalGradient(pen, -100, 0, mix(FLAME, hot, 0.4), FLAME, gold), ink, 4);
  shape(pen, "M0 1 C-28 1-24-24-12-30 Q-6-24 0-56 Q10-34 17-30 C26-16 22 1 0 1 Z", "#ffe14a");
  shape(pen, "M0 0 C-13 0-11-13 0-25 C11-13 13 0 0 0 Z", WHITE);
}

/** @param {Pen} pen @param {Theme} theme @param {number} phase @param {string} mood */
function paintEye(pen, { ink, gold, hot }, phase, mood) {
  if (mood !== "calm" && mood !== "roar") return paintShutEye(pen, mood, phase > 1 ? gold : ink);
  const eye = new Path2D("M-27 14 C-30-22 10-30 31-16 C36 14 4 28-27 14 Z");
  shape(pen, eye, verticalGradient(pen, -20, 22, WHITE, phase > 1 ? gold : BONE));
  pen.save();
  pen.clip(eye);
  shape(pen, circle(-2, 6, 16), phase > 1 ? FLAME : gold, ink, 2.5);
  shape(pen, oval(-2, 6, mood === "roar" ? 2.5 : 4.5, 13), ink);
  shape(pen, circle(5, 4, 4), WHITE);
  const drop = [-6, 4, 8][phase];
  shape(pen, `M-36 ${drop + 4} L40 ${-12 - drop} V-40 H-36 Z`, hot, ink, 5);
  pen.restore();
  shape(pen, eye, null, ink, 4.5);
  shape(pen, "M29-16 l14-11 M32-9 l15-4", null, ink, 4.5);
}

/** @type {Rig} */
export const dragon = {
  paintBody(pen, theme, phase) {
    const { ink, gold } = theme;
    const skin = hide(theme, phase);
    solid(pen, whole(TRUNK), skin, ink, [-70, 90]);
    solid(pen, whole(BELLY), mix(gold, phase > 1 ? FLAME : BONE, 0.45), ink, [-50, 82], () => {
      for (let y = -22; y < 80; y += 21) shape(pen, `M-70 ${y} q70 22 140 0`, null, `${ink}66`, 3);
    });
    bothSides(pen, () => {
      for (const x of [52, 69, 86]) shape(pen, `M${x - 7} 86 l6 22 9-22 Z`, BONE, ink, 3);
      solid(pen, oval(70, 72, 32, 22, -0.2), skin, ink, [50, 94]);
      for (const y of [-2, 11]) shape(pen, `M52 ${y - 6} l-18 10 19 3 Z`, BONE, ink, 3);
      solid(
        pen,
        "M70-38 C112-26 108 20 62 20 C44 18 44-10 62-10 Q74-12 62-24",
        skin,
        ink,
        [-38, 20],
      );
    });
    at(pen, 0, SOCKET.middle, 0, () => paintSocket(pen, gold, ink));
    paintHead(pen, theme, phase);
    rim(pen, WHITE, 4);
  },

  paintFace(pen, theme, phase, mood) {
    const { ink, gold } = theme;
    const skin = hide(theme, phase);
    bothSides(pen, () => at(pen, 49, -148, 0, () => paintEye(pen, theme, phase, mood)));
    if (mood === "calm" || mood === "blink") {
      const grin = whole("M0-80 H74 C66-52 34-44 0-44");
      if (phase) shape(pen, grin, phase > 1 ? gold : WHITE, ink, 4);
      if (phase) shape(pen, "M-40-54 l10-14 10 20 10-18 10 21 10-21 10 18 10-20 10 14", null, ink);
    } else {
      const jaw = whole("M0-90 H84 C84-30 50-6 0-6");
      solid(pen, jaw, skin, ink, [-90, -6]);
      solid(pen, whole("M0-86 H70 C68-40 42-20 0-20"), MAW, ink, [-200, -20], () => {
        shape(pen, oval(0, -24, 36, 20), TONGUE, ink);
        if (mood === "roar") shape(pen, star(0, -54, 34, 20, 9), gold, FLAME, 6);
        bothSides(pen, () => shape(pen, "M34-22 l8-24 12 14 Z", WHITE, ink));
      });
    }
    bothSides(pen, () => shape(pen, "M38-78 Q42-54 50-44 Q60-60 62-82 Z", WHITE, ink, 3.5));
    const muzzle = whole("M0-122 C20-134 52-130 60-110 Q76-102 82-92 C60-66 22-70 0-68");
    solid(pen, muzzle, mix(skin, WHITE, 0.22), ink, [-130, -68]);
    bothSides(pen, () => shape(pen, oval(28, -108, 10, 6.5, -0.5), phase ? FLAME : ink, ink));
  },

  limbs: [
    {
      joint: [SHOULDER.x, SHOULDER.y],
      box: [-24, -216, 364, 312],
      swing: (time) => Math.sin(time * 3.2) * 0.13 + 0.04,
      paint(pen, theme, phase) {
        const { ink, hot, gold } = theme;
        const skin = hide(theme, phase);
        solid(pen, phase ? TORN_WING : WING, phase > 1 ? FLAME : hot, ink, [-178, 84], () => {
          const glow = verticalGradient(
            pen,
            -120,
            90,
            `${gold}00`,
            gold + ["50", "70", "e0"][phase],
          );
          shape(pen, WING, glow);
          shape(pen, "M138-172 Q110-60 40 60 H0 V-20 Z", `${ink}38`);
        });
        for (const finger of [
          [138, -172, 220, -184, 286, -146, 322, -84],
          [138, -172, 210, -130, 262, -60, 280, 20],
          [138, -172, 164, -90, 176, 0, 178, 84],
        ]) {
          shape(pen, tube(finger, 9, 2.5).path, skin, ink, 3.5);
        }
        shape(pen, "M126-182 Q128-204 112-208 Q150-210 152-178 Z", BONE, ink, 3.5);
        solid(pen, tube([0, 0, 70, -30, 84, -110, 138, -172], 19, 13).path, skin, ink, [-180, 0]);
        at(pen, SOCKET.reach - SHOULDER.x, SOCKET.y - SHOULDER.y, 0, () =>
          paintSocket(pen, gold, ink),
        );
        rim(pen, WHITE, 4);
      },
    },
    {
      joint: [50, 58],
      single: true,
      box: [-30, -34, 210, 110],
      swing: (time) => Math.sin(time * 1.9) * 0.16,
      paint(pen, theme, phase) {
        const { ink, hot } = theme;
        solid(pen, "M118 22 Q132-14 168-16 Q172 22 146 46 Z", hot, ink, [-16, 46]);
        const { path } = tube([0, 0, 40, 56, 100, 66, 138, 26], 22, 6);
        solid(pen, path, hide(theme, phase), ink, [-10, 64]);
        rim(pen, WHITE, 4);
      },
    },
  ],

  idle: (time) => ({ y: Math.cos(time * 3.2) * -7 }),
  enter(age) {
    const away = 1 - easeOut(age / 1.6);
    const size = 1 - 0.8 * away;
    return {
      x: -1300 * away,
      y: Math.sin(away * 3.4) * 260,
      angle: away * 0.9,
      wide: size,
      tall: size,
    };
  },
  die: (age) => ({ y: 1500 * clamp(age - 0.8) ** 2, angle: 4 * clamp(age - 0.8) ** 1.5 }),
  leave: (age) => ({ x: 2600 * clamp(age - 1.3) ** 2, y: -1500 * clamp(age - 1.3) ** 2 }),
  colour: (theme) => theme.hot,
  paintBlight: paintFlame,
  muzzles: [[0, -50]],

  drawShot({ stage }, [fromX, fromY], [toX, toY], share) {
    const ball = stage.sprite("boss flame", [-46, -104, 92, 112], (pen) => {
      paintFlame(pen, stage.look.theme);
    });
    const heading = Math.atan2(fromX - toX, toY - fromY);
    for (const way of [share * 0.55, share]) {
      const [x, y] = [lerp(fromX, toX, way), lerp(fromY, toY, way)];
      stage.stamp(ball, x, y, 1, 0.5 + way * 0.7, heading, 0.6 + way * 1.2);
    }
  },
  sounds: DRAGON,
};
