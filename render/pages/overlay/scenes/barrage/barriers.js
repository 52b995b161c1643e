/** Chat's comments as solid barriers, each exactly as large as the server says. */

import { formatShort } from "../../../common/language.js";
import { font, write } from "../../core/lettering.js";
import { circle, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { WIDTH } from "../../core/stage.js";
import { legible, mix, WHITE } from "../../core/theme.js";

/** @import { Particles } from "../../core/particles.js" */
/** @import { Barrier, Part } from "./protocol.js" */
/** @import { Pen } from "../../core/shapes.js" */
/** @import { Stage } from "../../core/stage.js" */
/** @import { Replay } from "./replay.js" */

const MOST_EMOTES = 256;

/** @param {Barrier} barrier @param {number} now */
function leftEdge({ x, speed, t }, now) {
  return x + speed * (now - t);
}

/**
 * The width of the stack's count, which grows in few steps.
 * @param {number} count @param {number} height
 */
function badgeWidth(count, height) {
  return count < 2 ? 0 : height * (count < 100 ? 1.05 : 1.4);
}

export class Barriers {
  #stage;
  #particles;
  /** @type {Map<string, HTMLImageElement>} */
  #emotes = new Map();

  /** @param {Stage} stage @param {Particles} particles */
  constructor(stage, particles) {
    this.#stage = stage;
    this.#particles = particles;
  }

  /** @param {Replay} replay */
  draw({ barriers, event, now }) {
    const stage = this.#stage;
    for (const barrier of barriers.values()) {
      const { top, height } = event.field.lanes[barrier.lane];
      const left = leftEdge(barrier, now);
      if (left >= WIDTH || left + barrier.width <= 0) continue;
      stage.stamp(this.#sprite(barrier, height), left, top);
      if (barrier.count > 1) {
        const badge = badgeWidth(barrier.count, height);
        const style = { size: height * 0.52, colour: stage.look.theme.ink, max: badge - 8 };
        const count = stage.label(`×${formatShort(barrier.count)}`, style);
        stage.stamp(count, left + barrier.width - badge / 2 - 3, top + height / 2);
      }
    }
  }

  /** @param {Barrier} barrier @param {Replay} replay */
  shatter(barrier, { event, now }) {
    const { top, height } = event.field.lanes[barrier.lane];
    const colour = this.#colour(barrier);
    const pieces = Math.min(14, Math.ceil(barrier.width / 26));
    for (let piece = 0; piece < pieces; piece++) {
      const x = leftEdge(barrier, now) + ((piece + 0.5) / pieces) * barrier.width;
      const thrown = { speed: 420, scale: height / 38 };
      this.#particles.burst("glass", colour, x, top + height / 2, thrown);
    }
  }

  /** @param {Barrier} barrier */
  #colour({ colour }) {
    return colour ? legible(colour) : this.#stage.look.theme.soft;
  }

  /** The part's picture, once it has loaded. @param {Part} part */
  #emote({ emote }) {
    if (!emote) return null;
    let picture = this.#emotes.get(emote);
    if (!picture) {
      if (this.#emotes.size >= MOST_EMOTES) this.#emotes.delete([...this.#emotes.keys()][0]);
      picture = new Image();
      picture.src = `https://static-cdn.jtvnw.net/emoticons/v2/${encodeURIComponent(emote)}/static/dark/2.0`;
      this.#emotes.set(emote, picture);
    }
    return picture.complete && picture.naturalWidth ? picture : null;
  }

  /** @param {Barrier} barrier @param {number} height */
  #sprite(barrier, height) {
    const { width, parts } = barrier;
    const badge = badgeWidth(barrier.count, height);
    const pieces = parts.map((part) => this.#emote(part) ?? part.text);
    const content = pieces.map((piece) => (typeof piece === "string" ? piece : piece.src));
    const key = `barrier ${width} ${height} ${badge} ${barrier.colour} ${content.join("\n")}`;
    return this.#stage.sprite(key, [0, 0, width, height], (pen) => {
      const { ink, panel } = this.#stage.look.theme;
      const colour = this.#colour(barrier);
      const radius = height * 0.3;
      const outline = roundedRect(2, 3, width - 4, height - 6, radius);
      shape(pen, outline, null, ink, 4.5);
      shape(
        pen,
        outline,
        verticalGradient(pen, 0, height, mix(panel, colour, 0.2), ink),
        colour,
        2.5,
      );
      if (badge) {
        shape(
          pen,
          roundedRect(width - badge - 3, 3, badge, height - 6, [0, radius, radius, 0]),
          colour,
        );
      }
      pen.translate((width - badge) / 2, height / 2);
      const room = width - badge - height * 0.45;
      if (pieces.length) paintPieces(pen, pieces, room, height);
      else paintPattern(pen, colour, room, height);
    });
  }
}

/**
 * @param {Pen} pen @param {(string | HTMLImageElement)[]} pieces @param {number} room
 * @param {number} height
 */
function paintPieces(pen, pieces, room, height) {
  const [size, emote] = [height * 0.7, height * 0.84];
  pen.font = font(size, 700);
  const widths = pieces.map((piece) =>
    typeof piece === "string" ? pen.measureText(piece).width : emote,
  );
  const total = widths.reduce((sum, width) => sum + width, 0);
  const squeeze = Math.min(1, room / total);
  pen.scale(squeeze, Math.min(1, squeeze * 1.25));
  let x = -total / 2;
  for (const [index, piece] of pieces.entries()) {
    if (typeof piece === "string") {
      write(pen, piece, x, -size * 0.04, { size, weight: 700, colour: WHITE, align: 0 });
    } else {
      const scale = emote / Math.max(piece.naturalWidth, piece.naturalHeight);
      const [wide, tall] = [piece.naturalWidth * scale, piece.naturalHeight * scale];
      pen.drawImage(piece, x + (emote - wide) / 2, -tall / 2, wide, tall);
    }
    x += widths[index];
  }
}

/** @param {Pen} pen @param {string} colour @param {number} room @param {number} height */
function paintPattern(pen, colour, room, height) {
  const step = height * 0.62;
  const count = Math.max(1, Math.floor(room / step));
  for (let index = 0; index < count; index++) {
    const x = (index - (count - 1) / 2) * step;
    const mark =
      index % 2 ? circle(x, 0, height * 0.08) : star(x, 0, height * 0.24, height * 0.1, 4);
    shape(pen, mark, colour);
  }
}
