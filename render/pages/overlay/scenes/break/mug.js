/** The break's mascot: a mug of something hot, which dozes until a game is about to start. */

import { TURN } from "../../core/motion.js";
import {
  circle,
  horizontalGradient,
  oval,
  rim,
  shape,
  verticalGradient,
} from "../../core/shapes.js";
import { mix, WHITE } from "../../core/theme.js";

/** @import { Stage } from "../../core/stage.js" */
/** @import { Theme } from "../../core/theme.js" */

const BODY = "M-84-74 L84-74 L78 40 Q75 84 32 84 L-32 84 Q-75 84-78 40 Z";
const HANDLE = "M78-42 C150-58 146 50 70 44";
const WISP = "M0 30 C-20 12 18-6 0-30";

/** @param {OffscreenCanvasRenderingContext2D} pen @param {Theme} theme @param {boolean} awake */
function paintMug(pen, { ink, hot, gold, soft }, awake) {
  const china = verticalGradient(pen, 66, 106, WHITE, soft, mix(soft, ink, 0.3));
  shape(pen, oval(0, 86, 126, 22), china, ink, 6);
  shape(pen, HANDLE, null, ink, 32);
  shape(pen, HANDLE, null, mix(hot, ink, 0.12), 20);
  shape(pen, "M92-46 Q116-48 124-26", null, `${WHITE}80`, 5);
  const glaze = horizontalGradient(pen, 84, mix(hot, WHITE, 0.35), hot, mix(hot, ink, 0.3));
  shape(pen, BODY, glaze);
  pen.save();
  pen.clip(new Path2D(BODY));
  shape(
    pen,
    "M-90 52 Q0 76 90 52 V90 H-90 Z",
    verticalGradient(pen, 52, 90, gold, mix(gold, ink, 0.3)),
    ink,
    4,
  );
  pen.restore();
  shape(pen, BODY, null, ink, 6);
  shape(pen, "M-67-42 L-65 0", null, `${WHITE}b0`, 9);
  shape(pen, oval(0, -74, 84, 20), WHITE, ink, 6);
  shape(pen, oval(0, -72, 69, 12), verticalGradient(pen, -84, -60, "#4a2412", "#a4602e"), ink, 3);
  shape(pen, "M-34-71 Q-8-78 22-73", null, "#f3d5a8", 4);
  for (const side of [-1, 1]) {
    const x = side * 32;
    shape(pen, oval(side * 52, 18, 14, 8), mix(hot, WHITE, 0.5));
    if (awake) {
      shape(pen, oval(x, -12, 17, 21), WHITE, ink, 4);
      shape(pen, circle(x + 4, -10, 10), ink);
      shape(pen, circle(x + 7, -14, 3.5), WHITE);
    } else {
      shape(pen, `M${x - 15} -10 q15 17 30 0`, null, ink, 6);
    }
  }
  if (awake) shape(pen, "M-17 18 H17 Q16 42 0 42 Q-16 42-17 18 Z", mix(hot, ink, 0.7), ink, 5);
  else shape(pen, "M-11 22 Q0 33 11 22", null, ink, 6);
  rim(pen, WHITE, 4);
}

/** @param {Stage} stage @param {number} x @param {number} y @param {number} time */
export function drawMug(stage, x, y, time, awake = false) {
  const wisp = stage.sprite("steam", [-20, -40, 40, 80], (pen) => shape(pen, WISP, null, WHITE, 9));
  for (const at of [-1, 0, 1]) {
    const risen = (time / 2.4 + (at + 1) * 0.37) % 1;
    stage.stamp(wisp, x + at * 40, y - 116 - risen * 44, Math.sin((risen * TURN) / 2) * 0.6);
  }
  const mug = stage.sprite(`mug ${awake}`, [-138, -106, 300, 226], (pen) =>
    paintMug(pen, stage.look.theme, awake),
  );
  stage.stamp(mug, x, y - (awake ? Math.abs(Math.sin(time * TURN)) * 12 : 0));
}
