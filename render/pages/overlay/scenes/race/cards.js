/** The race's own cards: the photo finish, a giveaway's prize, and the gauge of the top bar. */

import { cardBox, paintCard } from "../../core/card.js";
import { fit } from "../../core/layout.js";
import { write } from "../../core/lettering.js";
import { clamp, spring } from "../../core/motion.js";
import { circle, rim, roundedRect, shape, verticalGradient } from "../../core/shapes.js";
import { rocketKey } from "../../core/skins.js";
import { BLACK, legible, mix, WHITE } from "../../core/theme.js";
import { crownSprite, paintRacer } from "./rockets.js";
import { paintScenery } from "./scenery.js";
import { paintChequer } from "./track.js";

/** @import { Area } from "../../core/layout.js" */
/** @import { Sprite, Stage } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */
/** @import { RaceEvent, RaceResults } from "./protocol.js" */

const PHOTO = { width: 900, height: 360, margin: 24, caption: 120, line: 760 };

/** @param {OffscreenCanvasRenderingContext2D} pen @param {Sprite} sprite @param {number} x @param {number} y */
function paste(pen, { sheet, left, top, scale }, x, y) {
  pen.drawImage(sheet, x + left, y + top, sheet.width / scale, sheet.height / scale);
}

/** @param {Stage} stage @param {RaceEvent} event @param {RaceResults["photo"]} photo */
function photoSprite(stage, { course }, photo) {
  const { look } = stage;
  const { theme } = look;
  const { width, height, margin, caption, line } = PHOTO;
  const [across, down] = [width + 2 * margin, height + margin + caption];
  const key = `photo ${JSON.stringify(photo)}`;
  return stage.sprite(key, cardBox(across, down), (pen) => {
    pen.rotate(-0.035);
    pen.translate(-across / 2, -down / 2);
    shape(pen, roundedRect(4, 12, across, down, 14), `${theme.ink}66`);
    const paper = verticalGradient(pen, 0, down, WHITE, "#ece6d8");
    shape(pen, roundedRect(0, 0, across, down, 12), paper, theme.ink, 5);
    pen.translate(margin, margin);
    const picture = roundedRect(0, 0, width, height, 6);
    pen.save();
    pen.clip(picture);
    paintScenery(pen, theme, course, height);
    pen.translate(line, 0);
    paintChequer(pen, theme.ink, 30, 3, height / 30);
    shape(pen, `M0 0 V${height}`, null, theme.hot, 5);
    for (const [place, racer] of photo.entries()) {
      const [x, y] = [
        -62 - Math.min(300, racer.behind * 600),
        24 + (place + 0.5) * ((height - 24) / photo.length),
      ];
      const colour = legible(racer.colour);
      shape(pen, `M${x - 50} ${y - 36} h-120 M${x - 50} ${y + 38} h-70`, null, `${colour}70`, 5);
      shape(pen, `M${x - 42} ${y - 14} q-26-4-60 14 q34 18 60 14 Z`, theme.gold, "#ff5a1f", 5);
      const own = stage.sprite(
        `big ${racer.id < 0} ${rocketKey(racer)}`,
        [-70, -76, 156, 152],
        (sheet) => paintRacer(sheet, theme, racer, 2.1),
      );
      paste(pen, own, x, y);
      if (!place) paste(pen, crownSprite(stage), x + 20, y - 28);
      write(pen, racer.name, x - 112, y, {
        size: 52,
        colour,
        edge: theme.ink,
        align: 1,
        max: line + x - 130,
      });
    }
    pen.restore();
    shape(pen, picture, null, theme.ink, 4);
    const y = height + caption / 2;
    write(pen, look.say("race.photo"), 10, y, { size: 72, colour: theme.ink, align: 0, max: 540 });
    const gap = photo[1] ? look.say("race.margin", { seconds: photo[1].behind }) : "";
    write(pen, gap, width - 10, y, {
      size: 62,
      colour: mix(theme.hot, theme.ink, 0.2),
      align: 1,
      max: 320,
    });
  });
}

/**
 * @param {Stage} stage @param {RaceEvent} event @param {RaceResults["photo"]} photo
 * @param {number} age @param {number} lasts
 */
export function drawPhoto(stage, event, photo, age, lasts) {
  if (age <= 0 || age >= lasts || !photo.length) return;
  const zoom = (stage.tall ? 1.8 : Math.min(1, stage.height / 1080)) * (event.compact ? 0.75 : 1);
  stage.frame(fit(stage, PHOTO.width + 110, PHOTO.height + 220, { zoom, y: stage.height * 0.42 }));
  const size = age < 0.4 ? 1.35 - 0.35 * spring(age / 0.4) : 1;
  stage.stamp(photoSprite(stage, event, photo), 0, 0, Math.min(age * 6, (lasts - age) * 4), size);
}

/** A present, about its middle. @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme */
function paintPresent(pen, { gold, hot, ink }) {
  const paper = verticalGradient(pen, -12, 24, mix(hot, WHITE, 0.25), mix(hot, ink, 0.2));
  shape(pen, "M0-13 C-24-38-26-8 0-13 C24-38 26-8 0-13 Z", gold, ink, 2.5);
  shape(pen, roundedRect(-19, -4, 38, 26, 3), paper, ink, 2.5);
  shape(pen, roundedRect(-23, -13, 46, 12, 3), paper, ink, 2.5);
  shape(pen, roundedRect(-5, -13, 10, 35, 1), gold, ink, 2);
}

/**
 * The prize, and the seed's hash if it is given. Gives the area that is left under it.
 * @param {Stage} stage @param {string} prize @param {string} hash @param {Area} within
 * @param {number} zoom @returns {Area}
 */
export function drawPrize(stage, prize, hash, within, zoom) {
  const { theme } = stage.look;
  const style = { size: 48, colour: theme.gold, max: 1060, align: 0 };
  const own = Math.ceil(stage.measure(prize, style));
  const [width, height] = hash ? [1200, 104] : [own + 130, 60];
  const spot = fit(stage, width + 24, height + 24, { y: within.top, zoom }, within);
  stage.frame(spot);
  const plate = stage.sprite(`prize ${hash} ${prize}`, cardBox(width, height), (pen) => {
    paintCard(pen, theme, width, height);
    const line = `${stage.look.say("race.hash")} ${hash}`;
    if (hash)
      write(pen, line, 0, 29, {
        size: 32,
        weight: 700,
        colour: WHITE,
        max: width - 50,
        accent: WHITE,
      });
    pen.translate(-own / 2 - 2, hash ? -20 : 0);
    write(pen, prize, 34, -2, style);
    paintPresent(pen, theme);
  });
  stage.stamp(plate, 0, 0);
  const top = spot.y + (height / 2 + 8) * spot.zoom;
  return { ...within, top, height: Math.max(200, within.top + within.height - top) };
}

/**
 * How far the leader has come.
 * @param {Stage} stage @param {Area} area @param {number[]} checkpoints @param {number} front
 */
export function drawProgress(stage, { left, top, width, height }, checkpoints, front) {
  const { cool, gold, ink, panel, soft } = stage.look.theme;
  const [length, y] = [width - 44, top + height / 2];
  const x = (/** @type {number} */ at) => left + 8 + length * clamp(at / Math.max(...checkpoints));
  const pen = stage.pen();
  shape(
    pen,
    roundedRect(left, y - 9, length + 16, 18),
    mix(ink, BLACK, 0.45),
    mix(panel, soft, 0.25),
    1.5,
  );
  shape(pen, `M${x(0)} ${y} H${x(front)}`, null, cool, 12);
  for (const at of checkpoints.slice(0, -1)) {
    shape(
      pen,
      circle(x(at), y, checkpoints.length > 10 ? 6 : 10),
      front >= at ? gold : mix(panel, soft, 0.4),
      ink,
      2.5,
    );
  }
  stage.stamp(flagSprite(stage, 0.85), left + length + 10, y + 15);
  shape(stage.pen(), `M${x(front) - 9} ${y - 13} l24 13 -24 13 5-13 Z`, WHITE, ink, 3);
}

/** A chequered flag that stands on the origin. @param {Stage} stage @param {number} size */
export function flagSprite(stage, size) {
  const { gold, ink } = stage.look.theme;
  return stage.sprite(`flag ${size}`, [-6 * size, -44 * size, 46 * size, 50 * size], (pen) => {
    pen.scale(size, size);
    pen.save();
    pen.transform(1, 0.12, 0, 1, 1, -35);
    paintChequer(pen, ink, 7.5, 4, 3);
    shape(pen, roundedRect(0, 0, 30, 22.5, 0), null, ink, 1);
    pen.restore();
    shape(pen, roundedRect(-1.5, -36, 3, 37, 1.5), gold, ink, 0.8);
    shape(pen, circle(0, -37, 2.8), gold, ink, 0.8);
    rim(pen, WHITE, 0.9);
  });
}
