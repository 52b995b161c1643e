/** The card between a break's games: what is next, beside or above the standings. */

import { formatNumber } from "../../../common/language.js";
import { cardBox, paintBanner, paintCard } from "../../core/card.js";
import { best, fit } from "../../core/layout.js";
import { typeset, wrap, write } from "../../core/lettering.js";
import { circle, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { BOX, paintRocket, rocketKey } from "../../core/skins.js";
import { legible, MEDALS, mix, WHITE } from "../../core/theme.js";

/** @import { Style } from "../../core/lettering.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Card } from "./protocol.js" */
/** @typedef {OffscreenCanvasRenderingContext2D} Pen */

const [PANE, HEAD, SIDE] = [{ width: 780, height: 500 }, 76, 30];
const [ROWS, ROW] = [5, 86];

/** From the top left of the first pane. */
export const MUG = { x: 140, y: 200 };
export const DIAL = { x: 62, y: 438, radius: 46 };

/** The card's place, and the top left of each pane from its middle. @param {Stage} stage */
export function layOut(stage) {
  const layouts = [false, true].map((stacked) => {
    const [across, down] = stacked ? [0, PANE.height + SIDE] : [PANE.width + SIDE, 0];
    const [width, height] = [PANE.width + across + 2 * SIDE, PANE.height + down + HEAD + SIDE];
    const first = { x: SIDE - width / 2, y: HEAD - height / 2 };
    return {
      spot: fit(stage, width + 130, height + 170, { zoom: stage.tall ? 2 : 1 }),
      ...{ width, height, first },
      second: { x: first.x + across, y: first.y + down },
    };
  });
  return best(layouts, ({ spot }) => spot.zoom);
}

/** @param {Stage} stage @param {Card} card @param {ReturnType<typeof layOut>} layout */
export function drawCard(stage, card, layout) {
  stage.stamp(cardSprite(stage, card, layout), 0, 0);
  for (const [place, viewer] of card.standings.entries()) {
    const rocket = stage.sprite(rocketKey(viewer), BOX, (pen) =>
      paintRocket(pen, stage.look.theme, viewer),
    );
    stage.stamp(rocket, layout.second.x + 118, layout.second.y + rowY(place) + 2);
  }
}

/** @param {number} place */
function rowY(place) {
  return 74 + (place + 0.5) * ROW;
}

/** @param {Stage} stage @param {Card} card @param {ReturnType<typeof layOut>} layout */
function cardSprite(stage, card, { width, height, first, second }) {
  const { theme } = stage.look;
  const key = `break ${width} ${JSON.stringify([card.next, card.invites, card.period, card.standings])}`;
  return stage.sprite(key, cardBox(width, height + 20), (pen) => {
    paintCard(pen, theme, width, height);
    paintBanner(pen, theme, -height / 2, 660, 96);
    const title = { size: 68, colour: WHITE, edge: mix(theme.hot, theme.ink, 0.55), max: 610 };
    write(pen, stage.look.say("break.title"), 0, -height / 2, title);
    pen.translate(first.x, first.y);
    paintNext(pen, stage, card);
    pen.translate(second.x - first.x, second.y - first.y);
    paintStandings(pen, stage, card);
  });
}

/** @param {Pen} pen @param {Stage} stage @param {Card} card */
function paintNext(pen, { look }, { next, invites }) {
  const { cool, gold, ink, panel, soft } = look.theme;
  const [left, max] = [310, PANE.width - 320];
  write(pen, look.say("break.next"), left, 34, { size: 42, colour: cool, align: 0, max });
  const title = next?.title ?? look.say("break.soon");
  const style = { colour: gold, edge: ink, align: 0, max };
  const size = [92, 76].find((size) => widthOf(pen, title, { ...style, size }) <= max) ?? 64;
  write(pen, title, left, 108, { ...style, size });
  /** @type {Style} */
  const usual = { size: 42, weight: 700, colour: WHITE, align: 0, max };
  const isLong = wrap(pen, next?.about ?? "", usual, 5).length > 4;
  const about = isLong ? { ...usual, size: 34 } : usual;
  for (const [at, line] of wrap(pen, next?.about ?? "", about, isLong ? 5 : 4).entries()) {
    write(pen, line, left, 188 + at * (isLong ? 39 : 48), about);
  }
  const cloth = verticalGradient(pen, 376, 500, mix(panel, WHITE, 0.12), panel);
  shape(pen, roundedRect(0, DIAL.y - 62, PANE.width, 124), cloth, mix(panel, soft, 0.35), 3);
  shape(pen, circle(DIAL.x, DIAL.y, DIAL.radius), ink, mix(panel, soft, 0.2), 10);
  const line = { size: 58, colour: WHITE, accent: gold, max: PANE.width - 170 };
  write(pen, look.say(invites ? "break.start" : "break.ready"), PANE.width / 2 + 46, DIAL.y, line);
}

/** @param {Pen} pen @param {Stage} stage @param {Card} card */
function paintStandings(pen, { look }, { period, standings }) {
  const { cool, gold, ink, soft } = look.theme;
  const heading = { size: 42, colour: cool, max: PANE.width };
  write(pen, look.say(`break.${period}`), PANE.width / 2, 34, heading);
  for (let place = 0; place < ROWS; place++) {
    const [standing, y] = [standings[place], rowY(place)];
    const medal = standing && MEDALS[place];
    const ground = medal ? `${medal}26` : `${WHITE}${standing ? 14 : "0a"}`;
    shape(pen, roundedRect(0, y - ROW / 2 + 4, PANE.width, ROW - 8, 18), ground);
    if (medal)
      shape(
        pen,
        circle(44, y, 27),
        verticalGradient(pen, y - 27, y + 27, mix(medal, WHITE, 0.4), medal),
        ink,
        4,
      );
    write(pen, String(place + 1), 44, y, { size: 38, colour: medal ? ink : soft });
    if (!standing) {
      const vacant = { size: 46, colour: mix(soft, ink, 0.2), align: 0, max: 660 };
      if (place === standings.length) write(pen, look.say("break.nobody"), 96, y, vacant);
      continue;
    }
    const figure = { size: 48, colour: gold, align: 1, max: 200 };
    const taken = write(pen, formatNumber(standing.points), PANE.width - 22, y, figure);
    const name = { size: 54, colour: legible(standing.colour), align: 0, max: 570 - taken };
    if (standing.name) write(pen, standing.name, 166, y - 2, name);
    else shape(pen, roundedRect(166, y - 10, 240, 20), name.colour);
  }
}

/** @param {Pen} pen @param {string} text @param {Style} style */
function widthOf(pen, text, style) {
  return typeset(pen, text, { ...style, max: Infinity }).width;
}
