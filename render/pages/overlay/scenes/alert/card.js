/** An alert's card: who bought what, for how much, and what they wrote. */

import { cardBox, paintCard } from "../../core/card.js";
import { directionOf, typeset, wrap, write } from "../../core/lettering.js";
import { roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { legible, mix, WHITE } from "../../core/theme.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Alert } from "./protocol.js" */

/** From the card's left edge to the badge's middle. */
export const BADGE = 58;

const [LEFT, RIGHT, HEAD] = [164, 44, 164];
const LONG_NAME = 28; // Characters. A reward with more is written smaller, and not cut.
const [LEAST_WIDTH, MOST_WIDTH] = [380, 800]; // Of the words.
const [TEXT_SIZE, LINE, MOST_LINES] = [42, 52, 4];

/** @param {Stage} stage @param {Alert} alert */
export function layOut(stage, { sale, more }) {
  const { look } = stage;
  const pen = stage.pen();
  const usual = { colour: WHITE, max: MOST_WIDTH, align: 0 };
  const line = { ...usual, accent: look.theme.gold };
  const size = sale && sale.reward.length > LONG_NAME ? 40 : 62;
  // A reward's name has no `accent`, so that its brackets are only brackets.
  const heads = sale
    ? [
        {
          text: look.say("alert.bought"),
          y: 48,
          style: {
            ...{ ...line, size: 42, name: sale.name || look.say("somebody") },
            nameColour: legible(sale.colour),
          },
        },
        { text: sale.reward, y: 110, style: { ...usual, size, colour: look.theme.gold } },
      ]
    : [{ text: look.say("alert.more", { count: more }), y: 82, style: { ...line, size: 56 } }];
  const lines = wrap(
    pen,
    sale?.text ?? "",
    { size: TEXT_SIZE, weight: 700, max: MOST_WIDTH - 44 },
    MOST_LINES,
  );
  const widths = [
    ...lines.map((text) => Math.min(MOST_WIDTH, pen.measureText(text).width + 44)),
    ...heads.map(({ text, style }) => typeset(pen, text, style).width),
  ];
  const width = LEFT + Math.ceil(Math.max(LEAST_WIDTH, ...widths)) + RIGHT;
  return { heads, lines, width, height: HEAD + (lines.length ? lines.length * LINE + 46 : 0) };
}

/** @param {Stage} stage @param {Alert} alert @param {ReturnType<typeof layOut>} layout */
export function cardSprite(stage, { sale, more }, { heads, lines, width, height }) {
  const { theme } = stage.look;
  const key = `alert ${JSON.stringify([sale, more])}`;
  return stage.sprite(key, cardBox(width, height), (pen) => {
    paintCard(pen, theme, width, height);
    pen.translate(-width / 2, -height / 2);
    for (const { text, y, style } of heads) write(pen, text, LEFT, y, style);
    if (!sale) return;
    paintTag(pen, stage, stage.look.say("alert.price", { count: sale.price }), width - 34);
    if (!lines.length) return;
    const [room, direction] = [width - LEFT - RIGHT, directionOf(sale.text)];
    const bubble = roundedRect(LEFT, HEAD - 6, room, lines.length * LINE + 24, [6, 24, 24, 24]);
    shape(pen, bubble, mix(WHITE, theme.soft, 0.16));
    const align = direction === "rtl" ? 1 : 0;
    for (const [at, line] of lines.entries()) {
      write(pen, line, LEFT + 22 + align * (room - 44), HEAD + 6 + (at + 0.5) * LINE, {
        ...{ size: TEXT_SIZE, weight: 700, colour: theme.ink, max: room - 40 },
        ...{ align, direction },
      });
    }
  });
}

/** Across the card's top edge. @param {Pen} pen @param {Stage} stage @param {string} text @param {number} right */
function paintTag(pen, { look }, text, right) {
  if (!text) return;
  const { gold, ink } = look.theme;
  const style = { size: 32, colour: ink, max: 300, align: 1 };
  const width = typeset(pen, text, style).width + 44;
  const face = verticalGradient(pen, -24, 22, mix(gold, WHITE, 0.3), gold);
  shape(pen, roundedRect(right - width, -24, width, 46), face, ink, 4);
  write(pen, text, right - 22, -1, style);
}
