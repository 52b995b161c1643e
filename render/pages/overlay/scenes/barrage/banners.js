/** The countdown that teaches the game, "Go!", "Last shots!" and the badge of a test. */

import { cardBox, paintBanner, paintCard } from "../../core/card.js";
import { write } from "../../core/lettering.js";
import { clamp, easeOut, spring, TURN } from "../../core/motion.js";
import { circle, roundedRect, shape } from "../../core/shapes.js";
import { WIDTH } from "../../core/stage.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Stage } from "../../core/stage.js" */
/** @import { Replay } from "./replay.js" */

const CARD = { width: 1240, height: 224 };
const DIAL = { x: -492, y: 6, radius: 74 };

/** @param {Stage} stage @param {Replay} replay */
export function drawCountdown(stage, { now, event, over }) {
  if (now > 0.25) return;
  const { look } = stage;
  const { gold, hot, ink, panel, soft } = look.theme;
  const rules = [
    look.say("countdown.volleys", { count: event.volleys }),
    event.reward ? look.say("countdown.reward", { count: event.reward }) : "",
    event.bonus ? look.say("countdown.bonus", { count: event.bonus }) : "",
  ];
  const line = rules.filter(Boolean).join("  ·  ");
  const card = stage.sprite(`countdown ${line}`, cardBox(CARD.width, CARD.height), (pen) => {
    paintCard(pen, look.theme, CARD.width, CARD.height);
    paintBanner(pen, look.theme, -CARD.height / 2 - 4, 440, 62);
    const title = { size: 42, colour: WHITE, edge: mix(hot, ink, 0.55), max: 400 };
    write(pen, look.say("countdown.title"), 0, -CARD.height / 2 - 4, title);
    shape(pen, circle(DIAL.x, DIAL.y, DIAL.radius), ink, mix(panel, soft, 0.2), 12);
    const style = { colour: WHITE, accent: gold, max: 950 };
    write(pen, look.say("countdown.teach"), 96, -12, { ...style, size: 76 });
    write(pen, line, 96, 62, { ...style, size: 36, colour: soft, accent: WHITE, weight: 700 });
  });

  const compact = event.field.layout === "compact";
  const size = (compact ? 0.7 : 1) * (0.8 + 0.2 * spring((now + event.countdown) / 0.45));
  const [x, y] = [WIDTH / 2, event.field.panels.show.top + (compact ? 140 : 184)];
  const alpha = clamp(1 - now / 0.25) * clamp(1 - over / 0.3);
  stage.stamp(card, x, y, alpha, size);

  const left = clamp(-now, 0.001, event.countdown);
  const [dialX, dialY] = [x + DIAL.x * size, y + DIAL.y * size];
  const ring = new Path2D();
  ring.arc(dialX, dialY, DIAL.radius * size, -TURN / 4, TURN * (left / event.countdown - 0.25));
  shape(stage.pen(alpha), ring, null, left > 3 ? gold : hot, 12 * size);
  const count = Math.ceil(left);
  const number = stage.label(String(count), { size: count > 99 ? 68 : 92, colour: WHITE });
  stage.stamp(number, dialX, dialY, alpha, size * (1.3 - 0.3 * easeOut((count - left) / 0.3)));
}

/** Under the lanes, for as long as a test is on. @param {Stage} stage @param {Replay} replay */
export function drawTestBadge(stage, { event }) {
  if (!event.test) return;
  const { look } = stage;
  const { gold, ink } = look.theme;
  const badge = stage.sprite("test", [-300, -40, 600, 80], (pen) => {
    shape(pen, roundedRect(-290, -34, 580, 68, 18), gold, ink, 5);
    write(pen, look.say("test.badge"), 0, 0, { size: 44, colour: ink, max: 540 });
  });
  const { top, height } = event.field.panels.show;
  stage.stamp(badge, WIDTH / 2, top + Math.max(370, height * 0.6));
}

/**
 * These stand clear of the gift, and of the stream itself.
 * @param {Stage} stage @param {Replay} replay
 */
export function drawBanners(stage, { now, event, over }) {
  const { look } = stage;
  const { gold, hot, ink } = look.theme;
  const { top, height } = event.field.panels.gift;
  const y = top + height / 2 - 6;
  if (now > 0 && now < 1.2 && !event.ending) {
    const go = stage.label(look.say("call.go"), { size: height * 0.85, colour: gold, edge: ink });
    stage.stamp(go, WIDTH / 2, y, (1.2 - now) * 4, spring(now / 0.3));
  }
  const late = now - Math.max(1.2, event.lastShots);
  if (late > 0) {
    const banner = stage.sprite("last shots", [-330, -46, 660, 108], (pen) => {
      paintBanner(pen, look.theme, 0, 520, 84);
      write(pen, look.say("call.last_shots"), 0, 0, {
        size: 64,
        colour: WHITE,
        edge: mix(hot, ink, 0.55),
        max: 470,
      });
    });
    const size = (height / 144) * spring(late / 0.35) * (1 + 0.025 * Math.sin(late * 6));
    stage.stamp(banner, 380, y - 4, 1 - over * 3, size);
  }
}
