/** The signs beside the stream: the heat and its record, the twist, and the weapon to type. */

import { fit, fitBeside, take } from "../core/layout.js";
import { write } from "../core/lettering.js";
import { clamp, spring } from "../core/motion.js";
import { circle, roundedRect, shape, star, verticalGradient } from "../core/shapes.js";
import { mix, WHITE } from "../core/theme.js";

/** @import { Pen } from "../core/shapes.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { ShootingView } from "./view.js" */

/** @typedef {{ icon: string, text: string, note?: string, isLoud?: boolean }} Sign */

const [HEIGHT, APART, MOST_WIDTH] = [62, 76, 700];

/** In ink on a disc, about 44 across. @type {Record<string, (pen: Pen, ink: string) => void>} */
const ICONS = {
  heat(pen, ink) {
    const tongue = "M0 21 C-22 21-20 2-12-9 Q-10-2-6-1 Q-8-16 3-25 Q4-12 12-4 C21 6 17 21 0 21 Z";
    shape(pen, tongue, "#ff5a1f", ink, 3);
    shape(pen, "M0 18 C-12 18-9 7 0-2 C8 7 12 18 0 18 Z", "#fff3b0");
  },
  wind(pen, ink) {
    shape(pen, "M-19-4 H9 a7 7 0 1 0-7-9 M-19 6 H13 a6 6 0 1 1-6 8 M-15 15 H-3", null, ink, 4.5);
  },
  rush_hour(pen, ink) {
    shape(pen, "M-14 13 L-4-20 H4 L14 13 H19 V18 H-19 V13 Z", "#ff7a1f", ink, 3);
    shape(pen, "M-9 3 l3-10 h12 l3 10 Z", WHITE);
  },
  armour(pen, ink) {
    shape(pen, "M0-21 L17-14 Q18 12 0 22 Q-18 12-17-14 Z", "#9aa3bd", ink, 3);
    shape(pen, "M0-17 V18 Q-14 9-14-12 Z", WHITE);
  },
  crate_rain(pen, ink) {
    shape(pen, "M-18-6 L-7 8 M18-6 L7 8", null, ink, 2.5);
    shape(pen, "M-19-6 C-16-27 16-27 19-6 Z", WHITE, ink, 3);
    shape(pen, roundedRect(-9, 6, 18, 15, 2), "#d9964a", ink, 3);
  },
  rapid_fire: (pen, ink) => shape(pen, "M-14-3 L0-16 L14-3 M-14 14 L0 1 L14 14", null, ink, 7),
  ricochet(pen, ink) {
    shape(pen, "M-12-18 H12 M-17 16 L0-12 L14 11 M4 11 L15 14 L18 3", null, ink, 4.5);
  },
  laser(pen, ink) {
    shape(pen, "M-15 15 L8-8", null, ink, 12);
    shape(pen, "M-15 15 L8-8", null, "#ff2a2a", 6);
    shape(pen, star(8, -8, 16, 6.5, 4), WHITE, ink, 2.5);
  },
  bomb(pen, ink) {
    shape(pen, "M4-5 L12-14", null, ink, 6);
    shape(pen, circle(-3, 5, 15), ink);
    shape(pen, "M-12 3 A10 10 0 0 1-5-4", null, WHITE, 3);
    shape(pen, star(13, -15, 9, 4, 6), "#ff2a2a", ink, 1.5);
  },
};

/**
 * From its left end. `note` is smaller, and follows the text.
 * @param {Stage} stage @param {Sign} sign
 */
function signSprite(stage, { icon, text, note = "", isLoud = false }) {
  const { gold, cool, ink, panel, soft } = stage.look.theme;
  const style = {
    size: isLoud ? 50 : 44,
    colour: WHITE,
    accent: gold,
    align: 0,
    max: isLoud ? 580 : 300,
  };
  const small = { size: 32, colour: soft, align: 0, max: 170 };
  const noteX = 80 + stage.measure(text, style) + (note ? 16 : 0);
  const width = noteX + stage.measure(note, small) + 24;
  return stage.sprite(`sign ${icon} ${text} ${note}`, [-4, -40, width + 10, 80], (pen) => {
    const board = roundedRect(10, -HEIGHT / 2, width - 10, HEIGHT);
    const edge = isLoud ? gold : mix(panel, soft, 0.4);
    shape(pen, board, verticalGradient(pen, -31, 31, panel, ink), edge, isLoud ? 4 : 2.5);
    const disc = isLoud || icon === "heat" ? gold : cool;
    shape(
      pen,
      circle(34, 0, 34),
      verticalGradient(pen, -34, 34, mix(disc, WHITE, 0.5), disc),
      ink,
      4,
    );
    write(pen, text, 80, 0, style);
    write(pen, note, noteX, 3, small);
    pen.translate(34, 0);
    pen.scale(1.1, 1.1);
    ICONS[icon](pen, ink);
  });
}

/**
 * One under the other, in the top left corner of the stream. One with no text is left out.
 * @param {ShootingView} view @param {Sign[]} signs @param {number} zoom
 */
export function drawSigns({ stage, map: { sky }, replay }, signs, zoom) {
  const shown = signs.filter(({ text }) => text);
  if (replay.now < 0 || !shown.length) return;
  const width = shown.some(({ isLoud }) => isLoud) ? MOST_WIDTH : 440;
  const height = shown.length * APART + 24;
  const spot = fit(stage, width, height, { x: 0, y: sky.top, zoom }, sky);
  stage.frame(spot);
  for (const [row, sign] of shown.entries()) {
    const sprite = signSprite(stage, sign);
    const [x, y] = [14 - width / 2, 58 - height / 2 + row * APART];
    stage.stamp(sprite, x, y, opacity(replay));
    const middle = { x: spot.x + (x + sprite.width / 2) * spot.zoom, y: spot.y + y * spot.zoom };
    take(stage, { ...spot, ...middle }, sprite.width, HEIGHT);
  }
}

/**
 * A loud one over the fleet, which says what to type.
 * @param {ShootingView} view @param {Sign} sign @param {number} zoom @param {number} age
 */
export function drawPrompt({ stage, map: { sky }, replay }, sign, zoom, age) {
  if (replay.now < 0 || !sign.text) return;
  const wanted = { y: sky.top + sky.height - 115 * zoom, zoom };
  stage.frame(fitBeside(stage, MOST_WIDTH, 76, wanted, sky));
  const sprite = signSprite(stage, { ...sign, isLoud: true });
  const size = age < 0.5 ? spring(age / 0.5) : 1;
  stage.stamp(sprite, (-sprite.width / 2) * size, 0, opacity(replay), size);
}

/** @param {ShootingView["replay"]} replay */
function opacity({ now, over }) {
  return clamp(Math.min(now / 0.4, 1 - over / 0.4));
}
