/** The results card: the ending, a podium, and everyone's points, a page at a time. */

import { cardBox, entrance, paintBanner, paintCard } from "../core/card.js";
import { best, fit, take } from "../core/layout.js";
import { typeset, write } from "../core/lettering.js";
import { clamp, easeOut, spring } from "../core/motion.js";
import { circle, roundedRect, shape, verticalGradient } from "../core/shapes.js";
import { paintRocket, rocketKey } from "../core/skins.js";
import { legible, MEDALS, mix, WHITE } from "../core/theme.js";

/** @import { Viewer } from "../core/protocol.js" */
/** @import { Stage } from "../core/stage.js" */
/** @import { Results, Standing } from "./protocol.js" */

/**
 * What a mode says on the card.
 * @typedef {object} Verdict
 * @property {string} title
 * @property {string} [team] For the title's `{name}`.
 * @property {string} line
 * @property {Viewer | null} [viewer] For the line's `{name}`.
 * @property {boolean} [plain] The line is somebody's own text, whose brackets mean nothing.
 * @property {string[]} footer Its parts. An empty one is left out.
 * @property {boolean} happy
 * @property {string} [colour] Of the banner.
 * @property {(standing: Standing) => string} [label] What a player got, if not "+points".
 * @property {(x: number, floor: number) => void} drawEmblem In place of an empty podium.
 */

/** Seconds after the ending, which has the screen to itself until then. */
export const RESULTS_DELAY = 1.8;

const ROWS = 8;
const ROW = { width: 500, height: 68 };
const STEP = { width: 250, heights: [200, 152, 116], columns: [0, -1, 1] };
const PODIUM = { width: 790, height: 410 };
const [HEAD, FOOT, SIDE] = [160, 92, 26];

/** @param {Standing} standing */
function hasScored({ score, points }) {
  return score > 0 || points > 0;
}

/**
 * Where things go on the card, from its middle. The list is beside the podium, or under it.
 * @param {Stage} stage @param {Results} results @param {boolean} small
 */
function layOut(stage, { standings }, small) {
  const winners = standings.slice(0, 3).filter(hasScored);
  const listed = standings.length > winners.length ? standings.length : 0;
  const columns = Math.min(2, Math.ceil(listed / ROWS));
  const rows = Math.min(ROWS, Math.ceil(listed / Math.max(1, columns)));
  const list = { width: columns * (ROW.width + 10), height: rows * ROW.height };
  const podium = winners.length ? PODIUM.height : 260;
  const layouts = [false, true].map((stacked) => {
    const across = stacked ? Math.max(PODIUM.width, list.width) : PODIUM.width + list.width;
    const body = stacked ? podium + list.height + 20 : Math.max(podium, list.height);
    const [width, height] = [Math.max(960, across + 2 * SIDE), body + HEAD + FOOT];
    const top = -height / 2;
    const zoom = (small ? 0.75 : 1) * (stage.tall ? 1.8 : 1);
    return {
      spot: fit(stage, width + 50, height + 140, { zoom }),
      ...{ winners, columns, rows, width, height, top },
      podiumX: stacked ? 0 : -list.width / 2,
      floor: top + HEAD + (stacked ? podium : (body + podium) / 2) - (winners.length ? 0 : 40),
      listLeft: stacked ? -list.width / 2 + 5 : (PODIUM.width - list.width) / 2 + 5,
      listTop: top + HEAD + (stacked ? podium + 20 : (body - list.height) / 2),
    };
  });
  return best(layouts, ({ spot }) => spot.zoom);
}

/**
 * @param {Stage} stage @param {Results} results @param {Verdict} verdict
 * @param {{ over: number, resultsAge: number, delay?: number, small?: boolean }} time Seconds
 *   since the ending, and since the results came.
 */
export function drawResults(stage, results, verdict, time) {
  const { over, resultsAge, delay = RESULTS_DELAY, small = false } = time;
  const age = over - delay;
  if (age <= 0) return;
  const layout = layOut(stage, results, small);
  const { look } = stage;
  const label = (/** @type {Standing} */ each) =>
    verdict.label?.(each) ??
    (each.unpaid ? look.say("unpaid") : null) ??
    (each.capped && !each.points ? look.say("break.capped") : null) ??
    (hasScored(each) || results.ending === "stopped"
      ? look.say("reward", { points: each.points })
      : look.say("results.sorry"));
  stage.frame(take(stage, layout.spot, layout.width, layout.height + 110));
  stage.opacity = clamp(Math.min(age / 0.2, (results.seconds - resultsAge) / 0.4));

  const [left, top, width, height] = cardBox(layout.width, layout.height);
  const key = `results ${width} ${height} ${verdict.title} ${verdict.team} ${verdict.line} ${verdict.viewer?.name} ${verdict.footer}`;
  const card = stage.sprite(key, [left, top - 16, width, height + 16], (pen) =>
    paintResults(pen, stage, verdict, layout),
  );
  stage.stamp(card, 0, entrance(age));

  if (!layout.winners.length) verdict.drawEmblem(layout.podiumX, layout.floor);
  for (const [place, standing] of layout.winners.entries()) {
    const risen = (age - 0.45 - (layout.winners.length - 1 - place) * 0.22) / 0.45;
    const shift = layout.winners.length === 2 ? 0.5 : 0;
    const x = layout.podiumX + (STEP.columns[place] + shift) * (STEP.width + 6);
    const sprite = podiumStep(stage, standing, place, label(standing));
    stage.stamp(sprite, x, layout.floor, risen * 4, 1, 0, risen < 1 ? spring(risen) : 1);
  }
  if (layout.columns)
    drawList(stage, { ...results, seconds: results.seconds - delay }, layout, age - 0.3, label);
  stage.opacity = 1;
}

/**
 * @param {Stage} stage @param {Results} results @param {ReturnType<typeof layOut>} layout
 * @param {number} age @param {(standing: Standing) => string} label
 */
function drawList(stage, { standings, seconds }, layout, age, label) {
  const perPage = layout.columns * layout.rows;
  const pages = Math.ceil(standings.length / perPage);
  const each = (seconds - 0.8) / pages;
  const page = clamp(Math.floor(age / each), 0, pages - 1);
  for (let index = 0; index < perPage; index++) {
    const come = easeOut((age - page * each - index * 0.015) / 0.2);
    const x = layout.listLeft + Math.floor(index / layout.rows) * (ROW.width + 10);
    const y = layout.listTop + ((index % layout.rows) + 0.5) * ROW.height;
    // Each row stays until the next comes, so the list never blinks.
    for (const [place, alpha, slide] of [
      [(page - 1) * perPage + index, 1 - come * 2, 0],
      [page * perPage + index, come, (1 - come) * 24],
    ]) {
      const standing = standings[place];
      if (!standing || alpha <= 0) continue;
      stage.stamp(row(stage, standing, place, label(standing)), x + slide, y, alpha);
    }
  }
  const { gold, panel, soft } = stage.look.theme;
  for (let dot = 0; pages > 1 && dot < pages; dot++) {
    const x = layout.listLeft + ROW.width + 5 + (dot - (pages - 1) / 2) * 20;
    const mark = circle(x, layout.listTop + ROWS * ROW.height + 13, 5.5);
    shape(stage.pen(), mark, dot === page ? gold : mix(panel, soft, 0.3));
  }
}

/**
 * @param {OffscreenCanvasRenderingContext2D} pen @param {Stage} stage @param {Verdict} verdict
 * @param {ReturnType<typeof layOut>} layout
 */
function paintResults(pen, { look }, verdict, { width, height, top }) {
  const [{ theme }, { viewer }] = [look, verdict];
  const { gold, hot, ink, panel, soft } = theme;
  paintCard(pen, theme, width, height, verdict.happy ? gold : soft);
  const cloth = verdict.colour ?? (verdict.happy ? hot : mix(panel, soft, 0.35));
  const title = {
    ...{ size: 76, colour: WHITE, accent: WHITE, edge: mix(cloth, ink, 0.55) },
    ...{ max: width - 190, name: verdict.team },
  };
  const across = Math.max(760, typeset(pen, verdict.title, title).width + 50);
  paintBanner(pen, theme, top, across, 104, cloth);
  write(pen, verdict.title, 0, top, title);
  const style = { colour: WHITE, accent: gold, max: width - 70 };
  const named = {
    name: viewer?.name || look.say("somebody"),
    nameColour: legible(viewer?.colour ?? WHITE),
  };
  const own = verdict.plain ? { colour: gold, accent: undefined } : named;
  write(pen, verdict.line, 0, top + 108, { ...style, ...own, size: 50 });
  const footer = verdict.footer.filter(Boolean).join("  ·  ");
  write(pen, footer, 0, -top - 40, { ...style, ...named, size: 36, weight: 700, colour: soft });
}

/**
 * One step of the podium, standing on the origin.
 * @param {Stage} stage @param {Standing} standing @param {number} place @param {string} label
 */
function podiumStep(stage, standing, place, label) {
  const { name, colour } = standing;
  const { theme } = stage.look;
  const [half, height, medal] = [STEP.width / 2, STEP.heights[place], MEDALS[place]];
  const key = `step ${place} ${label} ${rocketKey(standing)} ${name}`;
  return stage.sprite(key, [-half - 2, -height - 204, STEP.width + 4, height + 208], (pen) => {
    pen.save();
    pen.translate(0, -height - (name ? 114 : 56));
    pen.scale(1.9, 1.9);
    paintRocket(pen, theme, standing);
    pen.restore();
    if (!place) {
      const crown = `M-24 ${-height - (name ? 167 : 109)} l-5-26 16 11 13-16 13 16 16-11 -5 26 Z`;
      shape(pen, crown, medal, theme.ink, 3);
    }
    const face = verticalGradient(pen, -height, 0, medal, mix(medal, theme.ink, 0.3));
    shape(pen, roundedRect(-half, -height, STEP.width, height, [14, 14, 6, 6]), face);
    shape(pen, roundedRect(-half, -height, STEP.width, 12, [14, 14, 0, 0]), `${WHITE}70`);
    write(pen, name, 0, -height - 33, {
      size: 56,
      least: 36,
      colour: legible(colour),
      max: STEP.width - 4,
    });
    const ink = { colour: theme.ink, max: STEP.width - 20 };
    write(pen, String(place + 1), 0, -height / 2 - 17, { ...ink, size: 72 - place * 12 });
    write(pen, label, 0, -height / 2 + 43 - place * 7, { ...ink, size: 44 });
  });
}

/** @param {Stage} stage @param {Standing} standing @param {number} place @param {string} label */
function row(stage, standing, place, label) {
  const { name, colour } = standing;
  const { gold, soft } = stage.look.theme;
  const [half, scored] = [ROW.height / 2, hasScored(standing)];
  const key = `row ${place} ${scored} ${label} ${colour} ${name}`;
  return stage.sprite(key, [0, -half, ROW.width, ROW.height], (pen) => {
    shape(pen, roundedRect(0, 2 - half, ROW.width, ROW.height - 4, 12), `${WHITE}12`);
    const number = { size: 30, max: 48, colour: (scored && MEDALS[place]) || soft };
    write(pen, String(place + 1), 30, 0, number);
    const style = { size: 40, least: 24, colour: scored ? gold : soft, align: 1, max: 96 };
    const max = ROW.width - 84 - typeset(pen, label, style).width;
    if (name)
      write(pen, name, 62, -1, { size: 56, least: 44, colour: legible(colour), align: 0, max });
    else shape(pen, roundedRect(62, -8, 170, 16), legible(colour));
    write(pen, label, ROW.width - 12, 0, style);
  });
}
