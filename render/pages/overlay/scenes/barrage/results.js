/** The results card: the ending, a podium, and every shooter's points, ten to a page. */

import { cardBox, paintBanner, paintCard } from "../../core/card.js";
import { write } from "../../core/lettering.js";
import { clamp, easeOut, spring } from "../../core/motion.js";
import { circle, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { paintRocket } from "../../core/skins.js";
import { HEIGHT, WIDTH } from "../../core/stage.js";
import { legible, MEDALS, mix, WHITE } from "../../core/theme.js";

/** @import { Look } from "../../core/look.js" */
/** @import { Results, Standing } from "./protocol.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Gift } from "./gift.js" */
/** @import { Replay } from "./replay.js" */

/** Seconds after the ending, which has the screen to itself until then. */
export const RESULTS_DELAY = 1.3;

const PAGE = 10;
const ROW = { width: 520, height: 43 };
const STEP = { width: 196, heights: [190, 140, 104], columns: [0, -1, 1] };

/**
 * Where things go on the card, from its middle. A few shooters make a smaller one.
 * @param {Results} results
 */
function layOut({ standings }) {
  const winners = standings.slice(0, 3).filter(({ hits }) => hits > 0);
  const listed = standings.length > winners.length;
  const rows = Math.min(PAGE, standings.length);
  const body = Math.max(winners.length ? 372 : 230, listed ? rows * ROW.height : 0);
  const [width, height] = [listed ? 1280 : 860, body + 236];
  const top = -height / 2;
  const listTop = top + 152 + (body - rows * ROW.height) / 2;
  const floor = top + 152 + (winners.length ? body : body / 2 + 90);
  return { winners, listed, width, height, top, listTop, floor, podiumX: listed ? -288 : 0 };
}

/** @param {Stage} stage @param {Replay} replay @param {Gift} gift In place of an empty podium. */
export function drawResults(stage, { event, over, resultsAge }, gift) {
  const { results } = event;
  const age = over - RESULTS_DELAY;
  if (!results || age <= 0) return;
  const layout = layOut(results);
  const size = (event.field.layout === "compact" ? 0.75 : 1) * (0.85 + 0.15 * spring(age / 0.45));
  const [x, y] = [WIDTH / 2, HEIGHT / 2];
  stage.opacity = clamp(Math.min(age / 0.2, (results.seconds - resultsAge) / 0.4));

  const [left, top, width, height] = cardBox(layout.width, layout.height);
  const card = stage.sprite(`results ${event.id}`, [left, top - 16, width, height + 16], (pen) =>
    paintResults(pen, stage.look, results, event.test),
  );
  stage.stamp(card, x, y, 1, size);

  if (!layout.winners.length) {
    gift.drawParked(x + layout.podiumX * size, y + layout.floor * size, size * 1.2);
  }
  for (const [place, standing] of layout.winners.entries()) {
    const risen = (age - 0.2 - (layout.winners.length - 1 - place) * 0.22) / 0.45;
    const shift = layout.winners.length === 2 ? 0.5 : 0;
    const stepX = x + (layout.podiumX + (STEP.columns[place] + shift) * (STEP.width + 6)) * size;
    const sprite = podiumStep(stage, standing, place);
    stage.stamp(sprite, stepX, y + layout.floor * size, risen * 4, size, 0, size * spring(risen));
  }

  if (!layout.listed) return;
  const pages = Math.ceil(results.standings.length / PAGE);
  const each = (results.seconds - RESULTS_DELAY - 0.5) / pages;
  const page = clamp(Math.floor(age / each), 0, pages - 1);
  for (let index = 0; index < PAGE; index++) {
    const come = easeOut((age - page * each - index * 0.03) / 0.25);
    const rowY = y + (layout.listTop + (index + 0.5) * ROW.height) * size;
    // Each row stays until the next comes, so the list never blinks.
    for (const [place, alpha, slide] of [
      [(page - 1) * PAGE + index, 1 - come * 2, 0],
      [page * PAGE + index, come, (1 - come) * 24],
    ]) {
      const standing = results.standings[place];
      if (!standing || alpha <= 0) continue;
      stage.stamp(row(stage, standing, place), x + (64 + slide) * size, rowY, alpha, size);
    }
  }
  const { gold, panel, soft } = stage.look.theme;
  for (let dot = 0; pages > 1 && dot < pages; dot++) {
    const dotY = layout.listTop + (PAGE / 2) * ROW.height + (dot - (pages - 1) / 2) * 20;
    const mark = circle(x + 608 * size, y + dotY * size, 5.5 * size);
    shape(stage.pen(), mark, dot === page ? gold : mix(panel, soft, 0.3));
  }
}

/**
 * @param {OffscreenCanvasRenderingContext2D} pen @param {Look} look @param {Results} results
 * @param {boolean} test
 */
function paintResults(pen, look, results, test) {
  const { ending, totals } = results;
  const { width, height, top } = layOut(results);
  const { gold, hot, ink, panel, soft } = look.theme;
  const won = ending === "down";
  paintCard(pen, look.theme, width, height, won ? gold : soft);
  const cloth = won ? hot : mix(panel, soft, 0.35);
  paintBanner(pen, look.theme, top, 680, 104, cloth);
  const title = { size: 76, colour: WHITE, edge: mix(cloth, ink, 0.55), max: 630 };
  write(pen, look.say(`results.${ending}.title`), 0, top, title);
  const style = { colour: WHITE, accent: gold, max: width - 80 };
  const line = look.say(test ? "test.result" : `results.${ending}.line`, { count: totals.points });
  write(pen, line, 0, top + 106, { ...style, size: 44 });
  const facts = ["shooters", "hits", "blocked"].map((name) =>
    look.say(`results.${name}`, { count: totals[/** @type {keyof typeof totals} */ (name)] }),
  );
  const footer = (test ? facts : [...facts, look.say("results.yours")]).join("  ·  ");
  const text = totals.shooters ? footer : look.say("results.nobody");
  write(pen, text, 0, -top - 42, { ...style, size: 30, weight: 700, colour: soft });
}

/** What a shooter got, in words. @param {Look} look @param {Standing} standing */
function pointsText(look, { hits, points }) {
  return hits ? look.say("reward", { points }) : look.say("results.sorry");
}

/**
 * One step of the podium, standing on the origin.
 * @param {Stage} stage @param {Standing} standing @param {number} place
 */
function podiumStep(stage, standing, place) {
  const { name, colour } = standing;
  const { theme } = stage.look;
  const [half, height, medal] = [STEP.width / 2, STEP.heights[place], MEDALS[place]];
  const key = `step ${place} ${standing.points} ${colour} ${standing.skin} ${name}`;
  return stage.sprite(key, [-half - 2, -height - 184, STEP.width + 4, height + 188], (pen) => {
    pen.save();
    pen.translate(0, -height - (name ? 102 : 56));
    pen.scale(1.8, 1.8);
    paintRocket(pen, theme, standing);
    pen.restore();
    if (!place) {
      const crown = `M-24 ${-height - (name ? 152 : 106)} l-5-26 16 11 13-16 13 16 16-11 -5 26 Z`;
      shape(pen, crown, medal, theme.ink, 3);
    }
    const face = verticalGradient(pen, -height, 0, medal, mix(medal, theme.ink, 0.3));
    shape(pen, roundedRect(-half, -height, STEP.width, height, [14, 14, 6, 6]), face);
    shape(pen, roundedRect(-half, -height, STEP.width, 12, [14, 14, 0, 0]), `${WHITE}70`);
    write(pen, name, 0, -height - 28, {
      size: name.length > 11 ? 29 : 36,
      colour: legible(colour),
      max: STEP.width - 6,
    });
    const ink = { colour: theme.ink, max: STEP.width - 20 };
    write(pen, String(place + 1), 0, -height / 2 - 14, { ...ink, size: 68 - place * 12 });
    write(pen, pointsText(stage.look, standing), 0, -height / 2 + 38 - place * 6, {
      ...ink,
      size: 36,
    });
  });
}

/** @param {Stage} stage @param {Standing} standing @param {number} place */
function row(stage, standing, place) {
  const { name, colour, hits, points } = standing;
  const { gold, soft } = stage.look.theme;
  const half = ROW.height / 2;
  const key = `row ${place} ${hits} ${points} ${colour} ${name}`;
  return stage.sprite(key, [0, -half, ROW.width, ROW.height], (pen) => {
    shape(pen, roundedRect(0, 2 - half, ROW.width, ROW.height - 4, 10), `${WHITE}12`);
    write(pen, String(place + 1), 30, 0, { size: 26, colour: (hits && MEDALS[place]) || soft });
    if (name) write(pen, name, 64, -1, { size: 31, colour: legible(colour), align: 0, max: 310 });
    else shape(pen, roundedRect(64, -7, 150, 14), legible(colour));
    const style = { size: 31, colour: hits ? gold : soft, align: 1, max: 120 };
    write(pen, pointsText(stage.look, standing), ROW.width - 16, 0, style);
  });
}
