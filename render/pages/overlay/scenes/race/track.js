/** The ground, the lines across it, and the obstacles on it. */

import { TURN } from "../../core/motion.js";
import { circle, rim, roundedRect, shape, star, verticalGradient } from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";
import { drawComment } from "../../events/comment.js";
import { KERB } from "./camera.js";
import { OBSTACLES, VIOLET } from "./obstacles.js";
import { paintScenery, TILE } from "./scenery.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Sprite } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { Obstacle } from "./protocol.js" */
/** @import { RaceView } from "./scene.js" */

const STRIPE = 50;
const WALL_HEIGHT = 54;
const PORTAL_SPANS = 0.37; // Legs.
const SHAKES = 0.45; // Seconds.

/**
 * @param {Pen} pen @param {string} dark @param {number} square
 * @param {number} columns @param {number} rows
 */
export function paintChequer(pen, dark, square, columns, rows) {
  shape(pen, roundedRect(0, 0, columns * square, rows * square, 0), WHITE);
  for (let row = 0; row < rows; row++) {
    for (let column = row % 2; column < columns; column += 2) {
      shape(pen, roundedRect(column * square, row * square, square, square, 0), dark);
    }
  }
}

/** @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme */
export function paintCoin(pen, { gold, hot, ink }) {
  const face = verticalGradient(pen, -20, 20, mix(gold, WHITE, 0.55), gold, mix(gold, hot, 0.3));
  shape(pen, circle(0, 0, 20), face, ink, 3);
  shape(pen, star(0, 1, 13, 6), WHITE, mix(gold, ink, 0.5), 2);
}

export class Track {
  #view;
  #time = 0;
  /** When each comment was last run into. @type {Map<string, number>} */
  #hits = new Map();

  /** @param {RaceView} view */
  constructor(view) {
    this.#view = view;
  }

  /** @param {number} distance @param {number} lane */
  shake(distance, lane) {
    this.#hits.set(`${Math.floor(distance)} ${Math.round(lane)}`, this.#time);
  }

  /** @param {number} elapsed */
  drawGround(elapsed) {
    const { stage, camera, playback } = this.#view;
    const { theme } = stage.look;
    const [{ height }, { course, checkpoints }] = [camera.layout, playback.event];
    this.#time += elapsed;
    const scenery = stage.sprite(`scenery ${course} ${height}`, [0, 0, TILE + 2, height], (pen) =>
      paintScenery(pen, theme, course, height),
    );
    this.#repeat(scenery, camera.scrolled * 0.22, 0);
    this.#line("start", camera.x(0));
    for (const at of checkpoints) {
      this.#line(at === checkpoints.at(-1) ? "finish" : "checkpoint", camera.x(at));
    }
    const kerb = stage.sprite("kerb", [0, 0, TILE + 2, KERB], (pen) => {
      shape(pen, roundedRect(0, 0, TILE + 2, KERB, 0), WHITE);
      for (let x = 0; x <= TILE; x += 2 * STRIPE) {
        shape(pen, `M${x + 8} 0 h${STRIPE} l-8 ${KERB} h${-STRIPE} Z`, theme.hot);
      }
      shape(pen, `M0 1 H${TILE + 2} M0 ${KERB - 1} H${TILE + 2}`, null, theme.ink, 2.5);
    });
    for (const y of [0, height - KERB]) this.#repeat(kerb, camera.scrolled, y);
  }

  drawObstacles() {
    const { camera, playback } = this.#view;
    for (const [leg, lanes] of playback.event.legs.entries()) {
      if (camera.x(leg + 1) < 0 || camera.x(leg) > camera.layout.width) continue;
      for (const [lane, [kind, spot]] of lanes.entries()) {
        const [x, y] = [camera.x(leg + spot), camera.y(lane)];
        if (kind === "comment") this.#wall(`${leg} ${lane}`, x, y);
        else if (kind === "portal") this.#portal(x, y);
        else if (kind) this.#obstacle(kind, x, y, lane / 3);
      }
    }
  }

  /** @param {Sprite} tile @param {number} scrolled @param {number} y */
  #repeat(tile, scrolled, y) {
    const { stage, camera } = this.#view;
    const first = -(((scrolled % TILE) + TILE) % TILE);
    for (let x = first; x < camera.layout.width; x += TILE) stage.stamp(tile, x, y);
  }

  /** @param {"start" | "checkpoint" | "finish"} kind @param {number} x */
  #line(kind, x) {
    const { stage, camera } = this.#view;
    const { height, lane, width } = camera.layout;
    if (x < -120 || x > width + 60) return;
    const { theme } = stage.look;
    const sprite = stage.sprite(`line ${kind} ${height}`, [-60, 0, 170, height], (pen) => {
      if (kind !== "checkpoint") {
        const [square, columns] = kind === "start" ? [15, 2] : [25, 4];
        paintChequer(pen, theme.ink, square, columns, Math.ceil(height / square));
        rim(pen, kind === "start" ? WHITE : theme.gold, 4);
        return;
      }
      for (const half of [34, 20, 9]) {
        shape(pen, roundedRect(-half, 0, 2 * half, height, 0), `${theme.gold}28`);
      }
      shape(pen, `M0 0 V${height}`, null, theme.gold, 4);
      for (let y = KERB + lane / 2; y < height; y += lane) {
        pen.save();
        pen.translate(0, y);
        paintCoin(pen, theme);
        pen.restore();
      }
    });
    stage.stamp(sprite, x, 0);
  }

  /** @param {Obstacle} kind @param {number} x @param {number} y */
  #obstacle(kind, x, y, late = 0) {
    const { stage } = this.#view;
    const [paint, box, pictures] = OBSTACLES[kind];
    const picture = Math.floor(((this.#time * 1.3 + late) % 1) * pictures);
    const sprite = stage.sprite(`${kind} ${picture}`, box, (pen) =>
      paint(pen, stage.look.theme, picture / pictures),
    );
    stage.stamp(sprite, x, y);
  }

  /** @param {number} x @param {number} y */
  #portal(x, y) {
    const { stage, camera } = this.#view;
    const span = PORTAL_SPANS * camera.leg;
    const mote = stage.sprite("mote", [-10, -10, 20, 20], (pen) =>
      shape(pen, star(0, 0, 9, 3.2, 4), mix(VIOLET, WHITE, 0.45)),
    );
    for (let along = 30 + ((this.#time * 120) % 40); along < span - 20; along += 40) {
      stage.stamp(mote, x + along, y + Math.sin((along / span) * TURN * 2) * 10);
    }
    for (const end of [0, span]) this.#obstacle("portal", x + end, y);
  }

  /** @param {string} cell @param {number} x @param {number} y */
  #wall(cell, x, y) {
    const { stage, camera, playback } = this.#view;
    const wall = playback.walls.get(cell) ?? { parts: [], colour: null, width: 4 };
    const since = this.#time - (this.#hits.get(cell) ?? -SHAKES);
    const shaken = x + Math.sin(since * 40) * 22 * Math.max(0, SHAKES - since);
    const width = Math.round(
      Math.min((wall.width - 0.9) * WALL_HEIGHT, 560, camera.layout.width * 0.4),
    );
    drawComment(stage, wall, shaken + 16, y - WALL_HEIGHT / 2, width, WALL_HEIGHT);
    this.#obstacle("comment", shaken, y);
  }
}
