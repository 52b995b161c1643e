/** The countdown that teaches a mode, and the badge of a test. */

import { cardBox, entrance, paintBanner, paintCard } from "../core/card.js";
import { fit, fitBeside, take } from "../core/layout.js";
import { write } from "../core/lettering.js";
import { clamp, easeOut, TURN } from "../core/motion.js";
import { circle, roundedRect, shape } from "../core/shapes.js";
import { mix, WHITE } from "../core/theme.js";

/** @import { Area } from "../core/layout.js" */
/** @import { Sound } from "../core/sound.js" */
/** @import { Stage } from "../core/stage.js" */

/**
 * Lines of the catalogue. An empty one is left out.
 * @typedef {object} Lesson
 * @property {string} title
 * @property {string} teach The one line that is enough to play.
 * @property {string[]} lines Smaller ones, such as the rules and today's twist.
 */

const WIDTH = 1240;
const LINE = 56;
const DIAL = { x: -496, radius: 74 };

/**
 * @param {Stage} stage @param {Lesson} lesson @param {Area} within
 * @param {{ now: number, countdown: number, alpha: number, small?: boolean }} time `now` is
 *   negative during the countdown.
 */
export function drawCountdown(stage, { title, teach, lines }, within, time) {
  const { now, countdown, small } = time;
  if (now > 0.25) return;
  const { theme } = stage.look;
  const { gold, hot, ink, panel, soft } = theme;
  const notes = lines.filter(Boolean);
  const height = 168 + LINE * Math.max(1, notes.length);
  const zoom = (small ? 0.7 : 1) * (stage.tall ? 1.5 : 1);
  const y = within.top + (stage.tall ? within.height * 0.3 : 0);
  const spot = fit(stage, WIDTH + 30, height + 130, { y, zoom }, within);
  stage.frame(now < 0 ? take(stage, spot, WIDTH, height + 70) : spot); // "Go!" replaces it.
  const key = `countdown ${title} ${teach} ${notes}`;
  const card = stage.sprite(key, cardBox(WIDTH, height), (pen) => {
    const top = -height / 2;
    paintCard(pen, theme, WIDTH, height);
    paintBanner(pen, theme, top - 4, 560, 66);
    write(pen, title, 0, top - 4, { size: 46, colour: WHITE, edge: mix(hot, ink, 0.55), max: 520 });
    shape(pen, circle(DIAL.x, 6, DIAL.radius), ink, mix(panel, soft, 0.2), 12);
    const style = { colour: WHITE, accent: gold, max: 970 };
    write(pen, teach, 96, top + 96, { ...style, size: 76 });
    for (const [at, note] of notes.entries()) {
      write(pen, note, 96, top + 172 + at * LINE, {
        ...style,
        size: 42,
        colour: soft,
        weight: 700,
      });
    }
  });

  const rising = entrance(now + countdown);
  const alpha = clamp(1 - now / 0.25) * time.alpha;
  stage.stamp(card, 0, rising, alpha);
  const left = clamp(-now, 0.001, countdown);
  const [dialX, dialY] = [DIAL.x, 6 + rising];
  const ring = new Path2D();
  ring.arc(dialX, dialY, DIAL.radius, -TURN / 4, TURN * (left / countdown - 0.25));
  shape(stage.pen(alpha), ring, null, left > 3 ? gold : hot, 12);
  const count = Math.ceil(left);
  const number = stage.label(String(count), { size: count > 99 ? 68 : 92, colour: WHITE });
  stage.stamp(number, dialX, dialY, alpha, 1.3 - 0.3 * easeOut((count - left) / 0.3));
}

/**
 * The sounds of the countdown that fall after one time and by another.
 * @param {Sound} sound @param {number} countdown @param {number} before @param {number} now
 */
export function playCountdown(sound, countdown, before, now) {
  const passed = (/** @type {number} */ t) => before < t && t <= now && now < t + 0.5;
  if (passed(0.3 - countdown)) sound.play("open");
  if ([-3, -2, -1].some(passed)) sound.play("tick");
  if (passed(0)) sound.play("go");
}

/** @param {Stage} stage @param {Area} within */
export function drawTestBadge(stage, within) {
  const { look } = stage;
  const { gold, ink } = look.theme;
  stage.frame(fitBeside(stage, 600, 90, { y: within.top + within.height }, within));
  const badge = stage.sprite("test", [-300, -40, 600, 80], (pen) => {
    shape(pen, roundedRect(-290, -34, 580, 68, 18), gold, ink, 5);
    write(pen, look.say("test.badge"), 0, 0, { size: 44, colour: ink, max: 540 });
  });
  stage.stamp(badge, 0, 0);
}
