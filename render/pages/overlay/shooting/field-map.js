/**
 * Where the server's 1920 x 1080 field goes on this stage, whatever its shape.
 *
 * All is drawn in the frame `spot`. Down to the foot of the lanes, y is the field's own, and x is
 * the field's times `stretch`. The rockets stand at the foot of the stage, and the way between is
 * bent to join the two.
 */

import { strip } from "../core/layout.js";
import { clamp, lerp } from "../core/motion.js";
import { WIDTH } from "../core/stage.js";
import { barHeight } from "../events/top-bar.js";

/** @import { Stage } from "../core/stage.js" */
/** @import { Field } from "./protocol.js" */

const TALL = { zoom: 1.4, bar: 1.8, foot: 50 };
const COMPACT_BAR = 0.62;
const LEAST_SKY = 150; // Between the lanes and the rockets.
const LIFT = 26; // Room under the rockets for large names.

/** @param {number} zoom */
function even(zoom) {
  return Math.round(zoom * 50) / 50;
}

export class FieldMap {
  #from;
  #to;
  #drop;

  /** @param {Stage} stage @param {Field} field */
  constructor(stage, { layout, panels, dock }) {
    this.keepClear = stage.keepClear;
    const lanesFoot = panels.barrage.top + panels.barrage.height;
    const wanted = stage.tall ? TALL.zoom : Math.min(1, stage.height / 1080);
    const barZoom = (stage.tall ? TALL.bar : wanted) * (layout === "compact" ? COMPACT_BAR : 1);
    const heightAt = (/** @type {number} */ zoom, /** @type {number} */ width) =>
      barHeight(width / (barZoom * zoom)) * barZoom * zoom +
      (lanesFoot - panels.gift.top) * wanted * zoom;
    const top = strip(stage, heightAt(1, WIDTH), "top");
    const shrunk = Math.sqrt(top.width / WIDTH);
    const zoom = even(wanted * shrunk);

    /** The frame of the top bar, and its width there. */
    this.bar = { x: top.left, y: top.top, zoom: even(barZoom * shrunk) };
    this.barWidth = Math.round(top.width / this.bar.zoom);
    const barFoot = top.top + barHeight(this.barWidth) * this.bar.zoom;
    this.spot = { x: top.left, y: barFoot - panels.gift.top * zoom, zoom };
    this.width = top.width / zoom;
    this.stretch = this.width / WIDTH;

    const skyTop = this.spot.y + lanesFoot * zoom;
    const foot = LIFT + (stage.tall ? TALL.foot : 0);
    const below = { ...stage.area, top: skyTop + LEAST_SKY * zoom };
    below.height = Math.max(1, stage.height - below.top);
    const place = strip(stage, (panels.user.height + foot + 30) * zoom, "foot", below);
    /** Where the rockets stand, in the frame. */
    this.dock = {
      left: (place.left - top.left) / zoom,
      width: place.width / zoom,
      bottom: (place.top + place.height - this.spot.y) / zoom,
    };
    /** The stream between the lanes and the rockets, on the stage: for cards and callouts. */
    this.sky = { ...stage.area, top: skyTop, height: Math.max(200, place.top - skyTop) };
    /** The bar, the target and the rockets, on the stage: no card should cover them. */
    this.busy = [
      { ...top, height: this.spot.y + panels.barrage.top * zoom - top.top },
      { ...place, top: place.top + 40 * zoom, height: place.height - 40 * zoom },
    ];
    this.#from = lanesFoot;
    this.#to = dock.top;
    this.#drop = this.dock.bottom - foot - (panels.user.top + panels.user.height);
  }

  /** A point of the frame, as a frame of its own. @param {number} x @param {number} y */
  onStage(x, y) {
    const { zoom } = this.spot;
    return { x: this.spot.x + x * zoom, y: this.spot.y + y * zoom, zoom };
  }

  /** A point of the field, in the frame. @param {number} x @param {number} y */
  point(x, y) {
    const down = clamp((y - this.#from) / (this.#to - this.#from));
    // Bent, so that a bullet arcs into the lanes. A squeezed sky would fold over.
    const share = this.#drop > 0 ? down ** 1.5 : down;
    const atDock = this.dock.left + (x / WIDTH) * this.dock.width;
    return /** @type {[number, number]} */ ([
      lerp(x * this.stretch, atDock, share),
      y + this.#drop * share,
    ]);
  }

  /**
   * The way that something points as it rises from a point of the field, clockwise from up.
   * @param {number} x @param {number} y @param {number} slope How far right it goes to rise by 1.
   */
  heading(x, y, slope) {
    const at = Math.min(y, this.#to);
    const [[fromX, fromY], [toX, toY]] = [this.point(x, at), this.point(x + slope * 20, at - 20)];
    return Math.atan2(toX - fromX, fromY - toY);
  }
}
