/** A strike on the rockets: its mark and its warning, the attack, and what it leaves. */

import { formatShort } from "../../../common/language.js";
import { best, fit, take } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { clamp, lerp, spring, TURN } from "../../core/motion.js";
import { circle, rim, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { WIDTH } from "../../core/stage.js";
import { mix, WHITE } from "../../core/theme.js";
import { FIGHT } from "./sounds.js";

/** @import { Pen } from "../../core/shapes.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { Mark, Rig } from "./protocol.js" */
/** @import { BossView } from "./scene.js" */

const DANGER = "#ff2e3d"; // In every theme: the frost one's own warning colour is blue.
const [FLIGHT, VOLLEY, LINGERS] = [0.7, 0.5, 1.7]; // Seconds.
const [TAPE, PLATE] = [294, 232]; // Above the ground: the top of a zone, and the warning.
const SPOT = 105; // The room for each shot.
const MARGIN = 86; // From the field's edge to place 0 of `!move`.

/** @param {Pen} pen @param {Theme} theme */
function paintShield(pen, { cool, ink }) {
  const face = verticalGradient(pen, -26, 28, WHITE, cool, mix(cool, ink, 0.3));
  shape(pen, "M0-27 Q12-19 23-19 Q25 16 0 29 Q-25 16-23-19 Q-12-19 0-27 Z", face, ink, 4);
}

/** @param {Pen} pen @param {Theme} theme @param {number} width @param {number} height */
function paintZone(pen, { gold, ink }, width, height) {
  const tint = verticalGradient(pen, 0, height, `${DANGER}c0`, `${DANGER}58`, `${DANGER}70`);
  shape(pen, roundedRect(2, 0, width - 4, height, 0), tint, DANGER, 4);
  const tape = roundedRect(2, -11, width - 4, 22, 5);
  shape(pen, tape, gold);
  pen.save();
  pen.clip(tape);
  for (let x = -20; x < width; x += 44) shape(pen, `M${x} 11 l22-22 h22 l-22 22 Z`, ink);
  pen.restore();
  shape(pen, tape, null, ink, 4);
}

/** For `!move`: the middle of the widest part that isn't marked. @param {Mark} mark */
function safePlace({ zones }) {
  const edges = [0, ...zones.flat(), WIDTH];
  const gaps = [...zones, null].map((_, at) => edges.slice(2 * at, 2 * at + 2));
  const [left, right] = best(gaps, ([from, to]) => to - from);
  return Math.round(100 * clamp(((left + right) / 2 - MARGIN) / (WIDTH - 2 * MARGIN)));
}

export class Strikes {
  #view;
  #rig;
  /** It is kept after it has landed, for the attack. @type {Mark | null} */
  #mark = null;
  #before = Infinity; // Seconds until it lands, as in the last frame.
  #raised = 0;

  /** @param {BossView} view @param {Rig} rig */
  constructor(view, rig) {
    this.#view = view;
    this.#rig = rig;
  }

  /** Behind the named rockets. */
  drawZones() {
    const { stage, map, replay, facts } = this.#view;
    if (!facts.mark || replay.event.ending) return;
    const { start, end, zones } = facts.mark;
    const top = this.#ground - TAPE - (stage.tall ? 50 : 0);
    const height = Math.round(map.dock.bottom - top);
    const beat = Math.sin(replay.now * (end - replay.now < 3 ? 13 : 4));
    for (const [left, right] of zones) {
      const width = Math.round(this.#across(right) - this.#across(left));
      const zone = stage.sprite(`zone ${width} ${height}`, [0, -14, width, height + 14], (pen) =>
        paintZone(pen, stage.look.theme, width, height),
      );
      stage.stamp(
        zone,
        this.#across(left),
        top,
        clamp((replay.now - start) * 4) * (0.86 + 0.14 * beat),
      );
    }
  }

  draw() {
    const { facts, replay, sound } = this.#view;
    if (facts.mark && facts.mark.end !== this.#mark?.end) sound.play(FIGHT.warning);
    if (facts.raised > this.#raised) sound.play(FIGHT.shield);
    [this.#mark, this.#raised] = [facts.mark ?? this.#mark, facts.raised];
    if (replay.event.ending) return;
    this.#drawOnRockets();
    if (this.#mark) this.#drawAttack(this.#mark);
  }

  get #ground() {
    const { map, replay } = this.#view;
    return map.point(0, replay.event.field.height)[1];
  }

  /** @param {number} x In the field. */
  #across(x) {
    const { left, width } = this.#view.map.dock;
    return left + (x / WIDTH) * width;
  }

  #blight() {
    const { stage, setup } = this.#view;
    return stage.sprite(
      `blight ${setup.boss}`,
      [-58, -108, 116, 134],
      (pen) => {
        this.#rig.paintBlight(pen, stage.look.theme);
        rim(pen, WHITE, 2);
      },
      3,
    );
  }

  #drawOnRockets() {
    const { stage, rockets, facts, replay } = this.#view;
    const { theme } = stage.look;
    const size = replay.rockets.size > 7 ? 1 : 1.3;
    const bubble = stage.sprite(`bubble ${size}`, [-56, -56, 112, 112], (pen) => {
      pen.scale(size, size);
      shape(pen, circle(0, 0, 36), `${theme.cool}48`, theme.ink, 8);
      shape(pen, circle(0, 0, 36), null, theme.cool, 4.5);
      shape(pen, "M-26-10 A28 28 0 0 1-8-27", null, WHITE, 4);
    });
    for (const [id, { x, y, shown }] of rockets.poses) {
      if (facts.shielded.includes(id)) stage.stamp(bubble, x, y - 12 * size ** 2, shown);
      if (!facts.jammed.includes(id)) continue;
      const flicker = 1 + 0.1 * Math.sin(replay.now * 12 + id);
      stage.stamp(this.#blight(), x, y + 4, shown, 0.5 * size, 0, 0.5 * size * flicker);
    }
  }

  /** Over everything, the countdown's card too. */
  drawWarning() {
    const { stage, map, replay, setup, facts } = this.#view;
    if (!facts.mark) return;
    const [{ look }, { start, end }] = [stage, facts.mark];
    const { cool, gold, ink, panel } = look.theme;
    const [shield, move] = [
      this.#view.prompt("boss.shield", "shield"),
      this.#view.prompt("boss.move", "move"),
    ];
    const both = shield && move && look.say("boss.shield_or_move");
    const text = `${look.say(`boss.${setup.boss}.strike`)} ${both || shield || move}`.replace(
      "{place}",
      String(safePlace(facts.mark)),
    );
    const style = { size: 56, colour: WHITE, accent: gold, max: 1100 };
    const half = Math.ceil(stage.measure(text, style) / 2) + 140;
    const y = map.spot.y + (this.#ground - PLATE - (stage.tall ? 50 : 0)) * map.spot.zoom;
    const zoom = stage.tall ? 1.6 : map.spot.zoom * this.#view.figure.size;
    // It follows the rockets aside. Pushed up by a box instead, it would cover the signs.
    const { x, zoom: scale } = map.onStage(map.dock.left, 0);
    const overDock = { ...stage.area, left: x, width: map.dock.width * scale };
    stage.frame(take(stage, fit(stage, 2 * half + 20, 96, { y, zoom }, overDock), 2 * half, 90));
    const plate = stage.sprite(`warning ${text}`, [-half - 6, -46, 2 * half + 12, 92], (pen) => {
      const outline = roundedRect(-half, -39, 2 * half, 78);
      shape(pen, outline, null, ink, 12);
      shape(pen, outline, verticalGradient(pen, -39, 39, mix(panel, DANGER, 0.3), ink), DANGER, 6);
      write(pen, text, -42, -2, style);
      pen.translate(half - 142, 0);
      paintShield(pen, look.theme);
    });
    const [age, left] = [replay.now - start, Math.max(0, end - replay.now)];
    stage.stamp(plate, 0, 0, 1, age < 0.4 ? spring(age / 0.4) : 1);
    if (age > 0.3) {
      const ring = new Path2D();
      ring.arc(42 - half, 0, 29, -TURN / 4, TURN * (left / (end - start) - 0.25));
      shape(stage.pen(), ring, null, gold, 6);
      stage.stamp(
        stage.label(String(Math.ceil(left)), { size: 36, colour: WHITE, max: 46 }),
        42 - half,
        0,
      );
      write(stage.pen(), formatShort(facts.raised), half - 66, 0, {
        size: 44,
        colour: cool,
        max: 92,
      });
    }
  }

  /** @param {Mark} mark */
  #drawAttack({ end, zones }) {
    const { stage, replay, figure, sound } = this.#view;
    const left = end - replay.now;
    if (left < FLIGHT + VOLLEY && this.#before >= FLIGHT + VOLLEY && left > 0) {
      figure.roar(left + 0.4);
      sound.play(this.#rig.sounds.strike);
    }
    this.#before = left;
    if (left > FLIGHT + VOLLEY || left < -LINGERS) return;
    const spots = zones.flatMap(([from, to]) => {
      const count = Math.ceil((to - from) / SPOT);
      return Array.from({ length: count }, (_, at) =>
        this.#across(lerp(from, to, (at + 0.5) / count)),
      );
    });
    for (const [at, x] of spots.entries()) {
      const since = VOLLEY * (1 - at / spots.length) - left; // Since this shot came down.
      const y = this.#ground - 30 - (at % 2) * 26;
      if (since > 0) {
        const size = 1.5 * spring(since / 0.25) * clamp((LINGERS - since) / 0.4);
        stage.stamp(
          this.#blight(),
          x,
          y,
          1,
          size,
          0,
          size * (1 + 0.12 * Math.sin(since * 15 + at)),
        );
      } else if (since > -FLIGHT) {
        const muzzles = this.#rig.muzzles.map((each) => figure.place(each));
        const from = best(muzzles, ([at]) => -Math.abs(at - x));
        this.#rig.drawShot(this.#view, from, [x, y], 1 + since / FLIGHT);
      }
    }
  }
}
